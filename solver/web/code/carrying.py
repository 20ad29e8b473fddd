"""Carrying a pupil's own functions forward from earlier tasks, without the lines that tried them out."""

import ast
import re
from collections.abc import Iterator

from solver.web.code.desk import Desk

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def wanted(desk: Desk) -> list[Desk]:
    """The earlier tasks whose functions would help with this one, and are not yet in its code."""
    earlier = (desk.at(desk.ladder.task(name)) for name in desk.task.uses)
    return [each for each in earlier if not _defines(desk.code, each.task.function)]


def carried(desk: Desk) -> str:
    """The task's code, after each wanted function that has passed."""
    code = desk.code
    for earlier in reversed(wanted(desk)):
        code = with_function(code, earlier.work.passed, earlier.task.function)
    return code


def with_function(code: str, source: str, name: str) -> str:
    r"""`code` after the function `name` from `source`, and whatever that needs and `code` lacks.

    >>> print(with_function("print(f())", "N = 1\nM = 2\ndef f():\n    return N\nprint(f())", "f"))
    N = 1
    <BLANKLINE>
    <BLANKLINE>
    def f():
        return N
    <BLANKLINE>
    <BLANKLINE>
    print(f())
    """
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError):  # it passed, so only an edited export comes here
        return code
    lines, added, last_line = source.split("\n"), "", 0
    for statement in _needed(statements, name):
        is_definition = isinstance(statement, _DEFINITIONS)
        first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
        text = "\n".join(lines[max(first - 1, last_line) : statement.end_lineno]) + "\n"
        last_line = statement.end_lineno or first
        if f"\n{text}" in f"\n{code}\n" or (is_definition and _defines(code, *_bound(statement))):
            continue
        added = f"{added.rstrip()}\n\n\n{text}\n\n" if is_definition else added + text
    return f"{added.strip()}\n\n\n{code}" if added.strip() else code


def _defines(code: str, name: str) -> bool:
    """By its look, since code that is being written seldom parses."""
    return bool(re.search(rf"^(?:(?:def|class) +{name}\b|{name} *=)", code, re.MULTILINE))


def _needed(statements: list[ast.stmt], name: str) -> list[ast.stmt]:
    """The statements that give `name` its value, and those that they rely on in turn."""
    names = {name, "*"}
    found: list[ast.stmt] = []
    while (more := [each for each in statements if names.intersection(_bound(each))]) != found:
        found = more
        names.update(*map(_used, found))
    return found


def _bound(statement: ast.AST) -> Iterator[str]:
    """The global names that a statement sets, or whose values it may change."""
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Name(id=name, ctx=ast.Store()):
            yield name
        case ast.alias(name=name, asname=alias):
            yield alias or name.partition(".")[0]
        case ast.Subscript(value=ast.Name(id=name), ctx=ast.Store()):
            yield name
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name)))):  # such as append
            yield name
        case ast.comprehension():
            pass
        case _:
            for child in ast.iter_child_nodes(statement):
                yield from _bound(child)


def _used(statement: ast.stmt) -> set[str]:
    """The names that a statement reads, less its own variables."""
    nodes = list(ast.walk(statement))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    own -= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return {node.id for node in names} - own
