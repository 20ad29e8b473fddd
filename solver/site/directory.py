"""Play, Solve, Learn and Teach, on the home page and in the menu. They follow from the Tool records."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from solver.app.home.view import icon, today_panel
from solver.app.tools import PUZZLES, TOOLS
from solver.fetched import PACKAGE, read_files
from solver.play.views.overview import Today, daily_address
from solver.tool import Tool, Way
from solver.web.markup import Element, el, render
from solver.web.protocol import address

_INTRODUCTIONS = {
    Way.LEARN: "Python, here in the page, with nothing to install",
    Way.TEACH: "No accounts, and class lists stay on your device",
}


@dataclass(frozen=True)
class Entry:
    """A link in one of the ways in."""

    way: Way
    title: str
    blurb: str
    href: str
    icon: str
    tool: str = ""  # named if the link is to lead back to where that tool was left


def tool_address(tool: Tool) -> str:
    return address(tool.name, next(iter(tool.views), "solve"), {})


def entries(way: Way) -> list[Entry]:
    """The tools themselves, then their other uses, then their lessons."""
    found = [
        entry
        for source in (_itself, _activities, _lesson)
        for tool in TOOLS.values()
        for entry in source(tool)
    ]
    return [entry for entry in found if entry.way is way]


def _itself(tool: Tool) -> Iterator[Entry]:
    if tool.way:
        yield Entry(tool.way, tool.title, tool.blurb, tool_address(tool), tool.name, tool.name)


def _activities(tool: Tool) -> Iterator[Entry]:
    for each in tool.activities:
        href = address(tool.name, each.mode, each.fields)
        yield Entry(each.way, each.title, each.blurb, href, each.icon or tool.name)


def _lesson(tool: Tool) -> Iterator[Entry]:
    if "explain" in tool.views:
        href, blurb = address(tool.name, "explain", {}), "Watch its program run, line by line."
        yield Entry(Way.LEARN, f"{tool.title} lesson", blurb, href, tool.name, tool.name)


def _dailies() -> list[Today]:
    """The daily puzzles, as they look to someone who has played none."""
    return [
        Today(daily.name, daily.title, daily.blurb, daily_address(tool, daily), "", 0, False)
        for tool in TOOLS.values()
        for daily in tool.dailies
    ]


def play_section() -> Element:
    return el("div.way.play", today_panel(_dailies()), _cards(Way.PLAY), el("div", id="resume"))


def later_sections() -> list[Element]:
    """What follows the box that solves, and its answer."""
    return [
        el("div.way.solve", _cards(Way.SOLVE)),
        *(
            el(f"div.way.{way.lower()}", el("h2", way, " ", el("span", introduction)), _cards(way))
            for way, introduction in _INTRODUCTIONS.items()
        ),
    ]


def _cards(way: Way) -> Element:
    cards = [
        el(
            "a",
            icon(entry.icon if f'id="icon-{entry.icon}"' in icons() else "tile"),
            el("b", entry.title),
            " ",
            el("span.blurb", entry.blurb),
            href=entry.href,
            data_tool_link=entry.tool or None,
        )
        for entry in entries(way)
    ]
    return el("ul.cards", [el("li", card) for card in cards])


@cache
def icons() -> str:
    """The pictures on the cards: the SVG symbols of every icons.html in the package."""
    return b"".join(read_files(PACKAGE, "**/icons.html").values()).decode()


def menu() -> list[Element]:
    groups = []
    for way in Way:
        dailies = _dailies() if way is Way.PLAY else []
        links = [el("a", f"Today’s {daily.title}", href=daily.address) for daily in dailies]
        links += [
            el("a", each.title, href=each.href, data_tool_link=each.tool or None) for each in entries(way)
        ]
        heading = way is not Way.MORE and el("p", way, aria_hidden="true")
        groups.append(el("div", heading, el("div", links), role="group", aria_label=way))
    return groups


def help_for_each_tool() -> str:
    """A fold for each puzzle: its blurb, then the help.html in its folder, if it has one."""
    folds = []
    for tool in PUZZLES:
        link = el("a", f"Open {tool.title}", href=tool_address(tool))
        text = files(tool.package) / "help.html"
        more = text.read_text(encoding="utf-8") if text.is_file() else ""
        start = render(el("summary", tool.title)) + render(el("p", tool.blurb))
        folds.append(f'<details class="fold">{start}{more}{render(el("p", link))}</details>')
    return "\n".join(folds)
