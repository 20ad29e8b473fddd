"""One run's stdin, stdout and stderr."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from itertools import accumulate, pairwise
from tempfile import TemporaryFile
from typing import IO, Any, Self

from .faults import limit_met
from .leftovers import replaced
from .limits import LimitError

_KEPT_START, _KEPT_END = 150_000, 50_000  # bytes of a long output
_OUTPUT_PER_INPUT = 200  # workings grow with the input
_MOST_OUTPUT = 16_000_000
_MOST_READS = 2000  # that are reported
_MOST_REFUSALS = 20  # a program that asks this often for input that is not there will ask for ever
_LONGEST_PROMPT = 200
_PAUSE = re.compile(
    r"(?i)\W*(please\W+)?(press|hit)\W+(enter|return|any key)\W+to (start|begin|continue|see)"
)
_ASKS_FOR_FILE = re.compile(r"(?i)file ?name|name of (\w+ ){0,2}file|\bpath\b|^\W*(\w+ )?file\W*$")


def output_allowed(case: dict[str, Any]) -> int:
    """How many bytes a case may print."""
    given = len(case["stdin"]) + sum(map(len, case["files"].values()))
    return min(_KEPT_START + _KEPT_END + _OUTPUT_PER_INPUT * given, _MOST_OUTPUT)


def screen_report(printed: bytes, reads: Sequence[int] = (), waits: Sequence[int] = ()) -> dict[str, Any]:
    """Output as text, with the places at which input was read, and at which there was none left to read.

    The middle of a long output is left out.
    """
    gap = b"\n...\n"
    cut = max(0, len(printed) - _KEPT_START - len(gap) - _KEPT_END)
    if cut:
        printed = printed[:_KEPT_START] + gap + printed[-_KEPT_END:]

    def kept(place: int) -> int:
        return place if place <= _KEPT_START else max(_KEPT_START, place - cut)

    places = sorted({0, len(printed), *map(kept, [*reads, *waits])})
    parts = [printed[a:b].decode(errors="replace").replace("\r\n", "\n") for a, b in pairwise(places)]
    in_text = dict(zip(places, accumulate(map(len, parts), initial=0), strict=True))
    return {
        "printed": "".join(parts),
        "reads": [in_text[kept(place)] for place in reads],
        "waits": [in_text[kept(place)] for place in waits],
    }


class Terminal:
    """Real files behind descriptors 0, 1 and 2, so that open(0) and sys.stdin.buffer work as usual.

    This one is a check's, which keeps only stdout. console.py has the one that a pupil watches.
    """

    echo = False  # whether prompts, typed lines and stderr are shown

    def __init__(self, case: dict[str, Any]) -> None:
        self.report: dict[str, Any] = {}
        self.fault: dict[str, Any] | None = None  # why the program was stopped, even if it caught that
        self.is_waiting = False  # whether it was stopped to wait for a line to be typed
        self._stdin, self._room = case["stdin"], output_allowed(case)
        # The answer to "File name?", unless the case types one itself.
        self._file_name = next((name for name in case["files"] if name not in self._stdin), "")
        self._reads: list[int] = []
        self._waits: list[int] = []
        self._refusals = 0
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        typed = self._undo.enter_context(TemporaryFile(buffering=0))
        self._screen = self._undo.enter_context(TemporaryFile(buffering=0))
        errors = self._screen if self.echo else self._undo.enter_context(open(os.devnull, "wb"))  # noqa: PTH123
        typed.write(self._stdin.encode(errors="replace"))
        typed.seek(0)
        for number, file in enumerate([typed, self._screen, errors]):
            self._undo.enter_context(_redirected(number, file))
        stderr = _Screen(2, self._count) if self.echo else _Nowhere()
        streams = {
            "stdin": io.TextIOWrapper(self.keyboard(), "utf-8"),
            "stdout": io.TextIOWrapper(_Screen(1, self._count), "utf-8", "replace", write_through=True),
            "stderr": io.TextIOWrapper(stderr, "utf-8", "replace", write_through=True),
        }
        self._undo.enter_context(replaced(sys, **streams, **{f"__{n}__": s for n, s in streams.items()}))
        return self

    def __exit__(self, *_error: object) -> None:
        self._screen.seek(0)
        printed = self._screen.readall()
        reads, waits = self._reads[-_MOST_READS:], self._waits[:1] + self._waits[1:][-1:]
        self.report = screen_report(
            printed, *([min(n, len(printed)) for n in each] for each in (reads, waits))
        )
        self._undo.close()

    def attached(self) -> AbstractContextManager[None]:
        """Whatever else of the program's surroundings this kind of terminal changes."""
        return nullcontext()

    def keyboard(self) -> io.BufferedReader:
        return io.BufferedReader(_Keyboard(self._on_read))

    def length(self) -> int:
        """How many bytes have been printed."""
        return self._screen.tell()

    def note_read(self, *, found: bool = True) -> None:
        """Note how much had been printed when input was asked for, and whether there was any."""
        places = self._reads if found else self._waits
        if places[-1:] != [self.length()]:
            places.append(self.length())

    def flush(self) -> None:
        with suppress(Exception, LimitError):  # the program may have closed or replaced it
            sys.stdout.flush()

    def input(self, prompt: object = "") -> str:
        reply = self._own_reply(str(prompt))
        line = sys.stdin.readline() if reply is None else f"{reply}\n"
        if not line:
            self._refusals += 1
            if self._refusals > _MOST_REFUSALS:
                self._stop(limit_met("", sys._getframe()) | {"type": "EOFError"})
            raise EOFError("EOF when reading a line")
        return line.removesuffix("\n")

    def _on_read(self, data: bytes) -> None:
        self.note_read(found=bool(data))

    def _own_reply(self, prompt: str) -> str | None:
        """What a person would type that is no part of the case: a file's name, or just Enter to go on."""
        printed = b"" if prompt else self._last_line()
        question = prompt or printed.decode(errors="replace")
        asks_for_file = _ASKS_FOR_FILE.search(question) or (not self._stdin and "file" in question.lower())
        if self._file_name and asks_for_file:
            reply, self._file_name = self._file_name, ""
        elif _PAUSE.match(question):
            reply = ""
        else:
            return None
        if not self.echo:  # as with input's own prompt, the question is no part of the answer
            self._screen.truncate(self._screen.seek(-len(printed), os.SEEK_CUR))
        return reply

    def _last_line(self) -> bytes:
        self._screen.seek(max(0, self.length() - _LONGEST_PROMPT))
        return b"".join(self._screen.readall().splitlines(keepends=True)[-1:])

    def _count(self, size: int) -> None:
        self._room -= size
        if self._room < 0 or self.fault:
            self._stop(limit_met("output", sys._getframe()))

    def _stop(self, fault: dict[str, Any]) -> None:
        self.fault = self.fault or fault
        raise LimitError


class _Keyboard(io.RawIOBase):
    """stdin, which hands over a line at a time as a terminal does, and calls `on_read` for each."""

    name = "<stdin>"

    def __init__(self, on_read: Callable[[bytes], None]) -> None:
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
        self._on_read(data[:size])
        return size


class _Screen(io.FileIO):
    """An output that tells `on_write` how much is about to be written."""

    def __init__(self, descriptor: int, on_write: Callable[[int], None]) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._on_write = on_write

    def write(self, data: Any, /) -> int:  # noqa: ANN401
        self._on_write(len(data))
        return super().write(data)


class _Nowhere(io.FileIO):
    """The stderr of a check, which nobody reads."""

    def __init__(self) -> None:
        super().__init__(2, "w", closefd=False)

    def write(self, data: Any, /) -> int:  # noqa: ANN401
        return len(data)


@contextmanager
def _redirected(descriptor: int, file: IO[bytes]) -> Iterator[None]:
    earlier = os.dup(descriptor)
    os.dup2(file.fileno(), descriptor)
    try:
        yield
    finally:
        os.dup2(earlier, descriptor)
        os.close(earlier)
