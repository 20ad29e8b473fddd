"""letterbench check."""

import json
import re
from pathlib import Path
from shutil import which

import pytest

from solver.code.sets import NAMES, built_in

EXERCISES = built_in("names")
RIGHT = EXERCISES.main_task.model
FROM_0 = RIGHT.replace("place = 1", "place = 0")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ada.py").write_bytes(f"\ufeff# é\n{RIGHT}".replace("\n", "\r\n").encode())
    (tmp_path / "ben.py").write_text(FROM_0)
    (tmp_path / "cy.py").write_text("print('\\x1b[2J')\nprint(totl)")
    (tmp_path / "eve.py").write_text(EXERCISES.task("letter").model)
    (tmp_path / "di.py").write_bytes(b"PK\x03\x04\xff\x00")


def test_a_pass_exits_0(run):
    assert run("check", "names", "ada.py").out.startswith("ada.py: Passed all")


def test_a_report_has_the_smallest_failure_and_the_mistake(run):
    assert run("check", "names", "ben.py", status=1).out.splitlines() == [
        "ben.py: Wrong answer",
        '  input:    "A","B"',
        "  expected: 5",
        "  got:      2",
        "  Your answer is what you get if places start at 0. The first name is in place 1.",
    ]


def test_json_has_the_promised_form(run):
    answer = json.loads(run("check", "names", "--json", "ada.py", "ben.py", status=1).out)
    nothing = dict.fromkeys(["input", "expected", "got", "hint"])
    assert "places start at 0" in answer["results"][1].pop("hint")
    assert answer == {
        "version": 1,
        "results": [
            {"file": "ada.py", "passed": True, "verdict": "passed"} | nothing,
            {
                "file": "ben.py",
                "passed": False,
                "verdict": "wrong",
                "input": '"A","B"',
                "expected": "5",
                "got": "2",
            },
        ],
    }


def test_one_bad_file_does_not_stop_the_rest_and_no_output_steers_the_terminal(run):
    printed = run("check", "names", "di.py", "cy.py", "ada.py", status=1).out
    assert "di.py: Not checked" in printed
    assert "cy.py: Error on line 2" in printed
    assert "\x1b" not in printed
    assert printed.endswith("1 of 3 passed.\n")


def test_any_task_can_be_checked(run):
    assert "Passed" in run("check", "names", "--task", "letter", "eve.py").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["names", "nobody.py"], "Cannot read nobody.py"),
        (["names", "di.py"], "not Python code"),
        (["find", "ada.py"], "no set called “find”"),
        (["di.py", "ada.py"], "di.py, as an exercise file"),
        ([], "Give a SET"),
        (["names"], "Give either"),
        (["names", "--run", "no-such-command x"], "no such command"),
        (["names/letter", "--run", "echo"], "asks for a Python function"),
        (["names", "ada.py", "--task", "x"], "Choose letter, name"),
    ],
)
def test_bad_input_exits_2(run, arguments, message):
    assert message in run("check", *arguments, status=2).err


def test_the_help_warns_of_the_users_rights(run, capsys):
    with pytest.raises(SystemExit):
        run("check", "--help")
    assert "WITH YOUR RIGHTS" in capsys.readouterr().out


def test_the_list_has_every_task_in_a_form_that_can_be_checked(run):
    listing = run("check", "--list").out.splitlines()
    assert listing == [f"{name}/{task.name}" for name in NAMES for task in built_in(name).tasks]
    assert "Passed" in run("check", "names/letter", "eve.py").out


def test_a_notebook_runs_with_the_module_beside_it(run):
    Path("work").mkdir()
    Path("work/mine.py").write_text(RIGHT)
    cell = {"cell_type": "code", "source": ["import mine"]}
    Path("work/fay.ipynb").write_text(json.dumps({"cells": [cell]}))
    assert "Passed" in run("check", "names", "work/fay.ipynb").out


SUMS = '''"""Sums"""


def add_up():
    """Add up

    The file `numbers.txt` has numbers. Print their sum, times the number that is typed.

    Input:
        2
    File numbers.txt:
        1 2
    Output:
        6
    """
    print(int(input()) * sum(map(int, open("numbers.txt").read().split())))


def add_up_cases():
    return [{"input": f"{n}\\n", "numbers.txt": "7 " * n} for n in range(1, 5)]


def add_up_wrong_first():
    """Only the first number counts. `split()` gives them all."""
    print(int(input()) * int(open("numbers.txt").read().split()[0]))
'''
IN_C = r"""#include <stdio.h>
int main(void) {
    int times, n, sum = 0;
    FILE *file = fopen("/home/jo/week 2/my_numbers.txt", "r");
    printf("Enter a number: ");
    scanf("%d", &times);
    while (fscanf(file, "%d", &n) == 1) sum += n;
    printf("%d\n", times * sum);
    return 1;
}
"""
needs_compilers = pytest.mark.skipif(
    not (which("cc") and which("c++")), reason="cc and c++ are not installed"
)


def verdicts(run, *arguments, status=1):
    Path("sums.py").write_text(SUMS)
    results = json.loads(run("check", "sums.py", "--json", *arguments, status=status).out)["results"]
    return [(each["verdict"], f"{each['hint']} {each['got']}") for each in results]


@needs_compilers
def test_c_and_cpp_are_compiled_and_their_troubles_told_apart(run):
    programs = {
        "right.c": IN_C,
        "right.cpp": IN_C.replace("stdio.h", "cstdio").replace(r'"%d\n"', r'"Sum: %d\n"'),
        "first.c": IN_C.replace("while", "if"),
        "crash.c": IN_C.replace("return 1", "*(volatile int *) 0 = 1"),
        "typo.c": IN_C.replace("sum = 0;", "sum = 0"),
        "chatter.c": IN_C.replace("return 1", 'for (;;) puts("again")'),
    }
    for name, source in programs.items():
        Path(name).write_text(source)
    kinds, said = zip(*verdicts(run, *programs), strict=True)
    assert kinds == ("passed", "remark", "wrong", "error", "error", "stuck")
    assert said[2].startswith("Only the first number counts.")
    assert "split" not in said[2]
    assert "memory that is not its own" in said[3]
    assert re.search(r" typo\.c:.*error", said[4], re.DOTALL)


@needs_compilers
def test_scrambled_scrabble_can_be_answered_in_c(run):
    assert "Passed all" in run("check", "scrambled", str(Path(__file__).with_name("scrambled.c"))).out


def test_a_missing_compiler_is_named(run, monkeypatch):
    Path("a.c").write_text(IN_C)
    monkeypatch.setenv("PATH", "")
    assert "the compiler `cc`" in run("check", "scrambled", "a.c", status=2).err


def test_any_command_can_be_judged(run):
    Path("my sum.sh").write_text(
        'read n; s=0; for x in $(cat "data/in.txt"); do s=$((s+x)); done; echo $((n*s))'
    )
    assert verdicts(run, "--run", "sh 'my sum.sh' | tail -1", status=0)[0][0] == "passed"
    [(kind, said)] = verdicts(run, "--run", "cat lost.txt")
    assert (kind, "lost.txt" in said) == ("error", True)


def test_a_faulty_exercise_file_is_blamed_and_not_the_program(run):
    Path("sums.py").write_text(SUMS.replace("print(int(input()) * sum", "print(int(input()) / 0 * sum"))
    assert "sums.py: line" in run("check", "sums.py", "ada.py", status=2).err


def test_the_programs_that_once_met_faults_get_their_verdicts(run, cases):
    told = {
        "names-wrong-first-5163": "long input|short input",
        "names-name-wrong-try-out": 'own line 5.*"Zoe"',
        "names-wrong-shell-banner": "banner",
        "wordgame-wrong-banner": "`>` is not `>=`",
        "wordgame-wrong-no-strip": "line end",
    }
    for path in sorted((cases / "faults/programs").iterdir()):
        task = re.split("-right|-wrong", path.name)[0].replace("-", "/")
        printed = run("check", task, str(path), status=int(path.stem in told)).out
        assert re.search(told.get(path.stem, "Passed"), printed)
