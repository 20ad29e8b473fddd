"""The steps of a pupil's own code, each with a sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from solver.code.judge.transcript import plain
from solver.prose import listed

_MOST_STEPS = 400
_MOST_VARIABLES = 16
_LONGEST = 90  # characters of one name or value


@dataclass(frozen=True)
class TraceStep:
    """Just after a line has run, or as a function starts."""

    line: int
    function: str  # "" outside any function
    variables: dict[str, str]
    changed: tuple[str, ...]
    printed: int  # how many characters have been printed so far
    caption: str


def steps_from(records: Sequence[Mapping[str, Any]], printed: str) -> list[TraceStep]:
    """The steps that the runner recorded. A malformed record raises the error that reading it causes."""
    steps: list[TraceStep] = []
    latest: dict[int, Mapping[str, str]] = {}  # the variables at each depth of calls
    output = printed.encode()
    for record in records[:_MOST_STEPS]:
        event, line, depth = record["event"], int(record["line"]), int(record["depth"])
        function = _cut(record["function"])
        variables = {_cut(n): _cut(v) for n, v in list(record["variables"].items())[:_MOST_VARIABLES]}
        before = {} if event == "call" else latest.get(depth, {})
        latest[depth] = variables
        changed = tuple(name for name, value in variables.items() if before.get(name) != value)
        length = len(output[: int(record["printed"])].decode(errors="ignore"))
        shown = plain(printed[steps[-1].printed if steps else 0 : length]).strip()
        settings = listed(
            f"{name} {'=' if event == 'call' else 'to'} {variables[name]}" for name in changed[:3]
        )
        if event == "call":
            caption = f"{function} starts{settings and ', with '}{settings}."
        elif event == "error":
            caption = f"Line {line} is stopped."
        elif event == "return" and (record["returned"] != "None" or not shown):
            caption = f"After line {line}, {function} returns {_cut(record['returned'])}."
        else:
            deeds = [settings and f"sets {settings}", shown and f"shows “{_cut(' '.join(shown.split()))}”"]
            caption = f"Line {line} {' and '.join(filter(None, deeds)) or 'runs'}."
        steps.append(TraceStep(line, function, variables, changed, length, caption))
    return steps


def _cut(value: object) -> str:
    text = str(value).encode(errors="replace").decode()
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"
