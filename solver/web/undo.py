"""No slip loses anything: a destructive action can be undone or, where it cannot, is confirmed first.

`Reply(undo="Deleted.")` shows an Undo button. `Reply(undoable=True)` shows none, for a view that has its own
button with the action TAKE_BACK. Either way the session records the step.
"""

from dataclasses import replace

from solver.store import undo
from solver.web.markup import Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button

TAKE_BACK = "take-back"


def with_step_recorded(request: Request, reply: Reply) -> Reply:
    has_own_step = any(key.startswith(undo.STEPS.prefix) for key in reply.save)
    if has_own_step or not (reply.undo or reply.undoable):
        return reply
    fields_before = {name: request.fields.get(name) for name in reply.fields}
    step = undo.recorded(request.store, _screen(request), reply.save, fields_before)
    return replace(reply, save={**reply.save, **step})


def with_own_step(
    request: Request, reply: Reply, done: str, fields: dict[str, str | None], *, continues: bool = False
) -> Reply:
    """A reply whose Undo sets these `fields`, for a view whose former fields must not be stored.

    If it `continues` the latest step, as one key does another, Undo takes back both.
    """
    store, screen, superseded = request.store, _screen(request), {}
    if continues and (found := undo.latest(store, screen)) and found[1].written.keys() <= reply.save.keys():
        store, superseded = store.after(found[1].saved_before), {found[0]: None}
    if not done or (continues and not superseded):
        return reply
    step = undo.recorded(store, screen, reply.save, fields)
    return replace(reply, save={**reply.save, **superseded, **step}, undo=done)


def can_take_back(request: Request) -> bool:
    return undo.latest(request.store, _screen(request)) is not None


def take_back(request: Request) -> Reply:
    """Put things as they were before this screen's last step. The page then asks for the view again."""
    found = undo.latest(request.store, _screen(request))
    if found is None:
        return Reply(toast="That can no longer be undone.")
    key, step = found
    return Reply(
        save={**step.saved_before, key: None}, fields=step.fields_before, toast="Undone.", stale=True
    )


def _screen(request: Request) -> str:
    return f"{request.tool}/{request.mode}"


def confirmation(title: str, text: str, yes: str, action: str, no: str) -> Element:
    """A dialog that asks before `action`. The harmless choice has the focus, so a stray Enter is safe."""
    keep = el("button.primary", no, type="button", data_closes=True, autofocus=True)
    return el(
        "div.confirmation",
        el("h2", title),
        el("p", text),
        el("div.row", keep, action_button(yes, action, data_closes=True)),
    )
