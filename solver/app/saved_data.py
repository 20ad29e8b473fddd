"""The Saved data page: what is kept in this browser, and exporting and importing all of it."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from solver.errors import InputError
from solver.lists.files import check_size, decode
from solver.play import saved
from solver.play.saved import Entries, Store, Writes
from solver.play.stage import Stage
from solver.play.streaks import streak
from solver.prose import counted, listed
from solver.web import own_words
from solver.web.class_list import classes
from solver.web.code import work
from solver.web.markup import Child, Element, el
from solver.web.play.overview import describe, store_of
from solver.web.protocol import Download, Reply, Request
from solver.web.widgets import action_button, disclosure

_FORMAT, _VERSION = "letterbench-saved-data", 1
_WORD_KEYS = {own_words.LIST_KEY: "A word list", own_words.CHANGES_KEY: "Added and banned words"}


def solve(request: Request) -> Reply:
    if request.action == "export":
        export = {"format": _FORMAT, "version": _VERSION, "entries": dict(sorted(request.saved.items()))}
        name = f"letterbench-{request.today}.json"
        return Reply(
            download=Download(name, "application/json", json.dumps(export, indent=1)), toast="Exported."
        )
    store = store_of(request)
    try:
        writes, report = _act(request, store)
    except InputError as error:
        return Reply(_page(request, store, ""), error=error)
    if request.action == "import":
        return Reply(_page(request, store.after(writes), report), save=writes, say=report)
    return Reply(_page(request, store.after(writes), ""), save=writes, undo=report)


def _act(request: Request, store: Store) -> tuple[Writes, str]:
    key = request.inputs.get("value", "")
    origins = dict(store.things_set_aside())
    match request.action:
        case "import":
            return _imported(_read_export(request), store)
        case "delete" if key in request.saved:
            return {key: None}, f"Deleted: {_title(store, origins.get(key, key), request.saved[key])}."
        case "restore" if key in origins:
            origin = origins[key]
            displaced = saved.set_aside(origin, request.saved[origin]) if origin in request.saved else {}
            report = "Restored, and the copy that was in use is set aside." if displaced else "Restored."
            return {key: None, origin: request.saved[key], **displaced}, report
    return {}, ""


def _read_export(request: Request) -> Entries:
    upload = request.uploads["export"]
    try:
        check_size(upload.size)
        data = json.loads(decode(upload.read())[0])
    except InputError as error:
        raise InputError(f"{upload.name}: {error}", "export") from None
    except (ValueError, RecursionError):
        raise InputError(
            f"{upload.name} is not a Letterbench export, or has been cut short.", "export"
        ) from None
    if not isinstance(data, dict) or data.get("format") != _FORMAT:
        raise InputError(f"{upload.name} is not a Letterbench export.", "export")
    version, entries = data.get("version"), data.get("entries")
    if isinstance(version, int) and version > _VERSION:
        message = (
            f"{upload.name} comes from a newer Letterbench. Reload this page to update it, then try again."
        )
        raise InputError(message, "export")
    if (
        version != _VERSION
        or not isinstance(entries, dict)
        or not all(isinstance(text, str) for text in entries.values())
    ):
        raise InputError(f"{upload.name} is damaged, so nothing was imported.", "export")
    return entries


def _imported(entries: Entries, store: Store) -> tuple[Writes, str]:
    """Add what is new and merge what can be merged. Anything else is set aside, so nothing is lost."""
    writes: Writes = {}
    outcomes = Counter[str]()
    for key, theirs in entries.items():
        mine = store.entries.get(key)
        if mine == theirs:
            outcome = "already here"
        elif mine is None and (_is_readable(store, key, theirs) or saved.is_aside(key)):
            outcome, writes[key] = "added", theirs
        elif mine is not None and (both := _merged(store, key, mine, theirs)):
            outcome = "merged"
            writes |= both
        else:
            outcome = "set aside"
            writes |= saved.set_aside(key, theirs)
        outcomes[outcome] += 1
    details = listed(f"{count:,} {outcome}" for outcome, count in outcomes.items())
    return (
        writes,
        f"Imported {counted(len(entries), 'item')}: {details}." if entries else "That export is empty.",
    )


def _is_readable(store: Store, key: str, text: str) -> bool:
    if key in _WORD_KEYS:
        return bool(text) and not own_words.kept({key: text}).unreadable
    if classes.is_class(key):
        return classes.decoded(key, text) is not None
    if work.is_work(key):
        return work.decoded(text) is not None
    return store.decoded(key, text) is not None


def _title(store: Store, key: str, text: str) -> str:
    if isinstance(entry := store.decoded(key, text), saved.Record):
        return describe(entry)
    if classes.is_class(key) and (kept := classes.decoded(key, text)):
        return f"The class {kept.name}, of {counted(len(kept.names), 'name')}"
    if work.is_work(key):
        return work.title(key, store.tools)
    return _WORD_KEYS.get(key, key[:80])


def _merged(store: Store, key: str, ours: str, theirs: str) -> Writes | None:
    """The writes that make two copies one, or None if that would lose something."""
    if not (_is_readable(store, key, ours) and _is_readable(store, key, theirs)):
        return None
    if work.is_work(key):
        return work.imported(key, ours, theirs)
    both = _merged_changes(ours, theirs) if key == own_words.CHANGES_KEY else store.merged(key, theirs)
    return {key: both} if both else None


def _merged_changes(ours: str, theirs: str) -> str | None:
    one, other = (own_words.kept({own_words.CHANGES_KEY: text}).changes for text in (ours, theirs))
    added, banned = {*one.added, *other.added}, {*one.banned, *other.banned}
    if added & banned:
        return None
    return own_words.encoded(replace(one, added=tuple(sorted(added)), banned=tuple(sorted(banned))))


def _page(request: Request, store: Store, report: str) -> Element:
    chooser = el("input", type="file", name="export", id="saved-file", data_action="import")
    unfinished = [(key, record) for key, record in store.records() if record.game.stage.is_unfinished]
    titles = {name: tool.title for name, tool in request.tools.items()}
    games = [
        _row(f"{titles.get(record.tool, '')}: {describe(record)}", key, False) for key, record in unfinished
    ]
    return el(
        "div.saved-data",
        el("h2", "In this browser"),
        el("ul", [el("li", line) for line in _contents(request, store)])
        if store.entries
        else el("p", "Nothing is saved yet."),
        el(
            "div.row",
            action_button(
                "Export", "export", "primary", id="saved-export", aria_disabled=not store.entries and "true"
            ),
            el("label.button.file", "Import a file", chooser),
            id="saved-actions",
        ),
        bool(report) and el("p.banner", report),
        el(
            "p.note",
            "An import loses nothing, and never ends a game that is open here. "
            "An export includes your code, and the names in any class or quiz.",
        ),
        _folded("Unfinished games", games),
        _folded("Classes", _rows_of(store, classes.is_class)),
        _folded("Code", _rows_of(store, work.is_work)),
        _set_aside(store),
    )


def _folded(title: str, rows: Sequence[Element]) -> Child:
    key = title.split()[0].lower()
    return bool(rows) and disclosure(key, f"{title} ({len(rows)})", el("ul.play-list", rows))


def _rows_of(store: Store, is_of_kind: Callable[[str], bool]) -> list[Element]:
    return [
        _row(_title(store, key, text), key, False)
        for key, text in sorted(store.entries.items())
        if is_of_kind(key) and _is_readable(store, key, text)
    ]


def _contents(request: Request, store: Store) -> list[str]:
    stages = Counter(record.game.stage for _, record in store.records())
    unfinished = sum(count for stage, count in stages.items() if stage.is_unfinished)
    lines = (
        [f"{counted(stages[Stage.OVER], 'finished game')}, and {unfinished:,} unfinished."] if stages else []
    )
    for tool in request.tools.values():
        for daily in tool.dailies:
            days = store.days_played(daily.name)
            if days.played:
                played = counted(len(days.played), "daily puzzle")
                run = counted(streak(days.days, date.fromisoformat(request.today)), "day")
                title = f"{tool.title} ({daily.title})" if len(tool.dailies) > 1 else tool.title
                lines.append(f"{title}: {played} played, and a streak of {run}.")
    lines += work.summary(store.entries, store.tools)
    if kept := classes.kept_classes(store.entries):
        lines.append(f"{'Classes' if kept[1:] else 'Class'}: {listed(each.name for each in kept)}.")
    own = own_words.kept(store.entries)
    if own.own_list:
        lines.append(f"Your word list, {own.own_list.name}: {counted(own.own_list.count, 'word')}.")
    if own.changes.added or own.changes.banned:
        lines.append(
            f"{counted(len(own.changes.added), 'word')} added, and {len(own.changes.banned):,} banned."
        )
    if unreadable := sum(
        not (saved.is_aside(key) or _is_readable(store, key, text)) for key, text in store.entries.items()
    ):
        lines.append(f"{counted(unreadable, 'item')} that this release cannot read, and leaves alone.")
    return lines


def _set_aside(store: Store) -> Child:
    rows = []
    for key, origin in store.things_set_aside():
        text = store.entries[key]
        title, is_readable = _title(store, origin, text), _is_readable(store, origin, text)
        rows.append(
            _row(title + ("" if is_readable else " (damaged, or from a newer Letterbench)"), key, is_readable)
        )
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
