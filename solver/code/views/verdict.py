"""The judge's verdict on screen, for the pupil and for the teacher who marks."""

from textwrap import dedent

from solver.code.judge.verdicts import Verdict
from solver.prose import counted
from solver.web.markup import Child, Element, el

_MOST_CHARACTERS = 600
_MOST_LINES = 12


def verdict_html(verdict: Verdict, *extras: Child) -> Element:
    """What happened, why, and the smallest input that shows it. `extras`, such as buttons, come last."""
    timings = [el("tr", el("th", size, scope="row"), el("td", time)) for size, time in verdict.timings]
    return el(
        f"div.verdict.verdict-{verdict.kind}",
        el("p.verdict-headline", verdict.headline),
        bool(verdict.hint) and el("p.verdict-hint", with_code(verdict.hint)),
        bool(verdict.error) and el("p.verdict-python", "Python says: ", el("code", verdict.error)),
        el("table.verdict-timings", el("tbody", timings)) if timings else _counter_example(verdict),
        extras,
    )


def with_code(text: str) -> list[Child]:
    """A sentence in which backticks mark code."""
    return [el("code", part) if place % 2 else part for place, part in enumerate(text.split("`"))]


def paragraph_html(paragraph: str) -> Element:
    """A paragraph of a statement. One that is indented keeps its layout."""
    return (
        el("pre.excerpt", dedent(paragraph)) if paragraph.startswith(" ") else el("p", with_code(paragraph))
    )


def excerpt(text: str) -> Element:
    """Some input or output, exactly as it is, but cut short if it is long."""
    if not text:
        return el("span.nothing", "nothing")
    shown = "\n".join(text[:_MOST_CHARACTERS].split("\n")[:_MOST_LINES])
    left = len(text) - len(shown)
    return el(
        "pre.excerpt", shown, bool(left) and el("span.nothing", f" … {counted(left, 'more character')}")
    )


def _counter_example(verdict: Verdict) -> Child:
    if not verdict.case:
        return None
    parts = {"Input": verdict.case.text, "Expected": verdict.expected}
    if verdict.kind == "wrong" or verdict.got:
        parts["Got"] = verdict.got
    cells = [el("div", el("dt", label), el("dd", excerpt(text))) for label, text in parts.items()]
    return el("dl.verdict-case", cells)
