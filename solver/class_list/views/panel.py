"""The list on the page: what was read, what is in doubt, and a row to edit for each name."""

from collections.abc import Iterator
from itertools import islice

from solver.class_list import edits
from solver.class_list.actions import NEW_NAME, replaced_list, row_value
from solver.class_list.current_list import ClassList
from solver.class_list.sources import BOX, CHOOSING, SHOWN, reading_of, source_in
from solver.class_list.views.kept import class_buttons, keep_form
from solver.class_list.views.reading import choosing_view
from solver.letters import letters_of
from solver.lists.doubts import Doubt
from solver.lists.files import accented
from solver.lists.tables import first_few, shortened
from solver.prose import counted
from solver.web.encoding_menu import encoding_menu
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request
from solver.web.widgets import action_button, disclosure, set_button

_WHOLE_CLASS = 60  # a longer list shows only its ends and its doubts, until more are asked for
_FEW_NAMES = 8
_MORE_NAMES = 200
_MOST_DOUBTS = 30


def list_panel(request: Request, held: ClassList, is_open: bool) -> Element:
    """Its rows are folded away unless it `is_open`. Its doubts and the kept classes always show."""
    style = "div.list-unread" if _box_has_more(request, held) else "div"
    if not held.lines or request.flag("census"):
        return el(style, class_buttons(request, ClassList()), id="list-reading")
    origin = held.origin
    understood = "; ".join([held.description, *origin.remarks])
    summary = el("p.understood", origin.title and [el("bdi", shortened(origin.title)), ": "], understood)
    notice = _encoding_notice(request, held)
    changes = [_earlier_list(request, held), _reading(request, held)]
    contents = [changes, _rows(request, held), _add_form(), keep_form(request, held)]
    if is_open:
        editor = disclosure("names", "Edit the list", contents, opened=True)
        parts = [summary, _doubts_in_brief(held), notice, editor]
    else:
        title = [counted(len(held.names), "name"), origin.title and f" from {shortened(origin.title)}"]
        warning = notice and el("span.to-check", " · check the accents")
        parts = [disclosure("list", [title, warning], summary, notice, contents), _doubts_in_brief(held)]
    return el(style, parts, class_buttons(request, held), id="list-reading")


def _box_has_more(request: Request, held: ClassList) -> bool:
    """Is there more in the box than the names and their numbers? Projector mode then hides it."""
    text = request.fields.get(BOX, "")
    if text.strip() in ("", held.lines):
        return False
    has_cells = any("\t" in line for line in edits.lines_of(text))
    return has_cells or len(letters_of(text)) > len(letters_of(held.lines))


def _doubts_in_brief(held: ClassList) -> Child:
    left_out = [entry.name for entry in held.marked.values() if not entry.is_ticked]
    to_check = [entry.name for entry in held.marked.values() if entry.is_ticked]
    return bool(held.marks) and el(
        "p.list-doubts",
        bool(to_check) and el("span.to-check", f"Scored, but check {first_few(to_check)}. "),
        bool(left_out) and el("span", f"Left out: {first_few(left_out)}."),
    )


def _encoding_notice(request: Request, held: ClassList) -> Child:
    code_page = held.origin.code_page
    if not code_page or held.lines.isascii():
        return None
    names = accented(held.all_names)
    if source_in(request):
        return encoding_menu(names, code_page)
    advice = " If they are wrong, correct them below or choose the file again."
    return el("p.note", "Check the accents in ", el("b", first_few(names, 6)), ".", advice)


def _earlier_list(request: Request, held: ClassList) -> Child:
    if not (earlier := replaced_list(request, held)):
        return None
    label = f"Bring back the earlier list of {counted(len(earlier.names), 'name')}"
    return el("p.list-change", action_button(label, "list-bring-back"))


def _reading(request: Request, held: ClassList) -> Child:
    """The way to another column, for as long as the page has the file."""
    source = source_in(request)
    if not source or source.id != held.origin.source_id:
        return None
    if request.flag(CHOOSING):
        return choosing_view(reading_of(request, source, held.origin.options))
    what = "sheet, column or heading" if held.origin.has_other_sheets else "column or heading"
    return el("p.list-change", set_button(f"Change the {what}", {CHOOSING: 1}, id="list-choose"))


def _rows(request: Request, held: ClassList) -> Element:
    count = len(held.all_names)
    first = max(request.number(SHOWN) or 0, count if count <= _WHOLE_CLASS else _FEW_NAMES)
    indexes = sorted({*range(min(first, count)), *islice(held.marked, _MOST_DOUBTS), count - 1})

    def items() -> Iterator[Element]:
        for before, index in zip([-1, *indexes], indexes, strict=False):
            if index > before + 1:
                more = f"Show {min(index - before - 1, _MORE_NAMES)} more"
                yield el("li.more-names", set_button(more, {SHOWN: before + 1 + _MORE_NAMES}))
            yield _row(held, index)

    return el("ul.list-names", items(), aria_label="The names")


def _row(held: ClassList, index: int) -> Element:
    (name, is_ticked, doubt), value = held.entry(index), row_value(held, index)
    label = shortened(name)
    tick = el(
        "input", type="checkbox", checked=is_ticked, id=f"list-tick-{index}", aria_label=f"Score {label}",
        data_change="list-tick", data_subject=value,
    )  # fmt: skip
    box = el(
        "input", type="text", value=name, id=f"list-name-{index}", aria_label=f"Name {index + 1:,}",
        data_change="list-correct", data_subject=value, spellcheck="false", autocomplete="off",
    )  # fmt: skip
    remove = action_button("×", "list-remove", value=value, aria_label=f"Remove {label}")
    return el(
        "li" + (".doubt" if doubt else "") + ("" if is_ticked else ".unticked"),
        el("label", tick),
        box,
        remove,
        doubt and el("small.why", str(Doubt(doubt, is_ticked))),
    )


def _add_form() -> Element:
    box = el(
        "input", name=NEW_NAME, id="list-new", aria_label="A name to add", placeholder="Another name",
        data_paste="list-add", spellcheck="false",
    )  # fmt: skip
    fields = el("div.fields", el("label.wide", box), el("button", "Add"))
    return el("form.list-add", fields, data_action="list-add", autocomplete="off")
