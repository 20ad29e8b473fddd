"""Everything that one request knows about the set that is being edited."""

from dataclasses import dataclass, replace

from solver.code.authoring.library import reading, teachers_set
from solver.code.authoring.saved import SAVED_SETS, SavedSet
from solver.code.judge.reference_requests import Problem
from solver.code.judge.review import TaskReview
from solver.code.judge.tasks import ExerciseSet
from solver.errors import InputError
from solver.store import TAB, Kind, Writes
from solver.web.protocol import Request


@dataclass(frozen=True)
class Review:
    """A press of Check, and what came of it. The latest is kept until the tab closes."""

    name: str  # the set's
    source: str
    tasks: tuple[TaskReview, ...] = ()

    @property
    def problems(self) -> list[Problem]:
        return [problem for task in self.tasks for problem in task.problems]


LATEST_REVIEW = Kind(f"{TAB}review", Review)


@dataclass(frozen=True)
class SetContext:
    request: Request
    name: str

    def after(self, writes: Writes) -> "SetContext":
        return replace(self, request=self.request.after(writes))

    @property
    def saved(self) -> SavedSet:
        return self.request.store.get(SAVED_SETS, self.name) or SavedSet()

    @property
    def exercises(self) -> ExerciseSet | None:
        """The set as it was when it could last be read."""
        return teachers_set(self.request.store, self.name)

    @property
    def fault(self) -> InputError | None:
        """Why the text in the editor cannot be read as a set."""
        found = reading(self.request.store, self.name, self.saved.text)
        return found if isinstance(found, InputError) else None

    @property
    def review(self) -> Review | None:
        review = self.request.store.get(LATEST_REVIEW)
        return review if review and review.name == self.name else None

    @property
    def is_checked(self) -> bool:
        """Whether the review is of the text as it stands."""
        return self.review is not None and self.review.source == self.saved.text
