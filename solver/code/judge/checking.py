"""Check a pupil's code: small cases, then large ones, and on a failure the smallest input that shows it."""

from dataclasses import replace

from solver.code.judge.diagnosis import diagnose, fault_verdict, too_deep
from solver.code.judge.growth import too_slow
from solver.code.judge.reference_requests import large_inputs, small_inputs
from solver.code.judge.shrinking import shrink, simplicity
from solver.code.judge.tasks import Task
from solver.code.judge.trials import Trial, Trials
from solver.code.judge.verdicts import Verdict
from solver.job import Routine
from solver.prose import counted

SMALL_SECONDS = 2.0  # for each small case
_BRIEF_SHARE = 1 / 8  # of that, for a spare size, or for a simpler case once the code is known to get stuck
_DEEP = 100  # a size at which recursion that does stop can still run out of room
_LONGEST_SHOWN = 2000

# It says no more, since the trouble could quote the model answer.
_BROKEN = Verdict(
    "broken",
    "This task cannot be checked",
    "The fault is in the exercise, and not in your code. Tell whoever set it.",
)


def check(task: Task, source: str, small_seconds: float = SMALL_SECONDS) -> Routine[Verdict]:
    """Judge some code. The caller runs the jobs, so the page and the command line judge alike."""
    trials = Trials(task, source)
    verdict = yield from _verdict(trials, small_seconds)
    return replace(verdict, cases_run=len(trials.so_far))


def _verdict(trials: Trials, seconds: float) -> Routine[Verdict]:
    task, growth, brief = trials.task, trials.task.growth, seconds * _BRIEF_SHARE
    small = yield from small_inputs(task)
    if small.is_fatal or not small.samples:
        return _BROKEN
    tried = yield from trials.run(sorted(small.samples, key=simplicity), seconds, "Checking")
    if growth and not any(trial.failure for trial in tried):
        large = yield from large_inputs(task, growth.sizes + growth.spare_sizes)
        if large.problems:
            return _BROKEN
        seconds, stage, count = growth.seconds, "Checking larger inputs", len(growth.sizes)
        tried = yield from trials.run(large.samples[:count], seconds, stage)
        if not any(trial.failure for trial in tried):
            spare = yield from trials.run(large.samples[count:], brief, stage)
            tried = [trial for trial in spare if not trial.limit]
    failed = next((trial for trial in tried if trial.failure), None)
    if failed is None:
        return Verdict("passed", f"Passed all {counted(sum(it.is_right for it in trials.so_far), 'case')}")
    return (yield from _verdict_on_failure(trials, failed, brief if failed.limit else seconds))


def _verdict_on_failure(trials: Trials, failed: Trial, seconds: float) -> Routine[Verdict]:
    """`seconds` are for each simpler case."""
    growth, fault, size = trials.task.growth, failed.outcome.fault, failed.sample.size
    if fault and fault.compiling:
        return fault_verdict(fault)
    if fault and fault.limit == "total":
        return Verdict("slow", "Right, but too slow", fault.sentence, (fault.label,))
    if growth and size and failed.limit in ("time", "halted", "memory"):
        return _with_case(too_slow(failed, trials.so_far, growth), failed)
    if growth and size >= _DEEP and failed.failure == "RecursionError":
        return _with_case(too_deep(failed, growth), failed)
    if failed.limit not in ("halted", "memory"):  # each further try could cost a new interpreter
        failed = yield from shrink(trials, failed, seconds)
    return _with_case((yield from diagnose(trials.task, failed, trials.so_far)), failed)


def _with_case(verdict: Verdict, failed: Trial) -> Verdict:
    got = failed.answer if len(failed.answer) <= _LONGEST_SHOWN else f"{failed.answer[:_LONGEST_SHOWN]}…"
    if failed.limit:
        got = "\n".join(got[:200].splitlines()[:3])
    return replace(verdict, case=failed.sample.case, expected=failed.sample.expected, got=got)
