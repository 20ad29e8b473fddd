"""Nothing that a pupil's link leads to is the answer to a task."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from solver.code.judge.homework import homework_pack
from solver.code.judge.jobs import job_for, read_outcomes
from solver.code.judge.subprocesses import judge, lines_for
from tests.code.judging import EXERCISE_SETS, impatient
from tests.tab import Tab


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("name", EXERCISE_SETS)
def test_no_page_or_pack_holds_a_model_answer(name):
    exercises = EXERCISE_SETS[name]
    pack = ZipFile(BytesIO(homework_pack(exercises, {})))
    texts = [exercises.worked_example, *(pack.read(file).decode() for file in pack.namelist())]
    for task in exercises.tasks:
        pupil = Tab(f"#/{name}/code?task={task.name}&pupil=1")
        for _ in task.hints:
            pupil.act("hint")
        texts.append(pupil.text)
    shown = squeezed("".join(texts))
    assert [task.name for task in exercises.tasks if squeezed(task.own_model) in shown] == []


@pytest.mark.parametrize("name", EXERCISE_SETS)
def test_no_starter_or_worked_example_passes_another_task(name):
    exercises = EXERCISE_SETS[name]
    programs = [task for task in exercises.tasks if not task.function]
    for source in {exercises.worked_example, *(task.starter for task in exercises.tasks)}:
        suspects = [task for task in exercises.tasks if f"def {task.function}(" in source]
        if "print(" in source:  # one run on every first example is much quicker than a check of each task
            cases = [task.examples[0][0] for task in programs]
            outcomes = read_outcomes(lines_for(job_for(source, cases, 1.0)), len(cases)) if cases else []
            suspects += programs[len(outcomes) :] + [
                task
                for task, outcome in zip(programs, outcomes, strict=False)
                if squeezed(task.examples[0][1]).lower() in squeezed(outcome.printed).lower()
            ]
        for task in suspects:
            assert task.starter == source or not judge(impatient(task), source).passed, (task.name, source)
