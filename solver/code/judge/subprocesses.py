"""Run jobs in child processes of this Python, with this user's rights. The page has a sandbox instead."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread, current_thread, main_thread
from typing import IO

from solver.code.judge.checking import check
from solver.code.judge.programs import Program
from solver.code.judge.tasks import Task
from solver.code.judge.verdicts import Verdict
from solver.job import MOST_TIMEOUTS, RUNNER, Job, complete

_CHILD = Path(__file__).with_name("runner") / "__main__.py"
_BUSY = 2  # cases are timed by the processor's clock, which falls behind the wall's on a busy computer
_REQUESTS_TO_END = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def judge(task: Task, program: Program | str) -> Verdict:
    return complete(check(task, program), lines_for)


def lines_for(job: Job) -> list[str]:
    """The lines that a job emits, until it finishes, dies or keeps us waiting too long."""
    run = _run if job.package == RUNNER else _run_once
    return list(run(job.package, job.text, _BUSY * job.timeout_seconds))


def _run(package: str, text: str, timeout: float) -> tuple[str, ...]:
    with temporary_folder() as folder:
        path = folder / "job.json"
        path.write_text(text, encoding="utf-8")
        with started([sys.executable, "-P", "-X", "utf8", str(_CHILD), package, str(path)], folder) as child:
            arriving: SimpleQueue[str] = SimpleQueue()
            Thread(target=_forward, args=(child.stdout, arriving), daemon=True).start()
            return tuple(_reports(arriving, timeout))


_run_once = lru_cache(maxsize=256)(_run)


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """A folder that is removed afterwards, even if this process is asked to end meanwhile."""
    numbers = _REQUESTS_TO_END if current_thread() is main_thread() else []
    earlier = {number: signal.signal(number, lambda number, _: sys.exit(128 + number)) for number in numbers}
    try:
        with TemporaryDirectory(prefix="letterbench-", ignore_cleanup_errors=True) as folder:
            yield Path(folder)
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


@contextmanager
def started(
    command: list[str], folder: Path, stderr: int = subprocess.DEVNULL
) -> Iterator[subprocess.Popen[str]]:
    """A child process that works in `folder`. It is ended afterwards, with every process that it started."""
    child = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=stderr,
        cwd=folder,
        # A fixed seed gives sets the same order each time, so that a verdict repeats.
        env=os.environ | {"PYTHONHASHSEED": "0", "TMPDIR": str(folder)},
        start_new_session=True,
        encoding="utf-8",
        errors="replace",
    )
    try:
        yield child
    finally:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):  # they have all ended already
                os.killpg(child.pid, signal.SIGKILL)
        child.wait()


def _reports(arriving: SimpleQueue[str], timeout: float) -> Iterator[str]:
    """The lines that arrive in time, less the empty ones that only show that the job is still alive."""
    began = time.monotonic()
    with suppress(Empty):
        while (line := arriving.get(timeout=timeout)) and time.monotonic() - began < MOST_TIMEOUTS * timeout:
            if line != "\n":
                yield line
                began = time.monotonic()


def _forward(lines: IO[str], arriving: SimpleQueue[str]) -> None:
    with lines:
        for line in lines:
            arriving.put(line)
    arriving.put("")
