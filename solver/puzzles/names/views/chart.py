"""A bar chart of how many names have each value."""

from collections import Counter
from collections.abc import Mapping
from itertools import count

from solver.lists.tables import shortened
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.widgets import disclosure

_MOST_BARS = 45
_CLASS_SIZE = 100
_MOST_BARS_FOR_A_CLASS = 20  # with more, every bar would hold one name
_MOST_TICKS = 8
_MOST_COUNTS = 4
_TOP, _BASE = 20, 86  # of the bars, in per cent of the height; labels stand above and below
_LEFT, _RIGHT = 14, 96


def value_chart(counts: Mapping[int, int], marked: tuple[str, int] | None) -> Child:
    """The chart, and the same figures as a table. `marked` is a name and its value, to point out."""
    values = [*counts, *([marked[1]] if marked else [])]
    most_bars = _MOST_BARS if sum(counts.values()) > _CLASS_SIZE else _MOST_BARS_FOR_A_CLASS
    width = _round_step(max(values) - min(values), most_bars)
    bars: Counter[int] = Counter()
    for value, names in counts.items():
        bars[value - value % width] += names
    axis = range(min(values) - min(values) % width, max(values) + 1, width)
    tallest = max(bars, key=bars.__getitem__)

    def span(start: int) -> str:
        return f"{start:,} to {start + width - 1:,}" if width > 1 else f"{start:,}"

    def across(value: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (value - axis.start) / (len(axis) * width)

    def bar(start: int) -> Element:
        height = max(1, (_BASE - _TOP) * bars[start] / bars[tallest])
        is_marked = marked is not None and start <= marked[1] < start + width
        left, right = across(start + width * 0.08), across(start + width * 0.92)
        title = el("title", f"{span(start)}: {counted(bars[start], 'name')}")
        box = _per_cent(x=left, y=_BASE - height, width=right - left, height=height)
        return el("rect.marked" if is_marked else "rect", title, **box)

    step = _round_step(len(axis) * width, _MOST_TICKS)
    ticks = range(axis.start + -axis.start % step, axis[-1] + width, step)
    caption = f"The tallest bar is {span(tallest)}, with {counted(bars[tallest], 'name')}."
    chart = el(
        "svg.value-chart",
        _count_axis(bars[tallest]),
        map(bar, sorted(bars)),
        el("line.axis", **_per_cent(x1=_LEFT - 1, x2=98, y1=_BASE, y2=_BASE)),
        (el("text.tick", f"{tick:,}", **_per_cent(x=across(tick + 0.5), y=98)) for tick in ticks),
        marked and _pointer(f"{shortened(marked[0], 18)}: {marked[1]:,}", across(marked[1] + 0.5)),
        role="img",
        aria_label=f"Bar chart of names by value. {caption}"
        + (" {} is at {}.".format(*marked) if marked else ""),
    )
    rows = (el("tr", el("td", span(start)), el("td.number", f"{bars[start]:,}")) for start in sorted(bars))
    headings = el("tr", el("th", "Value", scope="col"), el("th.number", "Names", scope="col"))
    table = el("table", el("thead", headings), el("tbody", rows))
    return [chart, el("p.note", caption), disclosure("chart", "The chart as a table", table)]


def _count_axis(most: int) -> Child:
    marks: list[Child] = [el("text.count", "Names", **_per_cent(x=_LEFT - 2, y=_TOP - 9))]
    for names in range(0, most + 1, _round_step(most, _MOST_COUNTS)):
        y = _BASE - (_BASE - _TOP) * names / most
        marks += [
            el("line.grid", **_per_cent(x1=_LEFT - 1, x2=98, y1=y, y2=y)),
            el("text.count", f"{names:,}", **_per_cent(x=_LEFT - 2, y=y + 2.5)),
        ]
    return marks


def _pointer(label: str, across: float) -> Child:
    anchor = "start" if across < 25 else "end" if across > 75 else "middle"
    return [
        el("line.pointer", **_per_cent(x1=across, x2=across, y1=_TOP - 6, y2=_BASE)),
        el("text.pointer", label, text_anchor=anchor, **_per_cent(x=across, y=_TOP - 9)),
    ]


def _per_cent(**lengths: float) -> dict[str, str]:
    """Lengths that stretch with the chart while its text keeps its size."""
    return {name: f"{length:.2f}%" for name, length in lengths.items()}


def _round_step(length: int, most_steps: int) -> int:
    """The least of 1, 2, 5, 10, 20, 50, … that covers a length in so many steps.

    >>> _round_step(170, 45)
    5
    """
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most_steps >= length))
