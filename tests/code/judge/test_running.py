"""Running code once: what works as usual, what is stopped, and what the pupil is told."""

import json
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from textwrap import dedent

import pytest

from solver.code.judge.faults import HALTED
from solver.code.judge.jobs import MAX_INPUT, MAX_SOURCE, job_for, read_outcome, read_outcomes, run_job_for
from solver.code.judge.programs import Program
from solver.code.judge.subprocesses import lines_for
from solver.code.judge.tasks import Case
from solver.code.judge.transcript import plain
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
    assert (plain(outcome.printed), outcome.fault) == (
        "First? one\ntwo\none two é\n\ncareful\nGoodbye\n",
        None,
    )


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
        {"reads": [1e999]},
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


def checked(program, *cases, **options):
    program = dedent(program) if isinstance(program, str) else program
    return read_outcomes(lines_for(job_for(program, cases, 2, **options)), len(cases))


def test_no_setting_or_module_passes_from_one_case_to_the_next():
    source = """
        import builtins, decimal, logging, math, os, random, string, sys, tools
        logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")
        logging.info(decimal.Decimal(1234) + 0)
        print(math.e > 2, hasattr(builtins, "seen"), os.getenv("SEEN"), len(string.digits), tools.count())
        print(random.random(), len(sys.warnoptions))
        decimal.getcontext().prec = math.e = builtins.seen = 2
        os.environ["SEEN"] = string.digits = "1"
        sys.warnoptions.append("x")
    """
    tools = "calls = []\ndef count():\n    calls.append(1)\n    return len(calls)"
    first, second = checked(Program(dedent(source), {"tools.py": tools}), Case(), Case())
    assert first.printed.startswith("1234\nTrue False None 10 1\n")
    assert second.printed == first.printed


WAYS_TO_READ = [
    "open('p022_data.txt').read()",
    "open('../inputs/22.txt').read()",
    r"open('C:\\Users\\Jo\\list.txt').read()",
    "(pathlib.Path(__file__).parent / 'files' / 'in.txt').read_text()",
    "os.path.isfile('/home/jo/x.txt') and codecs.open('/home/jo/x.txt', 'r', 'utf-8').read()",
    "os.chdir('/home/jo/euler') or io.open('things').read()",
    "next(fileinput.input('a.txt'))",
    "open(input('File name: ')).read()",
    "open(sys.argv[1]).read()",
    "urllib.request.urlopen('http://127.0.0.1:9/p022.txt').read().decode()",
]


def test_the_data_is_served_by_any_name_and_in_any_way():
    source = "import codecs, fileinput, io, os, pathlib, sys, urllib.request\n"
    source += "".join(f"print({way})\n" for way in WAYS_TO_READ)
    (outcome,) = checked(source, Case(files={"data.txt": "abc"}))
    assert (outcome.printed.split(), outcome.fault) == (["abc"] * len(WAYS_TO_READ), None)


def test_a_file_that_is_meant_to_be_missing_or_is_the_programs_own_is_left_alone():
    source = """
        import os
        print(os.path.exists(input()), os.path.exists("cache.txt"), os.path.exists("logo.png"))
        open("notes.txt", "w").write("mine")
        print(open("notes.txt").read())
    """
    assert checked(source, Case("lost.txt", {"data.txt": "abc"}))[0].printed == "False False False\nmine\n"


def test_talk_and_clearing_the_screen_leave_no_trace_in_a_check():
    source = """
        import os, subprocess, sys
        os.system("cls" if os.name == "nt" else "clear"), subprocess.call(["clear"])
        print("Press Enter to start")
        input()
        print("debug " * 99_999, file=sys.stderr)
        print(input("Word? "))
    """
    (outcome,) = checked(source, Case("cat\n"))
    assert (outcome.printed, outcome.fault) == ("cat\n", None)


def test_long_workings_keep_their_end():
    (outcome,) = checked("for n in range(60_000): print(n)", Case("x" * 9000))
    assert (outcome.printed[-12:], outcome.fault) == ("59998\n59999\n", None)


def test_a_call_may_be_several_statements_and_prints_once():
    source = """
        from collections import Counter
        print("top")
        def grow(items):
            items.append(Counter("a"))
            print(1)
    """
    (outcome,) = checked(source, Case(call="items = []\ngrow(items)\nitems"))
    assert (outcome.returned, outcome.printed[outcome.prompt_end :]) == ("[{'a': 1}]", "1\n")


@pytest.mark.parametrize(
    ("program", "line", "words"),
    [
        (
            "def f(x):\n    return 1 / x\n\nprint(f(0))",
            4,
            "Your own line 4, `print(f(0))`, failed, at line 2",
        ),
        ("x = 1\nPython 3.9.1 (default, Dec 11 2020) on linux\nprint(x)", 2, "banner"),
        (">>> def f(x):\n...     return x", 1, "shell’s prompt"),
        ("#include <stdio.h>\nint main(void) {}", 1, "looks like C"),
        ("from turtle import *", 1, "`turtle` comes with Python"),
        (Program("\nimport tools", {"tools.py": "\n\nx = (\n"}), 2, "line 3 of your `tools.py`"),
    ],
    ids=["try-out", "banner", "prompt", "C", "turtle", "module"],
)
def test_the_right_line_is_blamed(program, line, words):
    (outcome,) = checked(program, Case(call="f(1)"), Case(call="f(2)"))
    assert (outcome.fault.line, outcome.fault.compiling) == (line, True)
    assert words in outcome.fault.sentence


def test_nothing_that_a_program_starts_or_writes_outlasts_it(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    source = "import subprocess, tempfile\ntempfile.mkdtemp()\nprint(subprocess.Popen(['sleep', '60']).pid)"
    status = Path("/proc", checked(source, Case())[0].printed.strip(), "cmdline")
    assert list(tmp_path.iterdir()) == []
    with suppress(FileNotFoundError, ProcessLookupError):
        assert any(time.sleep(0.01) or not status.read_text() for _ in range(500))


def test_a_limit_is_an_amount_of_work_and_not_of_time(tmp_path, monkeypatch):
    """To the runner, a clock that runs 50 times as fast is a processor that runs 50 times as slowly."""
    clock = "import time\nreal = time.process_time\ntime.process_time = lambda: 50 * real()"
    (tmp_path / "sitecustomize.py").write_text(clock)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    quick, endless = checked("n = int(input())\nwhile n: n -= 1", Case("1000000"), Case("-1"))
    assert (quick.fault, endless.fault.limit) == (None, "time")
