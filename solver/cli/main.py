"""Choose a command and turn whatever goes wrong into one line.

A command is a module with `add_arguments(parser)` and `run(args)`. Its docstring is its help.
`run` may return an exit status.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from solver.app.tools import TOOLS
from solver.errors import InputError

_OWN_COMMANDS = {
    "serve": "set up the page, serve it on this computer and open it",
    "build": "write the whole static site, ready for any host, or one file that opens anywhere",
    "check": "judge programs on an exercise, and say what is wrong",
    "mark": "mark a class's programs, from a folder or a zip, and print CSV",
}
COMMANDS = _OWN_COMMANDS | {tool.name: tool.summary for tool in TOOLS.values() if tool.command}
_BAD_INPUT = 2
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    status = 0
    try:
        _prepare_streams()
        parser = _parser(arguments[0] if arguments else "")
        args = parser.parse_args(arguments)
        if args.command is None:
            parser.print_help()
        else:
            status = args.run(args) or 0
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        _discard_output()
    except (InputError, OSError, MemoryError) as error:
        error.__traceback__ = None  # its frames may hold all the memory
        print(f"letterbench: {_one_line(error)}", file=sys.stderr)
        _flush_what_can_be()
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


class _ClosedInput:
    """Stands for a closed stdin, which matters only to a command that reads it."""

    def __getattr__(self, name: str) -> NoReturn:
        raise InputError("Standard input is closed. Name a file, or pipe the input in.")


def _prepare_streams() -> None:
    """Python sets a standard stream to None if it is closed."""
    sys.stderr = sys.stderr or io.StringIO()
    sys.stdin = sys.stdin or _ClosedInput()
    if not sys.stdout:
        sys.stdout = io.StringIO()
        raise InputError("Standard output is closed, so there is nowhere to print.")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # names have accents, whatever the locale says
            stream.reconfigure(encoding="utf-8", errors="replace")


def _flush_what_can_be() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        _discard_output()


def _discard_output() -> None:
    """Or Python would try to write it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = _Parser(prog="letterbench", description="Solve, play and understand letter puzzles.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        # No abbreviations: a later option could make one ambiguous and break a script.
        command = commands.add_parser(
            name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
        )
        if name == chosen:
            tool = TOOLS.get(name)
            module = tool.load(tool.command) if tool else import_module(f"solver.cli.{name}")
            command.description = module.__doc__
            command.set_defaults(run=module.run)
            module.add_arguments(command)
    return parser


def _one_line(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "This computer ran out of memory. Try a smaller input."
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return " ".join(str(error).splitlines())
