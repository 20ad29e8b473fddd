"""The judge on a toy task: add up some digits."""

import json
from dataclasses import replace

import pytest

from solver.code.judge import checking
from solver.code.judge.checking import check
from solver.code.judge.growth import growth_sentence
from solver.code.judge.shrinking import plainer, shorter
from solver.code.judge.tasks import Case, Growth, Task
from solver.job import resume
from tests.code.judging import verdict_on

FUNCTION = Task(
    name="digits",
    title="Digits",
    statement=[],
    starter="",
    hints=[],
    model="",
    function="add",
    solve=lambda digits: sum(map(int, digits)),
    example_inputs=[("123",)],
    random_input=lambda random: (str(random.randrange(10**5, 10**6)),),
    smaller=lambda digits: ((other,) for other in [*shorter(digits), *plainer(digits, "01")]),
    mistakes=lambda _evidence: [],
)
GROWTH = Growth("digit", len, [10, 20], lambda _random, size: ("7" * size,), 1, "Think again.")
PROGRAM = replace(FUNCTION, function="", program_case=lambda digits: Case(f"{digits}\n"), growth=GROWTH)


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        ("def add(d): print(sum(map(int, d)))", "must `return`"),
        ("def add(d): sum(map(int, d))", "ends without a `return`"),
        ("def add(d): return str(sum(map(int, d)))", "as text"),
        ("def add(d):\n if '7' not in d: return sum(map(int, d))", "without reaching a `return`"),
        ("def total(d): return 0", "a function called `add`"),
        ("def add(): return 0", "not given the number of values"),
        ("def add(d): return sum(map(int, input()))", "nothing to read"),
        ("d = input()\ndef add(d): return 0", "nothing to read"),
        ("seen = []\ndef add(d): seen.extend(d); return sum(map(int, seen))", "the same call again"),
        ("def add(d): return [d]", "returns a list, and it should return a number"),
        ("def add(d): exit()", "`exit`"),
    ],
)
def test_a_functions_usual_troubles_are_named(source, hint):
    assert hint in verdict_on(FUNCTION, source).hint


def test_a_function_may_come_with_the_pupils_own_trials():
    source = "def add(d): return sum(map(float, d))\nif __name__ == '__main__': 1 / 0\nprint(add(input()))"
    assert verdict_on(FUNCTION, source).passed


def test_a_failure_is_shrunk_to_the_smallest():
    verdict = verdict_on(PROGRAM, "d = input(); print(sum(map(int, d)) + ('7' in d and '3' in d))")
    assert (sorted(verdict.case.text), verdict.expected, verdict.got) == (["3", "7"], "10", "11")


def test_a_loop_that_sticks_on_some_inputs_is_shrunk_and_is_not_called_slow(monkeypatch):
    monkeypatch.setattr(checking, "SMALL_SECONDS", 0.2)
    monkeypatch.setattr(checking, "_STUCK_SECONDS", 0.05)
    verdict = verdict_on(PROGRAM, "d = input()\nwhile '7' in d: pass\nprint(sum(map(int, d)))")
    assert (verdict.kind, verdict.line, verdict.case.text) == ("stuck", 2, "7")


def test_code_that_dawdles_on_every_case_does_not_hold_up_a_class(monkeypatch):
    monkeypatch.setattr("solver.code.judge.jobs.JOB_SECONDS", 0.2)
    verdict = verdict_on(PROGRAM, "sum(range(2_000_000))\nprint(sum(map(int, input())))")
    assert (verdict.kind, verdict.cases_run < 80) == ("slow", True)


def test_a_syntax_error_has_a_line_and_no_case():
    verdict = verdict_on(PROGRAM, "\nprint(1")
    assert (verdict.kind, verdict.line, verdict.case, verdict.mistakes) == (
        "error",
        2,
        None,
        ("SyntaxError",),
    )


def test_the_runner_is_never_told_an_answer_and_silence_is_no_pass():
    routine = check(PROGRAM, "print(6)")
    cases = json.loads(resume(routine).text)["cases"]
    assert {key for case in cases for key in case} == {"stdin", "files", "call"}
    assert resume(routine, []).kind == "stuck"


@pytest.mark.parametrize(
    ("times", "sentence"),
    [
        ({100: 0.05, 400: 0.8}, "Twice as many digits take about 4 times as long."),
        ({8: 0.1, 9: 0.9}, "Each extra digit makes it take about 9 times as long."),
        ({1597: 0.1, 1598: 0.1001}, "Each extra digit makes it take at least 5 times as long."),
        ({9: 0.0}, "It was quick until it met 1,600 digits."),
    ],
)
def test_growth_is_told_as_a_power_or_as_a_factor(times, sentence):
    assert growth_sentence(GROWTH, times, 1600, 3) == sentence
