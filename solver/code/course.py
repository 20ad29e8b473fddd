"""The sets in order, and how far a pupil has got. That needs only outlines, so no set is fetched."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from solver.code.judge.tasks import ExerciseSet
from solver.code.saved import SAVED_CODE, SavedCode, saved_name
from solver.code.set_list import TITLES, built_listing
from solver.store import Store
from solver.store.codec import from_json
from solver.web.protocol import address

OUTLINES = "solver/code/set-outlines.json"  # the build puts this in the page's zip


@dataclass(frozen=True)
class TaskOutline:
    name: str
    title: str
    is_extension: bool


@dataclass(frozen=True)
class Outline:
    name: str
    title: str
    about: str
    has_example: bool
    tasks: tuple[TaskOutline, ...]

    @classmethod
    def of(cls, exercises: ExerciseSet) -> "Outline":
        tasks = tuple(TaskOutline(task.name, task.title, task.is_extension) for task in exercises.tasks)
        about = next(iter(exercises.introduction), "")
        return cls(exercises.name, exercises.title, about, bool(exercises.worked_example), tasks)


@cache
def built_in_outlines() -> tuple[Outline, ...]:
    if outlines := built_listing(OUTLINES):
        return tuple(from_json(Outline, each) for each in outlines)
    from solver.code.sets import built_in

    return tuple(Outline.of(built_in(name)) for name in TITLES)


def set_after(name: str) -> str | None:
    """The name of the next set in the course, if this one is in it and is not the last."""
    return dict(pairwise(TITLES)).get(name)


def set_address(name: str, **fields: object) -> str:
    """Of a built-in set or a teacher's."""
    return (
        address(name, "code", fields) if name in TITLES else address("set", "code", {"set": name, **fields})
    )


@dataclass(frozen=True)
class Progress:
    """One pupil's work on one set."""

    outline: Outline
    work: dict[TaskOutline, SavedCode]

    @classmethod
    def read(cls, store: Store, outline: Outline) -> "Progress":
        saved = {task: store.get(SAVED_CODE, saved_name(outline.name, task.name)) for task in outline.tasks}
        return cls(outline, {task: work or SavedCode() for task, work in saved.items()})

    @property
    def passed(self) -> int:
        return sum(bool(work.passed) for work in self.work.values())

    @property
    def left(self) -> list[TaskOutline]:
        """The tasks that everyone should pass, and this pupil has not."""
        return [task for task, work in self.work.items() if not (work.passed or task.is_extension)]

    @property
    def updated(self) -> float:
        return max(work.updated for work in self.work.values())


def where_to_carry_on(course: list[Progress], others: list[Progress]) -> tuple[Outline, TaskOutline] | None:
    """The task last worked on or, once that has passed, the next to do. `others` are teachers' sets."""
    latest = max([*course, *others], key=lambda progress: progress.updated)
    if latest.updated:
        task = max(latest.work, key=lambda task: latest.work[task].updated)
        if not latest.work[task].passed:
            return latest.outline, task
        tasks = latest.outline.tasks
        if later := [each for each in tasks[tasks.index(task) :] if each in latest.left]:
            return latest.outline, later[0]
    place = course.index(latest) if latest in course else 0
    onward = [latest, *course[place:], *course[:place], *others]
    return next(((each.outline, each.left[0]) for each in onward if each.left), None)
