"""Today's puzzles and the games left unfinished, from saved data alone: nothing is dealt or solved."""

from dataclasses import dataclass
from datetime import date

from solver.play.saved import Record, days_played, describe, games_on, records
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


def todays(request: Request) -> list[Today]:
    store, today = request.store, date.fromisoformat(request.today)
    puzzles = []
    for tool in request.tools.values():
        for daily in tool.dailies:
            record = next((record for _, record in games_on(store, today, tool.name, daily)), None)
            is_done = record is not None and (record.game.stage is Stage.OVER or record.is_won)
            status = _status(record) if record else ""
            days = streak(days_played(store, daily.name).days, today)
            link = daily_address(tool, daily)
            puzzles.append(Today(daily.name, daily.title, daily.blurb, link, status, days, is_done))
    return puzzles


def unfinished(request: Request, *, tool: str = "", but: str = "") -> list[Resumable]:
    """The games to go back to, the latest first: of one `tool` or of all, `but` for one key and today's."""
    return [
        Resumable(describe(record), _status(record), address(record.tool, "play", {"resume": key}))
        for key, record in records(request.store)
        if record.game.stage.is_unfinished
        and record.tool in ([tool] if tool else request.tools)
        and key != but
        and record.fields.get("daily") != request.today
    ]


def _status(record: Record) -> str:
    if record.game.stage is Stage.NEW:
        return ""
    return record.status or ("Finished" if record.game.stage is Stage.OVER else "Begun")
