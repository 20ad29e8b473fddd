"""What every view of the class list shares: files, questions, the reading and kept classes."""

import re
from collections.abc import Callable
from dataclasses import replace

from solver.class_list import current_list
from solver.class_list.classes import CLASSES, KeptClass, kept_classes
from solver.class_list.views.reading import choices_view, question_view, reading_view
from solver.errors import InputError
from solver.lists import AmbiguousListError, NameList
from solver.lists.layout import Choice
from solver.lists.name_list import choose_sheet
from solver.lists.remarks import Topic, summary_of
from solver.lists.tables import shortened
from solver.prose import counted
from solver.web.encoding_menu import encoding_menu
from solver.web.markup import Child, Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button, disclosure, set_button

_LONGEST_CLASS_NAME = 40
_LARGEST_CLASS = 10_000
_FIELDS_TO_CLEAR = {"search": None, "show": None, "ask": None}


def with_list(
    request: Request, view: Callable[[Request], Reply], *, needed: bool = True, adds_reading: bool = True
) -> Reply:
    """The view's reply, under the list's reading. Without `adds_reading`, the view places that itself.

    If the list cannot be read yet, a question or a message comes in its place. A view that has not `needed`
    the list only loads a chosen file.
    """
    refusal = None
    try:
        request, changes = current_list.load_upload(request)
    except InputError as error:  # the list that was there stays
        refusal, changes = error, {"file": None}
        request = replace(request, uploads={k: file for k, file in request.uploads.items() if k != "file"})
    try:
        reply = _answer_or_question(request, view, adds_reading) if needed else view(request)
    except InputError as error:
        if not changes:
            raise
        reply = Reply(el("div"), error=error)
    return replace(reply, fields={**changes, **reply.fields}, error=refusal or reply.error)


def _answer_or_question(request: Request, view: Callable[[Request], Reply], adds_reading: bool) -> Reply:
    try:
        found = current_list.own_list(request)
    except AmbiguousListError as asked:
        sheets = asked.field != "sheet" and _sheet_buttons(request)
        return Reply(
            el("div", _encoding_notice(request), question_view(request, asked), sheets), say=asked.question
        )
    except InputError as error:
        is_overruled = any(map(request.text, current_list.READING_FIELDS))
        reset_button = is_overruled and el(
            "p", set_button("Read the list afresh", dict.fromkeys(current_list.READING_FIELDS))
        )
        controls = el(
            "div", reset_button, _encoding_notice(request), _sheet_buttons(request), class_buttons(request)
        )
        return Reply(controls, error=InputError(str(error), "names"))
    done = Reply()
    if found and request.action.startswith("list-"):
        try:
            done = _keep_or_forget(request, found)
        except InputError as error:
            return Reply(error=error)
        request = replace(request.after(done.save), action="")
    reply = view(request)
    if adds_reading and reply.html is not None:
        reply = replace(reply, html=reply.html.with_first_child(list_reading(request)))
    if done.save:
        return replace(
            reply, save={**reply.save, **done.save}, toast=done.toast, undo=done.undo, focus=done.focus
        )
    return reply


def list_reading(request: Request, *, opened: bool = False) -> Element | None:
    """How the list was read. Unless `opened`, it is folded behind a line that says how much is in doubt."""
    if request.flag("pupil"):
        return None
    found = current_list.own_list(request)
    return el("div", _panel(request, found, opened) if found else class_buttons(request), id="list-reading")


def _panel(request: Request, found: NameList, opened: bool) -> Child:
    source = shortened(request.text("source"))
    understood = summary_of(found.description, found.remarks, without=Topic.ROWS)  # the table shows those
    summary = el("p.understood", source and [el("bdi", source), ": "], understood)
    hint = el("p.note", "Tap a column, a tick or the heading’s row number to change the reading.")
    reading = [_sheet_buttons(request), reading_view(request, found), hint]
    keeping = [_keep_form(request, found), class_buttons(request)]
    to_check = sum(doubt.scored for doubt in found.doubts.values())
    left_out = len(found.doubts) - to_check
    counts: Child = [
        bool(left_out) and [" ", el("span.tally", f"· {left_out:,} left out")],
        bool(to_check) and [" ", el("span.tally.to-check", f"· {to_check:,} to check")],
    ]
    if opened:
        table = disclosure("reading", ["The list as read", counts], reading, opened=True)
        return [summary, _encoding_notice(request), table, keeping]
    accents = bool(request.text("encoding")) and el("span.tally.to-check", " · check the accents")
    title: Child = [counted(len(found.names), "name"), source and f" from {source}", counts, accents]
    return disclosure("list", title, summary, _encoding_notice(request), reading, keeping)


def _sheet_buttons(request: Request) -> Child:
    original = request.uploads.get("original")
    sheets = current_list.sheets_in(request, original, request.text("encoding")) if original else {}
    if len(sheets) < 2:
        return None
    chosen = choose_sheet(sheets, request.text("sheet"))
    buttons = choices_view(request, "sheet", [Choice(title, title) for title in sheets], "Sheet", chosen)
    return el("div.sheet-choices", el("span.note", "Sheet"), buttons)


def _encoding_notice(request: Request) -> Child:
    original, encoding = request.uploads.get("original"), request.text("encoding")
    if not (original and encoding):
        return None
    return request.cache.get(
        _encoding_notice, (original.id, encoding), lambda: encoding_menu(original.read(), encoding)
    )


def class_buttons(request: Request) -> Child:
    """A button for each kept class, which makes it the list."""

    def button(title: str, kept: KeptClass) -> Element:
        fields = {"source": title, **current_list.fields_for(kept.names), **_FIELDS_TO_CLEAR}
        is_open = all(request.fields.get(name) == fields[name] for name in ("source", "names"))
        return set_button(title, fields, aria_pressed=str(is_open).lower())

    buttons = [button(title, kept) for title, kept in kept_classes(request.store).items()]
    return bool(buttons) and el("p.row.kept-classes", el("span.note", "Your classes"), buttons)


def _keep_form(request: Request, found: NameList) -> Child:
    for title, kept in kept_classes(request.store).items():
        if kept.names == found.names:
            forget = action_button("Forget it", "list-forget", value=title, id="list-keep")
            return el("p.row", el("span.note", f"Kept on this device as {title}."), forget)
    name = re.sub(r"\.[a-z]{3,4}$", "", request.text("sheet") or request.text("source"))[:_LONGEST_CLASS_NAME]
    box = el("input", name="class", maxlength=_LONGEST_CLASS_NAME, placeholder=name or "My class", size=12)
    fields = el(
        "div.fields", el("label.wide", "Name of the class", box), el("button", "Keep", id="list-keep")
    )
    return disclosure(
        "keep",
        "Keep this class on this device",
        el("form", fields, el("input", type="hidden", name="usual", value=name), data_action="list-keep"),
        el("p.note", "Only the ticked names are kept. Anyone who uses this browser can open them."),
    )


def _keep_or_forget(request: Request, found: NameList) -> Reply:
    inputs = request.inputs
    if request.action == "list-forget":
        name = inputs.get("value", "")
        return Reply(save={CLASSES.key(name): None}, undo=f"Forgot {name}.")
    name = " ".join(inputs.get("class", "").split()) or inputs.get("usual") or "My class"
    if not 0 < len(found.names) <= _LARGEST_CLASS:
        raise InputError(f"A kept class has from 1 to {_LARGEST_CLASS:,} names.", "class")
    name = name[:_LONGEST_CLASS_NAME]
    reply = Reply(save=request.store.put(CLASSES, name, KeptClass(found.names)), focus="#list-keep")
    if request.store.get(CLASSES, name):
        return replace(reply, undo=f"Replaced the class that was kept as {name}.")
    return replace(reply, toast=f"Kept as {name}.")
