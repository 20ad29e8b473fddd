"""From a failure to the simplest input that fails in the same way, in a few batches of cases.

reference/choices.py makes the simpler inputs. The work is bounded by counts, so the result repeats.
"""

from collections.abc import Sequence

from solver.code.judge.reference_requests import Sample, large_inputs, simpler_inputs
from solver.code.judge.trials import Trial, Trials
from solver.job import Routine

_STAGE = "Finding the smallest input that fails"
_MOST_BATCHES = 10
_BATCH = 24  # cases
_MOST_SECONDS = 3.0  # of the pupil's code, after which the smallest failure so far will do
_SIZES_PER_BATCH = 6


def simplicity(sample: Sample) -> tuple[int, str]:
    """Shorter is simpler, and then earlier in the alphabet."""
    return len(sample.case.text), sample.case.text


def shrink(trials: Trials, failed: Trial, seconds: float) -> Routine[Trial]:
    shrinker = _Shrinker(trials, failed, seconds)
    if failed.sample.size:
        yield from shrinker.by_size()
    yield from shrinker.by_choices()
    return min(shrinker.alike(trials.so_far), key=lambda trial: simplicity(trial.sample), default=failed)


class _Shrinker:
    def __init__(self, trials: Trials, failed: Trial, seconds: float) -> None:
        self._trials, self._failed, self._seconds = trials, failed, seconds
        self._batches_left, self._seconds_left = _MOST_BATCHES, _MOST_SECONDS

    def alike(self, trials: Sequence[Trial]) -> list[Trial]:
        return [trial for trial in trials if trial.failure == self._failed.failure]

    def by_choices(self) -> Routine[None]:
        """Move to a simpler random input that fails, until there is none."""
        failures = [trial for trial in self.alike(self._trials.so_far) if trial.sample.choices]
        while failures and self._may_go_on:
            simplest = min((trial.sample for trial in failures), key=simplicity)
            simpler = (yield from simpler_inputs(self._trials.task, simplest)).samples
            untried = [sample for sample in simpler if not self._trials.is_tried(sample)]
            # Each batch runs from the simplest to the nearest, as either may be the one that fails.
            batches, failures = -(-len(untried) // _BATCH), []
            for first in range(batches):
                if not failures and self._may_go_on:
                    failures = yield from self._failures_among(untried[first::batches])

    def by_size(self) -> Routine[None]:
        """Narrow the gap between the largest size that passed and the smallest that failed."""
        failed = self._failed
        for _ in range(2):
            if not self._may_go_on or failed.outcome.seconds * _SIZES_PER_BATCH > self._seconds_left:
                return
            high = failed.sample.size
            low = max(
                it.sample.size if it.is_right and it.sample.size < high else 0 for it in self._trials.so_far
            )
            steps = range(1, _SIZES_PER_BATCH + 1)
            sizes = {low + (high - low) * step // (_SIZES_PER_BATCH + 1) for step in steps} - {low}
            samples = (yield from large_inputs(self._trials.task, sorted(sizes))).samples if sizes else ()
            failed = next(iter((yield from self._failures_among(samples))), failed)

    @property
    def _may_go_on(self) -> bool:
        return self._batches_left > 0 and self._seconds_left > 0

    def _failures_among(self, samples: Sequence[Sample]) -> Routine[list[Trial]]:
        trials = yield from self._trials.run(samples, self._seconds, _STAGE)
        self._batches_left -= 1
        self._seconds_left -= sum(trial.outcome.seconds for trial in trials)
        if any(trial.limit in ("halted", "memory", "total") for trial in trials):
            self._batches_left = 0  # each further try could cost a new interpreter
        return self.alike(trials)
