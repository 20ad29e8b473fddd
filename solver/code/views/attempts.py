"""What a press of Check, Run or Step through sets going, and what came of it. None of this is saved."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.code.judge.checking import Check
from solver.code.judge.diagnosis import fault_verdict
from solver.code.judge.jobs import Outcome, read_outcome
from solver.code.judge.tasks import Case
from solver.code.judge.verdicts import Verdict
from solver.code.views.desk import Desk
from solver.job import Job


@dataclass
class Attempt:
    """One press. It is running for as long as it has a job."""

    source: str
    job: Job | None = None
    check: Check | None = None
    case: Case | None = None  # what a run was given, or what a check failed on
    expected: str | None = None  # the right answer to that, if it is known
    hint: str = ""  # what a check said of the wrong answer to it
    outcome: Outcome | None = None
    verdict: Verdict | None = None

    def take(self, lines: Sequence[str]) -> None:
        if self.check:
            self.check.take(lines)
            self.job, self.verdict = self.check.job, self.check.verdict
            if verdict := self.verdict:
                self.case, self.expected = verdict.case, verdict.expected
                self.hint = verdict.hint if verdict.kind == "wrong" else ""
            return
        self.job, self.outcome = None, read_outcome(lines)
        if self.outcome.fault:
            self.verdict = fault_verdict(self.outcome.fault)

    def stop(self) -> None:
        self.job, self.check = None, None
        self.verdict = Verdict("stuck", "Stopped", "Your code is as you left it.")

    @property
    def can_step(self) -> bool:
        return bool(self.outcome and self.outcome.moments)


class Attempts:
    """The latest attempt at each task, for as long as the page is open."""

    def __init__(self) -> None:
        self._latest: dict[str, Attempt] = {}

    @classmethod
    def of(cls, desk: Desk) -> "Attempts":
        """The session's. An attempt whose job the page has dropped, as when the pupil left, is forgotten."""
        attempts = desk.request.cache.call(cls)
        if not desk.request.running and desk.request.action not in ("ran", "stopped"):
            attempts._drop_running()
        return attempts

    def latest(self, desk: Desk) -> Attempt | None:
        return self._latest.get(desk.key)

    def begin(self, desk: Desk, attempt: Attempt) -> None:
        self._drop_running()
        self._latest[desk.key] = attempt

    def _drop_running(self) -> None:
        self._latest = {key: attempt for key, attempt in self._latest.items() if not attempt.job}
