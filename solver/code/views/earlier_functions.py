"""Telling a pupil which of their earlier functions a task can call."""

from dataclasses import replace

from solver.code.judge.earlier import borrowed_names, earlier_tasks
from solver.code.judge.verdicts import Verdict
from solver.code.views.context import TaskContext
from solver.code.views.verdict import with_code
from solver.prose import listed
from solver.web.markup import Child, el


def earlier_note(context: TaskContext) -> Child:
    """The earlier functions that would help or that the code calls, and the way to one that is missing."""
    called, task = borrowed_names(context.code), context.task
    useful = [
        context.at(each)
        for each in earlier_tasks(context.exercises, task)
        if each.name in task.uses or each.function in called
    ]
    ready = [f"`{each.task.function}`" for each in useful if each.saved.passed]
    missing = next((each for each in useful if not each.saved.passed), None)
    parts: list[Child] = [with_code(f"You can call your {listed(ready)} here. ")] if ready else []
    if missing and not context.saved.passed:
        link = el("a", missing.task.title, href=missing.address())
        parts += ["Pass “", link, with_code(f"” to use its `{missing.task.function}`.")]
    return bool(parts) and el("p.code-earlier.note", parts)


def pointing_back(context: TaskContext, verdict: Verdict) -> Verdict:
    """The verdict, with a word about any earlier task that may be the real trouble."""
    if verdict.passed:
        return verdict
    relied_on = context.program(context.code).earlier
    for task in earlier_tasks(context.exercises, context.task):
        if verdict.error.startswith(f"NameError: name '{task.function}'"):
            hint = f"`{task.function}` is the function that you write in “{task.title}”. Do that task first."
            return replace(verdict, hint=hint)
        if task.function in relied_on and not context.at(task).saved.passed:
            doubt = f"This relies on your `{task.function}`, which has not passed “{task.title}” yet."
            verdict = replace(verdict, hint=f"{verdict.hint} {doubt}".strip())
    return verdict
