"""Running a Python program, or calling its function, in this interpreter."""

import ast
import random
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from contextvars import Context
from functools import partial
from types import CodeType, ModuleType
from typing import Any

from .console import Console, stoppable
from .data_files import DataFiles
from .earlier import earlier_functions
from .faults import FILENAME, describe, describe_try_out
from .limits import Clock, recursion_limited
from .surroundings import Surroundings
from .terminal import Terminal
from .tracing import Recorder

_LONGEST_RETURN = 200_000


class PythonCode:
    """The source of a job. Making one raises whatever compiling it does."""

    def __init__(self, job: dict[str, Any], on_alive: Callable[[], object]) -> None:
        self._job, self._clock = job, Clock(on_alive)
        source = stoppable(job["source"], FILENAME) if job["typing"] else job["source"]
        self._code = compile(source, FILENAME, "exec", dont_inherit=True)

    def run(self, case: dict[str, Any]) -> dict[str, Any]:
        report = Context().run(self._run, self._code, case)  # `decimal` keeps its settings in the context
        fault = report.get("fault", {})
        if fault.get("type") == "AssertionError" and not (case["call"] or self._job["echo"]):
            # A program may assert what it knows of its author's own data, such as the answer.
            without_asserts = compile(self._job["source"], FILENAME, "exec", dont_inherit=True, optimize=1)
            again = Context().run(self._run, without_asserts, case)
            return report if "fault" in again else again | {"false_assert": fault["line"]}
        return report

    def _run(self, code: CodeType, case: dict[str, Any]) -> dict[str, Any]:
        job, clock, files = self._job, self._clock, DataFiles(case, code)
        random.seed(job["seed"])
        report: dict[str, Any] = {}
        # A function is tested as if its file had been imported, so code under a __main__ guard does not run.
        is_imported = bool(case["call"]) and not job["echo"]
        module = ModuleType("solution" if is_imported else "__main__")
        with Console(case, job["typing"], clock.restart) if job["echo"] else Terminal(case) as terminal:
            recorder = Recorder(terminal.length) if job["trace"] else None
            with Surroundings(module, terminal, files, clock, job) as surroundings, recursion_limited():
                is_loading = True
                try:
                    with clock.running(job["seconds"]), recorder or ExitStack():
                        self._run_file(code, module, case)
                        surroundings.finish()
                        is_loading = False
                        if case["call"]:
                            terminal.note_read()  # what the file printed as it loaded is no answer
                            report["returned"] = _value_of(case["call"], module)
                except BaseException as error:
                    is_try_out = is_imported and is_loading
                    report["fault"] = (
                        describe_try_out(error, job["source"]) if is_try_out else describe(error)
                    )
            if terminal.is_waiting:
                report = {}
            elif limit := terminal.fault or clock.overrun:  # even if the pupil's code caught it
                report["fault"] = report.get("fault", {}) | limit
        if recorder:
            report |= {"steps": recorder.steps, "more_steps": recorder.is_full}
        return report | terminal.report | {"seconds": clock.seconds, "served_as": files.served_as}

    def _run_file(self, code: CodeType, module: ModuleType, case: dict[str, Any]) -> None:
        vars(module).update(earlier_functions(self._job["earlier"]))
        if "argv[1]" in self._job["source"] and not case["stdin"]:  # it wants to be told its data file
            sys.argv += case["files"]
        try:
            exec(code, vars(module))
        except SystemExit as leaving:
            if isinstance(leaving.code, str):  # exit("…") shows its message, though not on stdout
                print(leaving.code, file=sys.stderr)
        except (EOFError, FileNotFoundError):
            # Below a function, a pupil may try it out on input of their own.
            if not any(f"{name}(" in case["call"] for name in vars(module)):
                raise


def _value_of(call: str, module: ModuleType) -> str:
    """Run some statements, and write the value of the last, if that is an expression."""
    names = vars(module) | {wrapper.__name__: partial(_if_iterable, wrapper) for wrapper in (sorted, list)}
    statements = ast.parse(call).body
    last = statements[-1] if statements else None
    expression = last.value if isinstance(last, ast.Expr) else ast.Constant(None, lineno=1, col_offset=0)
    before = statements[:-1] if isinstance(last, ast.Expr) else statements
    exec(compile(ast.Module(before, []), "<call>", "exec"), names)
    return repr(_plain(eval(compile(ast.Expression(expression), "<call>", "eval"), names)))[:_LONGEST_RETURN]


def _if_iterable(wrapper: Callable[..., object], value: object = (), /, **options: object) -> object:
    """For a call such as `sorted(f())`. If `f` returns None, then that is its answer, and not an error."""
    return wrapper(value, **options) if isinstance(value, Iterable) else value


def _plain(value: object) -> object:
    """The value with each Counter, named tuple and the like as the dictionary or tuple that it equals."""
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return tuple(map(_plain, value)) if isinstance(value, tuple) else value
