"""Everything that one request knows about the task in hand."""

from dataclasses import dataclass, replace

from solver.code.judge.tasks import Ladder, Task
from solver.code.work import WORK, Work, work_name
from solver.store import Writes
from solver.web.protocol import Request, address

_KEPT_IN_LINKS = ("pupil", "answers")


@dataclass(frozen=True)
class Desk:
    request: Request
    ladder: Ladder
    task: Task

    @classmethod
    def open(cls, request: Request, ladder: Ladder) -> "Desk":
        """At the task that the address names, or else the first that has not been passed."""
        desk = cls(request, ladder, ladder.tasks[0])
        name = request.text("task").lower()
        return desk.at(ladder.task(name) if name else desk.next_task or desk.task)

    def at(self, task: Task) -> "Desk":
        return replace(self, task=task)

    def after(self, writes: Writes) -> "Desk":
        """The desk once these writes are made."""
        return replace(self, request=self.request.after(writes))

    @property
    def name(self) -> str:
        return work_name(self.request.tool, self.task.name)

    @property
    def key(self) -> str:
        return WORK.key(self.name)

    @property
    def work(self) -> Work:
        return self.request.store.get(WORK, self.name) or Work()

    @property
    def code(self) -> str:
        code = self.work.code
        return self.task.starter if code is None else code

    @property
    def is_started(self) -> bool:
        return self.code != self.task.starter

    @property
    def next_task(self) -> Task | None:
        """The first task that has not been passed, looking on from this one and then from the start."""
        tasks, place = self.ladder.tasks, self.ladder.tasks.index(self.task)
        return next(
            (task for task in [*tasks[place:], *tasks[:place]] if not self.at(task).work.passed), None
        )

    @property
    def is_for_pupil(self) -> bool:
        return self.request.flag("pupil")

    def address(self, **more: object) -> str:
        kept = {name: 1 for name in _KEPT_IN_LINKS if self.request.flag(name)}
        return address(self.request.tool, "code", {"task": self.task.name, **kept, **more})

    def saving(self, work: Work) -> Writes:
        return self.request.store.put(WORK, self.name, work)

    def with_code(self, code: str) -> Work:
        return replace(self.work, code=code, updated=self.request.now)
