"""Adding a pupil's own functions from earlier tasks, without the lines that tried them out."""

import ast
import re
from collections.abc import Iterator

from solver.code.views.context import TaskContext

_SIGNS_OF_A_TRIAL = frozenset({"print", "input", "open", "exit", "quit", "__name__"})


def wanted(context: TaskContext) -> list[TaskContext]:
    """The earlier tasks whose functions would help with this one, and are not yet in its code."""
    earlier = (context.at(context.exercises.task(name)) for name in context.task.uses)
    return [each for each in earlier if not _defines(context.code, each.task.function)]


def with_earlier_functions(context: TaskContext) -> str:
    """The task's code, after each wanted function that has passed."""
    code = context.code
    for earlier in reversed(wanted(context)):
        code = with_function(code, earlier.saved.passed, earlier.task.function)
    return code


def with_function(code: str, source: str, name: str) -> str:
    r"""`code` after `source`, less what tries out the function `name` there, and what `code` already has.

    >>> with_function("f() + 1", "N = 1\ndef f(): return N\nx = f()\nprint(x)", "f")
    'N = 1\ndef f(): return N\n\n\nf() + 1'
    """
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError):  # it passed, so only an edited export comes here
        return code
    lines, added, start = source.split("\n"), [], 0
    for statement, is_trial in zip(statements, _trials(statements, name), strict=True):
        end = statement.end_lineno or start
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            is_there = _defines(code, statement.name)
        else:
            is_there = "\n".join(["", *lines[statement.lineno - 1 : end], ""]) in f"\n{code}\n"
        if not is_trial and not is_there:
            added += lines[start:end]  # with the comments and blank lines before it
        start = end
    return "\n".join([*added, "", "", code]).lstrip("\n") if added else code


def _defines(code: str, name: str) -> bool:
    """By its look, since code that is being written seldom parses."""
    return bool(re.search(rf"^(?:(?:def|class) +{name}\b|{name} *=)", code, re.MULTILINE))


def _trials(statements: list[ast.stmt], name: str) -> Iterator[bool]:
    """Whether each statement reads, prints or calls the function, or relies on one that does."""
    signs = {name, *_SIGNS_OF_A_TRIAL}
    for statement in statements:
        loops = [node for node in ast.walk(statement) if isinstance(node, ast.For | ast.comprehension)]
        read = _names(statement, ast.Load).difference(*(_names(loop.target, ast.Store) for loop in loops))
        has_sign = bool(read & signs) or isinstance(statement, ast.Assert)
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            signs |= {statement.name} if has_sign else set()
            yield False
        else:
            signs |= _names(statement, ast.Store) if has_sign else set()
            yield has_sign


def _names(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, use)}
