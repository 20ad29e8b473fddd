"""Python source on screen, coloured, with its current line."""

import keyword
import re
from collections.abc import Iterator

from solver.lessons.tracer import Listing, Step
from solver.web.markup import Child, Element, el

# `->` and `-x` are tokens of their own, so that a style can stop the browser breaking a line at the hyphen.
_TOKEN = re.compile(
    r"""(?P<comment>\#.*)|(?P<string>"[^"]*"|'[^']*')|(?P<number>\b\d+\b)|(?P<minus>-[>\w]+)|\w+|."""
)
_MOST_LINES = 12


def source_panel(step: Step) -> Element:
    lines = [
        _line(number, step.listing.lines[number], number == step.line) for number in _shown(step.listing)
    ]
    return el(
        "figure.lesson-source",
        el("figcaption", el("span", step.listing.path), " ", el("b", step.listing.name)),
        el("div.lesson-code", lines, tabindex=0, role="group", aria_label="Python source"),
    )


def _shown(listing: Listing) -> list[int]:
    """All of a short function. Of a long one, the stretch that ends at its last mark."""
    if len(listing.lines) <= _MOST_LINES:
        return list(listing.lines)
    return [number for number in listing.lines if number <= max(listing.marks.values())][-_MOST_LINES:]


def _line(number: int, text: str, is_current: bool) -> Element:
    code = text.lstrip()
    return el(
        "code.lesson-line",
        el("span.indent", text.removesuffix(code)),
        el("span.statement", _coloured(code)),
        data_line=number,
        aria_current=is_current and "step",
    )


def _coloured(code: str) -> Iterator[Child]:
    for token in _TOKEN.finditer(code):
        kind = "keyword" if keyword.iskeyword(token[0]) else token.lastgroup
        yield el(f"span.py-{kind}", token[0]) if kind else token[0]
