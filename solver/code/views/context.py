"""Everything that one request knows about the task in hand."""

from dataclasses import dataclass, replace

from solver.code.authoring.saved import SAVED_SETS
from solver.code.judge.earlier import earlier_tasks, with_earlier
from solver.code.judge.programs import Program
from solver.code.judge.tasks import ExerciseSet, Task
from solver.code.jumble import Arrangement, jumbled
from solver.code.saved import SAVED_CODE, SavedCode, saved_name
from solver.code.unmarked import SCRATCH, WORKED_EXAMPLE, task_named
from solver.store import Writes, people
from solver.web.protocol import Request, address

_KEPT_IN_LINKS = ("pupil", "answers", "lines")


@dataclass(frozen=True)
class TaskContext:
    request: Request
    exercises: ExerciseSet
    task: Task
    is_ordering: bool = False  # whether the lines to order stand in for the pupil's own code

    @classmethod
    def open(cls, request: Request, exercises: ExerciseSet) -> "TaskContext":
        """At the task that the address names, or else the first that has not been passed."""
        context = cls(request, exercises, exercises.tasks[0])
        name = request.text("task")
        context = context.at(task_named(exercises, name) if name else context.next_task or context.task)
        may_order = context.offers_lines and context.saved.lines is not None  # so the help is on record
        return replace(context, is_ordering=may_order and request.flag("order"))

    def at(self, task: Task) -> "TaskContext":
        return replace(self, task=task, is_ordering=False)

    def after(self, writes: Writes) -> "TaskContext":
        """The context once these writes are made."""
        return replace(self, request=self.request.after(writes))

    @property
    def name(self) -> str:
        return saved_name(self.exercises.name, self.task.name)

    @property
    def owner(self) -> str:
        """Tells apart the pupils who take turns at this browser."""
        return people.current(self.request.store)

    @property
    def key(self) -> str:
        return SAVED_CODE.key(self.name)

    @property
    def saved(self) -> SavedCode:
        return self.request.store.get(SAVED_CODE, self.name) or SavedCode()

    @property
    def code(self) -> str:
        """What Run and Check are given."""
        code = self.arrangement.source if self.is_ordering else self.saved.code
        return self.task.starter if code is None else code

    @property
    def arrangement(self) -> Arrangement:
        lines = self.request.cache.call(jumbled, self.task.own_model)
        return Arrangement.restore(lines, self.saved.lines or ())

    @property
    def is_worked_example(self) -> bool:
        return self.task.name == WORKED_EXAMPLE and not self.task.examples

    @property
    def is_scratch(self) -> bool:
        return self.exercises is SCRATCH

    @property
    def is_started(self) -> bool:
        return self.code != self.task.starter

    @property
    def best_code(self) -> str:
        """The code that passed, so that tinkering afterwards costs nothing; or else the latest, if any."""
        return self.saved.passed or (self.code if self.is_started and self.code.strip() else "")

    def program(self, source: str) -> Program:
        """Some code for this task, with the pupil's earlier functions that it calls."""
        code = {task.name: self.at(task).best_code for task in earlier_tasks(self.exercises, self.task)}
        return with_earlier(source, self.exercises, self.task, code)

    @property
    def next_task(self) -> Task | None:
        """The first task that has not been passed, looking on from this one and then from the start."""
        tasks, place = self.exercises.tasks, self.exercises.tasks.index(self.task)
        return next(
            (task for task in [*tasks[place:], *tasks[:place]] if not self.at(task).saved.passed), None
        )

    @property
    def is_for_pupil(self) -> bool:
        """A teacher's set always is, so that coming back to it without the link reveals no answer."""
        return self.request.flag("pupil") or not self.task.file.is_built_in

    @property
    def offers_lines(self) -> bool:
        """Whether the lines to order follow the hints. On a pupil's page, the teacher's link says."""
        request = self.request
        if self.task not in self.exercises.tasks:
            return False
        written_here = (saved := request.store.get(SAVED_SETS, self.exercises.name)) and saved.is_own
        is_free = bool(self.task.file.is_built_in or written_here) and not request.flag("pupil")
        return is_free or request.flag("lines")

    def address(self, **more: object) -> str:
        kept = {name: 1 for name in _KEPT_IN_LINKS if self.request.flag(name)}
        kept |= {"order": 1} if self.is_ordering else {}
        which = {"set": name} if (name := self.request.text("set")) else {}  # a teacher's own
        return address(self.request.tool, "code", {**which, "task": self.task.name, **kept, **more})

    def saving(self, saved: SavedCode) -> Writes:
        return self.request.store.put(SAVED_CODE, self.name, saved)

    def with_code(self, code: str) -> SavedCode:
        return replace(self.saved, code=code, updated=self.request.now)
