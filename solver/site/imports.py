"""Which modules a source file imports, and so which modules come with it."""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache

Graph = Mapping[str, Collection[str]]  # what importing each module imports in turn


def module_name(path: str) -> str:
    """
    >>> module_name("solver/web/__init__.pyc"), module_name("solver/tool.py")
    ('solver.web', 'solver.tool')
    """
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


@lru_cache(maxsize=1024)
def imports(source: str, *, in_functions: bool) -> frozenset[str]:
    """The absolute imports. `from a import b` gives both a and a.b, since b may be a module."""

    def walk(node: ast.AST) -> Iterator[str]:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            for statement in node.orelse:
                yield from walk(statement)
        elif in_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for child in ast.iter_child_nodes(node):
                if not isinstance(child, ast.expr):
                    yield from walk(child)

    return frozenset(walk(ast.parse(source)))


def reachable(graph: Graph, roots: Iterable[str]) -> set[str]:
    """The modules of the graph that importing the roots loads, their packages included."""
    seen: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name and name not in seen:
            seen.add(name)
            waiting += [name.rpartition(".")[0], *graph.get(name, ())]
    return seen & graph.keys()
