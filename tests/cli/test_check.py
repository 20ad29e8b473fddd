"""letterbench check."""

import json

import pytest

from solver.code.sets import built_in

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
        '  input:    "A"',
        "  expected: 1",
        "  got:      0",
        "  Your answer is what you get if places start at 0. The first name is in place 1.",
    ]


def test_json_has_the_promised_form(run):
    answer = json.loads(run("check", "names", "--json", "ada.py", "ben.py", status=1).out)
    nothing = dict.fromkeys(["input", "expected", "got", "hint"])
    assert "places start at 0" in answer["results"][1].pop("hint")
    assert answer == {
        "version": 1,
        "results": [
            {"file": "ada.py", "passed": True} | nothing,
            {"file": "ben.py", "passed": False, "input": '"A"', "expected": "1", "got": "0"},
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
        (["find", "ada.py"], "invalid choice"),
        (["names", "ada.py", "--task", "x"], "Choose letter, name"),
    ],
)
def test_bad_input_exits_2(run, arguments, message):
    assert message in run("check", *arguments, status=2).err


def test_the_help_warns_of_the_users_rights(run, capsys):
    with pytest.raises(SystemExit):
        run("check", "--help")
    assert "WITH YOUR RIGHTS" in capsys.readouterr().out
