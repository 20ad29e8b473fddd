"""A pupil's code on its cases: what it made of each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver.code.judge.answers import answer_in, asks_for_more
from solver.code.judge.function_answers import returned_in
from solver.code.judge.jobs import Outcome, job_for, read_outcomes
from solver.code.judge.reference.values import is_same, raising
from solver.code.judge.reference_requests import Sample
from solver.code.judge.tasks import Task
from solver.job import Routine

_LONGEST_BY_HAND = 200  # characters of input


@dataclass(frozen=True)
class Trial:
    """What the pupil's code made of one input."""

    sample: Sample
    outcome: Outcome
    answer: str
    is_right: bool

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


class Trials:
    """Runs one piece of code on cases of one task, and remembers what came of each."""

    def __init__(self, task: Task, source: str) -> None:
        self.task, self._source = task, source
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
        lines = yield replace(job_for(self._source, [each.case for each in samples], seconds), stage=stage)
        trials = list(map(self._trial, samples, read_outcomes(lines, len(samples))))
        self._by_case |= {repr(trial.sample.case): trial for trial in trials}
        return trials

    def _trial(self, sample: Sample, outcome: Outcome) -> Trial:
        task, expected, fault = self.task, sample.expected, outcome.fault
        if fault and task.function and expected == raising(fault.label):
            return Trial(sample, replace(outcome, fault=None), expected, is_right=True)
        answer = answer_in(outcome, task, expected) if task.prints else returned_in(outcome, expected)
        matches = answer == expected if task.prints else is_same(answer, expected)
        is_right = matches and (not fault or asks_for_more(outcome, task))
        return Trial(sample, replace(outcome, fault=None) if is_right else outcome, answer, is_right)
