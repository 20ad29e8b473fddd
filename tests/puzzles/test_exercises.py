"""What every exercise set must be."""

import pytest

from tests.code.judging import EXERCISE_SETS, impatient, verdict_on

TASKS = {f"{name}-{task.name}": task for name, exercises in EXERCISE_SETS.items() for task in exercises.tasks}


@pytest.mark.parametrize("name", TASKS)
def test_the_model_answer_passes_and_the_starter_runs_but_fails(name):
    task = TASKS[name]
    assert verdict_on(task, task.model).passed
    assert verdict_on(impatient(task), task.starter).kind in {"wrong", "slow"}


@pytest.mark.parametrize("name", TASKS)
def test_a_model_answer_is_plain_code(name):
    assert not any(clutter in TASKS[name].model for clutter in ("# step", ">>>", "->", "import", "lambda"))


@pytest.mark.parametrize("name", TASKS)
def test_the_cases_tell_every_known_mistake_from_the_right_answer(name):
    task = TASKS[name]
    answers = {given: task.expected(given) for given in task.small_inputs()}

    def is_caught(mistake):
        try:
            return any(task.written(mistake.solve(*given)) != answers[given] for given in answers)
        except LookupError:
            return True

    singles = [mistake for mistake in task.mistakes(answers) if len(mistake.labels) == 1]
    assert len(singles) >= 3
    assert [mistake.labels for mistake in singles if not is_caught(mistake)] == []


@pytest.mark.parametrize("name", EXERCISE_SETS)
def test_a_set_is_short_and_builds_on_itself(name):
    names = [task.name for task in EXERCISE_SETS[name].tasks]
    assert 4 <= len(set(names)) == len(names) <= 6
    for place, task in enumerate(EXERCISE_SETS[name].tasks):
        assert set(task.uses) <= set(names[:place])
        assert task.hints
        assert task.samples()[: len(task.examples)] == task.examples
