"""The facts of an error. The judge, which has no need to trust them, puts them into words."""

from traceback import walk_tb
from types import FrameType
from typing import Any

FILENAME = "your_program.py"


def describe(error: BaseException) -> dict[str, Any]:
    """An error's class and message, and the last line of the pupil's own that led to it."""
    own = [(frame, line) for frame, line in walk_tb(error.__traceback__) if is_pupils(frame)]
    facts: dict[str, Any] = {"type": type(error).__name__, "line": own[-1][1] if own else None}
    try:
        facts["message"] = str(error)[:300]
    except Exception:  # the pupil's own class of error, with a faulty __str__
        facts["message"] = ""
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        facts |= {"message": error.msg, "line": error.lineno}
    if isinstance(error, NameError) and error.name and own:
        from difflib import get_close_matches  # slow to import, and seldom needed

        frame = own[-1][0]
        known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
        facts["similar"] = "".join(get_close_matches(error.name, known, n=1, cutoff=0.7))
    if isinstance(error, MemoryError):
        facts["limit"] = "memory"
    return facts


def limit_met(limit: str, frame: FrameType | None) -> dict[str, Any]:
    """The facts of a limit that was met while `frame` was running."""
    while frame and not is_pupils(frame):
        frame = frame.f_back
    return {"limit": limit, "line": frame and frame.f_lineno}


def is_pupils(frame: FrameType) -> bool:
    return frame.f_code.co_filename == FILENAME
