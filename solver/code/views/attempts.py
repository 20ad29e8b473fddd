"""A press of Check, Run or Step through, and what came of it. The latest is kept until the tab closes."""

from dataclasses import dataclass, replace

from solver.code.judge.checking import check
from solver.code.judge.diagnosis import fault_verdict
from solver.code.judge.jobs import Outcome, read_outcome, run_job_for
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
    case: Case | None = None  # what a run is given, or what a check failed on. A check starts with none.
    is_traced: bool = False
    expected: str | None = None  # the right answer to the case, if it is known
    hint: str = ""  # what a check said of the wrong answer to it
    outcome: Outcome | None = None
    verdict: Verdict | None = None

    @property
    def can_step(self) -> bool:
        return bool(self.outcome and self.outcome.steps)

    def belongs_to(self, context: TaskContext) -> bool:
        return (self.owner, self.task) == (context.owner, context.name)


LATEST = Kind(f"{TAB}attempt", Attempt)


def new_attempt(context: TaskContext, verdict: Verdict | None = None) -> Attempt:
    return Attempt(context.owner, context.name, context.code, verdict=verdict)


def latest_attempt(context: TaskContext) -> Attempt | None:
    attempt = context.request.store.get(LATEST)
    return attempt if attempt and attempt.belongs_to(context) else None


def saving_attempt(context: TaskContext, attempt: Attempt) -> Writes:
    return context.request.store.put(LATEST, "", attempt)


def carry_out(context: TaskContext, attempt: Attempt) -> Routine[Attempt]:
    """Check or run the code, and give the attempt with what came of that."""
    program = context.program(attempt.source)
    if attempt.case is None:
        verdict = pointing_back(context, (yield from check(context.task, program)))
        hint = verdict.hint if verdict.kind == "wrong" else ""
        return replace(attempt, verdict=verdict, case=verdict.case, expected=verdict.expected, hint=hint)
    outcome = read_outcome((yield run_job_for(program, attempt.case, trace=attempt.is_traced)))
    fault = pointing_back(context, fault_verdict(outcome.fault)) if outcome.fault else None
    return replace(attempt, outcome=outcome, verdict=fault)
