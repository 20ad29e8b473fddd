"""Python source on screen, coloured, with its current line."""

import keyword
import re
from collections.abc import Iterator, Mapping

from solver.explain.tracer import Listing, Step
from solver.web.markup import Child, Element, el

# `-x` is a token of its own, so that a style can stop the browser breaking a line at the hyphen.
_TOKEN = re.compile(
    r"""(?P<comment>\#.*)|(?P<string>"[^"]*"|'[^']*')|(?P<number>\b\d+\b)|(?P<minus>-\w+)|\w+|."""
)
_MOST_LINES = 12


def source_panel(title: Child, lines: Mapping[int, str], current: int | None) -> Element:
    """Some lines of Python, by number. The panel scrolls to the current one if they do not all fit."""
    code = [_line(number, text, number == current) for number, text in lines.items()]
    return el(
        "figure.lesson-source",
        el("figcaption", title),
        el("div.lesson-code", code, tabindex=0, role="group", aria_label="Python source"),
    )


def step_panel(step: Step) -> Element:
    """A step's function, with its lines numbered from 1 and not as they stand in its file."""
    listing, in_file = step.listing, _shown(step.listing)
    lines = {number: listing.lines[line] for number, line in enumerate(in_file, start=1)}
    return source_panel(el("b", listing.function.__name__), lines, in_file.index(step.line) + 1)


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
        el("span.statement", coloured(code)),
        data_line=number,
        aria_current=is_current and "step",
    )


def coloured(code: str) -> Iterator[Child]:
    for token in _TOKEN.finditer(code):
        kind = "keyword" if keyword.iskeyword(token[0]) else token.lastgroup
        yield el(f"span.py-{kind}", token[0]) if kind else token[0]
