"""Your exercises: the sets that were written in this browser, and the ways to start another."""

from solver.code.authoring.examples import EXAMPLES
from solver.code.authoring.library import reading, rewritten, saved_sets
from solver.code.authoring.naming import name_of_file, unused_name
from solver.code.authoring.saved import SAVED_SETS, SavedSet
from solver.code.authoring.views import editor
from solver.code.authoring.views.parts import ago, chosen_file, editor_address, file_chooser, going_to
from solver.code.judge.set_file import MAX_SET, MAX_TASKS
from solver.code.judge.tasks import ExerciseSet
from solver.errors import InputError
from solver.web.markup import Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button


def solve(request: Request) -> Reply:
    name = request.text("set")
    saved = request.store.get(SAVED_SETS, name)
    if saved and saved.is_own:
        return editor.present(request, name)
    try:
        return _act(request, is_lost=bool(name))
    except InputError as error:
        return Reply(_page(request), error=error)


def _act(request: Request, *, is_lost: bool) -> Reply:
    value = request.inputs.get("value", "")
    saved = request.store.get(SAVED_SETS, value)
    match request.action:
        case "start" if value in EXAMPLES:
            return _started(request, EXAMPLES[value].source)
        case "duplicate" if saved and saved.is_own:
            return _started(request, saved.text, toast="This is a new set, with its own link.")
        case "open-set":
            return _open(request)
        case "delete" if saved:
            writes = {SAVED_SETS.key(value): None}
            return Reply(_page(request.after(writes)), save=writes, undo=f"Deleted “{saved.title}”.")
    if is_lost:
        raise InputError("That set was not written in this browser. To edit it here, open its file.")
    return Reply(_page(request))


def _started(request: Request, text: str, name: str = "", toast: str = "") -> Reply:
    name = name or unused_name(request.store, f"{request.now} {text}")
    return going_to(editor_address(name), rewritten(request.store, name, text, request.now), toast)


def _open(request: Request) -> Reply:
    """Edit a file, even one with a fault. It never replaces a set that was written here."""
    path, text = chosen_file(request)
    exercises = reading(request.store, "", text)
    name = name_of_file(path, exercises.title if isinstance(exercises, ExerciseSet) else "")
    held = request.store.get(SAVED_SETS, name)
    if not held or not held.is_own:
        return _started(request, text, name)
    if held.text == text:
        return Reply(go=editor_address(name))
    advice = f"Opened as a new set. To correct “{held.title}” instead, use Open in its editor."
    return _started(request, text, toast=advice)


def _page(request: Request) -> Element:
    rows = [
        _row(name, saved, request.now) for name, saved in saved_sets(request.store).items() if saved.is_own
    ]
    starts = [
        action_button([el("b", example.title), " ", el("span.note", example.blurb)], "start", value=key)
        for key, example in EXAMPLES.items()
    ]
    return el(
        "div.own-sets",
        el(
            "p.rules",
            "Write Python tasks of your own, and send them to your class as a link. "
            "Pupils get Run, Step through, and a Check that names their mistakes.",
        ),
        bool(rows) and [el("h2", "Your sets"), el("ul.set-list", rows)],
        el("h2", "Start another from" if rows else "Start from"),
        el("div.set-starts", starts),
        el("div.row", file_chooser("Open a file")),
        el(
            "p.note",
            f"A set is one Python file, of up to {MAX_TASKS} tasks and {MAX_SET:,} characters. "
            "It is saved in this browser, and none of it runs until you press Check.",
        ),
    )


def _row(name: str, saved: SavedSet, now: float) -> Element:
    changed = el("span.note", f"Changed {ago(now - saved.updated)}")
    return el(
        "li",
        el("a", el("b", saved.title), " ", changed, href=editor_address(name)),
        action_button("Duplicate", "duplicate", value=name, aria_label=f"Duplicate {saved.title}"),
        action_button("Delete", "delete", value=name, aria_label=f"Delete {saved.title}"),
    )
