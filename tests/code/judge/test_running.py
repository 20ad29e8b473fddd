"""Running code once: what works as usual, what is stopped, and what the pupil is told."""

import json
from textwrap import dedent

import pytest

from solver.code.judge.faults import HALTED
from solver.code.judge.jobs import MAX_INPUT, MAX_SOURCE, job_for, read_outcome, read_outcomes, run_job_for
from solver.code.judge.subprocesses import lines_for
from solver.code.judge.tasks import Case
from solver.errors import InputError
from solver.job import Job

TYPED = Case("one\ntwo\n", {"data.txt": "é\n"})


def outcome_of(source, case=TYPED, trace=False):
    return read_outcome(lines_for(run_job_for(dedent(source), case, trace=trace)))


def outcomes_of(*sources):
    """Many one-line programs in one process, which is quicker."""
    job = job_for(
        "import sys\nexec(compile(sys.stdin.read(), __file__.rpartition('/')[2], 'exec'))",
        [*map(Case, sources)],
        2,
    )
    return read_outcomes(lines_for(job), len(sources))


def test_a_run_looks_as_it_would_in_a_terminal():
    outcome = outcome_of("""
        import sys
        print(input("First? "), sys.stdin.readline().strip(), open("data.txt", encoding="utf-8").read())
        print("careful", file=sys.stderr)
        if __name__ == "__main__":
            exit("Goodbye")
        print("not reached")
    """)
    assert (outcome.printed, outcome.fault) == ("First? one\none two é\n\ncareful\nGoodbye\n", None)


def test_one_case_leaves_nothing_behind_for_the_next():
    source = """
        import io, os, sys
        kept = os.fdopen(0)
        print(kept.read(), os.path.exists("notes.txt"), sys.getrecursionlimit() < 2000)
        open("notes.txt", "w").write("x")
        sys.setrecursionlimit(5000)
        sys.stdout = io.TextIOWrapper(sys.stdout.buffer)
        print("end")
        os._exit(0)
    """
    outcomes = read_outcomes(lines_for(job_for(dedent(source), [Case("a"), Case("b")], 2)), 2)
    assert [outcome.printed for outcome in outcomes] == ["a False True\nend\n", "b False True\nend\n"]


def test_a_forked_child_does_not_run_the_other_cases():
    source = "import os\nif not os.fork(): os._exit(0)\nos.wait()\nprint(input())"
    lines = lines_for(job_for(source, [Case("a"), Case("b")], 2))
    assert [read_outcome([line]).printed for line in lines] == ["a\n", "b\n"]


def test_a_function_is_called_after_its_file_has_run():
    outcome = outcome_of("def twice(x):\n    return [x, x]\nprint('hello')", Case(call="twice('a')"))
    assert (outcome.printed, outcome.returned) == ("hello\n", "['a', 'a']")


def test_an_error_names_the_pupils_own_line_and_not_a_librarys():
    fault = outcome_of("import json\n\ndef read():\n    json.loads('{')\nread()").fault
    assert (fault.line, fault.label) == (4, "JSONDecodeError")


ERRORS = {
    "total = 1; print(totl)": "Did you mean `total`?",
    "if True\n    pass": "needs a colon",
    "if 1 = 2: pass": "write `==`",
    "print((1)": "`(` that opens on this line is never closed",
    "print(“a”)": "cannot read `“`",
    "for x in []:\npass": "must be indented",
    "print 'a'": "`print` needs brackets",
    "return 1": "outside its function",
    "'abc'[3]": "past the end of a string",
    "{'A': 1}['a']": "`'a'` is looked up",
    "{'A': 1}['\"']": "Take the quotes off",
    "int('a-b')": "`'a-b'`, which is not a whole number",
    "'Total ' + 1": "Text and a number are mixed",
    "for x in [2, 1].sort(): pass": "so do `sort` and `append`",
    "'abc'[0] = 'x'": "A string cannot be changed",
    "sum = 0; sum([1])": "the name of a function",
    "'a'.append('b')": "`str` has no `.append`",
    "input()": "no more input",
    "import pygame_zero": "no module `pygame_zero`",
    "max([])": "`max` is given an empty list",
    "def f(): f()\nf()": "calls itself too many times",
    "def f(): n += 1\nf()": "`n` is used before",
    "raise KeyboardInterrupt": "stopped with an error",
}


def test_common_errors_are_put_plainly():
    for (source, sentence), outcome in zip(ERRORS.items(), outcomes_of(*ERRORS), strict=True):
        assert sentence in outcome.fault.sentence, source


@pytest.mark.parametrize(
    ("source", "limit", "line"),
    [
        ("n = 0\nwhile n < 5: n + 1", "time", 2),
        ("try:\n    while True: pass\nexcept:\n    print('done')", "time", 2),
        ("while True:\n    print('again' * 50)", "output", 2),
        ("n = 1\nhog = 'x' * 2**31", "memory", 2),
        ("print(10**10**9)", "halted", None),
        ("import ctypes\nctypes.string_at(0)", "halted", None),
    ],
)
def test_a_runaway_is_stopped_and_ends_its_job(source, limit, line):
    job = job_for(source, [Case(), Case()], 0.1)
    (outcome,) = read_outcomes(
        lines_for(Job(job.text, timeout_seconds=1 if "10**" in source else job.timeout_seconds)), 2
    )
    assert (outcome.fault.limit, outcome.fault.line) in {
        (limit, line),
        ("time" if "10**" in source else limit, 1),
    }


def test_a_trace_has_each_line_with_its_variables_and_a_sentence():
    source = "def value(name):\n    total = 0\n    for c in name:\n        total += 1\n    return total\n"
    outcome = outcome_of(f"{source}print('é', value('AB'))\n1 / 0", trace=True)
    assert [step.caption for step in outcome.steps] == [
        "Line 1 runs.",
        "value starts, with name = 'AB'.",
        "Line 2 sets total to 0.",
        "Line 3 sets c to 'A'.",
        "Line 4 sets total to 1.",
        "Line 3 sets c to 'B'.",
        "Line 4 sets total to 2.",
        "Line 3 runs.",
        "After line 5, value returns 2.",
        "Line 6 shows “é 2”.",
        "Line 7 is stopped.",
    ]
    assert outcome.steps[4].variables == {"name": "'AB'", "total": "1", "c": "'A'"}
    assert (outcome.steps[-1].printed, outcome.fault.line) == (len(outcome.printed), 7)


def test_a_long_trace_is_cut_and_the_run_goes_on():
    outcome = outcome_of("for n in range(1000):\n    big = 10**5000\nprint(n)", trace=True)
    assert (len(outcome.steps), outcome.more_steps, outcome.printed) == (400, True, "999\n")


@pytest.mark.parametrize(
    "report",
    [
        "",
        "[]",
        "[" * 99_999,
        {"seconds": []},
        {"fault": {"limit": "x"}},
        {"fault": 1},
        {"steps": [{}]},
        {"prompt_end": 1e999},
    ],
    ids=range(8),
)
def test_a_garbled_report_is_a_halt(report):
    assert read_outcome([report if isinstance(report, str) else json.dumps(report)]).fault is HALTED


def test_too_much_code_or_input_is_refused():
    with pytest.raises(InputError, match="50,000 characters"):
        run_job_for("#" * (MAX_SOURCE + 1), Case())
    with pytest.raises(InputError, match="input is too long"):
        run_job_for("", Case("x" * (MAX_INPUT + 1)))
