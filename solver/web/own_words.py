"""The user's own words: how they are kept, and the lexicon that they make."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from solver.lexicon import Level, Lexicon
from solver.lexicon.facts import Facts
from solver.prose import counted, listed
from solver.web.markup import Element, el
from solver.web.protocol import Request, address

# A list can be megabytes, so it is kept apart from what changes often.
LIST_KEY = "words-list"
CHANGES_KEY = "words-changes"
_VERSION = 1


@dataclass(frozen=True)
class OwnList:
    """A list that was loaded to stand in for the built-in one."""

    name: str
    summary: str  # how many words were read, and what was skipped
    count: int
    words: str  # with spaces between, which is far quicker to store than a JSON array
    reading: tuple[tuple[str, str], ...] = ()  # each guess that the user can overrule, and how it stands
    source: str = ""  # the file, packed, if there is such a guess


@dataclass(frozen=True)
class WordEdits:
    added: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    list_set_aside: bool = False


@dataclass(frozen=True)
class OwnWords:
    """All that is kept. If any of it is `unreadable`, none of it is used, and none is overwritten."""

    own_list: OwnList | None = None
    changes: WordEdits = WordEdits()
    unreadable: bool = False

    @property
    def list_in_force(self) -> OwnList | None:
        return None if self.changes.list_set_aside else self.own_list


def lexicon_for(request: Request) -> Lexicon:
    """The words that count: the request's level and filter, with the user's own words."""
    level = Level.named(request.text("level", str(Level.STANDARD)))
    own = kept_for(request)
    if own.list_in_force:  # it has no levels, so a change of level must not index it afresh
        level = Level.STANDARD
    # Cached, since a lexicon holds its index.
    return request.cache.call(_lexicon, request.facts, level, request.flag("unfiltered"), own, keep=4)


def note(request: Request) -> Element | None:
    """A line for word tools, while the user's own words change their results."""
    own = kept_for(request)
    in_force, changes = own.list_in_force, own.changes
    parts = [
        in_force and f"{in_force.name} ({counted(in_force.count, 'word')}) in place of the built-in lists",
        changes.added and f"{counted(len(changes.added), 'word')} added",
        changes.banned and f"{counted(len(changes.banned), 'word')} banned",
    ]
    if own.unreadable:
        text = "Your own words could not be read, so the built-in list is in use. "
    elif any(parts):
        text = f"Your own words are in use: {listed(part for part in parts if part)}. "
    else:
        return None
    return el("p.note.own-words-note", text, el("a", "My words", href=address("words", "solve", {})))


def _lexicon(facts: Facts, level: Level, unfiltered: bool, own: OwnWords) -> Lexicon:
    words = own.list_in_force.words.split() if own.list_in_force else None
    return Lexicon.assemble(
        facts, level, unfiltered=unfiltered, own=words, added=own.changes.added, banned=own.changes.banned
    )


def kept(saved: Mapping[str, str | None]) -> OwnWords:
    """The user's own words, from the browser's storage."""
    return _decoded(saved.get(LIST_KEY), saved.get(CHANGES_KEY))


def kept_for(request: Request) -> OwnWords:
    """The same for a request, decoded once and not on every keystroke."""
    texts = request.saved.get(LIST_KEY), request.saved.get(CHANGES_KEY)
    # Play asks both with and without the user's words.
    return request.cache.call(_decoded, *texts, keep=2)


def encoded(part: OwnList | WordEdits) -> str:
    """What to store."""
    return json.dumps({"version": _VERSION, **vars(part)})


def _decoded(list_text: str | None, changes_text: str | None) -> OwnWords:
    try:
        return OwnWords(
            _list_in(list_text) if list_text else None,
            _changes_in(changes_text) if changes_text else WordEdits(),
        )
    except (ValueError, TypeError):
        return OwnWords(unreadable=True)


def _list_in(text: str) -> OwnList:
    match stored := json.loads(text):
        case {"version": 1, "name": str(name), "summary": str(read), "count": int(n), "words": str(words)}:
            reading = tuple((str(guess), str(answer)) for guess, answer in stored.get("reading", ()))
            return OwnList(name, read, n, words, reading, str(stored.get("source", "")))
    raise ValueError("not a list of ours")


def _changes_in(text: str) -> WordEdits:
    match json.loads(text):
        case {"version": 1, "added": list(added), "banned": list(banned), "list_set_aside": bool(aside)}:
            return WordEdits(tuple(map(str, added)), tuple(map(str, banned)), aside)
    raise ValueError("not changes of ours")
