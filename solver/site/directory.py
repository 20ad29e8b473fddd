"""Play, Solve, Learn and Teach, on the home page and in the menu. They follow from the Tool records."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from solver.app.home.view import icon, today_panel
from solver.app.tools import PUZZLES, TOOLS
from solver.fetched import PACKAGE, read_files
from solver.play.views.overview import Today, daily_address
from solver.tool import Tool, Way
from solver.web.markup import Child, Element, el, render
from solver.web.protocol import address


@dataclass(frozen=True)
class Entry:
    """A link in one of the ways in."""

    title: str
    blurb: str
    href: str
    icon: str
    tool: str = ""  # named if the link is to lead back to where that tool was left


def tool_address(tool: Tool) -> str:
    return address(tool.name, next(iter(tool.views), "solve"), {})


def entries(way: Way) -> list[Entry]:
    """The tools that a way lists, and then the activities."""
    own = [
        Entry(tool.title, tool.blurb, tool_address(tool), tool.name, tool.name)
        for tool in TOOLS.values()
        if tool.way is way
    ]
    activities = [
        Entry(each.title, each.blurb, address(tool.name, each.mode, each.fields), each.icon or tool.name)
        for tool in TOOLS.values()
        for each in tool.activities
        if each.way is way
    ]
    return own + activities


def _lessons() -> Element:
    lessons = [
        Entry(tool.title, "", address(tool.name, "explain", {}), tool.name, tool.name)
        for tool in TOOLS.values()
        if "explain" in tool.views
    ]
    links = [_link(each, each.title).with_attributes(aria_label=f"{each.title} lesson") for each in lessons]
    return el("div.lessons", el("span", "Lessons, a line at a time"), links)


def _dailies() -> list[Today]:
    """The daily puzzles, as they look to someone who has played none."""
    return [
        Today(daily.name, daily.title, daily.blurb, daily_address(tool, daily), "", 0, False)
        for tool in TOOLS.values()
        for daily in tool.dailies
    ]


def play_section() -> Element:
    return el("div.way-in.to-play", today_panel(_dailies()), _cards(Way.PLAY), el("div", id="resume"))


def later_sections() -> list[Element]:
    """What follows the box that solves, and its answer."""
    learn = el("h2", "Learn ", el("span", "Python, with nothing to install"))
    teach = el("h2", "Teach ", el("span", "No accounts, and nothing is sent"))
    return [
        el("div.way-in.to-solve", _cards(Way.SOLVE)),
        el("div.way-in.to-learn", learn, _cards(Way.LEARN), _lessons()),
        el("div.way-in.to-teach", teach, _cards(Way.TEACH)),
    ]


def _cards(way: Way) -> Element:
    cards = [_link(entry, el("b", entry.title), " ", el("span.blurb", entry.blurb)) for entry in entries(way)]
    return el("ul.cards", [el("li", card) for card in cards])


def _link(entry: Entry, *label: Child) -> Element:
    picture = icon(entry.icon if f'id="icon-{entry.icon}"' in icons() else "tile")
    return el("a", picture, label, href=entry.href, data_tool_link=entry.tool or None)


@cache
def icons() -> str:
    """The pictures on the cards: the SVG symbols of every icons.html in the package."""
    return b"".join(read_files(PACKAGE, "**/icons.html").values()).decode()


def menu() -> list[Element]:
    dailies = [Entry(f"Today’s {each.title}", "", each.address, f"daily-{each.name}") for each in _dailies()]
    more = [el("a", each.title, href=each.href, data_tool_link=each.tool) for each in entries(Way.MORE)]
    return [
        _menu_group(Way.PLAY, dailies + entries(Way.PLAY)),
        _menu_group(Way.SOLVE, entries(Way.SOLVE)),
        _menu_group(Way.LEARN, entries(Way.LEARN), _lessons()),
        _menu_group(Way.TEACH, entries(Way.TEACH)),
        el("div.menu-more", more, role="group", aria_label=Way.MORE),
    ]


def _menu_group(way: Way, listed: list[Entry], ending: Child = None) -> Element:
    links = [_link(entry, entry.title) for entry in listed]
    return el("div", el("p", way, aria_hidden="true"), links, ending, role="group", aria_label=way)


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
