"""What the tests of every exercise set share."""

from dataclasses import replace
from textwrap import dedent

from solver.app.tools import TOOLS
from solver.code.judge.subprocesses import judge

EXERCISE_SETS = {name: tool.load(tool.exercises) for name, tool in TOOLS.items() if tool.exercises}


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
    verdict = verdict_on(task, source)
    assert not verdict.passed
    assert hint in verdict.hint
    assert len(verdict.case.text.splitlines()) <= 3
    assert len(verdict.case.text) <= 45
    assert verdict.got != verdict.expected or verdict.error
    return verdict
