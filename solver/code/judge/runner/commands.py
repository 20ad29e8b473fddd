"""Running a program in any language, as a shell command. Only the command line does this."""

import math
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from .data_files import stand_in_for
from .limits import machine_speed
from .terminal import output_allowed, screen_report

_MOST_MEMORY = 2**32  # some languages set much aside as they start
_START_UP = 2.0  # standard seconds that are not counted, for an interpreter or a virtual machine
_WAITING = 10  # a program that sleeps or blocks is ended at this many times its processor time
_SECONDS_PER_HEARTBEAT = 0.5
_LONGEST_COMPLAINT = 2000
_SIGNAL_STATUS = 128  # a shell adds this to the number of the signal that ended its command


class Command:
    """The command of a job. It is timed by the processor, in standard seconds."""

    def __init__(self, job: dict[str, Any], on_alive: Callable[[], object]) -> None:
        self._job, self._on_alive = job, on_alive
        self._speed = machine_speed()

    def run(self, case: dict[str, Any]) -> dict[str, Any]:
        self._copy_data(case["files"])
        allowed, room = self._job["seconds"], output_allowed(case)
        with TemporaryFile() as typed, TemporaryFile() as screen, TemporaryFile() as errors:
            typed.write(case["stdin"].encode(errors="replace"))
            typed.seek(0)
            before = _children_time()
            status = self._status(typed, screen, errors, (allowed + _START_UP) / self._speed, room)
            seconds = max(0, (_children_time() - before) * self._speed - _START_UP)
            screen.seek(0)
            printed = screen.read(room + 1)
            errors.seek(max(0, errors.seek(0, os.SEEK_END) - _LONGEST_COMPLAINT))
            complaint = errors.read().decode(errors="replace").strip()
        report = screen_report(printed) | {"seconds": min(seconds, allowed)}
        if len(printed) > room:
            report["fault"] = {"limit": "output"}
        elif status is None or seconds > allowed:
            report["fault"] = {"limit": "time"}
        elif name := _signal_name(status):
            report["fault"] = {"signal": name, "message": complaint}
        elif status and complaint:  # alone, the status says little: C's `void main` leaves it to chance
            report["fault"] = {"status": status, "message": complaint}
        return report

    def _copy_data(self, files: dict[str, str]) -> None:
        """Put the data wherever the strings in the program's source suggest that it will look."""
        literals = self._job["literals"]
        for literal in literals:
            path = Path(literal)
            name = stand_in_for(literal, files, literals)
            if name and path.resolve().is_relative_to(Path.cwd().parent) and not path.exists():
                with suppress(OSError):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(Path(name).read_bytes())

    def _status(
        self, typed: IO[bytes], screen: IO[bytes], errors: IO[bytes], seconds: float, room: int
    ) -> int | None:
        """Run the command. Its exit status is None if it had to be ended."""
        child = subprocess.Popen(
            self._job["command"],
            shell=True,
            stdin=typed,
            stdout=screen,
            stderr=errors,
            preexec_fn=None if sys.platform == "win32" else partial(_limit, math.ceil(seconds)),
        )
        deadline = time.monotonic() + _WAITING * seconds
        while time.monotonic() < deadline and os.fstat(screen.fileno()).st_size <= room:
            with suppress(subprocess.TimeoutExpired):
                status = child.wait(_SECONDS_PER_HEARTBEAT)
                return None if _signal_name(status) == "SIGXCPU" else status
            self._on_alive()
        child.kill()
        child.wait()
        return None


def _limit(seconds: int) -> None:
    import resource

    limits = {resource.RLIMIT_CPU: seconds, resource.RLIMIT_DATA: _MOST_MEMORY, resource.RLIMIT_CORE: 0}
    for kind, most in limits.items():
        with suppress(ValueError, OSError):  # not every system has these limits
            resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))


def _children_time() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _signal_name(status: int) -> str:
    number = -status if status < 0 else status - _SIGNAL_STATUS
    return next((each.name for each in signal.Signals if each == number), "")
