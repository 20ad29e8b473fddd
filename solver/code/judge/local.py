"""Judging a file or a command on this computer, in whatever language it is."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from solver.code.judge.compilers import COMPILERS, CompileError, command_program, compiled
from solver.code.judge.other_languages import for_any_language
from solver.code.judge.programs import read_program
from solver.code.judge.subprocesses import judge
from solver.code.judge.tasks import Task
from solver.code.judge.verdicts import Verdict
from solver.errors import InputError

_OTHER_LANGUAGES = {
    ".java",
    ".js",
    ".mjs",
    ".ts",
    ".rs",
    ".go",
    ".rb",
    ".cs",
    ".hs",
    ".pl",
    ".php",
    ".sh",
    ".kt",
}


def judge_file(task: Task, path: Path, data: bytes) -> Verdict:
    """The verdict on Python, a notebook, C or C++. Its modules or headers are looked for beside `path`."""
    suffix = path.suffix.lower()
    if suffix in _OTHER_LANGUAGES:
        raise InputError("Only Python, notebooks, C and C++ are known by name. Give --run and its command.")
    if suffix not in COMPILERS:
        return judge(task, read_program(path.name, data, partial(_file_in, path.parent)))
    _check_is_program(task)
    try:
        with compiled(path.name, data, path.parent) as program:
            return judge(for_any_language(task), program)
    except CompileError as error:
        hint = (
            "The compiler refuses it. Start with its first message, since the others often follow from that."
        )
        return Verdict("error", "It does not compile", hint, ("does not compile",), error=str(error))


def judge_command(task: Task, command: str) -> Verdict:
    _check_is_program(task)
    data_files = {name for case, _ in task.examples for name in case.files}
    return judge(for_any_language(task), command_program(command, data_files))


def _check_is_program(task: Task) -> None:
    if task.function:
        raise InputError(
            f"The task “{task.name}” asks for a Python function, and not a whole program.", "task"
        )


def _file_in(folder: Path, name: str) -> bytes | None:
    with suppress(OSError):
        return (folder / name).read_bytes()
    return None
