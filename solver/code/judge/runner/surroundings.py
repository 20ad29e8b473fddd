"""What a program expects to find around it: stdin, stdout, and a module called __main__."""

import atexit
import builtins
import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from types import ModuleType
from typing import IO, Any, Self

from .faults import FILENAME, is_pupils, limit_met
from .limits import Clock, LimitError

MOST_OUTPUT = 200_000  # bytes
_DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}


class Terminal:
    """One run's input and output.

    They are real files behind descriptors 0, 1 and 2, so open(0) and sys.stdin.buffer work as usual.
    With `echo`, prompts, typed lines and stderr are shown as a terminal would show them.
    """

    def __init__(self, stdin: str, *, echo: bool) -> None:
        self.report: dict[str, Any] = {}
        self.overflow: dict[str, Any] | None = None
        self._stdin, self._echo = stdin, echo
        self._prompt_end = self._written = 0
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        typed = self._undo.enter_context(TemporaryFile(buffering=0))
        errors = self._undo.enter_context(TemporaryFile(buffering=0))
        self._screen = self._undo.enter_context(TemporaryFile(buffering=0))
        typed.write(self._stdin.encode(errors="replace"))
        typed.seek(0)
        for number, file in enumerate([typed, self._screen, self._screen if self._echo else errors]):
            self._undo.enter_context(_redirected(number, file))
        streams = {
            "stdin": io.TextIOWrapper(io.BufferedReader(_Keyboard(self.end_prompt)), "utf-8"),
            "stdout": io.TextIOWrapper(_Screen(1, self._count), "utf-8", "replace", write_through=True),
            "stderr": io.TextIOWrapper(_Screen(2, self._count), "utf-8", "replace", write_through=True),
        }
        self._undo.enter_context(_replaced(sys, **streams, **{f"__{n}__": s for n, s in streams.items()}))
        return self

    def __exit__(self, *_error: object) -> None:
        with suppress(Exception, LimitError):  # the program may have closed or replaced it
            sys.stdout.flush()
        self._screen.seek(0)
        printed = self._screen.read(MOST_OUTPUT)
        prompts = printed[: self._prompt_end].decode(errors="replace")
        self.report = {"printed": printed.decode(errors="replace"), "prompt_end": len(prompts)}
        self._undo.close()

    def length(self) -> int:
        """How many bytes have been printed."""
        return self._screen.tell()

    def end_prompt(self) -> None:
        """Note that whatever has been printed so far came before the program had all its input."""
        self._prompt_end = self.length()

    def input(self, prompt: object = "") -> str:
        if self._echo:
            print(prompt, end="")
        line = sys.stdin.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        line = line.removesuffix("\n")
        if self._echo:
            print(line)
        return line

    def _count(self, size: int) -> None:
        self._written += size
        if self._written > MOST_OUTPUT:
            self.overflow = self.overflow or limit_met("output", sys._getframe())
            raise LimitError


class _Keyboard(io.RawIOBase):
    """stdin, which hands over a line at a time as a terminal does, and calls `on_read` for each."""

    name = "<stdin>"

    def __init__(self, on_read: Callable[[], None]) -> None:
        self._on_read = on_read

    def fileno(self) -> int:
        return 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any, /) -> int:  # noqa: ANN401
        data = os.read(0, len(buffer))
        size = data.find(b"\n") + 1 or len(data)
        os.lseek(0, size - len(data), os.SEEK_CUR)
        buffer[:size] = data[:size]
        if size:
            self._on_read()
        return size


class _Screen(io.FileIO):
    """An output that tells `on_write` how much is about to be written."""

    def __init__(self, descriptor: int, on_write: Callable[[int], None]) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._on_write = on_write

    def write(self, data: Any, /) -> int:  # noqa: ANN401
        self._on_write(len(data))
        return super().write(data)


@contextmanager
def _redirected(descriptor: int, file: IO[bytes]) -> Iterator[None]:
    earlier = os.dup(descriptor)
    os.dup2(file.fileno(), descriptor)
    try:
        yield
    finally:
        os.dup2(earlier, descriptor)
        os.close(earlier)


@contextmanager
def _replaced(owner: object, **attributes: object) -> Iterator[None]:
    earlier = {name: getattr(owner, name) for name in attributes}
    vars(owner).update(attributes)
    try:
        yield
    finally:
        vars(owner).update(earlier)


@contextmanager
def as_main_module(module: ModuleType, terminal: Terminal, clock: Clock) -> Iterator[Callable[[], None]]:
    """Let `module` behave as a script that has the interpreter to itself, and clear up after it.

    It gives a function to call as the script ends, which does what Python does before it exits.
    """
    process, exit_at_once, register = os.getpid(), os._exit, atexit.register
    last_calls: list[Callable[[], object]] = []

    def timeless_import(*arguments: Any, **options: Any) -> ModuleType:  # noqa: ANN401
        with clock.paused():  # a browser has to compile each module that is imported
            return builtins.__import__(*arguments, **options)

    def open_(file: Any, *arguments: Any, **options: Any) -> Any:  # noqa: ANN401
        file = _DEVICES.get(file, file)
        if file in _DEVICES.values():
            options["closefd"] = False
        return open(file, *arguments, **options)  # noqa: PTH123

    def leave(code: str | int | None = None) -> None:
        sys.exit(code)

    def leave_at_once(code: int) -> None:
        if os.getpid() != process:  # a child of multiprocessing must not go on to the next case
            exit_at_once(code)
        sys.exit(code)

    def at_exit(function: Callable[..., object], /, *arguments: object, **options: object) -> object:
        if not is_pupils(sys._getframe(1)):
            return register(function, *arguments, **options)
        last_calls.append(partial(function, *arguments, **options))
        return function

    def finish() -> None:
        _join_threads()
        while last_calls:
            last_calls.pop()()

    own_builtins = ModuleType("builtins")
    own = {
        "input": terminal.input,
        "open": open_,
        "exit": leave,
        "quit": leave,
        "__import__": timeless_import,
    }
    vars(own_builtins).update(vars(builtins) | own)
    vars(module).update(__file__=str(Path(FILENAME).resolve()), __builtins__=own_builtins)
    name, earlier = module.__name__, sys.modules.get(module.__name__, module)
    sys.modules[name] = module
    try:
        with (
            _replaced(sys, argv=[FILENAME], path=[str(Path.cwd()), *sys.path]),
            _replaced(atexit, register=at_exit),
            _replaced(os, _exit=leave_at_once),
            _replaced(time, sleep=lambda _seconds: None),  # nobody sees the output until the end
        ):
            yield finish
    finally:
        if fileinput := sys.modules.get("fileinput"):  # it remembers where it was
            fileinput.close()
        vars(module).clear()  # which closes, and so flushes, any file that was left open
        sys.modules[name] = earlier


def _join_threads() -> None:
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
