"""What every exercise set must be."""

import pytest

from solver.app.tools import TOOLS
from solver.code.judge.reference_requests import small_inputs, unseen_mistakes
from solver.code.judge.subprocesses import lines_for
from solver.job import complete
from tests.code.judging import EXERCISE_SETS, impatient, verdict_on
from tests.tab import Tab

RELEASED = {
    "names": "letter name split total program",
    "scrambled": "value kind fits pile fill program",
    "wordgame": "long make search program rule fast",
}
TASKS = {f"{name}-{task.name}": task for name, exercises in EXERCISE_SETS.items() for task in exercises.tasks}


@pytest.mark.parametrize("name", TASKS)
def test_the_model_answer_passes_and_the_starter_runs_but_fails(name):
    task = TASKS[name]
    assert verdict_on(task, task.model).passed
    assert verdict_on(impatient(task), task.starter).kind in {"wrong", "slow"}


@pytest.mark.parametrize("name", TASKS)
def test_a_model_answer_is_plain_code(name):
    assert not any(clutter in TASKS[name].model for clutter in ("# step", ">>>", "->", "import", "lambda"))


@pytest.mark.parametrize("name", EXERCISE_SETS)
def test_the_cases_are_sound_and_show_every_known_mistake(name):
    exercises, tried = EXERCISE_SETS[name], set()
    assert exercises.strays == ()
    for task in exercises.tasks:
        assert complete(small_inputs(task), lines_for).problems == ()
        assert set(complete(unseen_mistakes(task), lines_for).mistakes) <= tried
        tried.update(task.mistakes)
        assert task.hints
        assert task.mistakes
        assert all(mistake.hint for mistake in task.mistakes)


@pytest.mark.parametrize("name", EXERCISE_SETS)
def test_a_set_imports_nothing_of_ours_and_has_an_address(name):
    exercises = EXERCISE_SETS[name]
    assert "solver" not in exercises.source
    assert TOOLS[name].title == exercises.title
    assert exercises.tasks[0].title in Tab(f"#/{name}/code").text


def test_the_released_tasks_keep_their_names():
    assert [" ".join(task.name for task in EXERCISE_SETS[name].tasks) for name in RELEASED] == [
        *RELEASED.values()
    ]
