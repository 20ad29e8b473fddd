"""Stopping code that runs too long or recurses too deep, while its line can still be named.

Code that cannot be interrupted, such as 10**10**9, is left to whoever started the interpreter to end.
"""

import functools
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import module_from_spec
from types import CodeType, FrameType
from typing import Any

from .faults import is_pupils, limit_met

_IN_BROWSER = sys.platform == "emscripten"
_HAS_ALARM = hasattr(signal, "setitimer") and not _IN_BROWSER
_EVENTS_PER_LOOK = 2000  # reading the time at every jump would slow a loop down many times
_SECONDS_PER_LOOK = 0.02
_TOOL_ID = 4  # one that sys.monitoring has not reserved
_USUAL_DEPTH = 1000

# Processor time where there is such a thing, so that a busy computer does not fail a good program.
_now = time.perf_counter if _IN_BROWSER else time.process_time


class LimitError(BaseException):
    """Raised inside the pupil's code. `except Exception` does not catch it."""


class Clock:
    """Times a program, and interrupts it when its time is up."""

    def __init__(self, code: CodeType) -> None:
        self.seconds = 0.0
        self.overrun: dict[str, Any] | None = None
        self._code = code
        self._began = self._allowed = 0.0
        self._pauses = 0

    @contextmanager
    def running(self, allowed: float) -> Iterator[None]:
        self.overrun, self._allowed, self._began = None, allowed, _now()
        try:
            with self._alarm() if _HAS_ALARM else self._monitor():
                yield
        finally:
            self.seconds = _now() - self._began

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Leave some work out of the time."""
        used = _now() - self._began
        self._pauses += 1
        try:
            yield
        finally:
            self._pauses -= 1
            self._began = _now() - used

    def _look(self, frame: FrameType | None) -> None:
        if not self._pauses and _now() - self._began > self._allowed:
            self.overrun = self.overrun or limit_met("time", frame)
            raise LimitError

    @contextmanager
    def _alarm(self) -> Iterator[None]:
        def ring(_signal: int, frame: FrameType | None) -> None:
            while frame and not is_pupils(frame):
                frame = frame.f_back
            if frame:
                self._look(frame)

        earlier = signal.signal(signal.SIGPROF, ring)
        signal.setitimer(signal.ITIMER_PROF, self._allowed, _SECONDS_PER_LOOK)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.signal(signal.SIGPROF, earlier)

    @contextmanager
    def _monitor(self) -> Iterator[None]:
        """Watch the jumps and calls of the pupil's code. Line events would miss `while True: pass`."""
        monitoring = getattr(sys, "monitoring", None)  # from Python 3.12
        if monitoring is None:
            yield
            return
        countdown = _EVENTS_PER_LOOK

        def on_event(_code: CodeType, _offset: int, _destination: int = 0) -> None:
            nonlocal countdown
            countdown -= 1
            if countdown <= 0:
                self._look(sys._getframe(1))  # once time is up this raises at every event, past any `except`
                countdown = _EVENTS_PER_LOOK

        events = monitoring.events
        if monitoring.get_tool(_TOOL_ID) is None:
            monitoring.use_tool_id(_TOOL_ID, "letterbench")
        for code in _with_inner_code(self._code):
            monitoring.set_local_events(_TOOL_ID, code, events.JUMP | events.PY_START)
        for event in (events.JUMP, events.PY_START):
            monitoring.register_callback(_TOOL_ID, event, on_event)
        try:
            yield
        finally:
            for event in (events.JUMP, events.PY_START):
                monitoring.register_callback(_TOOL_ID, event, None)


def _with_inner_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_inner_code(constant)


@contextmanager
def recursion_limited() -> Iterator[None]:
    """Give each case Python's usual depth of calls, whatever the last case set."""
    if _IN_BROWSER:
        _cache_in_plain_python()
    earlier = sys.getrecursionlimit()
    sys.setrecursionlimit(_USUAL_DEPTH + 10)  # 10 for our own calls
    try:
        yield
    finally:
        sys.setrecursionlimit(earlier)


@functools.cache
def _cache_in_plain_python() -> None:
    """Make functools.cache do without its C code, which recurses on the browser's small stack.

    Pyodide dies if that stack overflows, as it does a few hundred calls deep.
    """
    spec = functools.__spec__
    assert spec
    assert spec.loader
    plain, in_c = module_from_spec(spec), sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = in_c
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper
