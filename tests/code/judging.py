"""What the tests of every exercise set share."""

from dataclasses import replace
from pathlib import Path
from textwrap import dedent

from solver.code.judge.checking import check
from solver.code.judge.reference_requests import large_inputs, small_inputs
from solver.code.judge.set_file import read_set
from solver.code.judge.subprocesses import judge, lines_for
from solver.code.sets import NAMES, built_in
from solver.job import complete
from tests.code.lasting_runner import finish

EXERCISE_SETS = {name: built_in(name) for name in NAMES}
TEACHERS_SET = read_set((Path(__file__).parent / "judge/example_set.py").read_text(encoding="utf-8"), "lists")


def verdict_on(task, source):
    return judge(task, dedent(source))


def impatient(task):
    """The task with less time for its large inputs, so that slow code is found out sooner."""
    return replace(task, growth=replace(task.growth, seconds=0.3)) if task.growth else task


def changed(source, *changes):
    """A right program with some pieces replaced: old, new, old, new…"""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def check_caught(task, source, hint):
    """The program fails, on an input that a pupil could work out by hand, and is told why."""
    verdict = finish(check(task, dedent(source)))
    assert not verdict.passed
    assert hint in verdict.hint
    assert len(verdict.case.text.splitlines()) <= 3
    assert len(verdict.case.text) <= 45
    assert verdict.got != verdict.expected or verdict.error
    return verdict


def samples_of(task):
    """All of a task's inputs, small and large, with the model's answers."""
    requests = [small_inputs(task), large_inputs(task, task.growth.sizes if task.growth else ())]
    return [sample for request in requests for sample in complete(request, lines_for).samples]
