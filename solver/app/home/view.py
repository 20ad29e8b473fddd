"""What Python adds to the home page: the best words in the letters typed, and the state of the games."""

from collections.abc import Sequence
from datetime import date

from solver.app.home.quick_answer import address_for_pattern, quick_answer
from solver.play.views.overview import Resumable, Today, todays, unfinished
from solver.web.markup import Element, el
from solver.web.own_words import note
from solver.web.protocol import Reply, Request

_GAMES_SHOWN = 3


def solve(request: Request) -> Reply:
    if request.action == "enter":
        return Reply(go=address_for_pattern(request))
    # The build has no clock, so its worked example leaves the games as they stand in the page.
    games = bool(request.now) and [
        today_panel(todays(request), date.fromisoformat(request.today)),
        _resume_panel(unfinished(request, most=_GAMES_SHOWN)),
    ]
    answer, say = quick_answer(request)
    return Reply(el("div.quick", answer, note(request), games), say=say)


def today_panel(dailies: Sequence[Today], day: date | None = None) -> Element:
    """The daily puzzles. The build puts them in the page, and each reply brings them up to date."""
    when = f", {day:%A} {day.day} {day:%B}" if day else ""
    heading = el("h2", "Play ", el("span", f"Today’s puzzles{when}"))
    cards = el("ul.cards", [el("li", _daily_card(daily)) for daily in dailies])
    return el("div.today", heading, cards, id="today", data_in_place=True)


def icon(name: str) -> Element:
    """A picture from one of the icons.html files, which the build puts in the page."""
    return el("svg.icon", el("use", href=f"#icon-{name}"), viewBox="0 0 48 48", aria_hidden="true")


def _daily_card(daily: Today) -> Element:
    return el(
        "a.daily.done" if daily.is_done else "a.daily",
        icon(f"daily-{daily.name}"),
        el("b", daily.title),
        " ",
        el("span.status", daily.status) if daily.status else el("span.blurb", daily.blurb),
        " ",
        bool(daily.streak) and el("span.streak", f"{daily.streak}-day streak"),
        href=daily.address,
        data_daily=daily.name,
    )


def _resume_panel(games: Sequence[Resumable]) -> Element:
    links = [
        el("li", el("a", el("b", game.title), " ", el("span", game.status), href=game.address))
        for game in games
    ]
    contents = bool(links) and [el("h3", "Carry on"), el("ul.entries", links)]
    return el("div", contents, id="resume", data_in_place=True)
