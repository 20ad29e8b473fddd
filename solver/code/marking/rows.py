"""One pupil's row: what each of their files is taken for."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial, reduce

from solver.code.judge.earlier import with_earlier
from solver.code.judge.programs import Program
from solver.code.marking import path_names as names
from solver.code.marking.answers import Answer
from solver.code.marking.assignment import Feedback, File, Pupil
from solver.code.marking.imports import helpers_among, modules_of
from solver.code.marking.works import NOT_MARKED, SetFinder, SetTask, Work, is_starter, tasks_for, works_in
from solver.errors import InputError

UNCHANGED = "It is the starter, unchanged."


@dataclass(eq=False)
class Row:
    key: str  # "" for a name in the class that has no work
    pupil: Pupil
    files: dict[str, File] = field(default_factory=dict)
    name_in_class: str | None = None
    answers: dict[str, Answer] = field(default_factory=dict)  # by task id
    unplaced: list[Work] = field(default_factory=list)  # what has no task yet
    unmarked: dict[str, str] = field(default_factory=dict)  # why, for each file that is neither of those
    by_hand: dict[str, Feedback] = field(default_factory=dict)  # by task id; an answer takes its place

    @property
    def owner(self) -> str:
        """What its marks by hand are kept under."""
        return self.key or f"class:{self.pupil.name}"

    def mark_for(self, task: SetTask) -> int | None:
        return (self.answers.get(task.id) or self.by_hand.get(task.id, Feedback())).mark

    @property
    def name(self) -> str:
        name = self.name_in_class or self.pupil.name
        return f"{name} ({self.pupil.detail})" if self.pupil.detail else name

    @property
    def signed(self) -> str:
        """The name that is written in the work, if it is not the row's."""
        written = (re.sub(r" \(.*\)$", "", file.signed) for file in self.files.values() if file.signed)
        return next((each for each in written if not names.is_same_person(each, self.name)), "")

    @property
    def faulty_files(self) -> list[File]:
        """Those that were probably meant to be marked, and cannot be."""
        kinds = ("unreadable",) if self.answers or self.unplaced else ("unreadable", "document")
        return [file for file in self.files.values() if file.kind in kinds]

    @property
    def why_empty(self) -> str:
        """Why there is nothing to mark, or "" if there is something."""
        if self.answers or self.unplaced:
            return ""
        if not self.files:
            return "Nothing handed in."
        if faulty := self.faulty_files:
            return f"{faulty[0].filename}: {faulty[0].reason}"
        if code := [key for key, file in self.files.items() if file.is_code]:
            return f"{self.files[code[0]].filename}: {self.unmarked[code[0]]}"
        others = [file.filename for file in self.files.values() if file.kind == "data" and not file.signed]
        return f"No program handed in, only {others[0]}." if len(others) == 1 else "No program handed in."


def row_of(
    key: str, pupil: Pupil, files: dict[str, File], find_set: SetFinder, shared: Mapping[str, File]
) -> Row:
    """`shared` are the modules that are in nobody's row, by place."""
    row, helpers = Row(key, pupil, files), helpers_among(files.values())
    works_by_task: dict[SetTask, list[Work]] = {}
    for file_key, file in files.items():
        if not file.is_code:
            row.unmarked[file_key] = file.reason
        elif file.place in helpers:
            row.unmarked[file_key] = "It is a module or a header, which a program uses."
        else:
            row.unmarked[file_key] = "It has no code in it."
            for work in works_in(file_key, file):
                _place(work, row, works_by_task, find_set)
    marked = {task: _to_mark(works, task) for task, works in works_by_task.items()}
    for task, work in marked.items():
        code = {it.task.name: each.source for it, each in marked.items() if it.exercises is task.exercises}
        others = [each for each in works_by_task[task] if each is not work]
        program = with_earlier(work.source, task.exercises, task.task, code)
        row.answers[task.id] = Answer(
            key, task, work, others, _with_modules(program, work.file, files, shared)
        )
    for work in [*marked.values(), *row.unplaced]:
        row.unmarked.pop(work.file_key, None)
    return row


def _place(work: Work, row: Row, works_by_task: dict[SetTask, list[Work]], find_set: SetFinder) -> None:
    tasks = tasks_for(work, work.choice, find_set)
    if work.choice == NOT_MARKED:
        row.unmarked[work.file_key] = "It is not for a task that is being marked."
    elif not tasks:
        row.unplaced.append(work)
    for task in tasks:
        if is_starter(work, task):
            row.unmarked[work.file_key] = UNCHANGED
        else:
            row.unmarked[work.file_key] = "Another file is marked in its place."
            works_by_task.setdefault(task, []).append(work)


def _to_mark(works: Sequence[Work], task: SetTask) -> Work:
    """The teacher's choice, or else the latest. Of files that came together, one named after the task."""
    chosen = [work for work in works if task.id in work.file.preferred]
    if not chosen and len({(work.file.drop, bool(work.claims)) for work in works}) == 1 and works[1:]:
        chosen = [work for work in works if work.is_named_after(task.task)]
    return reduce(lambda best, work: work if _supersedes(work, best) else best, chosen or works)


def _supersedes(work: Work, other: Work) -> bool:
    """By the platform's word, a hand-in's date, the drop, and last of all the files' names."""
    new, old = work.file, other.file
    if new.origin == old.origin and new.version and old.version and new.version != old.version:
        return new.version > old.version
    if work.date and other.date and work.date != other.date:
        return work.date > other.date
    return _rank(new) >= _rank(old)


def _rank(file: File) -> tuple[int, bool, bool]:
    stem = names.stem(file.filename).lower()
    return file.drop, not names.is_draft(stem), stem == "main"


def is_in_doubt(answer: Answer) -> bool:
    """Whether the pupil has other code for the task that is not plainly an earlier attempt."""
    marked = answer.work.file
    if answer.task.id in marked.preferred:
        return False

    others = (other.file for other in answer.others if other.source != answer.work.source)
    return not all(_is_earlier_attempt(other, marked) for other in others)


def _is_earlier_attempt(old: File, new: File) -> bool:
    """Only a platform can vouch for that, and two files may be parts of one attempt."""
    has_versions = bool(old.version and new.version) and old.origin == new.origin
    has_same_name = posixpath.basename(old.place) == posixpath.basename(new.place)
    return has_versions and (old.drop != new.drop or (has_same_name and old.version != new.version))


def _with_modules(
    program: Program, file: File, files: Mapping[str, File], shared: Mapping[str, File]
) -> Program:
    code = replace(file, text="\n".join([program.source, *program.earlier.values()]))
    with suppress(InputError):  # with too many, the verdict names the first that it cannot import
        return replace(program, modules=modules_of(code, partial(_find_beside, file, files, shared)))
    return program


def _find_beside(
    program: File, files: Mapping[str, File], shared: Mapping[str, File], place: str
) -> File | None:
    """A pupil's file at some place: from the program's own attempt if it has one, or else their latest."""
    path = f"/{place.removeprefix(posixpath.dirname(program.place)).lstrip('/')}"
    found = [file for file in files.values() if f"/{file.place}".endswith(path)]
    return max(
        found,
        key=lambda file: (file.version == program.version, file.drop, file.place == place, file.version),
        default=shared.get(place),
    )
