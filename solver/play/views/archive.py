"""The calendar of past daily puzzles, and statistics."""

from datetime import date, timedelta

from solver.errors import InputError
from solver.play.days import Days, days_played
from solver.play.saved import daily_games, long_date, progress_of
from solver.play.streaks import longest_streak, streak
from solver.play.views.overview import daily_address
from solver.play.views.setup import panel_bar
from solver.tool import Daily
from solver.web.markup import Element, el
from solver.web.protocol import Request, address
from solver.web.widgets import set_button

_FIRST_MONTH = date(2026, 1, 1)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def calendar_page(request: Request, daily: Daily | None) -> Element:
    """For the daily puzzle in hand or, if the game is no daily, the tool's first."""
    tool, today = request.tools[request.tool], date.fromisoformat(request.today)
    daily = daily or tool.dailies[0]
    days, month = _days(request, daily), _month(request, today)
    links = [
        el(
            "a.button",
            each.title,
            href=address(tool.name, "play", {**each.fields, "daily": today, "panel": "calendar"}),
            aria_current=each == daily and "true",
        )
        for each in tool.dailies
    ]
    cells = [el("span") for _ in range(month.weekday())]
    for day in _days_of(month):
        cell = el("span", day.day) if day > today else _day(day, days, daily_address(tool, daily, day))
        cells.append(cell.with_attributes(aria_current=day == today and "date"))
    return el(
        "div.play.play-calendar",
        panel_bar(),
        el("div.play-choices", links) if len(links) > 1 else el("h2", f"Daily {daily.title}"),
        _statistics(days, today),
        el(
            "div.play-month",
            _turn("‹", "Previous month", month - timedelta(1), today),
            el("h2", f"{month:%B} {month.year}"),
            _turn("›", "Next month", month + timedelta(31), today),
            data_repeats=True,
        ),
        el("div.play-days", [el("b", name, aria_hidden="true") for name in _WEEKDAYS], cells),
        el(
            "p.note", "A ring marks a day played, and a star its goal reached. Only today’s adds to a streak."
        ),
    )


def _days(request: Request, daily: Daily) -> Days:
    """The days on record, and any whose goal was reached only when an import joined two games."""
    days = days_played(request.store, daily.name)
    won = tuple(
        record.fields["daily"]
        for key, record in daily_games(request.store, request.now, request.tool, daily)
        if record.fields["daily"] not in days.won
        and progress_of(request.store, request.facts, key, record).is_won
    )
    return days.joined(Days(won=won))


def _month(request: Request, today: date) -> date:
    typed = request.text("month", f"{today:%Y-%m}")
    try:
        month = date.fromisoformat(f"{typed}-01")
    except ValueError:
        raise InputError(f"“{typed[:20]}” is not a month such as 2027-01.", "month") from None
    return min(max(month, _FIRST_MONTH), today.replace(day=1))


def _days_of(month: date) -> list[date]:
    return [day for offset in range(31) if (day := month + timedelta(offset)).month == month.month]


def _day(day: date, days: Days, link: str) -> Element:
    mark = "won" if str(day) in days.won else "played" if str(day) in days.played else ""
    label = f"{long_date(day)}, {mark}" if mark else long_date(day)
    return el(f"a.{mark}" if mark else "a", day.day, href=link, aria_label=label)


def _turn(sign: str, label: str, to: date, today: date) -> Element:
    is_beyond = not _FIRST_MONTH <= to.replace(day=1) <= today
    return set_button(sign, {"month": f"{to:%Y-%m}"}, aria_label=label, aria_disabled=is_beyond and "true")


def _statistics(days: Days, today: date) -> Element:
    figures = {
        "Played": len(days.played),
        "Goals reached": len(days.won),
        "Streak": streak(days.days, today),
        "Best streak": longest_streak(days.days),
    }
    entries = [el("div", el("dt", name), el("dd", f"{figure:,}")) for name, figure in figures.items()]
    return el("dl.play-statistics", entries)
