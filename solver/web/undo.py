"""No slip loses anything: a destructive action can be undone or, where it cannot, is confirmed first.

To offer an undo, a view returns `Reply(undo="Deleted.")`. The session keeps an `Undo` of that reply.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from solver.web.markup import Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button

TAKE_BACK = "take-back"  # the action of the page's Undo button


@dataclass(frozen=True)
class Undo:
    """What a reply wrote, and what it wrote over. None stands for nothing."""

    written: Mapping[str, str | None]
    saved_before: Mapping[str, str | None]
    fields_before: Mapping[str, str | None]

    @classmethod
    def of(cls, request: Request, reply: Reply) -> "Undo":
        return cls(
            dict(reply.save),
            {key: request.saved.get(key) for key in reply.save},
            {name: request.fields.get(name) for name in reply.fields},
        )


def take_back(request: Request, undo: Undo | None) -> Reply:
    """Put things as they were, unless that would lose later work, as from another tab."""
    if undo is None or any(request.saved.get(key) != text for key, text in undo.written.items()):
        return Reply(toast="That can no longer be undone.")
    return Reply(save=undo.saved_before, fields=undo.fields_before, toast="Undone.")


def confirmation(title: str, text: str, yes: str, action: str, no: str) -> Element:
    """A dialog that asks before `action`. The harmless choice has the focus, so a stray Enter is safe."""
    keep = el("button.primary", no, type="button", data_closes=True, autofocus=True)
    return el(
        "div.confirmation",
        el("h2", title),
        el("p", text),
        el("div.row", keep, action_button(yes, action, data_closes=True)),
    )
