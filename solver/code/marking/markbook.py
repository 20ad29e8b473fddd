"""An assignment as a teacher sees it: a row for each pupil, and what stands out among them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from solver.code.marking import path_names as names
from solver.code.marking.answers import Answer
from solver.code.marking.assignment import FULL_MARKS, Assignment, File, Pupil
from solver.code.marking.class_names import ClassNames
from solver.code.marking.doubts import namesakes_among, split_folders_among
from solver.code.marking.rows import UNCHANGED, Row, is_in_doubt, row_of
from solver.code.marking.same_code import telling_shape
from solver.code.marking.works import SetFinder, SetTask, Work, why_unplaced
from solver.letters import fold
from solver.prose import counted, listed

_NAMES_LISTED = 5
_SHARE_TO_COUNT = 1 / 4  # of the answers that the commonest task has


class Markbook:
    """Every file of the assignment is in one of the `rows`, or in `left_out` with its reason."""

    def __init__(self, assignment: Assignment, find_set: SetFinder, class_names: Sequence[str] = ()) -> None:
        self.assignment, self.find_set, self.class_names = assignment, find_set, class_names
        files: dict[str, dict[str, File]] = defaultdict(dict)
        for key, file in assignment.files.items():
            files[file.pupil][key] = file
        self.left_out = {key: file.reason for key, file in files[""].items()}
        shared = {file.place: file for file in files[""].values() if file.is_code}
        rows = []
        for key, pupil in assignment.pupils.items():
            row = row_of(key, pupil, files[key], find_set, shared)
            if _is_spare_starter(row):
                self.left_out |= row.unmarked
            else:
                rows.append(row)
        self.rows = sorted([*rows, *self._matched_to_class(rows)], key=_alphabetical)
        self.row_of = {row.key: row for row in rows}
        for row in self.rows:
            while_absent = assignment.by_hand.get(Row("", Pupil(row.name_in_class or "")).owner, {})
            given = while_absent | assignment.by_hand.get(row.owner, {})
            row.by_hand = {task: feedback for task, feedback in given.items() if feedback.is_given}

    def _matched_to_class(self, rows: Sequence[Row]) -> list[Row]:
        """Give each row its name in the class, and return a row for each name that has handed nothing in."""
        kept = ClassNames(self.class_names)
        for row in rows if self.class_names else ():
            row.name_in_class = kept.match(_known_as(row))
        missing = Counter(self.class_names) - Counter(row.name_in_class or "" for row in rows)
        return [Row("", Pupil(name), name_in_class=name) for name in missing.elements()]

    @cached_property
    def answers(self) -> list[Answer]:
        """In the order of the table."""
        return [row.answers[task.id] for row in self.rows for task in self.tasks if task.id in row.answers]

    @cached_property
    def place_of(self) -> dict[str, int]:
        """Where each answer is among `answers`, by its key."""
        return {answer.key: place for place, answer in enumerate(self.answers)}

    @cached_property
    def tasks(self) -> list[SetTask]:
        """Those that anyone has answered."""
        tasks = {answer.task for row in self.rows for answer in row.answers.values()}
        return sorted(tasks, key=lambda it: (it.exercises.title, it.exercises.name, it.task.line))

    @cached_property
    def counted_tasks(self) -> list[SetTask]:
        """Those in the total. One that a keen pupil went on to must not lower everyone else's mark."""
        if len(self.tasks) == 1:
            return self.tasks
        ordinary = [task for task in self.tasks if not task.task.is_extension] or self.tasks
        most = max((self._answers_to[task] for task in ordinary), default=0)
        usual = [task for task in ordinary if self._answers_to[task] >= _SHARE_TO_COUNT * most]
        return [task for task in self.tasks if self.assignment.counted.get(task.id, task in usual)]

    @cached_property
    def _answers_to(self) -> Counter[SetTask]:
        return Counter(answer.task for answer in self.answers)

    @property
    def left_out_of_total(self) -> str:
        """A sentence that says which tasks are not in the total and why, or ""."""

        def why(task: SetTask) -> str:
            if task.id in self.assignment.counted:
                return "your choice"
            few = f"only {counted(self._answers_to[task], 'answer')}"
            return "for the quickest" if task.task.is_extension else few

        tasks = [f"“{self.title_of(it)}” ({why(it)})" for it in self.tasks if it not in self.counted_tasks]
        return f"The total is out of {self.out_of}, and leaves out {listed(tasks)}." if tasks else ""

    @property
    def out_of(self) -> int:
        return FULL_MARKS * len(self.counted_tasks)

    def total_of(self, row: Row) -> int | None:
        """None until a task has a mark, and while one that counts has yet to get one."""
        if all(row.mark_for(task) is None for task in self.tasks) or any(
            task.id in row.answers and row.mark_for(task) is None for task in self.counted_tasks
        ):
            return None
        return sum(row.mark_for(task) or 0 for task in self.counted_tasks)

    def marked_by_hand(self, row: Row) -> list[SetTask]:
        """The tasks that have the teacher's mark or comment, and no program."""
        return [task for task in self.tasks if task.id in row.by_hand and task.id not in row.answers]

    def label_of(self, row: Row) -> str:
        """The name, with the platform's id if another row has that name."""
        is_shared = self._rows_named[row.name] > 1 and row.pupil.platform_id
        return f"{row.name} ({row.pupil.platform_id})" if is_shared else row.name

    @cached_property
    def _rows_named(self) -> Counter[str]:
        return Counter(row.name for row in self.rows)

    def title_of(self, task: SetTask) -> str:
        has_one_set = self.tasks[0].exercises is self.tasks[-1].exercises
        return task.task.title if has_one_set else f"{task.exercises.title}: {task.task.title}"

    @property
    def unplaced(self) -> list[Work]:
        return [work for row in self.rows for work in row.unplaced]

    @cached_property
    def answers_in_doubt(self) -> list[Answer]:
        return list(filter(is_in_doubt, self.answers))

    @cached_property
    def namesakes(self) -> list[list[Row]]:
        """Those in `split_folders` are named after files, so they wait until that is settled."""
        waiting = {row for rows in self.split_folders.values() for row in rows}
        return namesakes_among([row for row in self.row_of.values() if row not in waiting])

    @cached_property
    def split_folders(self) -> dict[str, list[Row]]:
        found = split_folders_among(self.row_of.values()).items()
        return {path: rows for path, rows in found if len({it.name_in_class for it in rows} - {None}) <= 1}

    @cached_property
    def same_code(self) -> list[list[Answer]]:
        """Answers to one task that are the same apart from names, spacing and comments."""
        groups: dict[tuple[str, tuple[str, ...]], list[Answer]] = defaultdict(list)
        for answer in self.answers:
            source = "\n".join([answer.work.source, *answer.program.modules.values()])
            if shape := telling_shape(source, answer.task.task, is_c=answer.work.file.kind == "c"):
                groups[answer.task.id, shape].append(answer)
        return [answers for answers in groups.values() if len(answers) > 1]

    def commonest_mistakes(self) -> list[tuple[str, list[Answer]]]:
        """Each mistake with the pupils who made it, as the first answer in which each did. Most first."""
        made: dict[str, dict[str, Answer]] = defaultdict(dict)
        for answer in self.answers:
            for label in answer.result.mistakes if answer.result else ():
                made[label].setdefault(answer.pupil, answer)
        return sorted(((label, [*by.values()]) for label, by in made.items()), key=lambda it: -len(it[1]))

    def same_code_as(self, answer: Answer) -> str:
        """A sentence, or ""."""
        group = [each.pupil for each in self._same_code_groups.get(answer, [])[: _NAMES_LISTED + 1]]
        others = self._names_besides(answer.pupil, group, len(self._same_code_groups.get(answer, [])))
        return others and f"The same code as {others}, apart from names, spacing and comments."

    def notes_on(self, row: Row) -> Iterator[str]:
        """What the teacher should know about a row, besides its marks."""
        if row.why_empty:
            yield row.why_empty
        else:
            yield from (f"{file.filename}: {file.reason}" for file in row.faulty_files)
        for work in row.unplaced:
            yield f"{work.file.filename} is not marked: it {why_unplaced(work, self.find_set)}."
        if self.class_names and not row.name_in_class:
            yield "Matches no one name in the class."
        if group := self._namesake_groups.get(row):
            keys = [each.key for each in group[: _NAMES_LISTED + 1]]
            yield f"The same name as {self._names_besides(row.key, keys, len(group))}."
        for answer in row.answers.values():
            start = f"{self.title_of(answer.task)}: " if len(self.tasks) > 1 else ""
            yield from (start + note for note in self.notes_on_answer(answer))

    def notes_on_answer(self, answer: Answer) -> Iterator[str]:
        if is_in_doubt(answer):
            yield f"There is more than one program, and {answer.work.file.path} is the one marked."
        elif any(other.source != answer.work.source for other in answer.others):
            yield "Handed in more than once."
        if answer.task not in self.counted_tasks:
            yield "It is not in the total."
        if answer.is_outdated:
            yield "The exercise, or code that this uses, has changed since it was marked."
        if same := self.same_code_as(answer):
            yield same

    @cached_property
    def _same_code_groups(self) -> dict[Answer, list[Answer]]:
        return {answer: group for group in self.same_code for answer in group}

    @cached_property
    def _namesake_groups(self) -> dict[Row, list[Row]]:
        return {row: group for group in self.namesakes for row in group}

    def _names_besides(self, own: str, keys: Sequence[str], count: int) -> str:
        """The names of the first few of a group of `count` pupils, less one of them."""
        shown = [self.label_of(self.row_of[key]) for key in keys if key != own][:_NAMES_LISTED]
        more = count - 1 - len(shown)
        return listed([*shown, f"{more:,} more"] if more > 0 else shown)


def _is_spare_starter(row: Row) -> bool:
    """Whether it is only the homework pack's own files, with nobody's name on them."""
    is_anonymous = not (row.pupil.platform_id or names.could_be_a_person(row.pupil.name))
    return is_anonymous and UNCHANGED in row.unmarked.values() and not (row.answers or row.unplaced)


def _known_as(row: Row) -> Iterator[str]:
    """The names to look for in a class, the surest first."""
    yield row.pupil.name
    if not row.pupil.is_renamed:
        yield from (file.signed for file in row.files.values() if file.signed)
        parts = (names.stem(part) for file in row.files.values() for part in file.origin.split("/")[-2:])
        yield from filter(names.could_be_a_person, dict.fromkeys(parts))


def _alphabetical(row: Row) -> tuple[str, str]:
    return re.sub(r"\d+", lambda number: number[0].zfill(9), fold(row.name)), row.pupil.platform_id
