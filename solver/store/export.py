"""The export: everything that is stored, as one file. An import loses nothing."""

import json
from collections import Counter
from dataclasses import replace

from solver.errors import InputError
from solver.store import people
from solver.store.kind import TAB
from solver.store.store import Entries, Store, Writes, is_aside, set_aside

_FORMAT, _VERSION = "letterbench-saved-data", 1


def exported(store: Store) -> str:
    return json.dumps({"format": _FORMAT, "version": _VERSION, "entries": store.lasting()}, indent=1)


def is_export(text: str) -> bool:
    return _FORMAT in text[:100] and text.lstrip().startswith("{")


def read_export(text: str, name: str) -> Entries:
    """The entries in the text of the file `name`."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(f"{name} is not a Letterbench export, or has been cut short.", "export") from None
    match data:
        case {"format": format_name} if format_name == _FORMAT:
            version, entries = data.get("version"), data.get("entries")
        case _:
            raise InputError(f"{name} is not a Letterbench export.", "export")
    if isinstance(version, int) and version > _VERSION:
        message = f"{name} comes from a newer Letterbench. Reload this page to update it, then try again."
        raise InputError(message, "export")
    is_text_by_key = isinstance(entries, dict) and all(isinstance(entry, str) for entry in entries.values())
    if version != _VERSION or not is_text_by_key:
        raise InputError(f"{name} is damaged, so nothing was imported.", "export")
    return dict(entries)


def imported(store: Store, entries: Entries) -> tuple[Writes, Counter[str]]:
    """Add what is new, merge what can be merged, and set the rest aside. Also counts each outcome.

    Each person's work goes to the person of that name. If the export names nobody, it is the current one's.
    """
    source = replace(store, entries=entries)
    writes: Writes = {}
    owner = people.current(store)
    if (their_person := source.get(people.CURRENT)) is not None:
        owner = their_person.name
        if store.get(people.CURRENT) is None and not people.current_work(store):  # nobody has been here
            writes = store.put(people.CURRENT, "", their_person)

    in_use = {key: text for key, text in entries.items() if not people.is_parked(key)}
    in_use.pop(people.CURRENT.key(), None)
    outcomes = Counter[str]()
    for name, work in [(owner, in_use), *people.parked(source).items()]:
        writes |= _imported_for(store.after(writes), name, work, outcomes)
    return writes, outcomes


def _imported_for(store: Store, name: str, entries: Entries, outcomes: Counter[str]) -> Writes:
    """Import as if it were this person's turn. If it is not, what is theirs goes with their parked work."""
    name = people.known_as(store, name)
    their_store = store.after(people.switched(store, name))
    writes: Writes = {}
    for key, text in entries.items():
        outcome, more = _import_one(their_store, key, text)
        if name != people.current(store) and people.is_personal(store, key):
            more = {people.parked_key(name, each): value for each, value in more.items()}
            outcome += " for someone else"
        outcomes[outcome] += 1
        writes |= more
    return writes


def _import_one(store: Store, key: str, text: str) -> tuple[str, Writes]:
    if store.entries.get(key) == text:
        return "already here", {}
    kind = None if key.startswith(TAB) else store.kind_of(key)
    theirs = kind.decode(text) if kind else None
    if key not in store.entries and (theirs is not None or is_aside(key)):
        return "added", {key: text}
    ours = store.read(key)
    if kind and ours is not None and theirs is not None and (both := kind.merge(ours, theirs)):
        left_over = {} if both.left_over is None else set_aside(key, kind.encode(both.left_over))
        return "merged", left_over | {key: kind.encode(both.value)}
    return "set aside", set_aside(key, text)
