"""Plain values as text, and when two answers are the same."""

import ast
import math
import re
from typing import Any

PRINTED_INSTEAD = "None, after printing"  # the answer of a function that should have returned what it printed
_LONGEST_LITERAL = 500_000
_TOLERANCE = 1e-9
_FACTORY = re.compile(r"defaultdict\((?:<.*?>|None), (?=\{)")


def written(value: object) -> str:
    """Python code for a plain value, the same on every run. Raises TypeError for any other.

    >>> written({"a": ({3, 1},), "b": float("inf")})
    "{'a': ({1, 3},), 'b': float('inf')}"
    """
    match value:
        case float() | complex() if not math.isfinite(abs(value)):
            return f"{type(value).__name__}('{value}')"
        case None | int() | float() | complex() | str() | bytes() | range():
            return repr(value)
        case list():
            return f"[{', '.join(map(written, value))}]"
        case tuple():
            return f"({', '.join(map(written, value))}{',' if len(value) == 1 else ''})"
        case dict():
            return "{" + ", ".join(f"{written(key)}: {written(item)}" for key, item in value.items()) + "}"
        case set():
            return "{" + ", ".join(sorted(map(written, value))) + "}" if value else "set()"
        case frozenset():
            return f"frozenset({written(set(value))})"
    raise TypeError(f"a {type(value).__name__} is not a plain value")


def tidied(printed: str) -> str:
    return "\n".join(line.rstrip() for line in printed.split("\n")).strip("\n")


def raising(error: str) -> str:
    """The answer of a call that is meant to raise this class of error."""
    return f"raises {error}"


def as_shown(below: str) -> str:
    """The answer that is written below a >>> example, where an error is written as a traceback."""
    if not below.startswith("Traceback "):
        return below
    errors = re.findall(r"(?m)^(?:\w+\.)*(\w+)(?::|$)", below)
    return raising(errors[0] if errors else "Exception")


def is_same(answer: str, expected: str) -> bool:
    """Whether two texts are equal, or spell equal values. Floats need only be close."""
    if answer == expected:
        return True
    if answer.isdigit() and expected.isdigit():
        return False
    try:
        return _is_close(value_of(answer), value_of(expected))
    except (TypeError, ArithmeticError, RecursionError):
        return False


def value_of(text: str) -> object:
    """The value that some text spells in Python, or else `Unreadable`.

    >>> value_of("[Counter({'a': 2}), -inf, Point(x=1, y=2)]")
    [{'a': 2}, -inf, (1, 2)]
    """
    try:
        tree = ast.parse(_FACTORY.sub("defaultdict(", text[:_LONGEST_LITERAL]), mode="eval")
        return ast.literal_eval(_Plain().visit(tree))
    except (ValueError, TypeError, SyntaxError, ArithmeticError, RecursionError, MemoryError):
        return Unreadable(text)


class Unreadable(str):
    """Text that spells no plain value."""


class _Plain(ast.NodeTransformer):
    """Rewrites what `repr` gives for values that equal plain ones, but are not literals."""

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(float(node.id)) if node.id in ("inf", "nan") else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match getattr(node.func, "id", ""), node.args:
            case "float", [ast.Constant(value=str(text))]:
                return ast.Constant(float(text))
            case "frozenset" | "set", []:
                return ast.Set([])
            case "Counter" | "OrderedDict", []:
                return ast.Dict([], [])
            case "Counter" | "OrderedDict" | "defaultdict" | "frozenset", [ast.AST() as contents]:
                return contents
            case _, [] if node.keywords:  # a named tuple
                return ast.Tuple([keyword.value for keyword in node.keywords], ast.Load())
        return node


def _is_close(one: Any, other: Any) -> bool:  # noqa: ANN401
    if float in (type(one), type(other)):
        is_close = math.isclose(one, other, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE)
        if is_close and int in (type(one), type(other)):  # a long whole number needs all of its digits
            return bool(round(one) == round(other))
        return is_close or (math.isnan(one) and math.isnan(other))
    if type(one) is type(other) is dict:
        return one.keys() == other.keys() and all(_is_close(one[key], other[key]) for key in one)
    if type(one) is type(other) and isinstance(one, list | tuple):
        return len(one) == len(other) and all(map(_is_close, one, other))
    return bool(one == other) and isinstance(one, Unreadable) == isinstance(other, Unreadable)
