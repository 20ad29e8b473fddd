"""How games are kept. docs/saved-data.md describes the format."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Protocol, Self, TypeVar, runtime_checkable

from solver.errors import InputError
from solver.lexicon.facts import Facts
from solver.play.clock import Limit, Timestamp, read_limit
from solver.play.progress import Progress
from solver.play.stage import Stage
from solver.store import Kind, Merged, Store, Writes
from solver.store.kind import unchanged
from solver.tool import Daily

FINISHED_GAMES_KEPT = 200
_GAME = "game:"


class Game(Protocol):
    """One player's progress in one puzzle: a frozen dataclass, which is stored field by field."""

    @property
    def stage(self) -> Stage: ...

    def merged(self, other: Self) -> Self | None:
        """Two copies as one, or None if that would lose something."""


@runtime_checkable
class TimedGame(Game, Protocol):
    """A game that its clock can end, even while the page is closed. Its limit is the field `time`."""

    def at(self, now: Timestamp, limit: Limit) -> Self: ...


Played = TypeVar("Played", bound=Game)


@dataclass(frozen=True)
class Record:
    """A game, with what it takes to list it and to open it again."""

    tool: str
    title: str
    fields: dict[str, str]  # of its address
    updated: Timestamp
    game: Game
    goal: int | None = None  # the score that the player was set, where that depends on the word list
    tries: int = 1  # Play again adds one
    player: str = ""  # the name that a pupil gave

    def at(self, now: Timestamp) -> "Record":
        """The record as it stands at a time: finished, if its clock has run out."""
        if not (self.game.stage is Stage.PLAYING and isinstance(self.game, TimedGame)):
            return self
        try:
            return replace(self, game=self.game.at(now, read_limit(self.fields.get("time", "none"))))
        except InputError:  # the stored limit is damaged
            return self


@dataclass(frozen=True, eq=False)
class GameKind(Kind[Record]):
    """How one kind of game is stored, and how a list of games works out its progress."""

    progress: Callable[[Any, Record, Facts], Progress] = field(kw_only=True)


def game_kind(
    name: str, game: type[Played], progress: Callable[[Played, Record, Facts], Progress]
) -> GameKind:
    """The kind for a tool to list in `saves`. Home calls `progress`, which must not search a word list."""
    return GameKind(
        f"{_GAME}{name}?",
        Record,
        (unchanged, _without_copies),
        title=lambda _name, record: describe(record),
        merge=_merged,
        is_personal=True,
        field_types={"game": game},
        progress=progress,
    )


def game_name(puzzle: Mapping[str, str]) -> str:
    """The name that a game is stored by, from the fields that make its puzzle what it is.

    >>> game_name({"target": "a-e", "bank": "zy"})
    'bank=zy&target=a-e'
    """
    return "&".join(f"{name}={puzzle[name]}" for name in sorted(puzzle))


def describe(record: Record) -> str:
    """A game's title, which for a paused one would show its letters."""
    if record.game.stage is Stage.PAUSED:
        return f"A paused game from {long_date(date.fromtimestamp(min(record.updated, 1e10)))}"
    return record.title


def long_date(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def records(store: Store, now: Timestamp) -> list[tuple[str, Record]]:
    """Every game that can be read, as it stands now, with its key. The latest comes first."""
    entries = ((key, store.read(key)) for key in sorted(store.entries) if key.startswith(_GAME))
    games = [(key, entry.at(now)) for key, entry in entries if isinstance(entry, Record)]
    return sorted(games, key=lambda pair: -pair[1].updated)


def daily_games(
    store: Store, now: Timestamp, tool: str, daily: Daily, day: date | None = None
) -> list[tuple[str, Record]]:
    """A daily puzzle's games, on one day or all, any in progress first. An import can give a day two."""
    wanted = {**daily.fields, **({"daily": str(day)} if day else {})}.items()
    games = [
        (key, record)
        for key, record in records(store, now)
        if record.tool == tool and "daily" in record.fields and wanted <= record.fields.items()
    ]
    return sorted(games, key=lambda pair: not pair[1].game.stage.is_unfinished)


def progress_of(store: Store, facts: Facts, key: str, record: Record) -> Progress:
    """How far a saved game has got."""
    kind = store.kind_of(key)
    if isinstance(kind, GameKind):
        with suppress(InputError):  # its fields are damaged
            return kind.progress(record.game, record, facts)
    return Progress("Finished" if record.game.stage is Stage.OVER else "Begun", 0)


def pruned(store: Store, now: Timestamp) -> Writes:
    """Delete the oldest finished games beyond the number that is kept."""
    done = [key for key, record in records(store, now) if not record.game.stage.is_unfinished]
    return dict.fromkeys(done[FINISHED_GAMES_KEPT:])


def _merged(ours: Record, theirs: Record) -> Merged[Record] | None:
    """Both as one, unless that would end a game that is still open here, or mix two tries at one puzzle."""
    ends_it = theirs.game.stage is Stage.OVER and ours.game.stage is not Stage.OVER
    game = None if ends_it or ours.tries != theirs.tries else ours.game.merged(theirs.game)
    if game is None:
        return None
    goal = theirs.goal if ours.goal is None else ours.goal
    return Merged(replace(ours, game=game, goal=goal, updated=max(ours.updated, theirs.updated)))


def _without_copies(data: dict[str, Any]) -> dict[str, Any]:
    """Version 2 stored a status, of which only the goal is kept, and whether a pupil's link was used."""
    goal = re.fullmatch(r"[\d,]+ of ([\d,]+) (?:word|point)s?", data.get("status", ""))
    fields = {name: text for name, text in dict(data["fields"]).items() if name not in ("pupil", "answers")}
    kept = {name: value for name, value in data.items() if name not in ("status", "is_won")}
    return kept | {"fields": fields, "goal": int(goal[1].replace(",", "")) if goal else None}
