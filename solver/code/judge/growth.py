"""How the time that some code takes grows with its input."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import log

from solver.code.judge.tasks import Growth
from solver.code.judge.trials import Trial
from solver.code.judge.verdicts import Verdict
from solver.prose import counted

Times = Mapping[int, float]  # the longest that an input of each size took, in seconds

_MEASURABLE = 0.002  # seconds; less is mostly noise
_ROWS = 4
_POLYNOMIAL = 4.5  # work that grows by a higher power of the size is taken to be exponential


def too_slow(failed: Trial, trials: Iterable[Trial], growth: Growth) -> Verdict:
    """The verdict on code that was right until a large input took it past a limit."""
    size = failed.sample.size
    times = rising({it.sample.size: it.outcome.seconds for it in trials if 0 < it.sample.size < size})
    ending = {
        "memory": "out of memory",
        "halted": "had to be halted",  # by time, or by recursion that was too deep for the interpreter
    }.get(failed.limit, f"stopped after {growth.seconds:g} s")
    rows = [(counted(each, growth.unit), _time(times[each])) for each in sorted(times)[-_ROWS:]]
    sentences = [
        f"Every answer so far is right, but {counted(size, growth.unit)} are too many for it.",
        growth_sentence(growth, times, size, growth.seconds),
        growth.advice,
    ]
    timings = (*rows, (counted(size, growth.unit), ending))
    return Verdict("slow", "Right, but too slow", " ".join(sentences).strip(), ("too slow",), timings=timings)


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


def growth_sentence(growth: Growth, times: Times, stopped_at: int, seconds: float) -> str:
    """The trend of the last two times that can be trusted, or up to the time limit if that is steeper."""
    points = [(size, times[size]) for size in sorted(times) if times[size] >= _MEASURABLE]
    if not points:
        return f"It was quick until it met {counted(stopped_at, growth.unit)}."
    steps = list(pairwise([*points[-2:], (stopped_at, seconds)]))
    steepest = max(steps, key=lambda step: _power(*step))
    (small, before), (large, after) = steepest
    about, power = "at least" if large == stopped_at else "about", _power(*steepest)
    if power > _POLYNOMIAL:
        factor = (after / before) ** (1 / (large - small))
        return f"Each extra {growth.unit} makes it take {about} {_rounded(factor)} times as long."
    return f"Twice as many {growth.unit}s take {about} {_rounded(2**power)} times as long."


def _power(earlier: tuple[int, float], later: tuple[int, float]) -> float:
    """The power of the size by which the time grew."""
    return log(later[1] / earlier[1]) / log(later[0] / earlier[0])


def _time(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.01 else "under 0.01 s"


def _rounded(factor: float) -> str:
    return f"{factor:.0f}" if factor >= 3 else f"{factor:.1f}"
