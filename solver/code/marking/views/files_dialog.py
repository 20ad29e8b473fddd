"""One pupil's name and files, with the means to correct whose each is and which task it answers."""

from solver.code.judge.hand_in import MAX_NAME
from solver.code.marking.assignment import File
from solver.code.marking.rows import Row
from solver.code.marking.views.context import Context
from solver.code.marking.views.questions import task_menu
from solver.code.marking.works import works_in
from solver.prose import listed
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button, disclosure

_MOST_FILES = 60
_LINES_SHOWN = 200


def files_dialog(context: Context, row: Row) -> Element:
    book = context.book
    others = [el("option", book.label_of(it), value=it.key) for it in book.rows if it.key and it is not row]
    files = sorted(row.files.items(), key=lambda it: (it[0] in row.unmarked, not it[1].is_code))
    missing = [el("option", value=each.name) for each in book.rows if not each.files]
    name = el(
        "input",
        value=row.name_in_class or row.pupil.name,
        maxlength=MAX_NAME,
        list="missing-names",
        data_change="rename",
        data_subject=row.key,
    )
    return el(
        "div.pupils-work",
        el("h2", "Name and files"),
        el("div.fields", el("label.wide", "Name", name), el("datalist", missing, id="missing-names")),
        bool(row.pupil.platform_id) and el("p.note", f"The platform’s id: {row.pupil.platform_id}"),
        el("ul.pupils-files", [_file(context, row, key, file, others) for key, file in files[:_MOST_FILES]]),
        len(files) > _MOST_FILES and el("p.note", f"And {len(files) - _MOST_FILES:,} more files."),
        bool(others) and _choice_form("join", row.key, "The same pupil as", others, "Join"),
        el(
            "div.row.dialog-end",
            el("button.primary", "Done", type="button", data_closes=True),
            action_button("Remove this pupil", "remove-pupil", value=row.key, data_closes=True),
        ),
    )


def _file(context: Context, row: Row, key: str, file: File, others: list[Element]) -> Element:
    marked_for = [it.task.task.title for it in row.answers.values() if it.work.file_key == key]
    use = row.unmarked.get(key) or (
        f"It answers: {listed(marked_for)}." if marked_for else "It has no task yet."
    )
    passed_over = [it for it in row.answers.values() if any(other.file_key == key for other in it.others)]
    destinations = [
        len(row.files) > 1 and el("option", "A row of its own", value="own"),
        el("option", "Nowhere: remove it", value="remove"),
        others,
    ]
    corrections = [
        _task_menus(context, key, file),
        _choice_form("move", key, "Move this file to", destinations, "Move"),
        bool(file.text) and el("pre.excerpt", "\n".join(file.text.split("\n")[:_LINES_SHOWN]), tabindex=0),
    ]
    return el(
        "li",
        el("p", el("b", file.path), " ", el("span.note", use)),
        [
            action_button(
                f"Mark this one for “{answer.task.task.title}”",
                "prefer",
                value=f"{key} {answer.task.id}",
                data_closes=True,
            )
            for answer in passed_over
        ],
        file.kind != "clutter" and disclosure(key, "Change", corrections, opened=len(row.files) == 1),
    )


def _task_menus(context: Context, key: str, file: File) -> Child:
    return [
        el(
            "div.fields",
            el(
                "label.wide",
                f"Task for the part “{work.part}”" if work.part else "Task",
                task_menu(context, work.choice, data_change="task", data_subject=work.key),
            ),
        )
        for work in (works_in(key, file) if file.is_code else ())
    ]


def _choice_form(action: str, subject: str, label: str, options: Child, button: str) -> Element:
    menu = el("select", el("option", "Choose…", value=""), options, name="value")
    return el(
        "form.fields",
        el("input", type="hidden", name="subject", value=subject),
        el("label.wide", label, menu),
        el("button", button, data_closes=True),
        data_action=action,
    )
