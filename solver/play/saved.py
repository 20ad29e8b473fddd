"""How games and streaks are kept: JSON text by key. docs/play.md describes the formats.

Whatever cannot be read, because it is damaged or a newer release wrote it, is set aside under another key.
"""

import json
from binascii import crc32
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, astuple, dataclass, replace
from datetime import date
from functools import partial
from typing import Any, Protocol, Self

from solver.cache import Cache
from solver.play.clock import Moment
from solver.play.schema import from_json
from solver.play.stage import Stage
from solver.tool import Daily, Tool

Entries = Mapping[str, str]  # everything in storage
Writes = dict[str, str | None]  # to storage; None deletes
Migration = Callable[[str, dict[str, Any]], dict[str, Any]]  # a key and its JSON, to the next version's JSON

VERSION = 2
# By the version that each starts from. Version 2 only added members, and each has a default.
MIGRATIONS: Mapping[int, Migration] = {1: lambda _key, data: data}
FINISHED_GAMES_KEPT = 200
_GAME, _DAYS, _ASIDE = "game:", "days:", "aside:"
_DECODED_KEPT = 1024


class Game(Protocol):
    """One player's progress in one puzzle: a frozen dataclass, which is stored field by field."""

    @property
    def stage(self) -> Stage: ...

    def merged(self, other: Self) -> Self | None:
        """Two copies as one, or None if that would lose something."""


@dataclass(frozen=True)
class Record:
    """A game, with what it takes to list it and to open it again."""

    tool: str
    title: str
    fields: dict[str, str]  # of its address
    updated: Moment
    game: Game
    status: str = ""  # how far it has got, for lists: "7 of 12 words"
    is_won: bool = False
    tries: int = 1  # Play again adds one
    player: str = ""  # the name that a pupil gave


@dataclass(frozen=True)
class Days:
    """The dates of one daily puzzle. They outlast the games themselves, which are pruned."""

    days: tuple[str, ...] = ()  # played on the day itself: these make the streak
    late: tuple[str, ...] = ()  # played on another day
    won: tuple[str, ...] = ()

    @property
    def played(self) -> set[str]:
        return {*self.days, *self.late}

    def joined(self, other: "Days") -> "Days":
        pairs = zip(astuple(self), astuple(other), strict=True)
        return Days(*(tuple(sorted({*ours, *theirs})) for ours, theirs in pairs))


def game_key(kind: str, puzzle: Mapping[str, str]) -> str:
    """The key of a game, from the fields that make its puzzle what it is.

    >>> game_key("scrambled", {"target": "a-e", "bank": "zy"})
    'game:scrambled?bank=zy&target=a-e'
    """
    return f"{_GAME}{kind}?" + "&".join(f"{name}={puzzle[name]}" for name in sorted(puzzle))


def days_key(daily: str) -> str:
    return _DAYS + daily


def is_aside(key: str) -> bool:
    return key.startswith(_ASIDE)


def encoded(entry: Record | Days) -> str:
    return json.dumps({"version": VERSION, **asdict(entry)}, separators=(",", ":"))


def set_aside(key: str, text: str) -> Writes:
    """Keep a copy where nothing will write over it."""
    return {f"{_ASIDE}{crc32(text.encode(errors='replace')):08x}:{key}": text}


@dataclass(frozen=True)
class Store:
    """What the browser has stored, read with the classes that the tools name for their games."""

    entries: Entries
    tools: Mapping[str, Tool]
    cache: Cache

    def after(self, writes: Writes) -> "Store":
        """The store once these writes are made."""
        entries = {key: text for key, text in {**self.entries, **writes}.items() if text is not None}
        return replace(self, entries=entries)

    def get(self, key: str) -> Record | Days | None:
        """What is stored under a key, or None if nothing is or this release cannot read it."""
        return self.decoded(key, self.entries[key]) if key in self.entries else None

    def decoded(self, key: str, text: str) -> Record | Days | None:
        return self.cache.get(Store, (key, text), partial(self._decode, key, text), keep=_DECODED_KEPT)

    def records(self) -> list[tuple[str, Record]]:
        """Every game that can be read, with its key, the latest first."""
        entries = ((key, self.get(key)) for key in sorted(self.entries) if key.startswith(_GAME))
        games = [(key, entry) for key, entry in entries if isinstance(entry, Record)]
        return sorted(games, key=lambda pair: -pair[1].updated)

    def games_on(self, day: date, tool: str, daily: Daily) -> list[tuple[str, Record]]:
        """The saved games of one daily puzzle, any in progress first. An import can make it more than one."""
        wanted = {**daily.fields, "daily": str(day)}.items()
        games = [pair for pair in self.records() if pair[1].tool == tool and wanted <= pair[1].fields.items()]
        return sorted(games, key=lambda pair: not pair[1].game.stage.is_unfinished)

    def days_played(self, daily: str) -> Days:
        entry = self.get(days_key(daily))
        return entry if isinstance(entry, Days) else Days()

    def days_added(self, daily: str, more: Days) -> Writes:
        key = days_key(daily)
        unreadable = key in self.entries and self.get(key) is None
        kept = set_aside(key, self.entries[key]) if unreadable else {}
        return kept | {key: encoded(self.days_played(daily).joined(more))}

    def pruned(self) -> Writes:
        """Delete the oldest finished games beyond the number that is kept."""
        done = [key for key, record in self.records() if not record.game.stage.is_unfinished]
        return dict.fromkeys(done[FINISHED_GAMES_KEPT:])

    def things_set_aside(self) -> Iterator[tuple[str, str]]:
        """The key of each thing that was set aside, and the key that it came from."""
        return ((key, key.split(":", 2)[-1]) for key in sorted(self.entries) if is_aside(key))

    def merged(self, key: str, theirs: str) -> str | None:
        """Our copy of a game or streak and theirs as one, or None if that would lose something."""
        match self.get(key), self.decoded(key, theirs):
            case Days() as days, Days() as more:
                return encoded(days.joined(more))
            case Record() as record, Record() as other if not _would_spoil(record, other):
                game = record.game.merged(other.game)
                if game is not None:
                    return encoded(replace(record, game=game, updated=max(record.updated, other.updated)))
        return None

    def _decode(self, key: str, text: str) -> Record | Days | None:
        try:
            data = _migrated(key, json.loads(text))
            entry: Record | Days = (
                from_json(Days, data)
                if key.startswith(_DAYS)
                else from_json(Record, data, game=self._class_of(key))
            )
        except (ValueError, LookupError, TypeError, RecursionError):  # a migration can meet damage too
            return None
        return entry

    def _class_of(self, key: str) -> Any:  # noqa: ANN401
        kind = key.removeprefix(_GAME).partition("?")[0]
        for tool in self.tools.values():
            if kind in tool.games:
                return tool.load(tool.games[kind])
        raise KeyError(kind)


def _would_spoil(ours: Record, theirs: Record) -> bool:
    """Whether merging would end a game that is still open here, or mix two tries at one puzzle."""
    ends_it = theirs.game.stage is Stage.OVER and ours.game.stage is not Stage.OVER
    return ends_it or ours.tries != theirs.tries


def _migrated(key: str, data: object) -> dict[str, Any]:
    """Stored JSON, brought up to this release's version one step at a time."""
    if not isinstance(data, dict) or (version := data.pop("version", None)) not in range(1, VERSION + 1):
        raise ValueError("Damaged, or from a newer release.")
    for step in range(version, VERSION):
        data = MIGRATIONS[step](key, data)
    return data
