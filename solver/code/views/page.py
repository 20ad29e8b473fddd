"""The Code screen: the list of tasks, the task, and the editor with its controls."""

from collections.abc import Iterable

from solver.code.judge.earlier import earlier_tasks
from solver.code.judge.jobs import MAX_SOURCE
from solver.code.judge.tasks import Case, Task
from solver.code.views.attempts import Attempt
from solver.code.views.boxes import controls
from solver.code.views.context import TaskContext
from solver.code.views.earlier_functions import earlier_note
from solver.code.views.ordering import lines_panel, offer
from solver.code.views.results import result
from solver.code.views.verdict import excerpt, paragraph_html, with_code
from solver.code.views.worked_example import example_item, example_statement
from solver.explain.views.source import source_panel
from solver.explain.views.stage import projector_button
from solver.web.markup import Child, Element, el
from solver.web.people import switch_button
from solver.web.protocol import address
from solver.web.widgets import action_button, disclosure


def page(context: TaskContext, attempt: Attempt | None) -> Element:
    task, is_run = context.task, bool(attempt and attempt.is_run)
    statement = el(
        "div.code-task",
        el("h2", task.title),
        task.is_extension and el("p.note", "For the quickest"),
        map(paragraph_html, task.statement),
        cases_table(task, task.examples, "Examples"),
        _hints(context),
    )
    return el(
        "div.code",
        _task_list(context),
        example_statement(context) if context.is_worked_example else statement,
        el(
            "div.code-work", _editor(context, attempt), controls(context), is_run and result(context, attempt)
        ),
        not is_run and result(context, attempt),
        el("div.code-model", _model_answer(context)),
        _toolbar(context),
        data_warm_runner=True,
    )


def scratch_page(context: TaskContext, attempt: Attempt | None) -> Element:
    toolbar = el(
        "div.toolbar",
        action_button("Download", "download", id="download"),
        switch_button(context.request),
        projector_button(),
    )
    heading = el("h2.visually-hidden", "Your program")
    work = el("div.code-work", heading, _editor(context, attempt), controls(context))
    return el("div.code.scratch", work, result(context, attempt), toolbar, data_warm_runner=True)


def _task_list(context: TaskContext) -> Element:
    items = []
    for number, task in enumerate(context.exercises.tasks, start=1):
        other = context.at(task)
        progress = "passed" if other.saved.passed else "started" if other.is_started else ""
        link = el(
            "a",
            el("span.task-number", number),
            " ",
            el("span.task-title", task.title),
            bool(progress) and el("span.visually-hidden", f", {progress}"),
            href=other.address(),
            title=task.title,  # which a long set has no room to show
            data_progress=progress or None,
            aria_current=task is context.task and "step",
        )
        items.append(el("li", link))
    return el("nav.code-tasks", el("ol", example_item(context), items), aria_label="Tasks")


def cases_table(task: Task, cases: Iterable[tuple[Case, str]], label: str) -> Element:
    """Some inputs to a task, with their answers."""
    reads_files = any(case.files for case, _ in task.examples)
    given = "Call" if task.function else "Given" if reads_files else "You type"
    headings = (given, "Prints" if task.prints else "Returns")
    rows = [el("tr", el("td", excerpt(case.text)), el("td", excerpt(answer))) for case, answer in cases]
    head = el("thead", el("tr", [el("th", heading, scope="col") for heading in headings]))
    return el("table.code-examples", head, el("tbody", rows), aria_label=label)


def _hints(context: TaskContext) -> Child:
    hints, shown = context.task.hints, context.saved.hints
    left = len(hints) - shown
    label = f"{'Another' if shown else 'Show a'} hint ({left} left)"
    # The last hint takes the focus from the button that it replaces.
    items = [
        el("li", with_code(hint), id="last-hint" if hint is hints[-1] else None, tabindex=-1)
        for hint in hints[:shown]
    ]
    return [
        bool(shown) and el("ol.code-hints", items),
        left > 0 and action_button(label, "hint", id="hint"),
        offer(context),
    ]


def _model_answer(context: TaskContext) -> Child:
    if not context.saved.passed or (context.is_for_pupil and not context.request.flag("answers")):
        return None
    # It is cached, or each keystroke would colour it again.
    listing = context.request.cache.call(_listing, context.task.model)
    return disclosure(f"model-{context.task.name}", "Compare with a model answer", listing)


def _listing(model: str) -> Element:
    lines = dict(enumerate(model.splitlines(), start=1))
    return el("div.lesson-python", source_panel("One way to write it", lines, None))


def _editor(context: TaskContext, attempt: Attempt | None) -> Element:
    """The editor's place, which static/js/code/editing.js fills from these attributes."""
    verdict = attempt.verdict if attempt and attempt.source == context.code else None
    if context.is_ordering:
        return lines_panel(context, verdict.line if verdict else None)
    host = el(
        "div.code-editor",
        id="editor",
        data_key=context.key,
        data_owner=context.owner,
        data_task=context.task.name,
        data_code=context.code,
        data_error_line=verdict and verdict.line,
        data_limit=MAX_SOURCE,
        data_names=" ".join(task.function for task in earlier_tasks(context.exercises, context.task)),
    )
    chooser = el("input", type="file", name="own-file", data_action="open", aria_label="Open a file")
    does = "checks" if context.task.examples else "runs"
    top = el(
        "div.code-frame-top",
        el("h3", "Your code"),
        el("p.code-keys", f"Ctrl+Enter {does}. Esc, then Tab, leaves."),
        context.saved.passed not in ("", context.code)
        and action_button("Back to what passed", "restore", "quiet"),
        el("label.button.file.quiet", "Open", chooser),
        action_button("Reset", "reset", "quiet", id="reset", aria_disabled=not context.is_started and "true"),
    )
    return el("div.code-frame", top, earlier_note(context), host)


def _toolbar(context: TaskContext) -> Element:
    return el(
        "div.toolbar",
        action_button("Hand in", "hand-in", id="hand-in"),
        action_button("Continue at home", "go-home", id="go-home"),
        switch_button(context.request),
        action_button("Homework pack", "homework", id="homework"),
        not context.is_for_pupil and action_button("Link", "task-link", id="task-link"),
        not context.request.flag("pupil") and el("a.button", "All sets", href=address("learn", "solve", {})),
        projector_button(),
    )
