"""Loading a pupil's functions from earlier tasks, each with the rest of its own file."""

import ast
import builtins
import sys
from contextlib import suppress
from functools import cache
from io import StringIO
from types import CodeType
from typing import Any, NoReturn

from .faults import FOLDER
from .leftovers import replaced


def earlier_functions(sources: dict[str, str]) -> dict[str, Any]:
    """The functions and classes of some earlier tasks. Each task's code comes by the name of its function."""
    helpers: dict[str, Any] = {}
    functions: dict[str, Any] = {}  # those that the tasks ask for, which no later helper may displace
    for function, source in sources.items():
        names = {**helpers, **functions, "__name__": function}
        _run_quietly(_statements(source, f"{FOLDER}/{function}"), names)
        for name, value in names.items():
            if name == function:
                functions[name] = value
            elif callable(value) and getattr(value, "__module__", "") == function:
                helpers[name] = value
    return {name: value for name, value in helpers.items() if name not in vars(builtins)} | functions


def _run_quietly(statements: list[CodeType], names: dict[str, Any]) -> None:
    """Lines that only try a function out print nothing, read nothing, and may fail."""
    with (
        replaced(sys, stdin=StringIO(), stdout=StringIO(), stderr=StringIO()),
        replaced(builtins, input=_no_input),
    ):
        for statement in statements:
            with suppress(Exception, SystemExit):
                exec(statement, names)


@cache
def _statements(source: str, filename: str) -> list[CodeType]:
    """There are none in code that Python cannot read."""
    try:
        body = ast.parse(source.removeprefix("\ufeff")).body
        return [compile(ast.Module([each], []), filename, "exec", dont_inherit=True) for each in body]
    except (SyntaxError, ValueError, RecursionError):
        return []


def _no_input(_prompt: object = "") -> NoReturn:
    raise EOFError
