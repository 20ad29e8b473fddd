"""A pupil's work on each task, as it is kept in the browser. docs/play.md describes the format."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace

from solver.play.saved import Entries, Writes, set_aside
from solver.play.schema import from_json
from solver.prose import counted
from solver.tool import Tool

VERSION = 1
_PREFIX = "code:"


@dataclass(frozen=True)
class Work:
    code: str | None = None  # None while it is still the starter
    updated: float = 0.0  # when the code last changed, in seconds since 1970
    passed: str = ""  # the latest code that passed
    hints: int = 0  # how many have been shown
    input: dict[str, str] = field(default_factory=dict)  # what was typed in each of Run's boxes


def work_key(tool: str, task: str) -> str:
    return f"{_PREFIX}{tool}/{task}"


def is_work(key: str) -> bool:
    return key.startswith(_PREFIX)


def encoded(work: Work) -> str:
    return json.dumps({"version": VERSION, **asdict(work)}, separators=(",", ":"))


def decoded(text: str) -> Work | None:
    """None if the text is damaged, or a newer release wrote it."""
    try:
        data = json.loads(text)
        is_ours = isinstance(data, dict) and data.pop("version", None) == VERSION
        return from_json(Work, data) if is_ours else None
    except (ValueError, RecursionError):
        return None


def written(entries: Entries, key: str, work: Work) -> Writes:
    """The writes that store some work. What they would replace is set aside if it cannot be read."""
    is_unreadable = key in entries and decoded(entries[key]) is None
    return (set_aside(key, entries[key]) if is_unreadable else {}) | {key: encoded(work)}


def imported(key: str, ours: str, theirs: str) -> Writes | None:
    """The writes that join two copies, or None if either cannot be read.

    The newer code is put in use, with the progress of both. Older code that differs is set aside.
    """
    mine, other = decoded(ours), decoded(theirs)
    if mine is None or other is None:
        return None
    older, newer = (mine, other) if other.updated > mine.updated else (other, mine)
    both = replace(newer, passed=newer.passed or older.passed, hints=max(newer.hints, older.hints))
    is_kept = older.code in (None, both.code, both.passed)
    return ({} if is_kept else set_aside(key, encoded(older))) | {key: encoded(both)}


def title(key: str, tools: Mapping[str, Tool]) -> str:
    """What to call the work under a key, without loading its puzzle's tasks."""
    tool, _, task = key.removeprefix(_PREFIX).partition("/")
    return f"{tools[tool].title if tool in tools else tool[:40]}: code for the task “{task[:40]}”"


def summary(entries: Entries, tools: Mapping[str, Tool]) -> list[str]:
    """A sentence for each puzzle that has saved code."""
    lines = []
    for tool in tools.values():
        texts = [text for key, text in entries.items() if key.startswith(work_key(tool.name, ""))]
        if works := [work for work in map(decoded, texts) if work]:
            passed = sum(bool(work.passed) for work in works)
            lines.append(f"{tool.title}: code for {counted(len(works), 'task')}, with {passed} passed.")
    return lines
