"""What is wrong with a set, or that nothing is."""

import re

from solver.code.authoring.views.context import Review, SetContext
from solver.code.views.verdict import with_code
from solver.errors import InputError
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button


def findings(context: SetContext) -> Element:
    review, is_stale = context.review, not context.is_checked
    contents: Child
    if running := context.request.running:
        stop = el("button", "Stop", type="button", id="stop", data_stop=True)
        contents = el("div.code-running", el("p", f"{running.stage}…"), stop)
    elif not context.saved.text.strip():
        contents = el("p.note", "Write a function whose docstring has an example, as shown below.")
    elif fault := context.fault:
        contents = _box("error", "This cannot be read yet", [_finding(str(fault), fault_line(fault))])
    elif review:
        contents = [
            _reviewed(context, review),
            is_stale and el("p.note", "This was before your last change."),
        ]
        return el("div.code-result.outdated" if is_stale else "div.code-result", contents, id="result")
    else:
        contents = el(
            "p.note",
            "Check runs your model answers and known mistakes, says what is wrong with the set, "
            "and shows some of the inputs that pupils’ code will be given.",
        )
    return el("div.code-result", contents, id="result")


def fault_line(fault: InputError) -> int | None:
    named = re.search(r"\b[Ll]ine (\d+)", str(fault))
    return int(named[1]) if named else None


def summary(review: Review) -> str:
    return counted(len(review.problems), "problem") if review.problems else "No problems"


def _reviewed(context: SetContext, review: Review) -> Element:
    if not review.problems:
        cases = counted(sum(task.cases for task in review.tasks), "input")
        report = f"{counted(len(review.tasks), 'task')}, tried on {cases}. It is ready for pupils."
        return _box("passed", summary(review), [el("li", report)])
    titles = {task.name: task.title for task in context.exercises.tasks} if context.exercises else {}
    items = [
        _finding(problem.sentence, problem.line if context.is_checked else None, titles.get(task.task, ""))
        for task in review.tasks
        for problem in task.problems
    ]
    is_fatal = any(problem.is_fatal for problem in review.problems)
    return _box("error" if is_fatal else "slow", summary(review), items)


def _box(kind: str, headline: str, items: list[Element]) -> Element:
    return el(f"div.verdict.verdict-{kind}", el("p.verdict-headline", headline), el("ul.findings", items))


def _finding(sentence: str, line: int | None, title: str = "") -> Element:
    return el(
        "li",
        el("span", bool(title) and el("b", f"{title}: "), with_code(sentence)),
        line is not None and action_button(f"Line {line}", "show-line", value=line),
    )
