"""A pupil's earlier functions are simply there."""

import pytest

from solver.code.judge.earlier import with_earlier
from solver.code.judge.subprocesses import judge
from tests.code.judging import EXERCISE_SETS
from tests.code.views.test_view import KEY, NAMES, RIGHT, Pupil, passed

CALLER = "def name_value(name):\n    return sum(map(letter_value, name))\n"
WITH_A_TABLE = """
letter = input("Which letter? ")
VALUES = {}
for place, each in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ", start=1):
    VALUES[each] = place
    print(each, place)

def letter_value(letter):
    return VALUES[letter]

print(letter_value("?"))
exit()
"""


def test_an_earlier_function_is_whole_and_its_try_out_lines_are_silent():
    pupil = Pupil("name", saved={KEY: passed(WITH_A_TABLE)}).type(f"VALUES = None\n{CALLER}")
    assert "You can call your letter_value" in pupil.text
    assert "Passed" in pupil.press("check").text
    assert "Z 26" not in pupil.press("run").text
    assert "53" in pupil.result


def test_functions_come_through_several_tasks_and_helpers_come_too():
    code = {"letter": f"{RIGHT}def twice(n):\n    return 2 * n\n", "name": CALLER}
    source = (
        "def total_score(names):\n"
        "    return sum(twice(n) * name_value(name) for n, name in enumerate(sorted(names), 1)) // 2\n"
    )
    task = NAMES.task("total")
    assert judge(task, with_earlier(source, NAMES, task, code)).passed


def test_code_that_is_not_called_is_not_run_and_a_pupils_own_version_wins():
    task, endless = NAMES.task("name"), {"letter": f"{RIGHT}while True: pass"}
    assert judge(task, with_earlier(task.model, NAMES, task, endless)).passed


def test_a_missing_or_faulty_earlier_function_is_blamed_on_its_own_task():
    pupil = Pupil("name").type(CALLER).press("check")
    assert "the function that you write in “A letter’s value”" in pupil.text
    pupil.open("#/names/code?task=letter").type("def letter_value(letter):\n    return 1 / 0\n")
    text = pupil.open("#/names/code?task=name").press("check").text
    assert "line 2 of your letter_value" in text
    assert "has not passed “A letter’s value”" in text


def test_tinkering_after_a_pass_breaks_no_later_task():
    pupil = Pupil(saved={KEY: passed(RIGHT)}).type("broken(").open("#/names/code?task=name")
    assert "Passed" in pupil.type(CALLER).press("check").text


@pytest.mark.parametrize("name", ["names", "wordgame", "scrambled"])
def test_the_last_program_needs_only_its_own_lines(name):
    exercises = EXERCISE_SETS[name]
    code, task = {each.name: each.own_model for each in exercises.tasks}, exercises.main_task
    assert judge(task, with_earlier(task.own_model, exercises, task, code)).passed
