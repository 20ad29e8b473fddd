"""A press of Check, Run or Step through, and what came of it. The latest is kept until the tab closes."""

from dataclasses import dataclass, replace
from typing import Literal

from solver.code.judge.checking import check
from solver.code.judge.diagnosis import fault_verdict
from solver.code.judge.jobs import Outcome, Typing, read_outcome, run_job_for
from solver.code.judge.tasks import Case
from solver.code.judge.verdicts import Verdict
from solver.code.views.context import TaskContext
from solver.code.views.earlier_functions import pointing_back
from solver.job import Routine
from solver.store import TAB, Kind, Writes


@dataclass(frozen=True)
class Attempt:
    owner: str
    task: str  # as saved_name gives it
    source: str
    state: Literal["running", "waiting", "finished", "stopped"] = "running"
    is_run: bool = False  # and not a check
    case: Case | None = None  # what a run has been given so far, or what a check failed on
    full_size: tuple[str, ...] = ()  # the full-size files that a run has besides
    typing: Typing | None = None  # None for a run that repeats a case of a check
    is_traced: bool = False
    expected: str | None = None  # the right answer to the case, if it is known
    hint: str = ""  # what a check said of the wrong answer to it
    outcome: Outcome | None = None
    stopped_at: int | None = None  # how many milliseconds of its pauses had been played, if Stop came first
    verdict: Verdict | None = None

    @property
    def can_step(self) -> bool:
        """A run that is to be stepped through first takes all the input that its steps need."""
        outcome = self.outcome
        is_over = self.state in ("finished", "stopped")
        return bool(outcome and outcome.steps and (is_over or outcome.more_steps))

    def belongs_to(self, context: TaskContext) -> bool:
        return (self.owner, self.task) == (context.owner, context.name)


LATEST = Kind(f"{TAB}attempt", Attempt)


def new_attempt(context: TaskContext) -> Attempt:
    return Attempt(context.owner, context.name, context.code)


def latest_attempt(context: TaskContext) -> Attempt | None:
    attempt = context.request.store.get(LATEST)
    if not attempt or not attempt.belongs_to(context):
        return None
    was_left = attempt.state == "running" and not context.request.running
    return replace(attempt, state="stopped") if was_left else attempt


def saving_attempt(context: TaskContext, attempt: Attempt) -> Writes:
    return context.request.store.put(LATEST, "", attempt)


def carry_out(context: TaskContext, full_size: dict[str, str], attempt: Attempt) -> Routine[Attempt]:
    """Check or run the code, and give the attempt with what came of that."""
    program = context.program(attempt.source)
    if attempt.case is None:
        verdict = pointing_back(context, (yield from check(context.task, program)))
        hint = verdict.hint if verdict.kind == "wrong" else ""
        found = replace(attempt, verdict=verdict, case=verdict.case, expected=verdict.expected, hint=hint)
        return replace(found, state="finished")
    case, typing = replace(attempt.case, files=attempt.case.files | full_size), attempt.typing
    outcome = read_outcome((yield run_job_for(program, case, typing, trace=attempt.is_traced)))
    fault = pointing_back(context, fault_verdict(outcome.fault)) if outcome.fault else None
    is_waiting = typing and not typing.has_ended and outcome.waits and not fault
    return replace(attempt, state="waiting" if is_waiting else "finished", outcome=outcome, verdict=fault)
