"""Check a pupil's code: small cases, then large ones, and on a failure the smallest input that shows it."""

from dataclasses import replace

from solver.code.judge.diagnosis import diagnose, fault_verdict, is_known_mistake, too_deep
from solver.code.judge.growth import too_slow
from solver.code.judge.kept_values import KEEPS_VALUES, two_calls
from solver.code.judge.programs import Program
from solver.code.judge.reference_requests import large_inputs, small_inputs
from solver.code.judge.remarks import verdict_on_right, with_remark
from solver.code.judge.shrinking import shrink, simplicity
from solver.code.judge.source_lines import first_use, without_print
from solver.code.judge.tasks import Task
from solver.code.judge.trials import Trial, Trials
from solver.code.judge.verdicts import Verdict
from solver.job import Routine

SMALL_SECONDS = 2.0  # for each small case
_BRIEF_SHARE = 1 / 8  # of that, for a spare size, or for a simpler case once the code is known to get stuck
_LOOK_UP_ERRORS = ("IndexError", "KeyError", "ValueError")
_MOST_PASSED_OVER = 4  # lines
_DEEP = 100  # a size at which recursion that does stop can still run out of room

# It says no more, since the trouble could quote the model answer.
_BROKEN = Verdict(
    "broken",
    "This task cannot be checked",
    "The fault is in the exercise, and not in your code. Tell whoever set it.",
)


def check(task: Task, program: Program | str, small_seconds: float = SMALL_SECONDS) -> Routine[Verdict]:
    """Judge some code. The caller runs the jobs, so the page and the command line judge alike."""
    program = Program(program) if isinstance(program, str) else program
    verdict = yield from _counted_verdict(task, program, small_seconds)
    verdict = (yield from _pass_without_spot_checks(task, program, verdict, small_seconds)) or verdict
    if verdict.passed and (use := first_use(program.source, task.without)):
        line, name = use
        hint = f"Every answer is right, but this task is to be done without `{name}`."
        labels = (f"uses {name}",)
        return replace(
            verdict, kind="wrong", headline=f"It uses {name}", hint=hint, mistakes=labels, line=line
        )
    return verdict


def _counted_verdict(task: Task, program: Program, seconds: float) -> Routine[Verdict]:
    trials = Trials(task, program)
    verdict = yield from _verdict(trials, seconds)
    return replace(verdict, cases_run=len(trials.so_far))


def _pass_without_spot_checks(
    task: Task, program: Program, verdict: Verdict, seconds: float
) -> Routine[Verdict | None]:
    """A pass for a program that is right once it loses the `print` lines that suit only its author's file.

    Published solutions to Project Euler 22 often show that `names[937]` is COLIN.
    """
    for _ in range(_MOST_PASSED_OVER):
        reads_only_files = verdict.case and verdict.case.files and not verdict.case.stdin
        if not (reads_only_files and verdict.line and verdict.error.startswith(_LOOK_UP_ERRORS)):
            break
        if (source := without_print(program.source, verdict.line)) is None:
            break
        remark = f"The `print` on line {verdict.line} fails on some inputs, and was passed over."
        program = replace(program, source=source)
        verdict = yield from _counted_verdict(task, program, seconds)
        if verdict.passed:
            return with_remark(verdict, remark)
    return None


def _verdict(trials: Trials, seconds: float) -> Routine[Verdict]:
    task, growth, brief = trials.task, trials.task.growth, seconds * _BRIEF_SHARE
    small = yield from small_inputs(task)
    if small.is_fatal or not small.samples:
        return _BROKEN
    samples = sorted(small.samples, key=simplicity)
    tried = yield from trials.run(samples, seconds, "Checking")
    is_forgiven = task.prints and trials.readings[0].fit != "plain" and all(it.is_right for it in tried)
    if is_forgiven and (yield from is_known_mistake(task, tried)):
        tried = trials.read_plainly()  # the exercise's author does not forgive it
    if not task.prints and all(trial.is_right for trial in tried):
        again = yield from Trials(task, trials.program).run(two_calls(samples), 2 * seconds, "Checking")
        if kept := [trial for trial in again if trial.failure and trial.limit != "total"]:
            simplest = min(kept, key=lambda trial: simplicity(trial.sample))
            error = simplest.outcome.fault.error if simplest.outcome.fault else ""
            return simplest.shown_in(replace(KEEPS_VALUES, error=error))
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
        return verdict_on_right(trials)
    return (yield from _verdict_on_failure(trials, failed, brief if failed.limit else seconds))


def _verdict_on_failure(trials: Trials, failed: Trial, seconds: float) -> Routine[Verdict]:
    """`seconds` are for each simpler case."""
    growth, fault, size = trials.task.growth, failed.outcome.fault, failed.sample.size
    if fault and fault.compiling:
        return fault_verdict(fault)
    if fault and fault.limit == "total":
        return Verdict("slow", "Right, but too slow", fault.sentence, (fault.label,))
    if growth and size and failed.limit in ("time", "halted", "memory"):
        return failed.shown_in(too_slow(failed, trials.so_far, growth))
    if growth and size >= _DEEP and failed.failure == "RecursionError":
        return failed.shown_in(too_deep(failed, growth))
    if failed.limit not in ("halted", "memory"):  # each further try could cost a new interpreter
        failed = yield from shrink(trials, failed, seconds)
    return failed.shown_in((yield from diagnose(trials, failed)))
