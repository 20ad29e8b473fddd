"""Run jobs in child processes of this Python, with this user's rights. The page has a runner of its own."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO

from solver.code.judge.checking import check
from solver.code.judge.tasks import Task
from solver.code.judge.verdicts import Verdict
from solver.job import Job, complete

_CHILD = Path(__file__).with_name("runner") / "__main__.py"
_BUSY = 2  # cases are timed by the processor's clock, which falls behind the wall's on a busy computer


def judge(task: Task, source: str) -> Verdict:
    return complete(check(task, source), lines_for)


def lines_for(job: Job) -> list[str]:
    """The lines that the runner emits, until it finishes, dies or keeps us waiting too long."""
    lines: list[str] = []
    arriving: SimpleQueue[str] = SimpleQueue()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "job.json")
        path.write_text(job.text, encoding="utf-8")
        child = subprocess.Popen(
            [sys.executable, "-P", _CHILD, path],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # A fixed seed gives sets the same order each time, so that a verdict repeats.
            env=os.environ | {"PYTHONHASHSEED": "0", "TMPDIR": folder},
            encoding="utf-8",
            errors="replace",
        )
        Thread(target=_forward, args=(child.stdout, arriving), daemon=True).start()
        try:
            with suppress(Empty):
                while line := arriving.get(timeout=_BUSY * job.timeout_seconds):
                    lines.append(line)
        finally:
            child.kill()
            child.wait()
    return lines


def _forward(lines: IO[str], arriving: SimpleQueue[str]) -> None:
    with lines:
        for line in lines:
            arriving.put(line)
    arriving.put("")
