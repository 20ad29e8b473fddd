"""The boxes that hold what a run needs beforehand: a call of the pupil's function, or a program's files."""

import ast
import re

from solver.code.full_size import CREDITS
from solver.code.judge.tasks import Case
from solver.code.views.context import TaskContext
from solver.errors import InputError
from solver.prose import listed
from solver.web.markup import Element, el
from solver.web.widgets import action_button

CALL, PREDICTION = "call", "prediction"  # any other box has the name of a file
_LABELS = {CALL: "A call to try", PREDICTION: "Your prediction"}
_MOST_ROWS, _COLUMNS = 3, 36


def boxes_of(case: Case) -> dict[str, str]:
    """A case as the text of each box. Its stdin has none, since that is typed at the console.

    >>> boxes_of(Case("star\\n", {"words.txt": "rats\\n"}))
    {'words.txt': 'rats\\n'}
    """
    return ({CALL: case.call} if case.call else {}) | case.files


def own_boxes(context: TaskContext) -> dict[str, str]:
    """What the pupil has typed. A box that they have not touched holds the task's first example."""
    examples = [boxes_of(case) for case, _ in context.task.examples]
    boxes = {name: examples[0].get(name, "") for example in examples for name in example}
    if context.is_worked_example:
        boxes[PREDICTION] = ""
    return {name: context.saved.input.get(name, text) for name, text in boxes.items()}


def file_names(context: TaskContext) -> list[str]:
    """The files that the task's program reads."""
    return list(dict.fromkeys(name for case, _ in context.task.examples for name in case.files))


def full_size_for(context: TaskContext, case: Case, *, is_asked_for: bool) -> tuple[str, ...]:
    """The full-size files for a run: any that the code names and no box holds, and those asked for."""
    named = [name for name in CREDITS if name in context.code and name not in case.files]
    return (*named, *(_full_size_names(context) if is_asked_for else []))


def _full_size_names(context: TaskContext) -> list[str]:
    return [name for name in file_names(context) if name in context.exercises.data and name in CREDITS]


def own_case(context: TaskContext) -> Case:
    """What is in the boxes, less a call of a function that has not been written."""
    boxes, function = own_boxes(context), context.task.function
    files, call = {name: boxes[name] for name in file_names(context)}, boxes.get(CALL, "").strip()
    if function in call and not re.search(rf"(?m)^(def +{function}\b|{function} *=)", context.code):
        call = ""
    try:
        ast.parse(call)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        example = context.task.examples[0][0].call
        raise InputError(f"Python cannot read the call to try. Write one, such as `{example}`.") from None
    return Case(files=files, call=call)


def controls(context: TaskContext) -> Element:
    """The boxes, and the buttons that run the code."""
    boxes = [_box(context, name, text) for name, text in own_boxes(context).items()]
    files, is_checked = _full_size_names(context), bool(context.task.examples)
    return el(
        "div.code-controls",
        el("div.code-boxes", boxes),
        bool(files)
        and action_button(f"Run on the full {listed(files)}", "run", id="full", value="full-size"),
        is_checked and action_button("Run", "run", id="run"),
        action_button("Step through", "step", id="step"),
        action_button("Check", "check", "primary", id="check")
        if is_checked
        else action_button("Run", "run", "primary", id="run"),
    )


def _box(context: TaskContext, name: str, text: str) -> Element:
    rows = 1 + max(text.count("\n"), len(text) // _COLUMNS)
    field = el(
        "textarea",
        f"\n{text}",  # a browser drops the first line break
        id=f"box-{context.task.name}-{name.replace('.', '-')}",
        data_box=name,
        rows=_MOST_ROWS if name == PREDICTION else min(rows, _MOST_ROWS),
        spellcheck="false",
        autocorrect="off",
        autocapitalize="none",
    )
    return el("label.code-box", el("span", _LABELS.get(name, name)), field)
