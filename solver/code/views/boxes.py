"""The boxes that hold a pupil's own input: a call of their function, or a program's stdin and files."""

import ast

from solver.code.full_size import CREDITS
from solver.code.judge.tasks import Case
from solver.code.views.context import TaskContext
from solver.errors import InputError

CALL, STDIN = "call", "stdin"  # any other box has the name of a file


def boxes_of(case: Case) -> dict[str, str]:
    """A case as the text of each box.

    >>> boxes_of(Case("star\\n", {"words.txt": "rats\\n"}))
    {'stdin': 'star', 'words.txt': 'rats\\n'}
    """
    typed = {CALL: case.call, STDIN: case.stdin.removesuffix("\n")}
    return {name: text for name, text in typed.items() if text} | dict(case.files)


def own_boxes(context: TaskContext) -> dict[str, str]:
    """What the pupil has typed. A box that they have not touched holds the task's first example."""
    examples = [boxes_of(case) for case, _ in context.task.examples]
    boxes = {name: examples[0].get(name, "") for example in examples for name in example}
    return {name: context.saved.input.get(name, text) for name, text in boxes.items()}


def file_names(context: TaskContext) -> list[str]:
    """The files that the task's program reads."""
    return list(dict.fromkeys(name for case, _ in context.task.examples for name in case.files))


def full_size_names(context: TaskContext) -> list[str]:
    """Those of them that it can be run on at full size."""
    return [name for name in file_names(context) if name in context.exercises.data and name in CREDITS]


def own_case(context: TaskContext) -> Case:
    files = own_boxes(context)
    call, stdin = files.pop(CALL, "").strip(), files.pop(STDIN, "")
    try:
        ast.parse(call)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        example = context.task.examples[0][0].call
        raise InputError(f"Python cannot read the call to try. Write one, such as `{example}`.") from None
    return Case(stdin and stdin.removesuffix("\n") + "\n", files, call)
