"""Puts each tool's title, links and form into index.html, so that they show before any script runs."""

from collections.abc import Iterable
from importlib.resources import files

from solver.app.tools import PAGES, PUZZLES, TOOLS
from solver.lexicon import Level
from solver.site.vendor import PAGE
from solver.tool import Tool
from solver.web.markup import Element, el, render
from solver.web.protocol import address


def page_html() -> str:
    """index.html, with each comment that stands for a part replaced by that part."""
    page = (PAGE / "index.html").read_text(encoding="utf-8")
    parts = {
        "puzzle links": _links(PUZZLES),
        "page links": _links(PAGES),
        "tools": "\n".join(_section(tool, shown=tool is PUZZLES[0]) for tool in TOOLS.values()),
        "level menu": render(_level_menu()),
    }
    for name, html in parts.items():
        page = page.replace(f"<!-- {name} -->", html)
    return page


def _links(tools: Iterable[Tool]) -> str:
    links = (
        el("a", tool.title, href=address(tool.name, "solve", {}), data_tool_link=tool.name) for tool in tools
    )
    return "\n".join(map(render, links))


def _section(tool: Tool, *, shown: bool) -> str:
    modes = [el("a", mode.capitalize(), href=address(tool.name, mode, {})) for mode in tool.views]
    title = el(
        "div.title", el("h1", tool.title), len(modes) > 1 and el("nav.modes", modes, aria_label="Mode")
    )
    section = el("section", title, data_tool=tool.name, data_words=tool.uses_words, hidden=not shown)
    form = files(tool.package).joinpath(tool.form).read_text(encoding="utf-8")
    return render(section).replace("</section>", f"\n{form}</section>")


def _level_menu() -> Element:
    options = [
        el("option", level.name.capitalize(), value=level, selected=level is Level.STANDARD)
        for level in Level
    ]
    return el("label", "Words ", el("select", options, name="level"))
