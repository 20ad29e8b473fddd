"""From an address to a puzzle: today's if it names none, another day's, a new one, or a game to resume."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from solver.errors import InputError
from solver.play.difficulty import MEDIUM, Difficulty
from solver.play.saved import Record, daily_games
from solver.play.seeded_random import SeededRandom
from solver.play.views.screen import named_day
from solver.play.views.setup import OWN, setup_page
from solver.tool import Daily
from solver.web.markup import Child
from solver.web.protocol import Fields, Reply, Request, address


@dataclass(frozen=True)
class PuzzleSource:
    """What a tool's Play view supplies. A puzzle is always given as the fields of its address."""

    view: Callable[[Request], Reply]  # plays the puzzle that a request's fields hold
    holds_puzzle: Callable[[Request], bool]
    puzzle_fields: Sequence[str]  # every field that is part of a puzzle
    new: Callable[[Request, SeededRandom, Difficulty], Fields]
    daily: Callable[[Request, Daily, date], Fields]
    own: Callable[[Request], Fields]  # from the set-up's form, whose inputs are given as fields
    options: Callable[[Request], Child]  # the part of the set-up that needs no puzzle


def play(request: Request, source: PuzzleSource) -> Reply:
    """A tool's Play view. If the address's puzzle is refused, the set-up shows, so that there is a way on."""
    try:
        if request.flag("pupil"):
            return _open(request, source)
        match request.action:
            case "new":
                return go_to(request, deal(request, source, Difficulty(request.inputs["value"])))
            case "own":
                return go_to(request, _own(request, source))
            case "yesterday":
                day = date.fromisoformat(request.today) - timedelta(1)
                daily = next(each for each in _dailies(request) if each.name == request.inputs["value"])
                return source.view(replace(request, fields=_daily_fields(request, source, daily, day)))
        return _open(request, source)
    except InputError as error:
        if request.action or request.flag("pupil"):
            raise
        return Reply(setup_page(request, source.options(request)), error=error)


def deal(request: Request, source: PuzzleSource, difficulty: Difficulty = MEDIUM) -> Fields:
    return source.new(request, SeededRandom(request.now, sorted(request.fields.items())), difficulty)


def go_to(request: Request, fields: Fields) -> Reply:
    return Reply(go=address(request.tool, "play", fields))


def _open(request: Request, source: PuzzleSource) -> Reply:
    if source.holds_puzzle(request) and request.text("daily").lower() != "today":
        return source.view(request)
    if request.text("resume"):
        return _readdressed(request, source, {"resume": None, **_record_to_resume(request).fields})
    day = named_day(request)
    daily = next((each for each in _dailies(request) if _is_asked_for(each, request)), None)
    if day is None and daily is None:  # rules that have no daily
        return _readdressed(request, source, deal(request, source))
    daily, day = daily or _dailies(request)[0], day or date.fromisoformat(request.today)
    # The address gets the date, so that midnight takes no game away, but not the letters.
    changes = {**dict.fromkeys(source.puzzle_fields), **daily.fields, "daily": str(day)}
    request = request.with_fields(changes)
    reply = source.view(request.with_fields(_daily_fields(request, source, daily, day)))
    return replace(reply, fields={**changes, **reply.fields})


def _dailies(request: Request) -> Sequence[Daily]:
    return request.tools[request.tool].dailies


def _is_asked_for(daily: Daily, request: Request) -> bool:
    return all(request.text(name, value).lower() == value for name, value in daily.fields.items())


def _daily_fields(request: Request, source: PuzzleSource, daily: Daily, day: date) -> Fields:
    """The day's puzzle: the one that was begun, if any was."""
    games = daily_games(request.store, request.now, request.tool, daily, day)
    fields = games[0][1].fields if games else source.daily(request, daily, day)
    return {name: fields[name] for name in source.puzzle_fields if name in fields} | {"daily": str(day)}


def _record_to_resume(request: Request) -> Record:
    record = request.store.read(request.text("resume"))
    if not isinstance(record, Record) or record.tool != request.tool:
        raise InputError("That game is not saved in this browser.", "resume")
    return record


def _own(request: Request, source: PuzzleSource) -> Fields:
    typed = {name.removeprefix(OWN): text for name, text in request.inputs.items()}
    try:
        return source.own(request.with_fields(typed))
    except InputError as error:
        raise InputError(str(error), OWN + error.field) from None


def _readdressed(request: Request, source: PuzzleSource, changes: Mapping[str, str | None]) -> Reply:
    reply = source.view(request.with_fields(changes))
    return replace(reply, fields={**changes, **reply.fields})
