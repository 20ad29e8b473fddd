"""The verdict on code whose every answer is right: a pass, a pass with a remark, or the wrong form."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from solver.code.judge.function_answers import is_of_another_type
from solver.code.judge.readings import Reading
from solver.code.judge.trials import Trial, Trials
from solver.code.judge.verdicts import Verdict


def verdict_on_right(trials: Trials) -> Verdict:
    right = [trial for trial in trials.so_far if trial.is_right]
    reading = trials.readings[0] if trials.readings else None
    if reading and reading.fit != "plain" and (trials.task.is_exact or reading.fit == "reshaped"):
        unlike = [trial for trial in right if trial.shown != trial.sample.expected]
        shown = next((trial for trial in unlike if trial.sample.expected), unlike[0])
        hint = f"Every answer is right, but this task needs it in exactly the form shown. {reading.advice}"
        verdict = Verdict("form", "Right answer, wrong form", hint, (reading.label,))
        return shown.shown_in(verdict)
    verdict = Verdict("passed", f"Passed all {len(right):,} cases" if len(right) > 1 else "Passed")
    for remark in _remarks(reading, right):
        verdict = with_remark(verdict, remark)
    return verdict


def with_remark(passed: Verdict, remark: str) -> Verdict:
    headline = passed.headline if passed.kind == "remark" else f"{passed.headline}, with a remark"
    return replace(passed, kind="remark", headline=headline, hint=f"{passed.hint} {remark}".lstrip())


def _remarks(reading: Reading | None, right: Sequence[Trial]) -> Iterator[str]:
    if reading and reading.fit == "framed":
        yield f"{reading.advice} This task forgives that, but a stricter one would not."
    if not reading and (odd := [it for it in right if is_of_another_type(it.answer, it.sample.expected)]):
        got, expected = odd[0].answer, odd[0].sample.expected
        yield f"It returns `{got}` for `{expected}`. The two are equal in Python, but of different types."
    for name, path in right[0].outcome.served_as.items():
        yield f"It opens `{path}`, and was given the task’s `{name}` instead."
    if line := max(trial.outcome.false_assert for trial in right):
        yield f"The `assert` on line {line} is false for some inputs, and was passed over."
