"""The user's own words: how they are kept, and the lexicon that they make."""

from dataclasses import dataclass, replace

from solver.lexicon import Level, Lexicon
from solver.lexicon.facts import Facts
from solver.prose import counted, listed
from solver.store import Kind, Merged
from solver.web.markup import Element, el
from solver.web.protocol import Request, address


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

    def merged(self, other: "WordEdits") -> "Merged[WordEdits] | None":
        added, banned = {*self.added, *other.added}, {*self.banned, *other.banned}
        if added & banned:
            return None
        return Merged(replace(self, added=tuple(sorted(added)), banned=tuple(sorted(banned))))


# A list can be megabytes, so it is kept apart from what changes often.
OWN_LIST = Kind("words-list", OwnList, title=lambda _name, _list: "A word list")
WORD_EDITS = Kind(
    "words-changes", WordEdits, title=lambda _name, _edits: "Added and banned words", merge=WordEdits.merged
)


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
    own = own_words_of(request)
    if own.list_in_force:  # it has no levels, so a change of level must not index it afresh
        level = Level.STANDARD
    # Cached, since a lexicon holds its index.
    return request.cache.call(_lexicon, request.facts, level, request.flag("unfiltered"), own, keep=4)


def note(request: Request) -> Element | None:
    """A line for word tools, while the user's own words change their results."""
    own = own_words_of(request)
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


def own_words_of(request: Request) -> OwnWords:
    store = request.store
    if store.is_unreadable(OWN_LIST) or store.is_unreadable(WORD_EDITS):
        return OwnWords(unreadable=True)
    return OwnWords(store.get(OWN_LIST), store.get(WORD_EDITS) or WordEdits())
