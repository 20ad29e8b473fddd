"""A pupil's code on its cases: what it made of each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver.code.judge.jobs import Outcome, job_for, read_outcomes
from solver.code.judge.programs import Program
from solver.code.judge.readings import Reading, Run, ends_by_waiting, readings_of
from solver.code.judge.reference.values import is_same, raising
from solver.code.judge.reference_requests import Sample
from solver.code.judge.tasks import Task
from solver.code.judge.verdicts import Verdict
from solver.job import Routine

_LONGEST_BY_HAND = 200  # characters of input
_LONGEST_SHOWN = 2000
_LINES_SHOWN = 7  # of workings, counted from their end


@dataclass(frozen=True)
class Trial:
    """What the pupil's code made of one input."""

    sample: Sample
    outcome: Outcome
    answer: str
    is_right: bool
    shown: str  # the answer with any labels and workings

    @property
    def run(self) -> Run:
        return Run(self.sample.case.text, self.outcome, self.sample.expected)

    @property
    def failure(self) -> str:
        """The way in which it failed, or "" if it did not."""
        return self.outcome.fault.label if self.outcome.fault else "" if self.is_right else "wrong"

    @property
    def is_long(self) -> bool:
        return len(self.sample.case.text) > _LONGEST_BY_HAND

    @property
    def limit(self) -> str:
        return self.outcome.fault.limit if self.outcome.fault else ""

    def shown_in(self, verdict: Verdict) -> Verdict:
        """The verdict with this as its example."""
        got, lines = self.shown, self.shown.split("\n")
        if self.limit:
            got = "\n".join(got[:200].splitlines()[:3])
        elif got != self.answer and len(lines) > _LINES_SHOWN + self.answer.count("\n"):
            got = "\n".join(["…", *lines[-_LINES_SHOWN - self.answer.count("\n") :]])
        got = got if len(got) <= _LONGEST_SHOWN else f"{got[:_LONGEST_SHOWN]}…"
        return replace(verdict, case=self.sample.case, expected=self.sample.expected, got=got)


class Trials:
    """Runs one piece of code on cases of one task, and remembers what came of each."""

    def __init__(self, task: Task, program: Program) -> None:
        self.task, self.program = task, program
        self.readings: list[Reading] = []  # of what it prints, chosen on the first cases; the first is used
        self._ends_by_waiting = False
        self._by_case: dict[str, Trial] = {}

    @property
    def so_far(self) -> list[Trial]:
        return list(self._by_case.values())

    def is_tried(self, sample: Sample) -> bool:
        return repr(sample.case) in self._by_case

    def run(self, samples: Sequence[Sample], seconds: float, stage: str) -> Routine[list[Trial]]:
        """The trials of some inputs, as far as the first that meets a limit."""
        if not samples:
            return []
        lines = yield replace(job_for(self.program, [each.case for each in samples], seconds), stage=stage)
        outcomes = read_outcomes(lines, len(samples))
        if self.task.prints and not self.readings:
            runs = [
                Run(it.case.text, outcome, it.expected)
                for it, outcome in zip(samples, outcomes, strict=False)
            ]
            self.readings = readings_of(runs, is_interactive=self.task.is_interactive)
            self._ends_by_waiting = ends_by_waiting(self.readings[0], runs)
        return self._remembered(samples, outcomes)

    def read_plainly(self) -> list[Trial]:
        """The trials so far, with all that was printed but the prompts taken for the answer."""
        self.readings = [Reading(self.readings[0].part)]
        return self._remembered([it.sample for it in self.so_far], [it.outcome for it in self.so_far])

    def _remembered(self, samples: Sequence[Sample], outcomes: Sequence[Outcome]) -> list[Trial]:
        trials = list(map(self._trial, samples, outcomes))
        self._by_case |= {repr(trial.sample.case): trial for trial in trials}
        return trials

    def _trial(self, sample: Sample, outcome: Outcome) -> Trial:
        task, expected, fault = self.task, sample.expected, outcome.fault
        if fault and task.function and expected == raising(fault.label):
            return Trial(sample, replace(outcome, fault=None), expected, True, expected)
        if not task.prints:
            answer = outcome.returned or ""
            return Trial(sample, outcome, answer, not fault and is_same(answer, expected), answer)
        reading = self.readings[0]
        answer, is_right = reading.answer(outcome), reading.is_right(outcome, expected)
        is_mid_game = task.is_interactive and expected.startswith(answer)
        if is_right or (fault and fault.may_follow_answer and self._ends_by_waiting and not is_mid_game):
            outcome = replace(outcome, fault=None)
        return Trial(sample, outcome, answer, is_right, reading.part(outcome))
