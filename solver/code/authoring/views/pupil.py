"""Code for a teacher's set, which comes in a link or a file and is then kept, so it is needed only once."""

from dataclasses import replace

from solver.code.authoring.library import received, saved_sets, set_in_file, teachers_set
from solver.code.authoring.naming import NAME
from solver.code.authoring.saved import SAVED_SETS, SavedSet
from solver.code.authoring.views.parts import (
    ago,
    chosen_file,
    editor_address,
    file_chooser,
    going_to,
    tasks_address,
)
from solver.code.judge.set_file import read_set
from solver.code.packing import unpacked
from solver.code.views.verdict import paragraph_html
from solver.code.views.view import present
from solver.errors import InputError
from solver.web.markup import Element, el
from solver.web.protocol import Reply, Request, address

_LINK_ONLY = {"file": None, "made": None}
_UPDATED = "These tasks have been updated. Your code is kept: check it again."
_NOT_UPDATED = "The link has another version of these tasks. The one in this browser is shown."
_MISSING = "This browser does not have those tasks. Follow your teacher’s link again, or open their file."


def code(request: Request) -> Reply:
    try:
        if request.action == "open-set":
            exercises = set_in_file(*chosen_file(request))
            return going_to(tasks_address(exercises.name), received(request.store, exercises))
        if request.text("file"):
            return _from_link(request)
    except InputError as error:
        return Reply(_chooser(request, str(error)))
    return _tasks(request)


def _from_link(request: Request) -> Reply:
    """Keep the set, and take it out of the address, which is sent to Python with every key."""
    name, store = request.text("set"), request.store
    source = unpacked(request.text("file"))
    if not NAME.fullmatch(name) or not request.text("made").isdecimal():
        raise InputError("This link is damaged. Ask for it again.")
    sent = min(int(request.text("made")[:12]), request.now)
    held, writes = store.get(SAVED_SETS, name), received(store, read_set(source, name), sent)
    reply = _tasks(request.after(writes).with_fields(_LINK_ONLY))
    toast = ""
    if held and held.source != source:
        toast = _UPDATED if writes else _NOT_UPDATED
    return replace(reply, save={**writes, **reply.save}, fields={**_LINK_ONLY, **reply.fields}, toast=toast)


def _tasks(request: Request) -> Reply:
    name = request.text("set")
    saved, exercises = request.store.get(SAVED_SETS, name), teachers_set(request.store, name)
    if not (saved and exercises):
        return Reply(_chooser(request, _MISSING if name else ""))
    reply = present(request, exercises)
    if reply.html is None:
        return reply
    if saved.is_own:
        way_out = el("a.button", "Back to editing", href=editor_address(name))
    else:
        way_out = el("a.button", "Other sets", href=address("set", "code", {}))
    heading = el(
        "div.set-heading",
        el("h2", exercises.title),
        el("div.note", map(paragraph_html, exercises.introduction)),
        not request.flag("pupil") and way_out,
    )
    return replace(reply, html=el("div", heading, reply.html))


def _chooser(request: Request, problem: str) -> Element:
    rows = [_row(request, name, saved) for name, saved in saved_sets(request.store).items() if saved.source]
    return el(
        "div.own-sets",
        bool(problem) and el("p.banner.problem", problem, role="alert"),
        el("h2", "Tasks from your teacher"),
        el("ul.set-list", rows)
        if rows
        else el("p", "Follow your teacher’s link, and its tasks will be kept here."),
        el("div.row", file_chooser("Open a teacher’s file")),
    )


def _row(request: Request, name: str, saved: SavedSet) -> Element:
    when = bool(saved.updated) and el("span.note", f"Set {ago(request.now - saved.updated)}")
    return el("li", el("a", el("b", saved.title), " ", when, href=tasks_address(name)))
