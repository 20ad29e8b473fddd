"""Watch a function run, without changing it.

A comment at the end of a line marks it as a step: the word "step", a colon and a name. Python tells the
tracer about every line that runs, and each time that a marked line has finished, the tracer notes the
variables that it was asked to watch.
"""

import ast
import linecache
import re
import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from types import FrameType
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")
Function = Callable[..., object]
Mark = str  # the name in a line's comment

_MARK = re.compile(r"\s+#\sstep: ([a-z-]+)$")


@dataclass(frozen=True, eq=False)
class Listing:
    """A function's source by line number, without its docstring or its marks."""

    path: str
    name: str
    lines: Mapping[int, str]
    marks: Mapping[Mark, int]


@dataclass(frozen=True)
class Step:
    """The moment after a marked line has run."""

    listing: Listing
    mark: Mark
    variables: Mapping[str, Any] = field(default_factory=dict)
    counts: Mapping[Mark, int] = field(default_factory=dict)  # how often each mark has run in this call

    @property
    def line(self) -> int:
        return self.listing.marks[self.mark]

    def __getitem__(self, name: str) -> Any:  # noqa: ANN401
        return self.variables[name]


@dataclass(frozen=True)
class Trace(Generic[Result]):
    steps: list[Step]
    counts: Counter[Mark]  # how often each mark ran in all, noted or not
    result: Result | None  # None if the tracer ran out of patience


class _OutOfPatienceError(Exception):
    """Ends a run from inside."""


@cache
def listing_of(function: Function) -> Listing:
    """The source that a function was compiled from."""
    # The module's globals lead to its loader, which finds source inside a zip, as it is in the browser.
    source = "".join(linecache.getlines(function.__code__.co_filename, function.__globals__))
    definition = next(
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef) and node.lineno == function.__code__.co_firstlineno
    )
    docstring = _line_numbers(definition.body[0]) if ast.get_docstring(definition) else range(0)
    text = source.splitlines()
    lines = {n: text[n - 1][definition.col_offset :] for n in _line_numbers(definition) if n not in docstring}
    return Listing(
        path=f"{function.__module__.replace('.', '/')}.py",
        name=function.__qualname__,
        lines={number: _MARK.sub("", line) for number, line in lines.items()},
        marks={found[1]: number for number, line in lines.items() if (found := _MARK.search(line))},
    )


def _line_numbers(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)


def trace(
    run: Callable[[], Result],
    functions: Iterable[Function],
    *,
    watch: Collection[str] = (),
    caps: Mapping[Mark, int] | None = None,
    patience: int = sys.maxsize,
) -> Trace[Result]:
    """Call `run`, and note the steps that it takes in `functions`.

    `caps` says how many steps of a mark are worth noting in each call. After `patience` marked lines the
    run is ended, and has no result.

    >>> from solver.puzzles.wordgame.simple import by_counting
    >>> traced = trace(lambda: by_counting("tea", ["tee", "eat"]), [by_counting], watch=["word"])
    >>> [(step.mark, step["word"]) for step in traced.steps[1:-1]], traced.result
    ([('try', 'tee'), ('try', 'eat'), ('keep', 'eat')], ['eat'])
    """
    listings = {id(function.__code__): listing_of(function) for function in functions}
    steps: list[Step] = []
    totals: Counter[Mark] = Counter()

    def note(frame: FrameType, listing: Listing, mark: Mark, counts: Counter[Mark]) -> None:
        counts[mark] += 1
        totals[mark] += 1
        if counts[mark] <= (caps or {}).get(mark, sys.maxsize):
            local = frame.f_locals
            variables = {name: copy(local[name]) for name in watch if name in local}
            steps.append(Step(listing, mark, variables, counts.copy()))
        if totals.total() > patience:
            raise _OutOfPatienceError

    def on_call(frame: FrameType, _event: str, _argument: object) -> Any:  # noqa: ANN401
        listing = listings.get(id(frame.f_code))
        return listing and _follower(listing, note)

    earlier = sys.gettrace()  # debuggers and coverage tools use the same hook
    sys.settrace(on_call)
    try:
        return Trace(steps, totals, run())
    except _OutOfPatienceError:
        return Trace(steps, totals, None)
    finally:
        sys.settrace(earlier)


def _follower(listing: Listing, note: Callable[[FrameType, Listing, Mark, Counter[Mark]], None]) -> Function:
    """The hook for one call. A line is announced before it runs, so it is done when the next is due."""
    marks = {number: mark for mark, number in listing.marks.items()}
    counts: Counter[Mark] = Counter()
    running = 0

    def on_event(frame: FrameType, event: str, _argument: object) -> Function:
        nonlocal running
        if event == "exception":
            running = 0
        elif event == "return" or frame.f_lineno != running:
            if running in marks:
                note(frame, listing, marks[running], counts)
            running = frame.f_lineno
        return on_event

    return on_event
