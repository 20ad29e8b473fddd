"""How the time that some code takes grows with its input."""

from collections.abc import Mapping
from math import log

from solver.judge.tasks import Growth
from solver.prose import counted

Times = Mapping[int, float]  # the longest that an input of each size took, in seconds

_MEASURABLE = 0.002  # seconds; less is mostly noise
_ROWS = 4
_POLYNOMIAL = 4.5  # work that grows by a higher power of the size is taken to be exponential


def rising(times: Times) -> Times:
    """The times without those of inputs that happened to be easier than a smaller one.

    >>> rising({9: 0.1, 10: 0.9, 11: 0.2})
    {9: 0.1, 10: 0.9}
    """
    return {
        size: time
        for size, time in times.items()
        if not any(smaller < size and other > max(time, _MEASURABLE) for smaller, other in times.items())
    }


def timing_rows(growth: Growth, times: Times, stopped_at: int, seconds: float) -> list[tuple[str, str]]:
    rows = [(counted(size, growth.unit), _time(times[size])) for size in sorted(times)[-_ROWS:]]
    return [*rows, (counted(stopped_at, growth.unit), f"stopped after {seconds:g} s")]


def growth_sentence(growth: Growth, times: Times, stopped_at: int, seconds: float) -> str:
    """The trend of the last two times that can be trusted. If need be, the time limit is one of them."""
    points = [(size, times[size]) for size in sorted(times) if times[size] >= _MEASURABLE]
    about = "about"
    if len(points) < 2 or points[-1][1] < 1.5 * points[-2][1]:
        points, about = [*points, (stopped_at, seconds)], "at least"
    if len(points) < 2:
        return f"It was quick until it met {counted(stopped_at, growth.unit)}."
    (small, before), (large, after) = points[-2:]
    power = log(after / before) / log(large / small)
    if power > _POLYNOMIAL:
        factor = (after / before) ** (1 / (large - small))
        return f"Each extra {growth.unit} makes it take {about} {_rounded(factor)} times as long."
    return f"Twice as many {growth.unit}s take {about} {_rounded(2**power)} times as long."


def _time(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.01 else "under 0.01 s"


def _rounded(factor: float) -> str:
    return f"{factor:.0f}" if factor >= 3 else f"{factor:.1f}"
