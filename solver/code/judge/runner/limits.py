"""Stopping code that runs too long or recurses too deep, while its line can still be named.

Time is counted in standard seconds, each a fixed amount of work, so that a verdict does not depend on the
machine. Code that cannot be interrupted is left to whoever started the interpreter to end.
"""

import _thread
import functools
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import module_from_spec
from types import FrameType
from typing import Any

from .faults import limit_met, pupils_frame

_IN_BROWSER = sys.platform == "emscripten"
_SECONDS_PER_ALARM = 0.02
_SECONDS_PER_HEARTBEAT = 0.5
_USUAL_DEPTH = 1000

_ROUNDS_PER_STANDARD_SECOND = 3000
_SECONDS_BETWEEN_SAMPLES = 1.0
# A browser has only the wall clock, so its sample must be long enough to meet a busy machine's pauses.
_now, _SAMPLE_SECONDS = (time.perf_counter, 0.1) if _IN_BROWSER else (time.process_time, 0.02)
_USUAL_SPEED = 1.0 if _IN_BROWSER else 2.5


class LimitError(BaseException):
    """Raised inside the pupil's code. `except Exception` does not catch it."""


def machine_speed() -> float:
    """How many standard seconds' work this machine does in a second, just now."""
    began, rounds = _now(), 0
    while (spent := _now() - began) < _SAMPLE_SECONDS or not rounds:
        _reference_round()
        rounds += 1
    return rounds / _ROUNDS_PER_STANDARD_SECOND / spent


def _reference_round() -> None:
    """A little of what programs here do: loops, comparisons, and work on strings, lists and dictionaries."""
    words = [str(number * 7919 % 1009) for number in range(60)]
    for end in reversed(range(len(words))):
        for place in range(end):
            if words[place] > words[place + 1]:
                words[place], words[place + 1] = words[place + 1], words[place]
    counts: dict[str, int] = {}
    for letter in "".join(words):
        counts[letter] = counts.get(letter, 0) + ord(letter)


class Clock:
    """Times the cases of one job, and interrupts each when its time is up. `on_alive` is the heartbeat."""

    def __init__(self, on_alive: Callable[[], object]) -> None:
        self.seconds = 0.0
        self.overrun: dict[str, Any] | None = None
        self._on_alive, self._last_heartbeat = on_alive, time.monotonic()
        self._allowed = self._counted_to = 0.0
        self._speed = _USUAL_SPEED
        self._unsampled = 0.0  # the machine's seconds since the speed was measured, over all cases
        self._pending = 0.0  # those of this case, which the next sample will turn into standard ones
        self._pauses = 0

    @contextmanager
    def running(self, allowed: float) -> Iterator[None]:
        self.overrun, self._allowed, self._counted_to = None, allowed, _now()
        self.seconds = self._pending = 0.0
        try:
            with _alarms(self._on_alarm):
                yield
        finally:
            self._count()
            self.seconds += self._pending * self._speed

    def restart(self) -> None:
        """Allow the whole time again."""
        self._count()
        self.seconds = self._pending = 0.0

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Leave some work out of the time."""
        self._count()
        self._pauses += 1
        try:
            yield
        finally:
            self._count()
            self._pauses -= 1

    def _count(self) -> None:
        earlier, self._counted_to = self._counted_to, _now()
        if not self._pauses:
            self._pending += self._counted_to - earlier
            self._unsampled += self._counted_to - earlier

    def _on_alarm(self, _signal: int, frame: FrameType | None) -> None:
        if not self.overrun and time.monotonic() - self._last_heartbeat > _SECONDS_PER_HEARTBEAT:
            self._last_heartbeat = time.monotonic()
            self._on_alive()
        if self._pauses or not pupils_frame(frame):
            return
        if self.overrun or self._is_out_of_time():
            self.overrun = self.overrun or limit_met("time", frame)
            raise LimitError

    def _is_out_of_time(self) -> bool:
        self._count()
        seems_so = self.seconds + self._pending * self._speed > self._allowed
        if seems_so or self._unsampled > _SECONDS_BETWEEN_SAMPLES:
            with self.paused():
                self._speed = machine_speed()
            self.seconds += self._pending * self._speed
            self._pending = self._unsampled = 0.0
        return self.seconds > self._allowed


@contextmanager
def _alarms(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    """Have `handler` interrupt whatever is running, many times a second."""
    if sys.platform == "win32":
        number, source = signal.SIGINT, _interrupting_thread()
    else:
        number, source = signal.SIGALRM, _interval_timer()
    signal.signal(number, handler)
    try:
        with source:
            yield
    finally:
        signal.signal(number, lambda _signal, _frame: None)  # one more may be on its way


@contextmanager
def _interval_timer() -> Iterator[None]:
    if _IN_BROWSER:  # sandbox-worker.js raises the signal
        yield
        return
    signal.setitimer(signal.ITIMER_REAL, _SECONDS_PER_ALARM, _SECONDS_PER_ALARM)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


@contextmanager
def _interrupting_thread() -> Iterator[None]:
    running = _thread.allocate_lock()

    def interrupt() -> None:
        while not running.acquire(timeout=_SECONDS_PER_ALARM):
            _thread.interrupt_main()

    with running:
        _thread.start_new_thread(interrupt, ())
        yield


@contextmanager
def recursion_limited() -> Iterator[None]:
    """Give each case Python's usual depth of calls, whatever the last case set."""
    if _IN_BROWSER:
        _cache_in_plain_python()
    earlier = sys.getrecursionlimit()
    sys.setrecursionlimit(_USUAL_DEPTH + 20)  # 20 for our own calls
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
