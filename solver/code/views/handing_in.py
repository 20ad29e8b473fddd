"""The two downloads: a pupil's work for the teacher, and the tasks for use in another editor."""

from solver.code.full_size import CREDITS, full_size_files
from solver.code.judge.hand_in import HandIn, tidy_name, write_hand_in
from solver.code.judge.homework import homework_pack
from solver.code.views.context import TaskContext
from solver.errors import InputError
from solver.web.markup import Element, el
from solver.web.people import switch_button
from solver.web.protocol import Download, Reply


def dialog(context: TaskContext, name: str = "", problem: str = "") -> Reply:
    """Say what the file will hold, and ask whose it is."""
    tasks = [context.at(task) for task in context.exercises.tasks]
    if not any(map(_code_to_hand_in, tasks)):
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
        el("p", "This makes one file with your name and your code. Give it to your teacher."),
        el("table", el("tbody", map(_row, tasks))),
        form,
        el("p", "Not your code? ", switch_button(context.request)),
    )
    return Reply(dialog=contents, focus="#pupil-name")


def download(context: TaskContext) -> Reply:
    request, typed = context.request, context.request.inputs.get("name", "")
    code = {
        task.name: text for task in context.exercises.tasks if (text := _code_to_hand_in(context.at(task)))
    }
    hand_in = HandIn(tidy_name(typed), context.exercises.name, code, request.today)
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


def homework(context: TaskContext) -> Reply:
    request, exercises = context.request, context.exercises
    data = full_size_files(exercises.data, request.read, request.facts)
    pack = homework_pack(exercises, data, [CREDITS[name] for name in data])
    file = Download(f"{exercises.name}-homework.zip", "application/zip", data=pack)
    return Reply(download=file, toast="Downloaded: the tasks, starters and data, for any editor.")


def _code_to_hand_in(context: TaskContext) -> str:
    """The code that passed, so that tinkering afterwards costs no marks. Failing that, the latest."""
    return context.saved.passed or (context.code if context.is_started and context.code.strip() else "")


def _row(context: TaskContext) -> Element:
    if context.saved.passed:
        state = (
            "Passed"
            if context.saved.passed == context.code
            else "Passed. Check again to include your changes."
        )
    else:
        state = "Not passed yet: handed in as it is" if _code_to_hand_in(context) else "Not started"
    return el("tr", el("th", context.task.title, scope="row"), el("td", state))
