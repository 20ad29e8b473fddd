"""The Saved data page: what is kept in this browser, and exporting and importing all of it."""

import json
from collections import Counter
from dataclasses import replace
from datetime import date

from solver.app.worksheets.sheets import TITLES
from solver.errors import InputError
from solver.lists.files import check_size, decode
from solver.play import saved
from solver.play.daily import streak
from solver.play.saved import Changes, Saved
from solver.play.stage import Stage
from solver.prose import counted, listed
from solver.web import own_words
from solver.web.markup import Child, Element, el
from solver.web.play.table import describe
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
    try:
        changes, report = _act(request)
    except InputError as error:
        return Reply(_page(request, request.saved, ""), error=error)
    return Reply(_page(request, saved.applied(request.saved, changes), report), save=changes, say=report)


def _act(request: Request) -> tuple[Changes, str]:
    key = request.inputs.get("value", "")
    origins = dict(saved.things_set_aside(request.saved))
    match request.action:
        case "import":
            return _imported(_read_export(request), request.saved)
        case "delete" if key in request.saved:
            return {key: None}, "Deleted."
        case "restore" if key in origins:
            origin = origins[key]
            displaced = saved.set_aside(origin, request.saved[origin]) if origin in request.saved else {}
            report = "Restored, and the copy that was in use is set aside." if displaced else "Restored."
            return {key: None, origin: request.saved[key], **displaced}, report
    return {}, ""


def _read_export(request: Request) -> Saved:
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


def _imported(entries: Saved, ours: Saved) -> tuple[Changes, str]:
    """Add what is new and merge what can be merged. Anything else is set aside, so nothing is lost."""
    changes: Changes = {}
    outcomes = Counter[str]()
    for key, theirs in entries.items():
        mine = ours.get(key)
        if mine == theirs:
            outcome = "already here"
        elif mine is None and (_is_readable(key, theirs) or saved.is_aside(key)):
            outcome, changes[key] = "added", theirs
        elif mine is not None and (both := _merged(key, mine, theirs)):
            outcome, changes[key] = "merged", both
        else:
            outcome = "set aside"
            changes |= saved.set_aside(key, theirs)
        outcomes[outcome] += 1
    details = listed(f"{count:,} {outcome}" for outcome, count in outcomes.items())
    return (
        changes,
        f"Imported {counted(len(entries), 'item')}: {details}." if entries else "That export is empty.",
    )


def _is_readable(key: str, text: str) -> bool:
    if key in _WORD_KEYS:
        return bool(text) and not own_words.kept({key: text}).unreadable
    return saved.decoded(key, text) is not None


def _merged(key: str, ours: str, theirs: str) -> str | None:
    if key != own_words.CHANGES_KEY:
        return saved.merged(key, ours, theirs)
    if not (_is_readable(key, ours) and _is_readable(key, theirs)):
        return None
    one, other = (own_words.kept({key: text}).changes for text in (ours, theirs))
    added, banned = {*one.added, *other.added}, {*one.banned, *other.banned}
    if added & banned:
        return None
    return own_words.encoded(replace(one, added=tuple(sorted(added)), banned=tuple(sorted(banned))))


def _page(request: Request, kept: Saved, report: str) -> Element:
    chooser = el("input", type="file", name="export", id="saved-file", data_action="import")
    unfinished = [(key, record) for key, record in saved.records(kept) if record.game.stage.is_unfinished]
    games = [
        _row(f"{TITLES.get(record.tool, '')}: {describe(record)}", key, False) for key, record in unfinished
    ]
    return el(
        "div.saved-data",
        el("h2", "In this browser"),
        el("ul", [el("li", line) for line in _contents(request, kept)])
        if kept
        else el("p", "Nothing is saved yet."),
        el(
            "div.row",
            action_button(
                "Export", "export", "primary", id="saved-export", aria_disabled=not kept and "true"
            ),
            el("label.button.file", "Import a file", chooser),
            id="saved-actions",
        ),
        bool(report) and el("p.banner", report),
        el(
            "p.note",
            "An import only adds to what is here. An export includes the names in any quiz.",
        ),
        bool(games)
        and disclosure("unfinished", f"Unfinished games ({len(games)})", el("ul.play-list", games)),
        _set_aside(kept),
    )


def _contents(request: Request, kept: Saved) -> list[str]:
    stages = Counter(record.game.stage for _, record in saved.records(kept))
    unfinished = sum(count for stage, count in stages.items() if stage.is_unfinished)
    lines = [f"{counted(stages[Stage.OVER], 'finished game')}, and {unfinished:,} unfinished."]
    for tool, title in TITLES.items():
        if days := saved.days_played(kept, tool).days:
            run = counted(streak(days, date.fromisoformat(request.today)), "day")
            lines.append(f"{title}: {counted(len(days), 'daily puzzle')} played, and a streak of {run}.")
    own = own_words.kept(kept)
    if own.own_list:
        lines.append(f"Your word list, {own.own_list.name}: {counted(own.own_list.count, 'word')}.")
    if own.changes.added or own.changes.banned:
        lines.append(
            f"{counted(len(own.changes.added), 'word')} added, and {len(own.changes.banned):,} banned."
        )
    if unreadable := sum(not (saved.is_aside(key) or _is_readable(key, text)) for key, text in kept.items()):
        lines.append(f"{counted(unreadable, 'item')} that this release cannot read, and leaves alone.")
    return lines


def _set_aside(kept: Saved) -> Child:
    rows = []
    for key, origin in saved.things_set_aside(kept):
        entry, is_readable = saved.decoded(origin, kept[key]), _is_readable(origin, kept[key])
        title = describe(entry) if isinstance(entry, saved.Record) else _WORD_KEYS.get(origin, origin[:80])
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
