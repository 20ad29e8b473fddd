"""A pupil's work on each task, as it is kept in the browser. docs/saved-data.md describes the format."""

from dataclasses import dataclass, field, replace

from solver.prose import counted
from solver.store import Kind, Merged, Store
from solver.store.kind import unchanged


@dataclass(frozen=True)
class SavedCode:
    code: str | None = None  # None while it is still the starter
    updated: float = 0.0  # when the code last changed, in seconds since 1970
    passed: str = ""  # the latest code that passed
    hints: int = 0  # how many have been shown
    input: dict[str, str] = field(default_factory=dict)  # what was typed in each of Run's boxes
    lines: tuple[str, ...] | None = None  # the lines to order that are in place; None until they are seen


def saved_name(exercises: str, task: str) -> str:
    return f"{exercises}/{task}"


def with_progress(work: SavedCode, other: SavedCode) -> SavedCode:
    """Some work, with the pass and the help that another copy of it has had."""
    lines = other.lines if work.lines is None else work.lines
    return replace(work, passed=work.passed or other.passed, hints=max(work.hints, other.hints), lines=lines)


def _merged(ours: SavedCode, theirs: SavedCode) -> Merged[SavedCode]:
    """The newer code, with the progress of both. Older code that differs is set aside."""
    older, newer = (ours, theirs) if theirs.updated > ours.updated else (theirs, ours)
    both = with_progress(newer, older)
    return Merged(both, None if older.code in (None, both.code, both.passed) else older)


SAVED_CODE = Kind(
    "code:",
    SavedCode,
    migrations=(unchanged,),
    title=lambda name, _work: f"Code for the task {name[:80]}",
    heading="Code",
    merge=_merged,
    is_personal=True,
)


def code_summary(store: Store) -> list[str]:
    """A sentence for each built-in set that has saved code, and for the scratch page."""
    lines, saved = [], store.all(SAVED_CODE)
    for tool in store.tools.values():
        prefix = saved_name(tool.name, "")
        works = [work for name, work in saved.items() if name.startswith(prefix)]
        if works and tool.name == "scratch":
            lines.append(f"{tool.title}: your code.")
        elif works:
            passed = sum(bool(work.passed) for work in works)
            lines.append(f"{tool.title}: code for {counted(len(works), 'task')}, with {passed} passed.")
    return lines
