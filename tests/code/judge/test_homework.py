"""The homework pack, used as a pupil would: unpacked, and run with an ordinary Python."""

import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from solver.code.judge.homework import homework_pack, task_tag
from solver.lexicon.facts import builtin_facts
from solver.site.data import data_files
from tests.code.judging import EXERCISE_SETS


def run(script, folder):
    typed = folder / "input.txt"
    stdin = typed.read_text() if typed.exists() else ""
    command = [sys.executable, "-S", script]
    return subprocess.run(command, cwd=folder, input=stdin, text=True, capture_output=True, check=True).stdout


@pytest.mark.parametrize("puzzle", EXERCISE_SETS)
def test_the_starters_run_and_the_samples_agree_with_the_model_answer(puzzle, tmp_path):
    exercises = EXERCISE_SETS[puzzle]
    original = exercises.original(lambda name: data_files()[name], builtin_facts())
    ZipFile(BytesIO(homework_pack(puzzle, "Title", exercises, original))).extractall(tmp_path)
    folder = tmp_path / f"{puzzle}-homework"
    instructions = " ".join((folder / "README.txt").read_text().split())
    for task, starter in zip(exercises.tasks, sorted(folder.glob("*.py")), strict=True):
        assert all(paragraph in instructions for paragraph in task.statement)
        assert task_tag(starter.read_text()) == (puzzle, task.name)
        assert ("should be" in run(starter, folder / "samples/01")) == bool(task.function)
    assert {name: (folder / name).read_text() for name in original.files} == original.files

    (tmp_path / "model.py").write_text(exercises.program.model)
    samples = list(folder.glob("samples/*"))
    assert len(samples) == 10
    for sample in samples:
        assert run(tmp_path / "model.py", sample) == (sample / "expected.txt").read_text()
