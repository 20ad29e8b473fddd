"""Serving a case's data files under whatever names and folders a program looks for them."""

import io
import os
import re
import sys
from collections.abc import Callable, Collection, Iterator
from pathlib import Path, PureWindowsPath
from types import CodeType, FrameType
from typing import Any

from .faults import is_pupils

_DATA_SUFFIXES = {"", ".txt", ".text", ".csv", ".dat", ".data", ".in", ".input"}
_MADE_BY_PROGRAM = re.compile(r"(?i)out|result|cache|log\b|save|config")
# Modules that, like the runner's own, open a file because the pupil's code has asked them to.
_GO_BETWEENS = {"pathlib", "codecs", "fileinput", "genericpath", "linecache", "argparse"}


def stand_in_for(path: str, names: Collection[str], literals: Collection[str] = ()) -> str | None:
    """Which of the data files a path most likely means. `literals` are the strings in the program.

    >>> stand_in_for("data/p022_names.txt", ["names.txt", "words.txt"])
    'names.txt'
    >>> stand_in_for("22.txt", ["names.txt"]), stand_in_for("22.txt", ["names.txt"], ["names.txt"])
    ('names.txt', None)
    """
    wanted = PureWindowsPath(path.lower())  # which knows both kinds of slash
    for name in sorted(names, key=len, reverse=True):
        if wanted.name.endswith(name.lower()):
            return name
    unnamed = [name for name in names if name not in literals]
    if len(unnamed) != 1 or _MADE_BY_PROGRAM.search(wanted.name):
        return None
    return unnamed[0] if wanted.suffix in {*_DATA_SUFFIXES, Path(unnamed[0]).suffix} else None


class DataFiles:
    """The data files of the case that is running in the current folder."""

    def __init__(self, case: dict[str, Any], code: CodeType) -> None:
        self.served_as: dict[str, str] = {}  # each file that stood in for another, and the path asked for
        self._names, self._folder = list(case["files"]), Path.cwd()
        self._given = case["stdin"] + case["call"]
        self._literals = set(_strings_in(code))
        self._written: set[str] = set()
        self._stat = os.stat

    def to_open(self, file: object, mode: str) -> object:
        """What to open when a program asks for `file`."""
        if not isinstance(file, str | os.PathLike):
            return file
        if "r" not in mode:
            self._written.add(str(file))
        elif name := self._stand_in(str(file)):
            if Path(file).absolute() != self._folder / name:
                path = str(file).removeprefix(f"{self._folder}{os.sep}")
                self.served_as.setdefault(name, path.replace(str(self._folder.parent), os.pardir))
            return self._folder / name
        return file

    def stat(self, file: Any, **options: Any) -> os.stat_result:  # noqa: ANN401
        """As os.stat, through which a program asks whether a file exists."""
        is_file = isinstance(file, str | os.PathLike) and Path(file).suffix
        name = is_file and self._stand_in(str(file))
        return self._stat(self._folder / name if name else file, **options)

    def download(
        self, urlopen: Callable[..., object], request: object, *more: object, **options: object
    ) -> object:
        """As `urlopen`, for a program that fetches its data from the puzzle's own site."""
        address = str(getattr(request, "full_url", request))
        if Path(address).suffix and (name := stand_in_for(address, self._names)):
            return io.BytesIO((self._folder / name).read_bytes())
        return urlopen(request, *more, **options)

    def _stand_in(self, path: str) -> str | None:
        if not self._names or path in self._written or not _is_asked_by_pupil(sys._getframe()):
            return None
        is_here = Path(path).absolute().parent.is_relative_to(self._folder) and ".." not in path
        if (is_here and os.access(path, os.F_OK)) or path.startswith("/dev/"):
            return None
        if path in self._given and path not in self._names:  # the task itself is about a missing file
            return None
        return stand_in_for(path, self._names, self._literals)


class StrippedLines(io.StringIO):
    """A file whose lines come without their ends. If that mends a program, then the ends were its trouble."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        line = super().readline(size)
        return line.removesuffix("\n") or line


def _is_asked_by_pupil(frame: FrameType | None) -> bool:
    while frame and _is_go_between(str(frame.f_globals.get("__name__"))):
        frame = frame.f_back
    return bool(frame and is_pupils(frame))


def _is_go_between(module: str) -> bool:
    return module.startswith(f"{__package__}.") or module.partition(".")[0] in _GO_BETWEENS


def _strings_in(code: CodeType) -> Iterator[str]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _strings_in(constant)
        elif isinstance(constant, str):
            yield constant
