"""What Python adds to the home page: the best words in the letters typed, and the state of the games."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain, groupby, islice

from solver.lexicon import Lexicon
from solver.lexicon.queries import BLANK, read_rack
from solver.play.views.overview import Resumable, Today, todays, unfinished
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.own_words import lexicon_for, note
from solver.web.protocol import Reply, Request, address
from solver.web.widgets import tile, word_button

_WORDS_SHOWN = 8
_GAMES_SHOWN = 3


def solve(request: Request) -> Reply:
    rack, lexicon = read_rack(request.text("letters")), lexicon_for(request)
    words = lexicon.search(rack=rack) if rack else []
    # The build has no clock, so its worked example leaves the games as they stand in the page.
    games = bool(request.now) and [
        today_panel(todays(request), date.fromisoformat(request.today)),
        _resume_panel(unfinished(request, most=_GAMES_SHOWN)),
    ]
    count = counted(len(words), "word")
    html = el(
        "div.quick",
        _best(rack, list(islice(_most_telling(words, rack, lexicon), _WORDS_SHOWN))),
        bool(words) and el("p.onward", el("span", f"{count}:"), _onward(request, rack)),
        note(request),
        games,
    )
    return Reply(html, say=count if rack else "")


def _most_telling(words: Sequence[str], rack: str, lexicon: Lexicon) -> Iterator[str]:
    """The longest first, and the most familiar among those. The word that was typed is no news."""
    for _, same_length in groupby(sorted(words, key=len, reverse=True), key=len):
        familiar_first = chain.from_iterable(lexicon.by_commonness(list(same_length)))
        fit = filter(lexicon.may_ask, familiar_first)  # the front page is often on a classroom's wall
        yield from sorted(fit, key=lambda word: word == rack)


def _best(rack: str, words: Sequence[str]) -> Child:
    if not words:
        return el(
            "p.note", "No word to show from these letters." if rack else "The longest words appear here."
        )
    best, *others = words
    tiles, left = [], list(rack)
    for letter in best:
        is_held = letter in left
        left.remove(letter if is_held else BLANK)
        tiles.append(tile(letter, "centre" if is_held else "blank"))
    return [
        word_button(best, tiles, style="longest", aria_label=best),
        bool(others) and el("ul.words", [el("li", word_button(word)) for word in others]),
    ]


def _onward(request: Request, rack: str) -> list[Element]:
    """A link to each tool that can do more with these letters."""
    return [
        el("a", tool.title, href=address(tool.name, "solve", {tool.letters_field: rack}))
        for tool in request.tools.values()
        if tool.letters_field and (tool.takes_blanks or BLANK not in rack)
    ]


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
