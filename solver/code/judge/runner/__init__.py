"""Run a pupil's code on some cases, and report what it did.

This package is copied into a disposable interpreter, so it imports only the standard library and itself.
It is never told the right answers, since the pupil's code could read or change anything in it.
"""

import json
import sys
from collections.abc import Callable
from contextlib import ExitStack, chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType, ModuleType
from typing import Any

from .faults import FILENAME, describe
from .limits import Clock, recursion_limited
from .surroundings import Terminal, as_main_module
from .tracing import Recorder

_LONGEST_RETURN = 200_000


def run_job(text: str, emit: Callable[[str], object]) -> None:
    """Run each case of a job, and `emit` a line of JSON as it ends. A case that meets a limit is the last."""
    job = json.loads(text)
    try:
        code = compile(job["source"], FILENAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        emit(json.dumps({"fault": describe(error) | {"compiling": True}}))
        return
    clock, left = Clock(code), job["seconds_in_all"]
    for case in job["cases"]:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
            report = _run_case(code, job, case, clock)
        left -= clock.seconds
        if left < 0:
            report.setdefault("fault", {"limit": "total"})
        emit(json.dumps(report))
        if report.get("fault", {}).get("limit"):
            return


def _run_case(code: CodeType, job: dict[str, Any], case: dict[str, Any], clock: Clock) -> dict[str, Any]:
    for name, text in {**case["files"], FILENAME: job["source"]}.items():
        Path(name).write_bytes(text.encode(errors="replace"))
    report: dict[str, Any] = {}
    # A function is tested as if its file had been imported, so code under a __main__ guard does not run.
    module = ModuleType("solution" if case["call"] and not job["echo"] else "__main__")
    with Terminal(case["stdin"], echo=job["echo"]) as terminal:
        recorder = Recorder(terminal.length) if job["trace"] else None
        with as_main_module(module, terminal, clock) as finish, recursion_limited():
            try:
                with clock.running(job["seconds"]), recorder or ExitStack():
                    _run_file(code, module, case["call"])
                    finish()
                    if case["call"]:
                        terminal.end_prompt()
                        # A second call shows up anything that the first leaves behind, as in a global.
                        for key in ["returned"] if job["echo"] else ["returned", "returned_again"]:
                            report[key] = repr(eval(case["call"], vars(module)))[:_LONGEST_RETURN]
            except BaseException as error:
                report["fault"] = describe(error)
        if limit := clock.overrun or terminal.overflow:  # even if the pupil's code caught it
            report["fault"] = limit
    if recorder:
        report |= {"steps": recorder.steps, "more_steps": recorder.is_full}
    return report | terminal.report | {"seconds": clock.seconds}


def _run_file(code: CodeType, module: ModuleType, call: str) -> None:
    try:
        exec(code, vars(module))
    except SystemExit as leaving:
        if isinstance(leaving.code, str):  # exit("…") shows its message, though not on stdout
            print(leaving.code, file=sys.stderr)
    except (EOFError, FileNotFoundError):
        # Below a function, a pupil may try it out on input of their own.
        if not hasattr(module, call.partition("(")[0]):
            raise
