"""Puts each tool's title, links, form and example into index.html, so that they show before Python starts."""

import json
import re
from dataclasses import asdict
from importlib.resources import files
from urllib.parse import urljoin

from solver.app.modes import MODES
from solver.app.tools import HOME, PAGES, PUZZLES, TOOLS
from solver.fetched import PAGE, Files
from solver.lexicon import Level
from solver.site.directory import help_for_each_tool, icons, later_sections, menu, play_section, tool_address
from solver.site.examples import example_answer
from solver.tool import Tool, Way
from solver.web.markup import Element, el, render
from solver.web.protocol import address

PREVIEW = "preview.png"  # at the site's root, as shared links outlive a release
_FETCHED = re.compile(r'<template data-fetched="(.*?)">(.*?)</template>', re.DOTALL)


def page_html(repository: str = "", site: str = "") -> str:
    """index.html, with each comment that stands for a part replaced by that part.

    `repository` and `site` are the URLs of the source and of the published page, where they are known.
    """
    page = (PAGE / "index.html").read_text(encoding="utf-8")
    parts = {
        "titles": "\n".join(render(_title(tool)) for tool in TOOLS.values()),
        "menu": "\n".join(map(render, menu())),
        "footer links": "\n".join(
            render(_link(tool)) for tool in PAGES if tool.way is Way.MORE and not tool.views
        ),
        "tools": "\n".join(_section(tool) for tool in TOOLS.values()),
        "mode records": render(_mode_records()),
        "file choices": render(_file_choices()),
        "level menu": render(_level_menu()),
        "play": render(play_section()),
        "directory": "\n".join(map(render, later_sections())),
        "icons": icons(),
        "help for each tool": help_for_each_tool(),
        "source link": render(el("a", "Source code", href=repository)) if repository else "",
        "preview": "\n".join(map(render, _preview(site))),
    }
    for name, html in parts.items():
        page = page.replace(f"<!-- {name} -->", html)
    return page


def without_prose(page: str) -> tuple[str, Files]:
    """The page less its pages of prose, and those as files, which it fetches when they are opened."""
    prose = {name: html.encode() for name, html in _FETCHED.findall(page)}
    return _FETCHED.sub(r'<template data-fetched="\1"></template>', page), prose


def _preview(site: str) -> list[Element]:
    """The tags of a link's preview that need the site's own URL. Some apps resolve a relative one."""
    tags = {"og:image": urljoin(site, PREVIEW), "og:url": site}
    return [el("meta", property=name, content=url) for name, url in tags.items() if url]


def _link(tool: Tool) -> Element:
    return el("a", tool.title, href=tool_address(tool), data_tool_link=tool.name)


def _mode_records() -> Element:
    records = json.dumps({name: asdict(mode) for name, mode in MODES.items()}, separators=(",", ":"))
    return el("script", records, type="application/json", id="mode-records")


def _file_choices() -> Element:
    """The dialog for a file that is dropped on a page with no use for it."""
    links = [
        el(
            "a",
            el("b", tool.opens),
            " ",
            el("span", tool.title),
            href=tool_address(tool),
            data_opens=tool.name,
        )
        for tool in TOOLS.values()
        if tool.opens
    ]
    return el(
        "div",
        el("h2", "What is in ", el("span.file-name"), "?"),
        el("ul.entries", [el("li", link) for link in links]),
    )


def _title(tool: Tool) -> Element:
    """A tool's part of the header. Its modes are tabs, which a narrow screen folds behind a button."""
    key = f"modes-{tool.name}"
    links = [el("a", mode.capitalize(), href=address(tool.name, mode, {})) for mode in tool.views]
    modes = [
        el("button.mode-switch", "Solve", type="button", popovertarget=key),
        el("nav.modes", links, id=key, aria_label="Mode", popover=True),
    ]
    return el(
        "div.title",
        tool is not HOME and el("h1", tool.title),
        len(links) > 1 and modes,
        data_part_of=tool.name,
        hidden=tool is not HOME,
    )


def _section(tool: Tool) -> str:
    section = el(
        "section",
        data_tool=tool.name,
        data_views=" ".join(tool.views) or "solve",
        data_words=tool.uses_words,
        data_takes_over=" ".join(f"{old}?{name}" for old, names in tool.takes_over.items() for name in names)
        or None,
        data_plain=not tool.views,
        hidden=tool is not HOME,
    )
    form = files(tool.package).joinpath(tool.form).read_text(encoding="utf-8")
    if not tool.views:  # a page of prose, which is too long to make every first screen wait for
        form = f'<template data-fetched="page-{tool.name}.txt">{form}</template>'
    example = f"<template>{example_answer(tool, form)}</template>" if tool in [HOME, *PUZZLES] else ""
    return render(section).replace("</section>", f"\n{form}{example}</section>")


def _level_menu() -> Element:
    options = [
        el("option", level.name.capitalize(), value=level, selected=level is Level.STANDARD)
        for level in Level
    ]
    return el("label", "Words ", el("select", options, name="level", data_always=True, data_says="{} words"))
