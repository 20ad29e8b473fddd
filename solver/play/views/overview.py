"""Today's puzzles and the games left unfinished, from saved data alone: no word list is searched."""

from dataclasses import dataclass
from datetime import date

from solver.play.days import days_played
from solver.play.saved import Record, daily_games, describe, progress_of, records
from solver.play.stage import Stage
from solver.play.streaks import streak
from solver.tool import Daily, Tool
from solver.web.protocol import Request, address


@dataclass(frozen=True)
class Today:
    """How one of today's puzzles stands."""

    name: str
    title: str
    blurb: str
    address: str
    status: str  # such as "7 of 12 words"; empty until it is begun
    streak: int  # days
    is_done: bool


@dataclass(frozen=True)
class Resumable:
    title: str
    status: str
    address: str


def daily_address(tool: Tool, daily: Daily, day: date | str = "today") -> str:
    return address(tool.name, "play", {**daily.fields, "daily": day})


def todays(request: Request, *, tool: str = "") -> list[Today]:
    """Today's puzzles: of one `tool`, or of all."""
    tools = [request.tools[tool]] if tool else request.tools.values()
    return [_today(request, each, daily) for each in tools for daily in each.dailies]


def unplayed_today(request: Request) -> list[tuple[Tool, Daily]]:
    dailies = [(tool, daily) for tool in request.tools.values() for daily in tool.dailies]
    return [(tool, daily) for tool, daily in dailies if _todays_game(request, tool, daily) is None]


def unfinished(
    request: Request, *, tool: str = "", but: str = "", most: int | None = None
) -> list[Resumable]:
    """The games to go back to, the latest first: of one `tool` or of all, `but` for one key and today's."""
    games = [
        (key, record)
        for key, record in records(request.store, request.now)
        if record.game.stage.is_unfinished
        and record.tool in ([tool] if tool else request.tools)
        and key != but
        and record.fields.get("daily") != request.today
    ]
    return [
        Resumable(
            describe(record),
            progress_of(request.store, request.facts, key, record).status,
            address(record.tool, "play", {"resume": key}),
        )
        for key, record in games[:most]
    ]


def _today(request: Request, tool: Tool, daily: Daily) -> Today:
    status, is_done = "", False
    if found := _todays_game(request, tool, daily):
        key, record = found
        progress = progress_of(request.store, request.facts, key, record)
        status, is_done = progress.status, progress.is_won or record.game.stage is Stage.OVER
    days = streak(days_played(request.store, daily.name).days, date.fromisoformat(request.today))
    return Today(daily.name, daily.title, daily.blurb, daily_address(tool, daily), status, days, is_done)


def _todays_game(request: Request, tool: Tool, daily: Daily) -> tuple[str, Record] | None:
    """Today's game and its key, if it has been begun."""
    games = daily_games(request.store, request.now, tool.name, daily, date.fromisoformat(request.today))
    return next(((key, record) for key, record in games if record.game.stage is not Stage.NEW), None)
