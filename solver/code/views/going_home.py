"""Two ways for work to go home: a link that carries it, and a pack for another editor."""

from dataclasses import replace

from solver.code.authoring.saved import SAVED_SETS
from solver.code.full_size import CREDITS, full_size_files
from solver.code.judge.homework import homework_pack
from solver.code.packing import packed
from solver.code.portable import Work, link_field, signature_of
from solver.code.saved import SavedCode
from solver.code.views.context import TaskContext
from solver.web.markup import Child, Element, el
from solver.web.people import switch_button
from solver.web.protocol import Download, Reply
from solver.web.share import LONGEST_LINK, link_box, local_warning
from solver.web.widgets import action_button

_LONGEST_BOX = 500  # characters; more in one of Run's boxes is a data file, which stays behind


def dialog(context: TaskContext) -> Reply:
    request = context.request
    fields = _teachers_set(context) | {"work": link_field(_work(context))}
    url = request.site + context.at(context.task).address(**fields)
    by_file = "Press Hand in, take that file with you, and choose it with Open."
    by_file += " You will need your teacher’s link there too." if "file" in fields else ""
    link: Child = el("p", f"Your work is too long for a link. {by_file}")
    if len(url) <= LONGEST_LINK:
        link = [
            bool(local_warning(request.site))
            and el("p.banner.problem", f"This copy of Letterbench is on this computer only. {by_file}"),
            el("p", "Send this link to yourself. To bring your work back, make a new link at home."),
            link_box("home-link", "Your link: anyone who has it can read your code", url),
        ]
    contents = el(
        "div.code-hand-in",
        el("h2", "Continue at home"),
        link,
        el("p", "To work in another editor, take the homework pack. Open brings its files back."),
        el("div.row", action_button("Homework pack", "homework", value="mine"), switch_button(request)),
    )
    return Reply(dialog=contents)


def homework(context: TaskContext) -> Reply:
    """A teacher who has tried the tasks must not hand out their answers, so whoever has code is asked."""
    request, exercises, choice = context.request, context.exercises, context.request.inputs.get("value")
    tasks = [context.at(task) for task in exercises.tasks]
    own = {each.task.name: each.code if each.is_started else each.saved.passed for each in tasks}
    own = {name: code for name, code in own.items() if code.strip() and choice != "starters"}
    if own and choice != "mine":
        return Reply(dialog=_which_pack())
    data = full_size_files(exercises.data, request.read, request.facts)
    pack = homework_pack(exercises, data, [CREDITS[name] for name in data], own)
    file = Download(f"{exercises.name}-homework.zip", "application/zip", data=pack)
    contents = "your code" if own else "starters"
    return Reply(download=file, toast=f"Downloaded: the tasks, {contents} and data, for any editor.")


def _which_pack() -> Element:
    mine = action_button("With my code", "homework", "primary", value="mine", data_closes=True)
    starters = action_button("Starters only, for a class", "homework", value="starters", data_closes=True)
    about = el("p", "A zip of these tasks, for any Python editor. Open brings its files back.")
    return el("div.code-hand-in", el("h2", "Homework pack"), about, el("div.row", mine, starters))


def _work(context: TaskContext) -> Work:
    tasks = {}
    for task in context.exercises.tasks:
        if (saved := context.at(task).saved) != SavedCode():
            boxes = {name: text for name, text in saved.input.items() if len(text) <= _LONGEST_BOX}
            tasks[task.name] = replace(saved, input=boxes)
    return Work(context.exercises.name, tasks, signature=signature_of(context.owner))


def _teachers_set(context: TaskContext) -> dict[str, object]:
    """The fields that carry a teacher's set, which the other browser may lack."""
    saved = context.request.store.get(SAVED_SETS, context.exercises.name)
    return {"made": int(saved.updated), "file": packed(saved.source)} if saved else {}
