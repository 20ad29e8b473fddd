"""What stands between the page and every view that uses the class list."""

from collections.abc import Callable
from dataclasses import replace

from solver.class_list.actions import change_for
from solver.class_list.current_list import CURRENT, ClassList
from solver.class_list.intake import REFILL_BOX, Change, box_refilled
from solver.class_list.migration import migrated
from solver.class_list.sources import without_sources
from solver.class_list.views.kept import keep_or_forget
from solver.class_list.views.panel import list_panel
from solver.class_list.views.reading import question_view
from solver.errors import InputError
from solver.lists import AmbiguousListError
from solver.store import Writes
from solver.web.markup import Element, el
from solver.web.protocol import Reply, Request
from solver.web.undo import with_own_step

# Is given the list's panel, to place where it suits. It reads the list from the store.
ListView = Callable[[Request, Element | None], Reply]

# They pick from the list that was there, or stand in its place.
_OUTDATED_FIELDS = ("search", "show", "ask", "census")


def with_list(request: Request, view: ListView, *, is_needed: bool = True, is_open: bool = False) -> Reply:
    """The view's reply, once any new file, text or edit is in the list.

    If the list `is_needed` and cannot be read yet, a question or a message comes in the view's place.
    """
    save, fields = migrated(request)
    before = request.after(save).with_fields(fields)
    change = box_refilled(before, change_for(before))
    writes = _writes(before, change.class_list)
    changes = fields | change.fields
    if writes and request.action.startswith("list-"):
        changes |= {name: None for name in _OUTDATED_FIELDS if name in request.fields}
    step = Reply(save=writes)
    if writes:
        step = with_own_step(before, step, change.undo, REFILL_BOX, continues=change.continues)
    after = before.after(step.save).with_fields(changes)
    if change.is_blocked and is_needed:
        reply = _question_or_message(after, change)
    else:
        reply = _answer(after, view, change, is_open)
    # A pupil's page has no Undo bar. Its step is for a teacher who tries the link, and then leaves the page.
    undo = reply.undo or ("" if request.flag("pupil") else step.undo)
    return replace(
        reply, save={**save, **step.save, **reply.save}, fields=changes | dict(reply.fields), undo=undo
    )


def with_panel(reply: Reply, panel: Element | None) -> Reply:
    """The reply with the list's panel at its head."""
    return replace(reply, html=reply.html and reply.html.with_first_child(panel))


def _writes(request: Request, class_list: ClassList) -> Writes:
    if class_list == (request.store.get(CURRENT) or ClassList()):
        return {}
    return {CURRENT.key(): None} if class_list == ClassList() else request.store.put(CURRENT, "", class_list)


def _question_or_message(request: Request, change: Change) -> Reply:
    if isinstance(change.error, AmbiguousListError):
        return Reply(el("div", question_view(change.error)), say="The list needs an answer first.")
    return Reply(el("div", el("div.list-unread")), error=change.error)


def _answer(request: Request, view: ListView, change: Change, is_open: bool) -> Reply:
    kept = keep_or_forget(request, change.class_list)
    if request.action.startswith("list-"):
        request = replace(request.after(kept.save), action="", inputs={})
    panel = None if request.flag("pupil") else list_panel(request, change.class_list, is_open)
    try:
        reply = view(without_sources(request), panel)
    except InputError as error:  # raising it would lose the change to the list
        reply = Reply(None if request.action else el("div"), error=error)
    if kept.save:
        reply = replace(reply, save=kept.save, toast=kept.toast, undo=kept.undo, focus=kept.focus)
    return replace(reply, error=kept.error or (None if change.is_blocked else change.error) or reply.error)
