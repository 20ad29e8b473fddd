"""The terminal of a Run, which somebody watches and types at.

A browser's worker cannot wait for a key. So a program that wants a line that has not been typed is ended, and
once there is one it is run again from the start. It takes the same path, since it is given the same random
numbers and the same times of day. The page plays its pauses back: see judge/transcript.py.
"""

import ast
import builtins
import datetime
import getpass
import os
import random
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import perf_counter
from typing import Any

from .faults import is_pupils, limit_met
from .leftovers import replaced
from .limits import LimitError
from .terminal import Terminal

# Escape sequences. The first is every terminal's, and the others are our own.
_CLEAR, _TYPED, _PAUSE = "\x1b[2J", "\x1b[1t{}\x1b[0t", "\x1b[{}p"
_CLEARING_COMMAND = re.compile(r"(?i)\W*(clear|cls)\b")
_MOST_SLEEP = 300  # seconds between one typed line and the next
_MOST_PAUSES = 10_000
_STOP = "__stop__"  # LimitError, among the built-in names


class Console(Terminal):
    """Shows prompts, typed lines and stderr. `typing` is a Typing of judge/jobs.py, if anyone is typing."""

    echo = True

    def __init__(
        self, case: dict[str, Any], typing: dict[str, Any] | None, on_line: Callable[[], None]
    ) -> None:
        super().__init__(case)
        self._typing, self._on_line = typing, on_line
        self._is_secret = False
        self._times = iter(typing["times"] if typing else [])
        self._restart_at(next(self._times, time.time()))

    def input(self, prompt: object = "") -> str:
        print(prompt, end="", flush=True)
        return super().input(prompt)

    @contextmanager
    def attached(self) -> Iterator[None]:
        """Take over the ways in which a program waits, tells the time, and finds random numbers."""
        clocks = {name: self._clock(getattr(time, name)) for name in ("time", "monotonic", "perf_counter")}
        with ExitStack() as undo:
            vars(builtins)[_STOP] = LimitError
            undo.enter_context(replaced(time, sleep=self._sleep, **clocks))
            undo.enter_context(replaced(datetime, datetime=_datetime_by(self._now)))
            undo.enter_context(replaced(os, system=self._clearing(os.system)))
            undo.enter_context(replaced(getpass, getpass=self._input_secret))
            undo.enter_context(_repeatable_entropy())
            yield

    def _input_secret(self, prompt: str = "Password: ") -> str:
        with replaced(self, _is_secret=True):
            return self.input(prompt)

    def _own_reply(self, prompt: str) -> str | None:
        reply = None if self._typing else super()._own_reply(prompt)
        if reply is not None:
            self._show(_TYPED.format(reply) + "\n")
        return reply

    def _on_read(self, data: bytes) -> None:
        super()._on_read(data)
        if data:
            line = data.decode(errors="replace").removesuffix("\n")
            self._show(_TYPED.format("*" * len(line) if self._is_secret else line) + "\n")
            if typed_at := next(self._times, None):
                self._restart_at(max(typed_at, self._origin + self._slept))
                self._on_line()
        elif self._typing and not self._typing["has_ended"]:
            self.is_waiting = self.is_waiting or not self.fault
            self._stop({"limit": "input"})

    def _show(self, text: str) -> None:
        self.flush()
        os.write(1, text.encode(errors="replace"))

    def _restart_at(self, moment: float) -> None:
        self._origin, self._slept, self._pauses = moment, 0.0, 0
        self._first_look: float | None = None

    def _now(self) -> float:
        """The time of the latest line, and what has passed since. The first look is the same in every run."""
        now = perf_counter()
        if self._first_look is None:
            self._first_look = now
        return self._origin + self._slept + (now - self._first_look)

    def _clock(self, real: Callable[[], float]) -> Callable[[], float]:
        return lambda: self._now() if is_pupils(sys._getframe(1)) else real()

    def _sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._slept, self._pauses = self._slept + seconds, self._pauses + 1
        if self._slept > _MOST_SLEEP or self._pauses > _MOST_PAUSES:
            self._stop(limit_met("time", sys._getframe()))
        self._show(_PAUSE.format(round(1000 * seconds)))

    def _clearing(self, system: Callable[[str], int]) -> Callable[[str], int]:
        def run(command: str) -> int:
            if _CLEARING_COMMAND.match(command):
                self._show(_CLEAR)
            return system(command)

        return run


def stoppable(source: str, filename: str) -> ast.Module:
    """The code, changed so that no `except` catches the error that ends it at an `input()`."""
    tree = ast.parse(source, filename)
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            passing_on = ast.ExceptHandler(ast.Name(_STOP, ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, ast.copy_location(passing_on, node.handlers[0]))
    return ast.fix_missing_locations(tree)


def _datetime_by(now: Callable[[], float]) -> type:
    """The class `datetime`, with a clock of our own."""
    methods = {"now": classmethod(lambda cls, tz=None: cls.fromtimestamp(now(), tz))}
    return type("datetime", (datetime.datetime,), methods)


@contextmanager
def _repeatable_entropy() -> Iterator[None]:
    """Have `random.seed()`, `Random()` and `secrets` follow the run's seed, and not the system's noise."""
    source, usual = random.Random(random.random()), random.Random.seed

    def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:  # noqa: ANN401
        usual(generator, source.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed  # type: ignore[method-assign, assignment]
    try:
        shared = vars(random)["_inst"]
        with (
            replaced(random, seed=shared.seed, _urandom=source.randbytes),
            replaced(os, urandom=source.randbytes),
        ):
            yield
    finally:
        random.Random.seed = usual  # type: ignore[method-assign]
