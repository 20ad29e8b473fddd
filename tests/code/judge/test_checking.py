"""The judge on a teacher's exercise file, whose code runs apart from the pupil's."""

import json

import pytest

from solver.code.judge.checking import check
from solver.code.judge.growth import growth_sentence
from solver.code.judge.set_file import read_set
from solver.code.judge.subprocesses import lines_for
from solver.job import complete, resume
from tests.code.judging import TEACHERS_SET, changed, verdict_on

FUNCTION = read_set(
    'def add(d):\n """\n >>> add("123")\n 6\n """\n return sum(map(int, d))\n'
    "def add_input(random): return str(random.randrange(10**5, 10**6))"
).tasks[0]
PROGRAM = TEACHERS_SET.task("digits")
GROWTH = PROGRAM.growth
RIGHT = {
    "without_repeats": "def without_repeats(xs): return sorted(set(xs), key=xs.index)",
    "mean": "def mean(xs, weight=1): return sum(x / len(xs) for x in xs) * weight if xs else int('')",
    "ex1": "def ex1(s): return {c: s.count(c) for c in s}, frozenset(s), None",
    "halves": "def halves(w): return [w[len(w) // 2 :], w[: len(w) // 2]]",
    "rotate": "def rotate(xs): xs[:] = xs[1:] + xs[:1]",
    "stairs": "def stairs(n):\n for i in range(n): print(' ' * (n - i - 1) + '#' * (i + 1))\nstairs(3)",
    "digits": "print('Hello'); print(sum(map(int, input())))",
    "guessing": "s = input()\nwhile (g := input()) != s: print(['Earlier', 'Later'][g < s])\nprint('Yes')",
}


@pytest.mark.parametrize("name", RIGHT)
def test_any_plain_values_and_ways_to_answer_can_be_judged(name):
    assert verdict_on(TEACHERS_SET.task(name), RIGHT[name]).passed


@pytest.mark.parametrize(
    ("name", "source", "case", "hint"),
    [
        ("without_repeats", "without_repeats = lambda xs: sorted(set(xs))", "([2, 1])", "in rising order"),
        ("without_repeats", "without_repeats = list", "([1, 1])", "too many times"),
        (
            "mean",
            "mean = lambda xs, weight=1: sum(xs) / max(1, len(xs)) * weight",
            "([])",
            "raise `ValueError`",
        ),
        ("ex1", "ex1 = lambda s: [dict.fromkeys(s, 1), set(s), None]", "('')", "should return a tuple"),
        (
            "rotate",
            "rotate = lambda xs: xs[1:] + xs[:1]",
            "[0, 1]\nrotate(items)\nitems",
            "must change that very one",
        ),
        ("halves", "list = sorted = 0\ndef halves(word): pass", "", "ends without a `return`"),
        ("without_repeats", "without_repeats = lambda xs: (*dict.fromkeys(xs),)", "([])", "wrong type"),
        ("stairs", "stairs = lambda n: '#' * n", "(1)", "asks it to `print`"),
        ("digits", "print(1 + sum(map(ord, input())))", "0", "2 mistakes. (1) Start at 0. (2) Use int."),
        ("guessing", RIGHT["guessing"].replace("g < s", "True"), "a\nb\na", ""),
    ],
)
def test_a_wrong_answer_is_shown_on_its_smallest_input(name, source, case, hint):
    verdict = verdict_on(TEACHERS_SET.task(name), source)
    assert verdict.kind == "wrong"
    assert verdict.case.text.endswith(case)
    assert hint in verdict.hint


@pytest.mark.parametrize(
    ("old", "new", "kind", "words"),
    [
        (" print([", " print('Bad luck!' * (g > 'b')); print([", "remark", "labels"),
        ("g < s", "g > s", "wrong", "Line 1 of your output"),
        ("print('Yes')", "input(); print('Yes')", "error", "loop go on"),
        ("print('Yes')", "print('Yes'); print('Later, pal' * (s > 'b'))", "wrong", "too long"),
    ],
)
def test_all_that_a_game_prints_is_read_but_for_its_chatter(old, new, kind, words):
    verdict = verdict_on(TEACHERS_SET.task("guessing"), changed(RIGHT["guessing"], old, new))
    assert (verdict.kind, words in verdict.hint) == (kind, True), verdict


def test_the_teachers_code_and_the_pupils_never_share_a_job():
    jobs = []
    complete(check(PROGRAM, "print('mine')"), lambda job: jobs.append(job) or lines_for(job))
    assert {(job.package, "digits_wrong" in job.text, "print('mine')" in job.text) for job in jobs} == {
        ("reference", True, False),
        ("runner", False, True),
    }
    assert len(jobs) <= 24


@pytest.mark.parametrize("line", ["", "[]", '{"samples": [{"case": 1}]}', '{"mistakes": [99]}', "{}"])
def test_a_forged_reply_from_the_teachers_code_breaks_only_the_exercise(line):
    assert complete(check(PROGRAM, "print(6)"), lambda _job: [line]).kind == "broken"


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
        ("d = input()\ndef add(d): return 0", "Your own line 1"),
        ("seen = []\ndef add(d): seen.extend(d); return sum(map(int, seen))", "kept from one call"),
        ("def add(d, seen={}): return sum(seen.setdefault(len(d), [*map(int, d)]))", "kept from one call"),
        ("def add(d): return [d]", "returns a list, and it should return a number"),
        ("def add(d): return d.upper", "put `()` after"),
        ("def add(d): return word", "Is it misspelt"),
        ("def add(d): exit()", "`exit`"),
    ],
)
def test_a_functions_usual_troubles_are_named(source, hint):
    assert hint in verdict_on(FUNCTION, source).hint


def test_a_function_may_come_with_the_pupils_own_trials():
    source = "def add(d): return sum(map(float, d))\nif __name__ == '__main__': 1 / 0\nprint(add(input()))"
    assert verdict_on(FUNCTION, source).passed


OTHERS = read_set('''
SOME = [3, 1, 2]

def largest(items):
    """Without: max, sort, heapq

    >>> largest(SOME)
    3
    """
    return sorted(items)[-1]

def is_big(items):
    """
    >>> is_big([10**20 + 1])
    True
    """
    return largest(items) > 9

def tax(income):
    """
    >>> tax(100)
    0
    """
    return 500 if income >= 12_570 else 0

def tax_input(random):
    return random.randint(0, 50_000)

def middle():
    """
    Input:
        1
        3
        2
    Output: 2
    """
    print(sorted(int(input()) for _ in range(3))[1])

def middle_input(random):
    return [random.randint(10**6, 10**7) for _ in range(3)]

def largest_cases():
    return [([10**20 + 1],)]
''')


@pytest.mark.parametrize(
    ("name", "source", "kind", "words"),
    [
        ("largest", "def largest(xs):\n max = sorted(xs)[-1]\n return max", "passed", ""),
        ("largest", "def largest(xs): return max(xs)", "wrong", "without `max`"),
        ("largest", "def largest(xs): xs.sort(); return xs[-1]", "wrong", "without `sort`"),
        ("largest", "from heapq import *\ndef largest(xs): return nlargest(1, xs)[0]", "wrong", "`heapq`"),
        ("largest", "def largest(xs): return sorted(xs)[-1] / 1", "wrong", ""),
        ("tax", "def tax(income): return 500 * (income > 12570)", "wrong", "500 too low"),
        ("middle", "n = {int(input()) for _ in 'abc'}\nprint(sum(n) - min(n) - max(n))", "wrong", "too low"),
        ("is_big", "def is_big(xs): return 1", "remark", "`1` for `True`"),
        ("is_big", "def is_big(xs): return largest(xs) > 9", "error", "from an earlier task"),
    ],
)
def test_an_answer_is_held_to_what_its_task_asks(name, source, kind, words):
    verdict = verdict_on(OTHERS.task(name), source)
    assert (verdict.kind, words in verdict.hint) == (kind, True), verdict


def test_a_pupil_is_shown_what_is_ruled_out_and_the_constants_of_an_example():
    task = OTHERS.task("largest")
    assert "`max`, `sort` or `heapq`" in task.statement[-1]
    assert task.examples[0][0].call == "SOME = [3, 1, 2]\nlargest(SOME)"


def test_a_failure_is_shrunk_to_the_smallest():
    verdict = verdict_on(PROGRAM, "d = input(); print(sum(map(int, d)) + ('7' in d and '3' in d))")
    assert (sorted(verdict.case.text), verdict.expected, verdict.got) == (["3", "7"], "10", "11")


def test_a_failure_that_needs_a_long_input_is_shrunk_by_its_size():
    verdict = verdict_on(PROGRAM, "print(sum(map(int, input()[:210])))")
    assert 210 < len(verdict.case.text) < 230
    assert verdict.mistakes == ("wrong on long input",)


def test_a_loop_that_sticks_on_some_inputs_is_shrunk_and_is_not_called_slow():
    source = "d = input()\nwhile '7' in d: pass\nprint(sum(map(int, d)))"
    verdict = complete(check(PROGRAM, source, small_seconds=0.3), lines_for)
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


def silent_runner(job):
    return lines_for(job) if job.package == "reference" else []


def test_the_runner_is_never_told_an_answer_and_silence_is_no_pass():
    routine = check(PROGRAM, "print(6)")
    cases = json.loads(resume(routine, lines_for(resume(routine))).text)["cases"]
    assert {key for case in cases for key in case} == {"stdin", "files", "call"}
    assert complete(check(PROGRAM, "print(6)"), silent_runner).kind == "stuck"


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
