"""Watch a function run, without changing it.

A comment at the end of a line marks it as a step: the word "step", a colon and a name. Python tells the
tracer about every line that runs, and each time that a marked line has finished, the tracer notes the
variables that it was asked to watch.
"""

import ast
import inspect
import linecache
import re
import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from textwrap import dedent
from types import FrameType
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")
Function = Callable[..., object]
Mark = str  # the name in a line's comment

_MARK = re.compile(r"\s+#\sstep: ([a-z-]+)$")


@dataclass(frozen=True, eq=False)
class Listing:
    """A function's source by line number, without its docstring, type annotations or marks."""

    function: Function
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
    result: Result | None  # None if the run was stopped at the limit


class _LimitReachedError(Exception):
    """Raised inside the traced function, to stop it."""


def listing_of(function: Function) -> Listing:
    """The source that a function was compiled from."""
    first = function.__code__.co_firstlineno
    # With the module's globals, linecache can find source inside a zip, as it is in the browser.
    module = linecache.getlines(function.__code__.co_filename, function.__globals__)
    source = dedent("".join(inspect.getblock(module[first - 1 :])))
    definition = ast.increment_lineno(ast.parse(source), first - 1).body[0]
    assert isinstance(definition, ast.FunctionDef)
    docstring = _line_numbers(definition.body[0]) if ast.get_docstring(definition) else range(0)
    lines = {n: line for n, line in enumerate(source.splitlines(), start=first) if n not in docstring}
    return Listing(
        function,
        lines=_without_annotations(definition, {n: _MARK.sub("", line) for n, line in lines.items()}),
        marks={found[1]: number for number, line in lines.items() if (found := _MARK.search(line))},
    )


def _without_annotations(definition: ast.FunctionDef, lines: dict[int, str]) -> dict[int, str]:
    for node in ast.walk(definition):
        if isinstance(node, ast.AnnAssign):
            lines[node.lineno] = re.sub(r": .*? = ", " = ", lines[node.lineno], count=1)
        elif isinstance(node, ast.FunctionDef):
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            header_end = (node.returns or node).lineno  # a long header is wrapped
            lines = {number: line for number, line in lines.items() if not node.lineno < number <= header_end}
            lines[node.lineno] = f"{' ' * node.col_offset}def {node.name}({ast.unparse(node.args)}):"
    return lines


def _line_numbers(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)


def trace(
    run: Callable[[], Result],
    functions: Iterable[Function],
    *,
    watch: Collection[str] = (),
    caps: Mapping[Mark, int] | None = None,
    limit: int = sys.maxsize,
) -> Trace[Result]:
    """Call `run`, and note the steps that it takes in `functions`.

    `watch` names the variables to copy. `caps` says how many steps of a mark to keep from each call.
    After `limit` marked lines the run is stopped, and has no result.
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
        if totals.total() > limit:
            raise _LimitReachedError

    def on_call(frame: FrameType, _event: str, _argument: object) -> Any:  # noqa: ANN401
        listing = listings.get(id(frame.f_code))
        return listing and _line_hook(listing, note)

    earlier = sys.gettrace()  # debuggers and coverage tools use the same hook
    sys.settrace(on_call)
    try:
        return Trace(steps, totals, run())
    except _LimitReachedError:
        return Trace(steps, totals, None)
    finally:
        sys.settrace(earlier)


def _line_hook(listing: Listing, note: Callable[[FrameType, Listing, Mark, Counter[Mark]], None]) -> Function:
    """The hook for one call. Python reports a line before running it, so a step is noted one event later."""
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
