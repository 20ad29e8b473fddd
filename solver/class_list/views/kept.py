"""Keeping a class on this device, opening it and forgetting it."""

import re
from dataclasses import replace

from solver.class_list.classes import CLASSES, KeptClass, kept_classes
from solver.class_list.current_list import ClassList
from solver.errors import InputError
from solver.web.markup import Child, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button, disclosure

_LONGEST_CLASS_NAME = 40
_LARGEST_CLASS = 10_000


def class_buttons(request: Request, held: ClassList) -> Child:
    """A button for each kept class, which makes it the list."""
    buttons = [
        action_button(title, "list-open", value=title, aria_pressed=str(kept.names == held.names).lower())
        for title, kept in kept_classes(request.store).items()
    ]
    return bool(buttons) and el("p.row.kept-classes", el("span.note", "Your classes"), buttons)


def keep_form(request: Request, held: ClassList) -> Child:
    for title, kept in kept_classes(request.store).items():
        if kept.names == held.names:
            forget = action_button("Forget it", "list-forget", value=title, id="list-keep")
            return el("p.row", el("span.note", f"Kept on this device as {title}."), forget)
    box = el("input", name="class", maxlength=_LONGEST_CLASS_NAME, placeholder=_usual_name(held), size=12)
    fields = el(
        "div.fields", el("label.wide", "Name of the class", box), el("button", "Keep", id="list-keep")
    )
    return disclosure(
        "keep",
        "Keep this class on this device",
        el("form", fields, data_action="list-keep"),
        el("p.note", "Only the ticked names are kept. Anyone who uses this browser can open them."),
    )


def _usual_name(held: ClassList) -> str:
    origin, file_name = held.origin, re.sub(r"\.[a-z]{3,4}$", "", held.origin.title)
    name = origin.options.get("sheet", "") if origin.has_other_sheets else file_name
    return name[:_LONGEST_CLASS_NAME] or "My class"


def keep_or_forget(request: Request, held: ClassList) -> Reply:
    """What either action stores and says. For any other, the reply is empty."""
    if request.action == "list-forget":
        name = request.inputs.get("value", "")
        return Reply(save={CLASSES.key(name): None}, undo=f"Forgot {name}.")
    if request.action != "list-keep":
        return Reply()
    if not 0 < len(held.names) <= _LARGEST_CLASS:
        return Reply(error=InputError(f"A kept class has from 1 to {_LARGEST_CLASS:,} names.", "class"))
    name = " ".join(request.inputs.get("class", "").split())[:_LONGEST_CLASS_NAME] or _usual_name(held)
    reply = Reply(save=request.store.put(CLASSES, name, KeptClass(held.names)), focus="#list-keep")
    if request.store.get(CLASSES, name):
        return replace(reply, undo=f"Replaced the class that was kept as {name}.")
    return replace(reply, toast=f"Kept as {name}.")
