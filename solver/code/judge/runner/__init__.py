"""Run a pupil's code on some cases, and report what it did.

This package is copied into a disposable interpreter, so it imports only the standard library and itself.
It is never told the right answers, since the pupil's code could read or change anything in it.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .faults import FILENAME, FOLDER, describe_unreadable
from .python_code import PythonCode


def run_job(text: str, emit: Callable[[str], object]) -> None:
    """Run each case of a job, and `emit` a line of JSON as it ends. A case that meets a limit is the last."""
    job, on_alive = json.loads(text), partial(emit, "")
    run: Callable[[dict[str, Any]], dict[str, Any]]
    if job["command"]:
        from .commands import Command  # a browser has no processes

        run = Command(job, on_alive).run
    else:
        try:
            run = PythonCode(job, on_alive).run
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            emit(json.dumps({"fault": describe_unreadable(error, job["source"])}))
            return
    seconds_left = job["seconds_in_all"]
    for case in job["cases"]:
        with _working_folder({**job["modules"], **case["files"], FILENAME: job["source"]}):
            report = run(case)
        seconds_left -= report["seconds"]
        if seconds_left < 0:
            report.setdefault("fault", {"limit": "total"})
        emit(json.dumps(report))
        if any(report.get("fault", {}).get(fact) for fact in ("limit", "compiling")):
            return


@contextmanager
def _working_folder(files: dict[str, str]) -> Iterator[None]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary, FOLDER)
        for name, text in files.items():
            path = folder / name
            if not Path(name).anchor and ".." not in Path(name).parts:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode(errors="replace"))
        with chdir(folder):
            yield
