"""The race, drawn as it is run: three lanes, and a chart of growth."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, floor, log10

from solver.explain.views.stage import LessonPosition, lesson_reply
from solver.prose import counted
from solver.puzzles.wordgame.lesson import RaceScene, Scene
from solver.puzzles.wordgame.race import SIZES, Timing, Timings, Way, amount, duration
from solver.web.markup import Child, Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button

_WORK = {Way.PERMUTATIONS: "orders looked up", Way.COUNTING: "words counted", Way.INDEX: "ORs"}
_WORK_AHEAD = {Way.PERMUTATIONS: "orders: too many to run", Way.COUNTING: "words: timed on a sample"}
_LANDMARKS = {
    1e-3: "1 ms",
    1: "1 second",
    60: "1 minute",
    3600: "1 hour",
    86_400: "1 day",
    2_629_800: "1 month",
}
_WIDTH, _HEIGHT, _LABEL_HEIGHT = 600, 340, 38
_LEFT, _RIGHT, _TOP, _BOTTOM = 84, 470, 12, 290


def run_race(request: Request, position: LessonPosition[Scene], track: RaceScene) -> Iterator[Reply]:
    # Kept, so that stepping back to a race does not run it again.
    finished: dict[RaceScene, Timings] = request.cache.get("race results", track.race, dict)

    def showing(timings: Timings, *, running: bool) -> Reply:
        picture = _chart(timings) if track.growth else _time_bars(timings, running)
        method = (
            "Log scale. Hollow points are extrapolated." if track.growth else "The index is built beforehand."
        )
        again = action_button("Run again", "race", id="race-again", aria_disabled=running and "true")
        return lesson_reply(position, picture, aside=[el("p.note", method), again])

    if request.action == "race" or track not in finished:
        timings: Timings = ()
        yield showing(timings, running=True)
        for timings in track.race.growth() if track.growth else track.race.on_these_letters():
            yield showing(timings, running=True)
        finished[track] = timings
    yield showing(finished[track], running=False)


def _time(timing: Timing) -> str:
    return duration(timing.seconds) if timing.measured else f"about {duration(timing.seconds)} (extrapolated)"


def _work(timing: Timing) -> str:
    if timing.measured:
        return f"{amount(timing.work)} {_WORK[timing.way]}"
    return f"{amount(timing.work)} {_WORK_AHEAD[timing.way]}"


def _time_bars(timings: Timings, running: bool) -> Element:
    by_way = {timing.way: timing for timing in timings}
    slowest = max((timing.seconds for timing in timings), default=0) or 1

    def lane(way: Way) -> Element:
        timing = by_way.get(way)
        share = max(0.4, 100 * timing.seconds / slowest) if timing else 0
        bar = el("rect", width=f"{share:.1f}%", height="100%")
        found = f", {counted(len(timing.words), 'word')} found" if timing and timing.words is not None else ""
        return el(
            f"li.way-{way.lower()}{'.extrapolated' if timing and not timing.measured else ''}",
            el("p", el("b", way), " ", el("strong", _time(timing) if timing else "…")),
            el("svg", bar, aria_hidden="true"),
            el("p.note", f"{_work(timing)}{found}" if timing else "waiting"),
        )

    results = [timing.words for timing in timings if timing.words is not None]
    who = "All three found" if len(results) == len(Way) else "Both that ran found"
    verdict = f"{who} the same words." if len(set(results)) == 1 else "They found different words."
    return el(
        "div.lesson-lanes",
        el("ul", map(lane, Way)),
        el("p.lanes-verdict", "Running…" if running else verdict),
    )


def _chart(timings: Timings) -> Element:
    """Time against letters. Until the race is over, the axis spans the times that are usual."""
    powers = [log10(timing.seconds) for timing in timings]
    low, high = floor(min([-5, *powers])), ceil(max([7, *powers]))

    def x(size: int) -> int:
        return round(_LEFT + 14 + (size - SIZES[0]) * (_RIGHT - _LEFT - 14) / (len(SIZES) - 1))

    def y(seconds: float) -> int:
        return round(_BOTTOM - (log10(seconds) - low) * (_BOTTOM - _TOP) / (high - low))

    def curve(way: Way) -> Child:
        own = [timing for timing in timings if timing.way is way]
        lines = [
            el(_marked("line", to), x1=x(timing.size), y1=y(timing.seconds), x2=x(to.size), y2=y(to.seconds))
            for timing, to in pairwise(own)
        ]
        points = [
            el(_marked("circle", timing), cx=x(timing.size), cy=y(timing.seconds), r=5) for timing in own
        ]
        return el(f"g.way-{way.lower()}", lines, points)

    labels, above = [], -_LABEL_HEIGHT // 2
    for timing in sorted(timings[-len(Way) :], key=lambda timing: -timing.seconds):
        left, above = x(timing.size) + 12, max(y(timing.seconds), above + _LABEL_HEIGHT)
        time = el("text", "" if timing.measured else "≈ ", duration(timing.seconds), x=left, y=above + 19)
        labels.append(el(f"g.way-{timing.way.lower()}", el("text.name", timing.way, x=left, y=above), time))
    grid = [
        [
            el("line.grid", x1=_LEFT, x2=_RIGHT, y1=y(seconds), y2=y(seconds)),
            el("text", label, x=_LEFT - 8, y=y(seconds) + 5, text_anchor="end"),
        ]
        for seconds, label in _LANDMARKS.items()
    ]
    axis: Child = [
        el("path.axis", d=f"M{_LEFT} {_TOP}V{_BOTTOM}H{_RIGHT + 6}"),
        (el("text", size, x=x(size), y=_BOTTOM + 22, text_anchor="middle") for size in SIZES),
        el("text", "Time taken", x=_LEFT + 8, y=_TOP + 8),
        el("text", "Number of letters", x=(_LEFT + _RIGHT) // 2, y=_HEIGHT - 6, text_anchor="middle"),
    ]
    chart = el(
        "svg", grid, axis, map(curve, Way), labels, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", aria_hidden="true"
    )
    return el("div.lesson-chart", chart, el("div.visually-hidden", _table(timings)))


def _marked(tag: str, timing: Timing) -> str:
    return tag if timing.measured else f"{tag}.extrapolated"


def _table(timings: Timings) -> Element:
    """The chart in words."""
    rows = [
        el(
            "tr",
            el("td", timing.size),
            el("td", timing.way),
            el("td", _work(timing)),
            el("td", _time(timing)),
        )
        for timing in timings
    ]
    headings = el("tr", (el("th", heading, scope="col") for heading in ("Letters", "Way", "Work", "Time")))
    return el(
        "table", el("caption", "Time taken as the letters grow"), el("thead", headings), el("tbody", rows)
    )
