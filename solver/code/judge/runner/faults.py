"""The facts of an error. The judge, which has no need to trust them, puts them into words."""

import re
from traceback import walk_tb
from types import FrameType
from typing import Any

FILENAME = "your_program.py"
FOLDER = "your_folder"  # where it runs, beside the pupil's own modules

# Lines that show that text which does not compile is not just a Python program.
_NOT_PYTHON = {
    "banner": r'Python \d\.\d+\.\d+\S* [(|]|Type "(help|copyright)", |=+ RESTART: ',
    "shell prompt": r">>>( |$)|In \[\d+\]:",
    "code fence": r"```",
    "another language": r'#include\s*[<"]|\s*(public\s+)?(static\s+)?(int|void)\s+main\s*\(',
}


def describe(error: BaseException) -> dict[str, Any]:
    """An error's class and message, and the last line of the pupil's own that led to it."""
    own = [(frame, line) for frame, line in walk_tb(error.__traceback__) if is_pupils(frame)]
    main = [line for frame, line in own if frame.f_code.co_filename == FILENAME]
    facts: dict[str, Any] = {"type": type(error).__name__, "line": main[-1] if main else None}
    try:
        facts["message"] = str(error)[:300]
    except Exception:  # the pupil's own class of error, with a faulty __str__
        facts["message"] = ""
    if own and (module := _module_at(own[-1][0].f_code.co_filename)):
        facts |= {"module": module, "module_line": own[-1][1]}
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        facts |= {"message": error.msg, "line": error.lineno}
    elif isinstance(error, SyntaxError) and (module := _module_at(error.filename or "")):
        facts |= {"message": error.msg, "module": module, "module_line": error.lineno}
    if isinstance(error, NameError) and error.name and own:
        from difflib import get_close_matches  # slow to import, and seldom needed

        frame = own[-1][0]
        # `word` is no misspelling of `ord`, so a built-in name must at least start alike.
        built_in = [name for name in frame.f_builtins if name[0].lower() == error.name[0].lower()]
        known = [*frame.f_locals, *frame.f_globals, *built_in]
        facts["similar"] = "".join(get_close_matches(error.name, known, n=1, cutoff=0.7))
    if isinstance(error, MemoryError):
        facts["limit"] = "memory"
    return facts


def describe_unreadable(error: BaseException, source: str) -> dict[str, Any]:
    """The facts of an error in compiling, and of any pasted text that may be its cause."""
    facts = describe(error) | {"compiling": True}
    for number, line in enumerate(source.split("\n")[: facts["line"]], start=1):
        for kind, pattern in _NOT_PYTHON.items():
            is_in_docstring = kind == "shell prompt" and number != facts["line"]
            if re.match(pattern, line) and not is_in_docstring:
                return facts | {"pasted": kind, "line": number}
    return facts


def describe_try_out(error: BaseException, source: str) -> dict[str, Any]:
    """The facts of an error that came while a file of functions was loading, before any call of ours."""
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
    if not lines:
        return describe(error)
    text = "".join(source.split("\n")[lines[0] - 1 : lines[0]]).strip()
    return describe(error) | {"compiling": True, "try_out": text, "try_out_line": lines[0]}


def limit_met(limit: str, frame: FrameType | None) -> dict[str, Any]:
    """The facts of a limit that was met while `frame` was running."""
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return {"limit": limit, "line": frame and frame.f_lineno}


def pupils_frame(frame: FrameType | None) -> FrameType | None:
    """The frame or the nearest of its callers that runs the pupil's code."""
    while frame and not is_pupils(frame):
        frame = frame.f_back
    return frame


def is_pupils(frame: FrameType) -> bool:
    return frame.f_code.co_filename == FILENAME or FOLDER in frame.f_code.co_filename


def _module_at(path: str) -> str:
    return path.partition(FOLDER)[2][1:]
