"""The race, drawn as it is run: three lanes, and a chart of growth."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, floor, log10

from solver.explain.views.stage import Position, present
from solver.prose import counted
from solver.puzzles.wordgame.lesson import Scene, Track
from solver.puzzles.wordgame.race import SIZES, Lap, Laps, Way, amount, duration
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


def run_race(request: Request, position: Position[Scene], track: Track) -> Iterator[Reply]:
    # Kept, so that stepping back to a race does not run it again.
    finished: dict[Track, Laps] = request.cache.get("race results", track.race, dict)

    def showing(laps: Laps, *, running: bool) -> Reply:
        picture = _chart(laps) if track.growth else _lanes(laps, running)
        method = (
            "Log scale. Hollow points are extrapolated." if track.growth else "The index is built beforehand."
        )
        again = action_button("Run again", "race", id="race-again", aria_disabled=running and "true")
        return present(position, picture, aside=[el("p.note", method), again])

    if request.action == "race" or track not in finished:
        laps: Laps = ()
        yield showing(laps, running=True)
        for laps in track.race.growth() if track.growth else track.race.sprint():
            yield showing(laps, running=True)
        finished[track] = laps
    yield showing(finished[track], running=False)


def _time(lap: Lap) -> str:
    return duration(lap.seconds) if lap.measured else f"about {duration(lap.seconds)} (extrapolated)"


def _work(lap: Lap) -> str:
    if lap.measured:
        return f"{amount(lap.work)} {_WORK[lap.way]}"
    return f"{amount(lap.work)} {_WORK_AHEAD[lap.way]}"


def _lanes(laps: Laps, running: bool) -> Element:
    by_way = {lap.way: lap for lap in laps}
    slowest = max((lap.seconds for lap in laps), default=0) or 1

    def lane(way: Way) -> Element:
        lap = by_way.get(way)
        share = max(0.4, 100 * lap.seconds / slowest) if lap else 0
        bar = el("rect", width=f"{share:.1f}%", height="100%")
        found = f", {counted(len(lap.words), 'word')} found" if lap and lap.words is not None else ""
        return el(
            f"li.way-{way.lower()}{'.extrapolated' if lap and not lap.measured else ''}",
            el("p", el("b", way), " ", el("strong", _time(lap) if lap else "…")),
            el("svg", bar, aria_hidden="true"),
            el("p.note", f"{_work(lap)}{found}" if lap else "waiting"),
        )

    results = [lap.words for lap in laps if lap.words is not None]
    who = "All three found" if len(results) == len(Way) else "Both that ran found"
    verdict = f"{who} the same words." if len(set(results)) == 1 else "They found different words."
    return el(
        "div.lesson-lanes",
        el("ul", map(lane, Way)),
        el("p.lanes-verdict", "Running…" if running else verdict),
    )


def _chart(laps: Laps) -> Element:
    """Time against letters. Until the race is over, the axis spans the times that are usual."""
    powers = [log10(lap.seconds) for lap in laps]
    low, high = floor(min([-5, *powers])), ceil(max([7, *powers]))

    def x(size: int) -> int:
        return round(_LEFT + 14 + (size - SIZES[0]) * (_RIGHT - _LEFT - 14) / (len(SIZES) - 1))

    def y(seconds: float) -> int:
        return round(_BOTTOM - (log10(seconds) - low) * (_BOTTOM - _TOP) / (high - low))

    def curve(way: Way) -> Child:
        own = [lap for lap in laps if lap.way is way]
        lines = [
            el(_marked("line", to), x1=x(lap.size), y1=y(lap.seconds), x2=x(to.size), y2=y(to.seconds))
            for lap, to in pairwise(own)
        ]
        points = [el(_marked("circle", lap), cx=x(lap.size), cy=y(lap.seconds), r=5) for lap in own]
        return el(f"g.way-{way.lower()}", lines, points)

    labels, above = [], -_LABEL_HEIGHT // 2
    for lap in sorted(laps[-len(Way) :], key=lambda lap: -lap.seconds):
        left, above = x(lap.size) + 12, max(y(lap.seconds), above + _LABEL_HEIGHT)
        time = el("text", "" if lap.measured else "≈ ", duration(lap.seconds), x=left, y=above + 19)
        labels.append(el(f"g.way-{lap.way.lower()}", el("text.name", lap.way, x=left, y=above), time))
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
    return el("div.lesson-chart", chart, el("div.visually-hidden", _table(laps)))


def _marked(tag: str, lap: Lap) -> str:
    return tag if lap.measured else f"{tag}.extrapolated"


def _table(laps: Laps) -> Element:
    """The chart in words."""
    rows = [
        el(
            "tr",
            el("td", lap.size),
            el("td", lap.way),
            el("td", _work(lap)),
            el("td", _time(lap)),
        )
        for lap in laps
    ]
    headings = el("tr", (el("th", heading, scope="col") for heading in ("Letters", "Way", "Work", "Time")))
    return el(
        "table", el("caption", "Time taken as the letters grow"), el("thead", headings), el("tbody", rows)
    )
