"""Downloading a pupil's work for the teacher."""

from solver.code.judge.hand_in import HandIn, Help, tidy_name, write_hand_in
from solver.code.views.context import TaskContext
from solver.errors import InputError
from solver.web.markup import Element, el
from solver.web.people import switch_button
from solver.web.protocol import Download, Reply


def dialog(context: TaskContext, name: str = "", problem: str = "") -> Reply:
    """Say what the file will hold, and ask whose it is."""
    tasks = [context.at(task) for task in context.exercises.tasks]
    if not any(each.best_code for each in tasks):
        return Reply(toast="There is nothing to hand in yet. Write some code first.")
    name = name or context.owner
    box = el(
        "input", type="text", name="name", id="pupil-name", value=name, autocomplete="off", autofocus=True
    )
    form = el(
        "form",
        el("div.fields", el("label.wide", "Your name", box), el("button.primary", "Download")),
        bool(problem) and el("p.error", problem, role="alert"),
        data_action="save-hand-in",
    )
    contents = el(
        "div.code-hand-in",
        el("h2", "Hand in"),
        el("p", "This makes one file with your name, your code and the help that you used."),
        el("table", el("tbody", map(_row, tasks))),
        form,
        el("p", "Not your code? ", switch_button(context.request)),
    )
    return Reply(dialog=contents, focus="#pupil-name")


def download(context: TaskContext) -> Reply:
    typed = context.request.inputs.get("name", "")
    hand_in = _hand_in(context, tidy_name(typed))
    try:
        file = Download(hand_in.filename, "text/plain", write_hand_in(hand_in))
    except InputError as error:
        return dialog(context, typed, str(error))
    done = el(
        "div.code-hand-in",
        el("h2", "Now give the file to your teacher"),
        el("p", "Look for ", el("b", file.name), " in your downloads. Nothing has been sent anywhere."),
        el("button.primary", "Done", type="button", data_closes=True),
    )
    return Reply(download=file, dialog=done)


def _hand_in(context: TaskContext, name: str) -> HandIn:
    tasks = {task.name: context.at(task) for task in context.exercises.tasks}
    begun = {name: each for name, each in tasks.items() if each.best_code}
    return HandIn(
        name,
        context.exercises.name,
        {name: each.best_code for name, each in begun.items()},
        context.request.today,
        {name: _help(each) for name, each in tasks.items()},
        {name: int(each.saved.updated) for name, each in begun.items()},
        tuple(name for name, each in begun.items() if each.saved.passed),
    )


def _help(context: TaskContext) -> Help:
    return Help(context.saved.hints, context.saved.lines is not None)


def _row(context: TaskContext) -> Element:
    used = _help(context).text
    progress = el("td", _progress(context), bool(used) and el("div.note", used))
    return el("tr", el("th", context.task.title, scope="row"), progress)


def _progress(context: TaskContext) -> str:
    if not context.saved.passed:
        return "Not passed yet: handed in as it is" if context.best_code else "Not started"
    if context.is_started and context.code != context.saved.passed:
        return "Passed. Check again to include your changes."
    return "Passed"
