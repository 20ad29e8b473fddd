"""The homework pack, used as a pupil would: unpacked, and run with an ordinary Python."""

import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from solver.code.full_size import full_size_files
from solver.code.judge.homework import homework_pack, task_tag
from solver.lexicon.facts import builtin_facts
from solver.site.data import data_files
from tests.code.judging import EXERCISE_SETS, TEACHERS_SET


def run(script, folder):
    typed = folder / "input.txt"
    stdin = typed.read_text() if typed.exists() else ""
    command = [sys.executable, "-S", script]
    return subprocess.run(command, cwd=folder, input=stdin, text=True, capture_output=True, check=True).stdout


@pytest.mark.parametrize("puzzle", ["names", "wordgame", "scrambled"])
def test_the_starters_run_and_the_samples_agree_with_the_model_answer(puzzle, tmp_path):
    exercises = EXERCISE_SETS[puzzle]
    data = full_size_files(exercises.data, lambda name: data_files()[name], builtin_facts())
    ZipFile(BytesIO(homework_pack(exercises, data))).extractall(tmp_path)
    folder = tmp_path / f"{puzzle}-homework"
    instructions = " ".join((folder / "README.txt").read_text().split())
    for task, starter in zip(exercises.tasks, sorted(folder.glob("*.py")), strict=True):
        assert all(paragraph in instructions for paragraph in task.statement)
        assert task_tag(starter.read_text()) == (puzzle, task.name)
        assert ("should be" in run(starter, folder / "samples/01")) == bool(task.function)
    assert {name: (folder / name).read_text() for name in data} == data

    (tmp_path / "model.py").write_text(exercises.main_task.model)
    samples = list(folder.glob("samples/*"))
    assert len(samples) == 10
    for sample in samples:
        assert run(tmp_path / "model.py", sample) == (sample / "expected.txt").read_text()


def test_a_teachers_pack_has_starters_that_compile_and_no_model_answer():
    pack = ZipFile(BytesIO(homework_pack(TEACHERS_SET, {})))
    starters = [pack.read(name).decode() for name in pack.namelist() if name.endswith(".py")]
    assert [task_tag(text) for text in starters] == [("lists", task.name) for task in TEACHERS_SET.tasks]
    assert all(compile(text, "starter", "exec") for text in starters)
    assert not any(b"fromkeys" in pack.read(name) for name in pack.namelist())
