"""A pupil's functions from earlier tasks, which their later tasks may call without copying them."""

import re
from collections.abc import Mapping
from dataclasses import replace

from solver.code.judge.programs import Program
from solver.code.judge.tasks import ExerciseSet, Task

_DEFINED = re.compile(r"(?m)^(?:def|class) +(\w+)")
# How a file of the homework pack gets an earlier function. Its task's file need not have been handed in.
_PACK_IMPORT = re.compile(r"(?m)^from task\d+_\w+ import .*  # from an earlier task$")


def earlier_tasks(exercises: ExerciseSet, task: Task) -> list[Task]:
    """The tasks before this one that ask for a function."""
    place = exercises.tasks.index(task) if task in exercises.tasks else 0  # a worked example is not
    return [each for each in exercises.tasks[:place] if each.function]


def with_earlier(
    program: Program | str, exercises: ExerciseSet, task: Task, code: Mapping[str, str]
) -> Program:
    """A task's program, with the code of each earlier task that it relies on. `code` is by task name."""
    program = Program(program) if isinstance(program, str) else program
    wanted, earlier = borrowed_names(program.source) - {task.function}, {}
    for each in reversed(earlier_tasks(exercises, task)):
        source = code.get(each.name, "")
        if source and wanted & {each.function, *defined_names(source)}:
            earlier[each.function] = without_pack_imports(source)
            wanted |= borrowed_names(source)
    return replace(
        program, source=without_pack_imports(program.source), earlier=dict(reversed(earlier.items()))
    )


def pack_import(module: str, function: str) -> str:
    return f"from {module} import {function}  # from an earlier task"


def defined_names(source: str) -> set[str]:
    return set(_DEFINED.findall(source))


def borrowed_names(source: str) -> set[str]:
    """The words in some code that it does not define. By their look, since unfinished code seldom parses."""
    return set(re.findall(r"\w+", source)) - defined_names(source)


def without_pack_imports(source: str) -> str:
    return _PACK_IMPORT.sub("", source)  # every line keeps its number
