"""The work that has been dropped, and each answer's verdict. Both are kept until the tab closes."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from solver.code.judge.checking import check
from solver.code.judge.verdicts import Verdict
from solver.code.marking.files import Contents, Document
from solver.code.marking.pupils import ExerciseSets, Row, Submission, problem_with
from solver.errors import InputError
from solver.job import Routine
from solver.store import TAB, Kind, Store, Writes
from solver.store.store import checksum

MAX_DOCUMENTS = 1000


@dataclass(frozen=True)
class Files:
    drops: tuple[tuple[Document, ...], ...] = ()
    problems: dict[str, str] = field(default_factory=dict)  # by path
    others: tuple[str, ...] = ()  # the paths of files that are not code at all

    @property
    def documents(self) -> list[Document]:
        return [document for drop in self.drops for document in drop]

    def with_drop(self, dropped: Iterable[Contents], sets: ExerciseSets) -> "Files":
        """With the files of one more drop. One that is here already is passed over."""
        held, drop = set(self.documents), []
        problems, others = dict(self.problems), dict.fromkeys(self.others)
        for contents in dropped:
            problems |= contents.problems
            others |= dict.fromkeys(contents.others)
            for document in contents.documents:
                if problem := problem_with(document, sets):
                    problems[document.path] = problem
                elif document not in held:
                    problems.pop(document.path, None)
                    drop.append(document)
        check_count(len(held) + len(drop))
        return Files((*self.drops, tuple(drop)), problems, tuple(others))

    def without(self, submission: Submission) -> "Files":
        """Without the file that a submission came from."""
        drops = (tuple(each for each in drop if not _is_from(submission, each)) for drop in self.drops)
        return replace(self, drops=tuple(drops))


@dataclass(frozen=True)
class Answer:
    """What a verdict is about: a submission, as plain values."""

    pupil: str
    puzzle: str
    task: str
    source: str
    edition: str  # a checksum of the set's file, so that a correction to that is marked afresh

    @classmethod
    def of(cls, submission: Submission) -> "Answer":
        task = submission.task
        return cls(
            submission.pupil, submission.puzzle, task.name, submission.source, checksum(task.file.text)
        )

    @property
    def name(self) -> str:
        """Of its verdict in the store."""
        return json.dumps([self.pupil, self.puzzle, self.task, checksum(self.source), self.edition])


FILES = Kind(f"{TAB}marking-files", Files)
VERDICTS = Kind(f"{TAB}marking-verdict:", Verdict)  # one each, so that a new one does not rewrite the rest


@dataclass(frozen=True)
class Marks:
    """How far the marking of some submissions has got."""

    verdicts: Mapping[Submission, Verdict]
    current: Answer | None  # what is being checked

    @classmethod
    def read(cls, store: Store, submissions: Iterable[Submission], current: Answer | None) -> "Marks":
        verdicts = {each: store.get(VERDICTS, Answer.of(each).name) for each in submissions}
        return cls({each: verdict for each, verdict in verdicts.items() if verdict}, current)

    def waiting(self, rows: Iterable[Row]) -> list[Submission]:
        return [each for row in rows for each in row.submissions.values() if each not in self.verdicts]

    def commonest_mistakes(self, rows: Iterable[Row]) -> list[tuple[str, list[Submission]]]:
        """Each mistake with the pupils who made it, as the first submission in which each did. Most first."""
        made: dict[str, dict[str, Submission]] = {}
        for submission in (each for row in rows for each in row.submissions.values()):
            for label in self.verdicts[submission].mistakes if submission in self.verdicts else ():
                made.setdefault(label, {}).setdefault(submission.pupil, submission)
        return sorted(((label, [*by.values()]) for label, by in made.items()), key=lambda m: -len(m[1]))


def mark(sets: ExerciseSets, answer: Answer) -> Routine[Verdict]:
    try:
        return (yield from check(sets[answer.puzzle].task(answer.task), answer.source))
    except InputError as error:
        return Verdict("error", "Not checked", str(error), ("too long to check",))


def cleared(store: Store) -> Writes:
    return dict.fromkeys(key for key in store.entries if key.startswith((FILES.prefix, VERDICTS.prefix)))


def check_count(documents: int) -> None:
    if documents > MAX_DOCUMENTS:
        message = f"That would pass the limit of {MAX_DOCUMENTS:,} hand-ins and programs."
        raise InputError(f"{message} Mark one class at a time.", "work")


def _is_from(submission: Submission, document: Document) -> bool:
    content = document.content
    source = content if isinstance(content, str) else content.code.get(submission.task.name)
    return (document.path, source) == (submission.path, submission.source)
