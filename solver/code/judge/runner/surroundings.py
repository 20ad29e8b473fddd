"""What a program expects to find around it, the same in a browser and on the command line."""

import atexit
import builtins
import io
import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from .data_files import DataFiles, StrippedLines
from .faults import FILENAME, is_pupils
from .leftovers import module_restored, replaced, settings_restored
from .limits import Clock
from .terminal import Terminal

_DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
_NEED_A_DESKTOP = {"turtle", "tkinter", "curses", "msvcrt", "winsound", "idlelib"}
_SCREEN_COMMAND = re.compile(r"(?i)\W*(clear|cls|pause|color|title|mode|reset|tput)\b")

# Python's own, which are replaced while a program runs.
_open, _import, _exit, _chdir, _system = open, __import__, os._exit, os.chdir, os.system
_register = atexit.register


class Surroundings:
    """While it is entered, `module` behaves as a script that has the interpreter to itself."""

    def __init__(
        self, module: ModuleType, terminal: Terminal, files: DataFiles, clock: Clock, job: dict[str, Any]
    ) -> None:
        self._module, self._terminal, self._files, self._clock = module, terminal, files, clock
        self._strips_lines = job["strip_lines"]
        self._own_modules = {re.split(r"[./]", path)[0] for path in job["modules"]}
        self._process = os.getpid()
        self._last_calls: list[Callable[[], object]] = []
        self._imported: set[ModuleType] = set()
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        module, folder = self._module, Path.cwd()
        self._undo.enter_context(settings_restored())
        self._undo.callback(sys.path_importer_cache.pop, str(folder), None)
        if earlier := sys.modules.get(module.__name__):
            self._undo.callback(sys.modules.update, {module.__name__: earlier})
        else:
            self._undo.callback(sys.modules.pop, module.__name__, None)
        sys.modules[module.__name__] = module
        vars(module).update(__file__=str(folder / FILENAME), __builtins__=builtins)
        for owner, attributes in self._replacements(folder).items():
            self._undo.enter_context(replaced(owner, **attributes))
        self._restore_afterwards(builtins)
        self._undo.enter_context(self._terminal.attached())
        return self

    def __exit__(self, *_error: object) -> None:
        self._terminal.flush()
        vars(self._module).clear()  # which closes, and so flushes, any file that was left open
        self._undo.close()

    def finish(self) -> None:
        """Do what Python does before it exits."""
        if threading := sys.modules.get("threading"):
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
        while self._last_calls:
            self._last_calls.pop()()

    def _replacements(self, folder: Path) -> dict[ModuleType, dict[str, object]]:
        stdin = StrippedLines(sys.stdin.read()) if self._strips_lines else sys.stdin
        return {
            builtins: {
                "input": self._terminal.input,
                "open": self._open,
                "exit": _leave,
                "quit": _leave,
                "__import__": self._import,
            },
            sys: {
                "argv": [FILENAME],
                "path": [str(folder), *sys.path],
                "stdin": stdin,
                "dont_write_bytecode": True,
            },
            io: {"open": self._open},
            os: {"_exit": self._exit, "stat": self._files.stat, "chdir": _change_folder, "system": _shell},
            atexit: {"register": self._at_exit},
            time: {"sleep": lambda _seconds: None},  # nobody sees the output until the end
        }

    def _open(self, file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:  # noqa: ANN401
        file = _DEVICES.get(file, file) if isinstance(file, str) else file
        if file == 0:
            keyboard = self._terminal.keyboard()
            return keyboard if "b" in mode else io.TextIOWrapper(keyboard, "utf-8")
        if file in _DEVICES.values():
            options["closefd"] = False
        opened = _open(self._files.to_open(file, mode), mode, *arguments, **options)  # type: ignore[call-overload]
        if self._strips_lines and mode in ("r", "rt"):
            with opened:
                return StrippedLines(opened.read())
        return opened

    def _import(self, name: str, *arguments: Any, **options: Any) -> ModuleType:  # noqa: ANN401
        if not is_pupils(sys._getframe(1)):
            return _import(name, *arguments, **options)
        package = name.partition(".")[0]
        if package in self._own_modules or any(arguments[3:]):  # the latter is the level of a relative import
            return _import(name, *arguments, **options)
        if package in _NEED_A_DESKTOP:
            raise ModuleNotFoundError(f"No module named {package!r}")
        with self._clock.paused():  # a browser may have to compile it
            imported = _import(name, *arguments, **options)
            self._restore_afterwards(imported)
            self._adapt(package)
        return imported

    def _restore_afterwards(self, module: object) -> None:
        if isinstance(module, ModuleType) and module not in self._imported:  # Pyodide's `js` is no module
            self._imported.add(module)
            self._undo.enter_context(module_restored(module))

    def _adapt(self, package: str) -> None:
        """Make the changes that must wait until a module is imported."""
        if package == "urllib" and (request := sys.modules.get("urllib.request")):
            urlopen = partial(self._files.download, request.urlopen)
            self._undo.enter_context(replaced(request, urlopen=urlopen))
        if package == "subprocess":
            module = sys.modules[package]
            run = _unless_for_screen(module.run, module.CompletedProcess("", 0))
            self._undo.enter_context(replaced(module, run=run, call=_unless_for_screen(module.call, 0)))

    def _exit(self, code: int) -> None:
        if os.getpid() != self._process:  # a child of multiprocessing must not go on to the next case
            _exit(code)
        sys.exit(code)

    def _at_exit(self, function: Callable[..., object], /, *arguments: object, **options: object) -> object:
        if not is_pupils(sys._getframe(1)):
            return _register(function, *arguments, **options)
        self._last_calls.append(partial(function, *arguments, **options))
        return function


def _leave(code: str | int | None = None) -> None:
    sys.exit(code)


def _change_folder(path: str) -> None:
    with suppress(FileNotFoundError):  # a folder on its author's computer
        _chdir(path)


def _unless_for_screen(run: Callable[..., object], result: object) -> Callable[..., object]:
    """`run`, but for commands such as `clear`, which are passed over and give `result`."""

    def run_others(command: object, *arguments: object, **options: object) -> object:
        return result if _SCREEN_COMMAND.match(str(command)) else run(command, *arguments, **options)

    return run_others


_shell = _unless_for_screen(_system, 0)
