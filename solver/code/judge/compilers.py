"""Programs in other languages, for the command line: C and C++ to compile, and commands to run."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from solver.code.judge.programs import Program
from solver.code.judge.subprocesses import started, temporary_folder
from solver.errors import InputError

COMPILERS = {".c": "cc", ".cpp": "c++", ".cc": "c++", ".cxx": "c++"}

_COMPILING_SECONDS = 120
_LONGEST_SOURCE = 1_000_000  # bytes searched for the names of data files
_PATH_IN_QUOTES = re.compile(r"""["']([^"'\n%{}<>]{1,200}\.\w{1,4})["']""")
_ROOT_OF_PATH = re.compile(
    rb'(?<!include )(?<=")(?:/|~/|(?:\.\./){2,})(?=[^"\n]*/[^"\n/]+\.\w{1,4}"|\w+\.\w{1,4}")'
)
_SHELL_WORD = re.compile(r""""[^"]*"|'[^']*'|[^\s|&;<>()"']+""")


class CompileError(InputError):
    """The compiler refused a program. The message is the compiler's own."""


@contextmanager
def compiled(name: str, source: bytes, beside: Path | None = None) -> Iterator[Program]:
    """The program in a C or C++ file, which lasts until the block ends. Its headers are in `beside`."""
    compiler = COMPILERS[Path(name).suffix.lower()]
    if not shutil.which(compiler):
        advice = "Install GCC or Clang, or compile it yourself and give --run."
        raise InputError(f"It needs the compiler `{compiler}`, which this computer does not have. {advice}")
    with temporary_folder() as folder:
        # A data file cannot be put at a path such as /home/ada/names.txt, so the path is made relative.
        source = _ROOT_OF_PATH.sub(b"", source)
        copy, binary = Path("source", Path(name).stem + Path(name).suffix.lower()), folder / "program.exe"
        (folder / copy.parent).mkdir()
        (folder / copy).write_bytes(source)
        headers = ["-iquote", str(beside.resolve())] if beside else []
        # Unoptimised, as its author most likely ran it: optimising changes what careless code does.
        command = [compiler, "-w", *headers, str(copy), "-o", str(binary), "-lm"]
        with started(command, folder, stderr=subprocess.STDOUT) as child:
            try:
                complaint, _ = child.communicate(timeout=_COMPILING_SECONDS)
            except subprocess.TimeoutExpired:
                raise CompileError(
                    f"{compiler} had not finished after {_COMPILING_SECONDS} seconds."
                ) from None
        if child.returncode:
            raise CompileError(complaint.replace(f"source{os.sep}", "").strip())
        yield Program(command=_quoted(binary), literals=_paths_in(source))


def command_program(command: str, data_files: Collection[str] = ()) -> Program:
    """The program that a shell command runs, as typed in the current folder.

    Each case runs in a folder of its own, with its `data_files`, so the other paths are made absolute.
    """
    words = [word.strip("\"'") for word in _SHELL_WORD.findall(command)]
    if not words:
        raise InputError("Give --run a command, such as “node answer.js”.", "run")
    if not (shutil.which(words[0]) or words[0] in ("cd", "exec") or "=" in words[0]):
        advice = f" Did you mean ./{words[0]}?" if Path(words[0]).is_file() and "/" not in words[0] else ""
        raise InputError(f"Cannot run “{words[0]}”: there is no such command.{advice}", "run")
    # A plain word such as `run` is not taken for a folder that happens to have its name.
    paths = {word for word in words if re.search(r"[./\\]", word) and os.path.exists(word)}  # noqa: PTH110
    paths -= set(data_files)

    def absolute(found: re.Match[str]) -> str:
        word = found[0].strip("\"'")
        return _quoted(Path(word).absolute()) if word in paths else found[0]

    sources = [path for path in map(Path, sorted(paths)) if path.is_file()]
    return Program(
        command=_SHELL_WORD.sub(absolute, command),
        literals=tuple(literal for path in sources for literal in _paths_in(_start_of(path))),
    )


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_LONGEST_SOURCE)


def _paths_in(source: bytes) -> tuple[str, ...]:
    """The strings in some code, or in a compiled program, that look like the paths of files."""
    text = source.decode(errors="replace").replace("\0", '""').replace("\\\\", "\\")
    return tuple(dict.fromkeys(path for path in _PATH_IN_QUOTES.findall(text) if path.isprintable()))


def _quoted(path: Path) -> str:
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))
