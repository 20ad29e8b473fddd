"""Whose work each file is, and which task it answers. No file ever displaces another."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from solver.code.authoring.naming import NAME
from solver.code.judge.hand_in import MAX_NAME, HandIn, tidy_name
from solver.code.judge.homework import is_untouched, name_in, task_tag
from solver.code.judge.tasks import ExerciseSet, Task
from solver.code.marking.files import Document
from solver.letters import fold

ExerciseSets = Mapping[str, ExerciseSet]  # by the puzzle's name
TaskId = tuple[str, str]  # the names of a puzzle and one of its tasks

# Parts of a path that say nothing of whose work it is: those of Teams, the homework pack, and editors.
_IMPERSONAL = re.compile(
    r"student work|(submitted|working) files|version \d+|[a-z]+-homework|task\d_[a-z]+|main|src|", re.I
)
# What Moodle and Canvas put after a pupil's name, and Google Drive after a folder's.
_SUFFIX = re.compile(r"_\d+_assignsubmission_.*|(_LATE)?_\d{3,}_\d{3,}_.*|-\d{8}T\d{6}Z(-\d+)+$")
_STARTER_NAME = re.compile(r"[ _-]+task\d_[a-z]+$")


@dataclass(frozen=True)
class Submission:
    """One pupil's answer to one task."""

    pupil: str
    puzzle: str
    task: Task
    source: str
    path: str = field(compare=False)
    date: str = field(compare=False)


@dataclass(frozen=True)
class Row:
    pupil: str
    puzzle: str
    submissions: dict[str, Submission]  # by the task's name


def is_plain(document: Document) -> bool:
    """Whether it is a program that does not say which task it answers."""
    return isinstance(document.content, str) and not task_tag(document.content)


def problem_with(document: Document, sets: ExerciseSets) -> str:
    """Why a document cannot be marked, or ""."""
    if is_plain(document):
        return ""
    work = _as_hand_in(document, "", ("", ""))
    known = {task.name for task in sets[work.puzzle].tasks} if work.puzzle in sets else None
    if known is None and NAME.fullmatch(work.puzzle):
        return "It is for a teacher’s set that this browser lacks. Add the set’s file, and then this again."
    if known is None or not known.issuperset(work.code):
        return "It is for a puzzle or task that this Letterbench does not have."
    return ""


def likeliest_task(documents: Sequence[Document], sets: ExerciseSets) -> TaskId | None:
    """The task that most of the plain programs seem to answer: at a tie, a whole program or a later task."""
    sources = [str(each.content) for each in documents if is_plain(each)]
    clues = {(name, it.main_task.name): clue for name, it in sets.items() if (clue := _clue(it.main_task))}
    for puzzle, exercises in sets.items():
        clues |= {(puzzle, t.name): f"def {t.function}(" for t in reversed(exercises.tasks) if t.function}
    counts = {task: sum(clue in source for source in sources) for task, clue in clues.items()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def _clue(task: Task) -> str:
    """Text that most whole programs for a task have: the name of its file, or a message that it prints."""
    files = [name for case, _ in task.examples for name in case.files]
    messages = [answer.rstrip("!.") for _, answer in task.examples if " " in answer]
    return "" if task.function else next(iter(files + messages), "")


def rows_of(drops: Sequence[Sequence[Document]], sets: ExerciseSets, plain_task: TaskId | None) -> list[Row]:
    """A row for each pupil and puzzle, A to Z. Other code for the same task starts another: “Sam (2)”."""
    works = [
        (_as_hand_in(document, name, plain_task or ("", "")), document.path)
        for drop in drops
        for document, name in zip(drop, names_from_paths(drop), strict=True)
        if plain_task or not is_plain(document)
    ]
    namesakes: dict[tuple[str, str], list[Row]] = {}
    for work, path in sorted(works, key=lambda each: (each[0].date, len(each[1]), each[1])):
        rows = namesakes.setdefault((work.name.casefold(), work.puzzle), [])
        row = next((row for row in rows if _agrees(row, work)), None)
        if row is None:
            row = Row(f"{work.name} ({len(rows) + 1})" if rows else work.name, work.puzzle, {})
            rows.append(row)
        for name, source in work.code.items():
            task = sets[work.puzzle].task(name)
            if not is_untouched(source, work.puzzle, task):
                row.submissions[name] = Submission(row.pupil, work.puzzle, task, source, path, work.date)
    return [row for key in sorted(namesakes, key=_alphabetical) for row in namesakes[key]]


def _agrees(row: Row, work: HandIn) -> bool:
    return all(
        work.code.get(name, submission.source) == submission.source
        for name, submission in row.submissions.items()
    )


def _alphabetical(key: tuple[str, str]) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(9), fold(key[0]))


def _as_hand_in(document: Document, name: str, plain_task: TaskId) -> HandIn:
    if isinstance(source := document.content, HandIn):
        return source
    puzzle, task = task_tag(source) or plain_task
    return HandIn(tidy_name(name_in(source) or name)[:MAX_NAME], puzzle, {task: source})


def names_from_paths(drop: Sequence[Document]) -> list[str]:
    """What tells each program's path from the others that came with it."""
    parts = [tuple(_personal_parts(document.path)) for document in drop]
    shared = set.intersection(*map(set, parts)) if len(set(parts)) > 1 else set()
    return [
        " / ".join(dict.fromkeys(part for part in each if part not in shared))
        or _stem(document.path.rpartition("/")[2])
        for each, document in zip(parts, drop, strict=True)
    ]


def _personal_parts(path: str) -> Iterator[str]:
    for part in path.split("/"):
        name = _STARTER_NAME.sub("", _SUFFIX.sub("", _stem(part)))
        if not _IMPERSONAL.fullmatch(name):
            yield name


def _stem(name: str) -> str:
    return re.sub(r"(?i)(\.py|\.txt|\.zip)+$", "", name)
