"""Marking's two screens: the start, with the assignments that are kept, and one assignment."""

from collections.abc import Sequence
from datetime import UTC, datetime

from solver.class_list.classes import kept_classes
from solver.code.marking.answers import Answer
from solver.code.marking.assignment import ASSIGNMENTS, Assignment
from solver.code.marking.files import MAX_TEXT
from solver.code.marking.intake import MAX_PROGRAMS
from solver.code.marking.markbook import Markbook
from solver.code.marking.views.adding import LONGEST_TITLE
from solver.code.marking.views.context import FIELD, Context
from solver.code.marking.views.questions import questions
from solver.code.marking.views.running import MARK_BUTTON
from solver.code.marking.views.table import marks_table
from solver.lists.files import MAX_BYTES
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request, address
from solver.web.widgets import action_button, disclosure, headline

_MOST_FINDINGS = 8
_MOST_NAMES = 40
_MOST_PATHS = 300


def start_page(request: Request) -> Element:
    kept = sorted(request.store.all(ASSIGNMENTS).items(), key=lambda each: -each[1].updated)
    limits = (
        f"Up to {MAX_PROGRAMS:,} programs, of {MAX_TEXT // 1024**2} MB each. "
        f"A zip may be {MAX_BYTES // 1024**2} MB, and unpack to as much."
    )
    return el(
        "div.marking",
        bool(request.text(FIELD)) and el("p.banner", "That assignment is not on this device."),
        el(
            "div.drop-zone",
            el("h2", "Drop your class’s work here"),
            el(
                "p",
                "Hand-ins, programs, or the zip from Classroom, Teams, Moodle, Canvas or Blackboard.",
            ),
            _chooser("Choose files", ".primary"),
            el("p.note", limits, " ", el("a", "How to set the work", href=address("teachers", "solve", {}))),
        ),
        bool(kept)
        and [
            el("h2", "Your assignments"),
            el("p.note", "To add late work, open its assignment first."),
            el("ul.assignments", [_kept(name, assignment) for name, assignment in kept]),
        ],
    )


def _kept(name: str, assignment: Assignment) -> Element:
    day = datetime.fromtimestamp(min(assignment.updated, 1e10), UTC)
    return el(
        "li",
        el("a", assignment.title, href=address("marking", "solve", {FIELD: name})),
        el("span.note", f"{counted(len(assignment.pupils), 'pupil')}, {day.day} {day:%B %Y}"),
        action_button("Delete", "delete", value=name, aria_label=f"Delete {assignment.title}"),
    )


def summary(book: Markbook) -> tuple[str, str]:
    answers, waiting = counted(len(book.answers), "answer"), sum(it.is_waiting for it in book.answers)
    passes = sum(answer.passed for answer in book.answers)
    is_begun = any(answer.result for answer in book.answers)
    missing = sum(not row.files for row in book.rows)
    parts = [
        is_begun and f"{passes:,} of {answers} passed",
        waiting and (f"{waiting:,} to mark" if is_begun else f"{counted(waiting, 'answer')} to mark"),
        missing and f"{missing:,} with nothing handed in",
    ]
    return counted(len(book.rows), "pupil"), ", ".join(part for part in parts if isinstance(part, str))


def assignment_page(context: Context) -> Element:
    book = context.book
    title = el(
        "input.marking-title",
        value=context.assignment.title,
        maxlength=LONGEST_TITLE,
        aria_label="The assignment’s name",
        data_change="title",
        id="marking-title",
    )
    return el(
        "div.marking",
        el("div.marking-head", title, el("a", "All assignments", href=address("marking", "solve", {}))),
        headline(*summary(book)),
        questions(context),
        _controls(context),
        el("div.class-marks", marks_table(context), _findings(context)),
        _left_out(book),
        el(
            "div.toolbar",
            any(it.result for it in book.answers) and action_button("Mark all again", "mark-again"),
            any(it.choices for it in context.assignment.files.values())
            and action_button("Clear the choice of tasks", "choose-again"),
            action_button("Delete assignment", "delete", value=context.name),
        ),
        el("p.note", "It is kept on this device until you delete it, and is in Saved data’s export."),
    )


def _controls(context: Context) -> Element:
    answers = context.book.answers
    waiting = sum(answer.is_waiting for answer in answers)
    is_begun = any(answer.result or answer.mark is not None for answer in answers)
    is_begun |= any(row.by_hand for row in context.book.rows)
    slips = address("marking", "solve", {FIELD: context.name, "show": "slips"})
    label = f"Mark {counted(waiting, 'answer')}"
    return el(
        "div.row",
        bool(waiting) and action_button(label, "mark", "primary", id=MARK_BUTTON, data_warm_runner=True),
        is_begun
        and [
            el("a.button" if waiting else "a.button.primary", "Slips to hand back", href=slips),
            action_button("Download CSV", "csv"),
        ],
        _chooser("Add files"),
        _class_menu(context),
        id="marking-controls",
    )


def _chooser(label: str, style: str = "") -> Element:
    chooser = el("input", type="file", name="work", multiple=True, data_action="add")
    return el(f"label.button.file{style}", label, chooser)


def _class_menu(context: Context) -> Child:
    chosen, classes = context.assignment.class_name, kept_classes(context.request.store)
    options = [el("option", name, value=name, selected=name == chosen) for name in classes]
    menu = el("select", el("option", "None", value=""), options, data_change="class", id="marking-class")
    return bool(classes) and el("label.marking-class", "Match to class", menu)


def _findings(context: Context) -> Child:
    book = context.book
    mistakes = [
        _finding(context, label[0].upper() + label[1:], answers)
        for label, answers in book.commonest_mistakes()[:_MOST_FINDINGS]
    ]
    alike = [_finding(context, book.title_of(it[0].task), it) for it in book.same_code[:_MOST_FINDINGS]]
    more = len(book.same_code) - len(alike)
    return bool(mistakes or alike) and el(
        "div.class-findings",
        bool(mistakes) and el("section.class-mistakes", el("h2", "Commonest mistakes"), el("ol", mistakes)),
        bool(alike)
        and el(
            "section.same-code",
            el("h2", "The same code"),
            el("p.note", "Apart from names, spacing and comments. There may be a good reason."),
            el("ol", alike),
            more > 0 and el("p.note", f"The CSV has {counted(more, 'more group')}."),
        ),
    )


def _finding(context: Context, label: str, answers: Sequence[Answer]) -> Element:
    return el(
        "li",
        el("p", el("b", label), " ", el("span.note", counted(len(answers), "pupil"))),
        [action_button(context.name_of(it), "show", "word", value=it.key) for it in answers[:_MOST_NAMES]],
    )


def _left_out(book: Markbook) -> Child:
    """The files that are in no row. Those most likely to be somebody's work come first."""
    files = book.assignment.files
    keys = sorted(
        book.left_out, key=lambda key: (files[key].kind == "clutter", files[key].kind != "document")
    )
    items = [el("li", el("b", files[key].path), f": {book.left_out[key]}") for key in keys[:_MOST_PATHS]]
    more = len(keys) - len(items)
    paths = el("ul.paths", items, more > 0 and el("li", f"and {more:,} more"))
    is_notable = not book.rows or any(files[key].kind == "document" for key in keys)
    title = f"{counted(len(keys), 'file')} in nobody’s row"
    return bool(keys) and disclosure(f"left-out-{is_notable:d}", title, paths, opened=is_notable)
