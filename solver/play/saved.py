"""How games and streaks are kept: JSON text by key. docs/play.md describes the formats.

Whatever cannot be read, because it is damaged or a newer release wrote it, is set aside under another key.
"""

import json
from binascii import crc32
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, fields, is_dataclass, replace
from functools import lru_cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from solver.play.clock import Moment
from solver.play.rounds import Round
from solver.puzzles.names.quiz import Quiz
from solver.puzzles.scrambled.game import Attempt

Saved = Mapping[str, str]  # everything in storage
Changes = dict[str, str | None]  # to storage; None deletes
Game = Round | Attempt | Quiz

VERSION = 1
FINISHED_GAMES_KEPT = 200
_GAMES: Mapping[str, type[Game]] = {"wordgame": Round, "hunt": Round, "scrambled": Attempt, "quiz": Quiz}
_GAME, _DAYS, _ASIDE = "game:", "days:", "aside:"
_LARGEST_NUMBER = 1e12


@dataclass(frozen=True)
class Record:
    """A game, with what it takes to list it and to open it again."""

    tool: str
    title: str
    fields: dict[str, str]  # of its address
    updated: Moment
    game: Game


@dataclass(frozen=True)
class Days:
    """The dates on which one tool's daily puzzle was played."""

    days: tuple[str, ...] = ()

    def including(self, *days: str) -> "Days":
        return Days(tuple(sorted({*self.days, *days})))


def game_key(kind: str, puzzle: Mapping[str, str]) -> str:
    """The key of a game, from the fields that make its puzzle what it is.

    >>> game_key("scrambled", {"target": "a-e", "bank": "zy"})
    'game:scrambled?bank=zy&target=a-e'
    """
    return f"{_GAME}{kind}?" + "&".join(f"{name}={puzzle[name]}" for name in sorted(puzzle))


def days_key(tool: str) -> str:
    return _DAYS + tool


def is_aside(key: str) -> bool:
    return key.startswith(_ASIDE)


def applied(saved: Saved, changes: Changes) -> Saved:
    """What storage will hold once the changes are made."""
    return {key: text for key, text in {**saved, **changes}.items() if text is not None}


def encoded(entry: Record | Days) -> str:
    return json.dumps({"version": VERSION, **asdict(entry)}, separators=(",", ":"))


@lru_cache(maxsize=1024)
def decoded(key: str, text: str) -> Record | Days | None:
    """What is stored under a key, or None if this release cannot read it."""
    try:
        data = json.loads(text)
        if not isinstance(data, dict) or data.pop("version", None) != VERSION:
            return None
        if key.startswith(_DAYS):
            days: Days = _checked(Days, data)
            return days
        kind = _GAMES[key.removeprefix(_GAME).partition("?")[0]]
        record: Record = _checked(Record, data, game=kind)
    except (ValueError, KeyError, RecursionError):
        return None
    return record


def _checked(kind: Any, value: object, **narrower: type) -> Any:  # noqa: ANN401
    """A value from JSON as the type that is annotated for it, or else a ValueError."""
    inner = get_args(kind)
    if isinstance(kind, UnionType):
        return None if value is None and NoneType in inner else _checked(inner[0], value)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        types = {field.name: field.type for field in fields(kind)} | narrower
        if types.keys() == value.keys():
            return kind(**{name: _checked(types[name], value[name]) for name in types})
    elif get_origin(kind) is tuple and isinstance(value, list):
        return tuple(_checked(inner[0], item) for item in value)
    elif get_origin(kind) is dict and isinstance(value, dict):
        return {name: _checked(inner[1], item) for name, item in value.items()}
    elif kind in (int, float):
        if isinstance(value, int | kind) and 0 <= value < _LARGEST_NUMBER:
            return value
    elif type(value) is kind:
        return value
    raise ValueError(f"Expected {kind}.")


def records(saved: Saved) -> list[tuple[str, Record]]:
    """Every game that can be read, with its key, the latest first."""
    entries = ((key, decoded(key, saved[key])) for key in sorted(saved) if key.startswith(_GAME))
    games = [(key, entry) for key, entry in entries if isinstance(entry, Record)]
    return sorted(games, key=lambda pair: -pair[1].updated)


def days_played(saved: Saved, tool: str) -> Days:
    entry = decoded(days_key(tool), saved.get(days_key(tool), ""))
    return entry if isinstance(entry, Days) else Days()


def day_added(saved: Saved, tool: str, day: str) -> Changes:
    key = days_key(tool)
    unreadable = key in saved and decoded(key, saved[key]) is None
    kept = set_aside(key, saved[key]) if unreadable else {}
    return kept | {key: encoded(days_played(saved, tool).including(day))}


def pruned(saved: Saved) -> Changes:
    """Delete the oldest games beyond the number that is kept. An unfinished game is never one of them."""
    done = [key for key, record in records(saved) if not record.game.stage.is_unfinished]
    return dict.fromkeys(done[FINISHED_GAMES_KEPT:])


def set_aside(key: str, text: str) -> Changes:
    """Keep a copy where nothing will write over it."""
    return {f"{_ASIDE}{crc32(text.encode(errors='replace')):08x}:{key}": text}


def things_set_aside(saved: Saved) -> Iterator[tuple[str, str]]:
    """The key of each thing that was set aside, and the key that it came from."""
    return ((key, key.split(":", 2)[-1]) for key in sorted(saved) if is_aside(key))


def merged(key: str, ours: str, theirs: str) -> str | None:
    """Two copies of a game or streak as one, or None if that would lose something."""
    match decoded(key, ours), decoded(key, theirs):
        case Days() as days, Days(more):
            return encoded(days.including(*more))
        case Record() as record, Record() as other:
            game = record.game.merged(other.game)  # type: ignore[arg-type]  # one key, so one kind of game
            if game is not None:
                return encoded(replace(record, game=game, updated=max(record.updated, other.updated)))
    return None
