"""The editor's screen: the file on one side, and on the other its problems and what pupils will see."""

from solver.code.authoring.saved import SAVED_SETS
from solver.code.authoring.views.context import SetContext
from solver.code.authoring.views.findings import findings
from solver.code.authoring.views.guide import guide
from solver.code.authoring.views.parts import file_chooser
from solver.code.judge.review import TaskReview
from solver.code.judge.set_file import MAX_SET
from solver.code.judge.tasks import Task
from solver.code.views.page import cases_table
from solver.code.views.verdict import paragraph_html, with_code
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.protocol import address
from solver.web.widgets import action_button, disclosure


def page(context: SetContext, marked_line: int | None = None) -> Element:
    top = el(
        "div.set-top",
        el("a.button.quiet", "‹ All sets", href=address("exercises", "solve", {})),
        el("h2", context.saved.title),
    )
    controls = el(
        "div.row.set-controls",
        action_button("Check", "check", "primary", id="check"),
        action_button("Try it as a pupil", "try", id="try"),
        action_button("Link for pupils", "set-link", id="set-link"),
    )
    return el(
        "div.code.set-editor",
        top,
        el("div.code-work", _editor(context, marked_line), controls),
        el("div.set-side", findings(context), _guide(context), _preview(context)),
        data_warm_runner=True,
    )


def _editor(context: SetContext, marked_line: int | None) -> Element:
    """The editor's place, which static/js/code/editing.js fills from these attributes."""
    host = el(
        "div.code-editor",
        id="editor",
        data_key=SAVED_SETS.key(context.name),
        data_code=context.saved.text,
        data_error_line=marked_line,
        data_limit=MAX_SET,
    )
    top = el(
        "div.code-frame-top",
        el("h3", "The file"),
        el("p.code-keys", "Saved as you type. Esc, then Tab, leaves."),
        file_chooser("Open", ".quiet"),
        action_button("Download", "download", "quiet"),
    )
    return el("div.code-frame", top, host)


def _guide(context: SetContext) -> Element:
    """Open beside a new file. It folds once there are sample inputs to see below it."""
    return guide("guide-checked" if context.review else "guide", opened=not context.exercises)


def _preview(context: SetContext) -> Child:
    exercises = context.exercises
    if not exercises:
        return None
    reviews = (
        {each.task: each for each in context.review.tasks} if context.review and context.is_checked else {}
    )
    return el(
        "section.set-preview",
        el("h3", "What pupils see", bool(context.fault) and ", as it last could be read"),
        map(paragraph_html, exercises.introduction),
        [_task(number, task, reviews.get(task.name)) for number, task in enumerate(exercises.tasks, start=1)],
    )


def _task(number: int, task: Task, review: TaskReview | None) -> Element:
    hints = el("ol.code-hints", [el("li", with_code(hint)) for hint in task.hints])
    return el(
        "div.code-task",
        el("h4", el("span.task-number", number), " ", task.title),
        map(paragraph_html, task.statement),
        cases_table(task, task.examples, "Examples"),
        bool(task.hints) and disclosure(f"hints-{task.name}", counted(len(task.hints), "hint"), hints),
        disclosure(f"starter-{task.name}", "The code that they start with", el("pre.excerpt", task.starter)),
        bool(task.mistakes) and _mistakes(task),
        review is not None and bool(review.samples) and _samples(task, review),
    )


def _mistakes(task: Task) -> Element:
    items = [el("li", el("b", f"{each.label}: "), with_code(each.hint)) for each in task.mistakes]
    label = f"What they are told of {counted(len(items), 'known mistake')}"
    return disclosure(f"mistakes-{task.name}", label, el("ul.code-hints", items))


def _samples(task: Task, review: TaskReview) -> Element:
    label = f"For you only: {len(review.samples)} of the {counted(review.cases, 'input')} that Check tries"
    table = cases_table(task, review.samples, "Sample inputs")
    return disclosure(f"samples-{task.name}", label, table, opened=True)
