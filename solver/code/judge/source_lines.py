"""The little that the judge reads in a pupil's Python, besides running it."""

import ast
import warnings
from collections.abc import Collection, Iterator


def _nodes(source: str) -> Iterator[ast.AST]:
    try:
        with warnings.catch_warnings(action="ignore"):  # such as of a lone backslash in a string
            return ast.walk(ast.parse(source.removeprefix("\ufeff")))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return iter(())


def without_print(source: str, line: int) -> str | None:
    r"""The source with `pass` for the `print` that has this line to itself, or None if there is none.

    >>> without_print("if x:\n  print(x[937])\n", 2), without_print("y = x[937]", 1)
    ('if x:\n  pass\n', None)
    """
    lines = source.split("\n")
    for node in _nodes(source):
        match node:
            case ast.Expr(value=ast.Call(func=ast.Name(id="print"))) if line in _lines_of(node):
                first, *rest = (number - 1 for number in _lines_of(node))
                if (indent := lines[first][: node.col_offset]).strip():
                    return None
                lines[first : first + 1 + len(rest)] = [f"{indent}pass", *("" for _ in rest)]
                return "\n".join(lines)
    return None


def _lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def reads_a_variable(source: str, function: str = "") -> bool:
    """Whether some code, or one of its functions, ever reads an argument or a variable that it has set.

    >>> reads_a_variable("w = input(); print('w')"), reads_a_variable("def f(w): return w == w", "f")
    (False, True)
    """
    nodes = [*_nodes(source)]
    if definitions := [it for it in nodes if isinstance(it, ast.FunctionDef) and it.name == function]:
        nodes = [*ast.walk(definitions[-1])]
    assigned, read = set[str](), set[str]()
    for node in nodes:
        match node:
            case ast.arg(arg=name) | ast.Name(id=name, ctx=ast.Store()):
                assigned.add(name)
            case ast.Name(id=name):
                read.add(name)
    return bool(assigned & read)


def first_use(source: str, names: Collection[str]) -> tuple[int, str] | None:
    """The first line that uses one of Python's functions, methods or modules of these names, and which.

    >>> first_use("items.sort()", ["sort"]), first_use("max = 0; print(max)", ["max"])
    ((1, 'sort'), None)
    """
    own, used = set[str](), list[tuple[int, str]]()
    for node in _nodes(source) if names else ():
        match node:
            case ast.FunctionDef(name=name) | ast.arg(arg=name) | ast.Name(id=name, ctx=ast.Store()):
                own.add(name)
            case ast.Name(id=name) | ast.Attribute(attr=name) | ast.alias(name=name) if name in names:
                used.append((node.lineno, name if isinstance(node, ast.Name) else f".{name}"))
            case ast.ImportFrom(module=str(name)) if name in names:
                used.append((node.lineno, f".{name}"))
    # A variable of the pupil's own hides a built-in function, but not a method.
    return min(((line, name.removeprefix(".")) for line, name in used if name not in own), default=None)
