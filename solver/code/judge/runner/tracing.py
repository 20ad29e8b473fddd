"""Record a pupil's lines and variables as they run, for stepping through afterwards."""

import sys
from collections.abc import Callable, Iterator
from enum import Enum
from inspect import CO_GENERATOR, CO_OPTIMIZED
from reprlib import Repr
from types import FrameType, ModuleType
from typing import Any

from .faults import FILENAME

MOST_STEPS = 400
_MOST_VARIABLES = 16
_SHOWN_AS_THEY_ARE = (Enum, BaseException, str, int, tuple, list, set, dict)


class _ShortRepr(Repr):
    """Writes an object of the pupil's own class with its fields, and not its address."""

    def repr_instance(self, x: object, level: int) -> str:
        if not _is_pupils_object(x):
            return super().repr_instance(x, level)
        fields = (
            [f"{name}={self.repr1(value, level - 1)}" for name, value in _fields(x)] if level > 0 else ["…"]
        )
        return f"{type(x).__name__}({', '.join(fields)})"


_short = _ShortRepr()
_short.maxlevel, _short.maxstring, _short.maxother = 3, 40, 60
_short.maxlist = _short.maxtuple = _short.maxset = _short.maxdict = 8


class Recorder:
    """While it is entered, notes each call of the pupil's functions, and each line once it has run."""

    def __init__(self, printed: Callable[[], int]) -> None:
        self.steps: list[dict[str, Any]] = []
        self.is_full = False
        self._printed = printed

    def __enter__(self) -> None:
        sys.settrace(self._on_call)

    def __exit__(self, *_error: object) -> None:
        sys.settrace(None)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:  # noqa: ANN401
        name = frame.f_code.co_name
        is_unnamed = name.startswith("<") and name != "<module>"  # a lambda or comprehension
        is_class_body = name != "<module>" and not frame.f_code.co_flags & CO_OPTIMIZED
        if frame.f_code.co_filename != FILENAME or is_unnamed or is_class_body:
            return None
        if name != "<module>" and not frame.f_code.co_flags & CO_GENERATOR:
            self._note("call", frame, frame.f_lineno)
        running, failed = 0, False

        def on_event(frame: FrameType, event: str, argument: object) -> Any:  # noqa: ANN401
            nonlocal running, failed
            if event == "exception":
                failed = True
                return on_event
            if running and failed:
                self._note("error", frame, running)
            elif running and event == "return" and name != "<module>":
                self._note("return", frame, running, _shown(argument))
            elif running and (frame.f_lineno != running or event == "return"):
                self._note("line", frame, running)
            running, failed = frame.f_lineno, False
            return on_event

        return on_event

    def _note(self, event: str, frame: FrameType, line: int, returned: str = "") -> None:
        if len(self.steps) == MOST_STEPS:
            self.is_full = True
            sys.settrace(None)
            return
        data = list(_variables(frame))
        depth, caller = 0, frame.f_back
        while caller:
            depth, caller = depth + (caller.f_code.co_filename == FILENAME), caller.f_back
        self.steps.append(
            {
                "event": event,
                "line": line,
                "function": frame.f_code.co_name.replace("<module>", ""),
                "depth": depth,
                "variables": {name: _shown(value) for name, value in data[-_MOST_VARIABLES:]},
                "returned": returned,
                "printed": self._printed(),
            }
        )


def _variables(frame: FrameType) -> Iterator[tuple[str, object]]:
    """A frame's data by name. Each field of the pupil's own objects is a variable, such as `game.lives`."""
    for name, value in frame.f_locals.items():
        if name.startswith(("__", ".")) or callable(value) or isinstance(value, ModuleType):
            continue
        fields = _fields(value) if _is_pupils_object(value) else []
        yield from [(f"{name}.{field}", item) for field, item in fields] or [(name, value)]


def _is_pupils_object(value: object) -> bool:
    module = type(value).__module__
    is_pupils = module == "__main__" or module not in sys.modules  # an earlier task's code is not imported
    return is_pupils and not isinstance(value, _SHOWN_AS_THEY_ARE)


def _fields(value: object) -> list[tuple[str, object]]:
    names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    return [(name, getattr(value, name)) for name in names[:_MOST_VARIABLES] if hasattr(value, name)]


def _shown(value: object) -> str:
    if hasattr(value, "readline"):
        return "an open file"
    try:
        return _short.repr(value)
    except Exception:  # such as a number with too many digits to write
        return f"<{type(value).__name__}>"
