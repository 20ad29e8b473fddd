"""How games and streaks are kept. docs/saved-data.md describes the formats."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, replace
from datetime import date
from typing import Protocol, Self

from solver.play.clock import Timestamp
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


@dataclass(frozen=True)
class Record:
    """A game, with what it takes to list it and to open it again."""

    tool: str
    title: str
    fields: dict[str, str]  # of its address
    updated: Timestamp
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


DAYS = Kind(
    "days:",
    Days,
    (unchanged,),
    title=lambda daily, _days: f"The days played of the daily puzzle “{daily[:40]}”",
    merge=lambda ours, theirs: Merged(ours.joined(theirs)),
)


def game_kind(kind: str, game: type[Game]) -> Kind[Record]:
    """How one kind of game is stored. Its tool lists the result in `saves`."""
    return Kind(
        game_key(kind, {}),
        Record,
        (unchanged,),
        title=lambda _name, record: describe(record),
        merge=_merged,
        field_types={"game": game},
    )


def describe(record: Record) -> str:
    """A game's title, which for a paused one would show its letters."""
    if record.game.stage is Stage.PAUSED:
        return f"A paused game from {long_date(date.fromtimestamp(min(record.updated, 1e10)))}"
    return record.title


def long_date(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def records(store: Store) -> list[tuple[str, Record]]:
    """Every game that can be read, with its key, the latest first."""
    entries = ((key, store.read(key)) for key in sorted(store.entries) if key.startswith(_GAME))
    games = [(key, entry) for key, entry in entries if isinstance(entry, Record)]
    return sorted(games, key=lambda pair: -pair[1].updated)


def games_on(store: Store, day: date, tool: str, daily: Daily) -> list[tuple[str, Record]]:
    """The saved games of one daily puzzle, any in progress first. An import can make it more than one."""
    wanted = {**daily.fields, "daily": str(day)}.items()
    games = [pair for pair in records(store) if pair[1].tool == tool and wanted <= pair[1].fields.items()]
    return sorted(games, key=lambda pair: not pair[1].game.stage.is_unfinished)


def days_played(store: Store, daily: str) -> Days:
    return store.get(DAYS, daily) or Days()


def days_added(store: Store, daily: str, more: Days) -> Writes:
    return store.put(DAYS, daily, days_played(store, daily).joined(more))


def pruned(store: Store) -> Writes:
    """Delete the oldest finished games beyond the number that is kept."""
    done = [key for key, record in records(store) if not record.game.stage.is_unfinished]
    return dict.fromkeys(done[FINISHED_GAMES_KEPT:])


def _merged(ours: Record, theirs: Record) -> Merged[Record] | None:
    """Both as one, unless that would end a game that is still open here, or mix two tries at one puzzle."""
    ends_it = theirs.game.stage is Stage.OVER and ours.game.stage is not Stage.OVER
    game = None if ends_it or ours.tries != theirs.tries else ours.game.merged(theirs.game)
    if game is None:
        return None
    return Merged(replace(ours, game=game, updated=max(ours.updated, theirs.updated)))
