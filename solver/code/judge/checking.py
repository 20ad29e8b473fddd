"""Check a pupil's code: small cases, then large ones, and on a failure the smallest input that shows it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from solver.code.judge.answers import answer_in, asks_for_more, is_same
from solver.code.judge.diagnosis import Trial, diagnose, fault_verdict, too_deep
from solver.code.judge.growth import growth_sentence, rising, timing_rows
from solver.code.judge.jobs import job_for, read_outcomes
from solver.code.judge.tasks import Growth, Input, Task
from solver.code.judge.verdicts import Verdict
from solver.job import Routine
from solver.prose import counted

SMALL_SECONDS = 2.0  # for each small case
_STUCK_SECONDS = 0.25  # for a smaller case, once the code is known to get stuck
_QUICK_SECONDS = 0.008
_SHRINKING_SECONDS = 3.0  # of the pupil's code, after which the smallest failure so far will do
_SHRINKING_JOBS = 60
_JOBS_WHILE_LONG = 10  # an input that is still long by then fails because of its length
_DEEP = 100  # a size at which recursion that does stop can still run out of room
_CASES_PER_JOB = 24
_SLOW_SHARE = 0.01  # code that used this share of its time on a smaller input is slow, and not stuck
_LONGEST_SHOWN = 2000


def check(task: Task, source: str) -> Routine[Verdict]:
    """Judge some code. The caller runs the jobs, so the page and the command line judge alike."""
    checker = _Checker(task, source)
    verdict = yield from checker.judge()
    return replace(verdict, cases_run=len(checker.trials))


class _Checker:
    def __init__(self, task: Task, source: str) -> None:
        self.trials: dict[Input, Trial] = {}
        self._task, self._source = task, source
        self._stage = "Checking"

    def judge(self) -> Routine[Verdict]:
        task, seconds = self._task, SMALL_SECONDS
        trials = yield from self._try(sorted(task.small_inputs(), key=self._size), seconds)
        if task.growth and not any(trial.failure for trial in trials):
            self._stage, seconds = "Checking larger inputs", task.growth.seconds
            trials = yield from self._try_large(task.growth)
        failed = next((trial for trial in trials if trial.failure), None)
        if failed is None:
            return Verdict("passed", f"Passed all {counted(len(self.trials), 'case')}")
        fault = failed.outcome.fault
        if fault and fault.compiling:
            return fault_verdict(fault)
        if fault and fault.limit == "total":
            return Verdict("slow", "Right, but too slow", fault.sentence, (fault.label,))
        if task.growth and self._is_slow(failed, task.growth, seconds):
            return self._too_slow(failed, task.growth, seconds)
        if task.growth and failed.failure == "RecursionError" and self._size(failed.given)[0] >= _DEEP:
            return self._with_case(too_deep(failed, task.growth), failed)
        if failed.limit not in ("halted", "memory"):  # each further try could cost a new interpreter
            failed = yield from self._shrink(failed, _STUCK_SECONDS if failed.limit else seconds)
        return self._with_case(diagnose(task, failed, self.trials.values()), failed)

    def _size(self, given: Input) -> tuple[int, int]:
        growth = self._task.growth
        return growth.size_of(*given) if growth else 0, len(repr(given))

    def _try(self, inputs: Sequence[Input], seconds: float) -> Routine[list[Trial]]:
        """The trials of some inputs, as far as the first that meets a limit."""
        task = self._task
        job = job_for(self._source, [task.case(given) for given in inputs], seconds)
        lines = yield replace(job, stage=self._stage)
        trials = []
        for given, outcome in zip(inputs, read_outcomes(lines, len(inputs)), strict=False):
            expected = task.expected(given)
            answer = answer_in(outcome, task, expected)
            is_right = is_same(answer, expected, task) and (not outcome.fault or asks_for_more(outcome, task))
            trials.append(
                Trial(
                    given, replace(outcome, fault=None) if is_right else outcome, answer, expected, is_right
                )
            )
        self.trials |= {trial.given: trial for trial in trials}
        return trials

    def _try_large(self, growth: Growth) -> Routine[list[Trial]]:
        trials = yield from self._try(growth.inputs(growth.sizes), growth.seconds)
        if growth.spare_sizes and trials[-1].is_right and trials[-1].outcome.seconds < _QUICK_SECONDS:
            spare = yield from self._try(growth.inputs(growth.spare_sizes), _STUCK_SECONDS)
            trials += [trial for trial in spare if not trial.limit]
        return trials

    def _shrink(self, failed: Trial, seconds: float) -> Routine[Trial]:
        """Move to a simpler input that fails in the same way, until there is none."""
        self._stage = "Finding the smallest input that fails"
        spent, jobs = 0.0, 0
        candidates = iter(self._task.smaller(*failed.given))
        while batch := list(dict.fromkeys(islice(candidates, _CASES_PER_JOB))):
            if new := [given for given in batch if given not in self.trials]:
                if spent > _SHRINKING_SECONDS or jobs >= (
                    _JOBS_WHILE_LONG if failed.is_long else _SHRINKING_JOBS
                ):
                    break
                trials = yield from self._try(new, seconds)
                spent, jobs = spent + sum(trial.outcome.seconds for trial in trials), jobs + 1
                if trials[-1].limit in ("halted", "memory"):
                    break
            tried = (self.trials[given] for given in batch if given in self.trials)
            if simpler := next((trial for trial in tried if trial.failure == failed.failure), None):
                failed, candidates = simpler, iter(self._task.smaller(*simpler.given))
        return failed

    def _times_below(self, failed: Trial, growth: Growth) -> dict[int, float]:
        times: dict[int, float] = {}
        for trial in self.trials.values():
            if trial.is_right and (size := growth.size_of(*trial.given)) < growth.size_of(*failed.given):
                times[size] = max(times.get(size, 0), trial.outcome.seconds)
        return times

    def _is_slow(self, failed: Trial, growth: Growth, seconds: float) -> bool:
        """Whether it ran out of time or memory because its work grows, and not in an endless loop."""
        times = self._times_below(failed, growth)
        if failed.limit not in ("time", "halted", "memory") or not times:
            return False
        return growth.size_of(*failed.given) >= growth.sizes[0] or times[max(times)] > _SLOW_SHARE * seconds

    def _too_slow(self, failed: Trial, growth: Growth, seconds: float) -> Verdict:
        times, size = rising(self._times_below(failed, growth)), growth.size_of(*failed.given)
        trend = growth_sentence(growth, times, size, seconds)
        rows = timing_rows(growth, times, size, seconds)
        if failed.limit == "memory":
            rows[-1] = rows[-1][0], "out of memory"
        elif failed.limit == "halted":  # by time, or by recursion that was too deep for the interpreter
            rows[-1] = rows[-1][0], "had to be halted"
        hint = f"Every answer so far is right, but {counted(size, growth.unit)} are too many for it. {trend}"
        verdict = Verdict(
            "slow", "Right, but too slow", f"{hint} {growth.advice}", ("too slow",), timings=tuple(rows)
        )
        return self._with_case(verdict, failed)

    def _with_case(self, verdict: Verdict, failed: Trial) -> Verdict:
        got = failed.answer if len(failed.answer) <= _LONGEST_SHOWN else f"{failed.answer[:_LONGEST_SHOWN]}…"
        if failed.limit:
            got = "\n".join(got[:200].splitlines()[:3])
        return replace(verdict, case=self._task.case(failed.given), expected=failed.expected, got=got)
