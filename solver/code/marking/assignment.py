"""An assignment as it is saved: pupils, their files, and marks. docs/saved-data.md describes the format."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Literal

from solver.prose import counted
from solver.store import Kind, Merged

FULL_MARKS = 10  # for one task


@dataclass(frozen=True)
class Result:
    """What is kept of the judge's verdict on one answer."""

    basis: str  # a digest of the code and the exercise, which shows when either has changed since
    kind: Literal["passed", "remark", "form", "slow", "wrong", "error", "stuck", "broken"]
    headline: str
    hint: str = ""
    mistakes: tuple[str, ...] = ()
    given: str | None = None  # the smallest input that fails
    expected: str = ""
    got: str = ""
    line: int | None = None
    error: str = ""


@dataclass(frozen=True)
class Feedback:
    """What the teacher has put in place of the judge's mark and comment."""

    mark: int | None = None
    comment: str | None = None

    @property
    def is_given(self) -> bool:
        return self.mark is not None or bool(self.comment)


@dataclass(frozen=True)
class File:
    """One file that was dropped. A task's id, below, is SET/TASK."""

    path: str  # with the name of any zip that it came in
    # A document, such as a PDF, may be all that a pupil handed in. Data and clutter are nobody's work.
    kind: Literal["python", "c", "hand-in", "unreadable", "document", "data", "clutter"]
    text: str = ""
    reason: str = ""  # why it cannot be marked
    signed: str = ""  # the name that is written in it

    pupil: str = ""  # whose row it is in, if anyone's
    origin: str = ""  # the submission that it came in, which later work with the same origin joins
    place: str = ""  # its path without what a platform added, as an import sees it
    version: str = ""  # a later attempt from the same origin has a greater one
    drop: int = 0  # how many drops came before its own

    choices: dict[str, str] = field(default_factory=dict)  # the teacher's choice of task, for each part
    preferred: tuple[str, ...] = ()  # the tasks for which the teacher chose it over another file
    results: dict[str, Result] = field(default_factory=dict)  # by task id
    feedback: dict[str, Feedback] = field(default_factory=dict)  # by task id

    @property
    def is_code(self) -> bool:
        return self.kind in ("python", "c", "hand-in")

    @property
    def filename(self) -> str:
        return self.path.rstrip("/").rpartition("/")[2]


@dataclass(frozen=True)
class Pupil:
    name: str
    platform_id: str = ""
    detail: str = ""  # what tells them from a namesake who came first, if no id does
    is_renamed: bool = False  # so the name is the teacher's, and no other is tried against a class
    is_apart: bool = False  # the teacher has said that their namesakes so far are other people


@dataclass(frozen=True)
class Assignment:
    title: str
    updated: float = 0.0  # seconds since 1970
    class_name: str = ""  # of a kept class
    counted: dict[str, bool] = field(default_factory=dict)  # where the teacher said if a task is in the total
    pupils: dict[str, Pupil] = field(default_factory=dict)  # by a key that never changes
    files: dict[str, File] = field(default_factory=dict)  # likewise, in the order in which they came
    # For tasks with no program to mark: by a pupil's key, or a name in the class, and then by task id.
    by_hand: dict[str, dict[str, Feedback]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if any(file.pupil and file.pupil not in self.pupils for file in self.files.values()):
            raise ValueError("A file belongs to a pupil who is not here.")

    def unused_key(self, wanted: str) -> str:
        """For a new pupil."""
        return self.unused_key(digest(wanted)) if wanted in self.pupils else wanted

    def with_files(self, changed: Mapping[str, File]) -> "Assignment":
        return replace(self, files={**self.files, **changed})

    def with_pupils(self, changed: Mapping[str, Pupil]) -> "Assignment":
        return replace(self, pupils={**self.pupils, **changed})


def digest(*texts: str) -> str:
    return sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:16]


def _merged(ours: Assignment, theirs: Assignment) -> Merged[Assignment]:
    older, newer = sorted([theirs, ours], key=lambda each: each.updated)
    return Merged(newer, older)


ASSIGNMENTS = Kind(
    "assignment:",
    Assignment,
    title=lambda _name, saved: f"The marks for “{saved.title}”, of {counted(len(saved.pupils), 'pupil')}",
    heading="Assignments",
    merge=_merged,
)
