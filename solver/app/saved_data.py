"""The Saved data page: what is kept in this browser, and exporting and importing all of it."""

from collections import Counter, defaultdict
from datetime import date

from solver.class_list.classes import kept_classes
from solver.code.authoring.saved import SAVED_SETS
from solver.code.marking.assignment import ASSIGNMENTS
from solver.code.saved import code_summary
from solver.errors import InputError
from solver.lists.files import check_size, decode
from solver.play.days import days_played
from solver.play.saved import describe, records
from solver.play.stage import Stage
from solver.play.streaks import streak
from solver.prose import counted, listed
from solver.store import Store, Writes, is_aside, people, set_aside
from solver.store.export import exported, imported, read_export
from solver.web.markup import Child, Element, el
from solver.web.own_words import own_words_of
from solver.web.people import shown_name, switch_button
from solver.web.protocol import Download, Reply, Request
from solver.web.widgets import action_button, disclosure


def solve(request: Request) -> Reply:
    if request.action == "export":
        file = Download(f"letterbench-{request.today}.json", "application/json", exported(request.store))
        return Reply(download=file, toast="Exported.")
    try:
        writes, report = _act(request)
    except InputError as error:
        return Reply(_page(request, ""), error=error)
    if request.action == "import":
        return Reply(_page(request.after(writes), report), save=writes, say=report)
    return Reply(_page(request.after(writes), ""), save=writes, undo=report)


def _act(request: Request) -> tuple[Writes, str]:
    key, store = request.inputs.get("value", ""), request.store
    entries, origins = store.entries, store.things_set_aside()
    match request.action:
        case "import":
            return _import(request)
        case "delete" if key in entries:
            title = _title(store, origins.get(key, key), entries[key])
            return {key: None}, f"Deleted: {title or key[:80]}."
        case "delete-person" if key in people.parked(store):
            keys = (people.parked_key(key, each) for each in people.parked(store)[key])
            return dict.fromkeys(keys), f"Deleted the games and code of: {shown_name(key)}."
        case "restore" if key in origins:
            origin = origins[key]
            displaced = set_aside(origin, entries[origin]) if origin in entries else {}
            report = "Restored, and the copy that was in use is set aside." if displaced else "Restored."
            return {key: None, origin: entries[key], **displaced}, report
    return {}, ""


def _import(request: Request) -> tuple[Writes, str]:
    upload = request.uploads["export"]
    try:
        check_size(upload.size)
        text = decode(upload.read())[0]
    except InputError as error:
        raise InputError(f"{upload.name}: {error}", "export") from None
    writes, outcomes = imported(request.store, read_export(text, upload.name))
    if not outcomes:
        return {}, "That export is empty."
    details = listed(f"{count:,} {outcome}" for outcome, count in outcomes.items())
    report = f"Imported {counted(outcomes.total(), 'item')}: {details}."
    before, after = people.parked(request.store), people.parked(request.store.after(writes))
    if others := [shown_name(name) for name in after if after[name] != before.get(name)]:
        report += f" To see the work of {listed(others, 'or')}, change person under “Sharing this device”."
    return writes, report


def _title(store: Store, key: str, text: str) -> str | None:
    """What to call a text that belongs under a key, or None if it cannot be read."""
    kind = store.kind_of(key)
    if kind is None or (value := kind.decode(text)) is None:
        return None
    return kind.title(kind.name(key), value)


def _page(request: Request, report: str) -> Element:
    chooser = el("input", type="file", name="export", id="saved-file", data_action="import")
    store = request.store
    is_empty = not store.lasting()
    return el(
        "div.saved-data",
        el("h2", "In this browser"),
        el("p", "Nothing is saved yet.")
        if is_empty
        else el("ul", [el("li", line) for line in _contents(request)]),
        el(
            "div.row",
            action_button(
                "Export", "export", "primary", id="saved-export", aria_disabled=is_empty and "true"
            ),
            el("label.button.file", "Import a file", chooser),
            id="saved-actions",
        ),
        bool(report) and el("p.banner", report),
        el(
            "p.note",
            "An import loses nothing, and never ends a game that is open here. "
            "An export includes everyone’s games and code, and the names in any class, quiz or marks.",
        ),
        [
            disclosure(heading.split()[0].lower(), f"{heading} ({len(rows)})", el("ul.play-list", rows))
            for heading, rows in _rows_by_heading(request).items()
        ],
        _people(request),
        _set_aside(store),
    )


def _rows_by_heading(request: Request) -> dict[str, list[Element]]:
    store, rows = request.store, defaultdict(list)
    for key, record in records(store, request.now):
        if record.game.stage.is_unfinished:
            tool = store.tools[record.tool].title if record.tool in store.tools else ""
            rows["Unfinished games"].append(_row(f"{tool}: {describe(record)}", key, False))
    for key in store.lasting():
        kind = store.kind_of(key)
        if kind and kind.heading and (value := store.read(key)) is not None:
            rows[kind.heading].append(_row(kind.title(kind.name(key), value), key, False))
    return rows


def _contents(request: Request) -> list[str]:
    store = request.store
    stages = Counter(record.game.stage for _, record in records(store, request.now))
    unfinished = sum(count for stage, count in stages.items() if stage.is_unfinished)
    lines = []
    if store.get(people.CURRENT):
        lines.append(f"Whose games and code these are: {shown_name(people.current(store))}.")
    if stages:
        lines.append(f"{counted(stages[Stage.OVER], 'finished game')}, and {unfinished:,} unfinished.")
    for tool in request.tools.values():
        for daily in tool.dailies:
            days = days_played(store, daily.name)
            if days.played:
                played = counted(len(days.played), "daily puzzle")
                run = counted(streak(days.days, date.fromisoformat(request.today)), "day")
                title = f"{tool.title} ({daily.title})" if len(tool.dailies) > 1 else tool.title
                lines.append(f"{title}: {played} played, and a streak of {run}.")
    lines += code_summary(store)
    if sets := store.all(SAVED_SETS):
        own_sets = sum(saved.is_own for saved in sets.values())
        lines.append(f"{counted(len(sets), 'exercise set')}, with {own_sets:,} written here.")
    if marked := store.all(ASSIGNMENTS):
        lines.append(f"{counted(len(marked), 'assignment')}, with pupils’ names, code and marks.")
    if kept := kept_classes(store):
        lines.append(f"{'Classes' if len(kept) > 1 else 'Class'}: {listed(kept)}.")
    own = own_words_of(request)
    if own.own_list:
        lines.append(f"Your word list, {own.own_list.name}: {counted(own.own_list.count, 'word')}.")
    if own.changes.added or own.changes.banned:
        lines.append(
            f"{counted(len(own.changes.added), 'word')} added, and {len(own.changes.banned):,} banned."
        )
    in_use = (key for key in store.lasting() if not (is_aside(key) or people.is_parked(key)))
    if unreadable := sum(store.read(key) is None for key in in_use):
        lines.append(f"{counted(unreadable, 'item')} that this release cannot read, and leaves alone.")
    return lines


def _people(request: Request) -> Child:
    rows = [
        el(
            "li",
            el("span", f"{shown_name(name)}: {counted(len(work), 'item')}"),
            action_button("Delete", "delete-person", value=name, aria_label=f"Delete {shown_name(name)}"),
        )
        for name, work in people.parked(request.store).items()
    ]
    return [
        el("h2", "Sharing this device"),
        el("p.note", "Each person has their own games, streaks and code. Words and classes are shared."),
        el("div.row", switch_button(request)),
        bool(rows) and disclosure("people", f"Other people ({len(rows)})", el("ul.play-list", rows)),
    ]


def _set_aside(store: Store) -> Child:
    rows = []
    for key, origin in store.things_set_aside().items():
        title = _title(store, origin, store.entries[key])
        rows.append(_row(title or f"{origin[:80]} (damaged, or from a newer Letterbench)", key, bool(title)))
    return bool(rows) and [
        el("h2", "Set aside"),
        el(
            "p.note",
            "These could not be read, or differ from the copy in use. They are kept, and exported too.",
        ),
        el("ul.play-list", rows),
    ]


def _row(title: str, key: str, can_restore: bool) -> Element:
    return el(
        "li",
        el("span", title),
        can_restore and action_button("Restore", "restore", value=key, aria_label=f"Restore {title}"),
        action_button("Delete", "delete", value=key, aria_label=f"Delete {title}"),
    )
