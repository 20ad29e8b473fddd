"""The lists of tools on the home page and in Help. They follow from the Tool records."""

from collections.abc import Iterable
from importlib.resources import files

from solver.app.home.view import today_panel
from solver.app.tools import PAGES, PUZZLES, TOOLS
from solver.letters import ALPHABET_VALUES
from solver.play.views.overview import Today, daily_address
from solver.tool import Tool
from solver.web.markup import Element, el, render
from solver.web.protocol import address
from solver.web.widgets import tile


def today() -> Element:
    """The daily puzzles, as they look to someone who has played none."""
    return today_panel(
        [
            Today(daily.name, daily.title, daily.blurb, daily_address(tool, daily), "", 0, False)
            for tool in TOOLS.values()
            for daily in tool.dailies
        ]
    )


def directory() -> list[Element]:
    """The puzzles that can be played, and the other tools."""
    playable = [tool for tool in PUZZLES if "play" in tool.views]
    others = [tool for tool in PUZZLES if tool not in playable]
    return [
        el("h2", "Puzzles"),
        el("ul.puzzle-cards", map(_card, playable)),
        el("h2", "Word tools"),
        el("ul.entries", [[_entries([tool]), _activities([tool], "solve")] for tool in others]),
    ]


def for_teachers() -> Element:
    return el(
        "div.for-teachers",
        el("h2", "For teachers"),
        el("p", "Nothing to install and no accounts. It works offline, and class lists stay on your device."),
        el("ul.entries", _entries(tool for tool in PAGES if tool.for_teachers), _activities(PUZZLES, "play")),
    )


def help_for_each_tool() -> str:
    """A fold for each puzzle: its blurb, then the help.html in its folder, if it has one."""
    folds = []
    for tool in PUZZLES:
        link = el("a", f"Open {tool.title}", href=address(tool.name, "solve", {}))
        text = files(tool.package) / "help.html"
        more = text.read_text(encoding="utf-8") if text.is_file() else ""
        start = render(el("summary", tool.title)) + render(el("p", tool.blurb))
        folds.append(f'<details class="fold">{start}{more}{render(el("p", link))}</details>')
    return "\n".join(folds)


def _card(tool: Tool) -> Element:
    modes = [
        el(
            "a",
            mode.capitalize(),
            href=address(tool.name, mode, {}),
            aria_label=f"{mode.capitalize()} {tool.title}",
        )
        for mode in tool.views
    ]
    return el("li", _emblem(tool.emblem), el("h3", tool.title), el("p", tool.blurb), el("div.ways", modes))


def _emblem(emblem: str) -> Element:
    letters, _, total = emblem.partition("=")
    scale = ALPHABET_VALUES if total else None
    tiles = [
        tile(letter.lower(), *(["placed"] if letter.isupper() else []), scale=scale) for letter in letters
    ]
    return el("div.emblem", tiles, bool(total) and el("b", f"= {total}"), aria_hidden="true")


def _entries(tools: Iterable[Tool]) -> list[Element]:
    return [_entry(tool.title, tool.blurb, address(tool.name, "solve", {})) for tool in tools]


def _activities(tools: Iterable[Tool], mode: str) -> list[Element]:
    return [
        _entry(activity.title, activity.blurb, address(tool.name, mode, activity.fields))
        for tool in tools
        for activity in tool.activities
        if activity.mode == mode
    ]


def _entry(title: str, blurb: str, href: str) -> Element:
    return el("li", el("a", el("b", title), " ", el("span", blurb), href=href))
