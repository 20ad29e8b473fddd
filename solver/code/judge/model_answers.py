"""Model answers, cut from an exercise file as a beginner would write them: no docstrings or annotations."""

import ast
import re
from collections.abc import Collection, Iterator
from itertools import accumulate
from textwrap import dedent

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


class ModelAnswers:
    def __init__(self, source: str, tree: ast.Module) -> None:
        plain = _without_clutter(source, tree)
        self._lines = plain.split("\n")
        self._statements = ast.parse(plain).body
        self._makers: dict[str, list[ast.stmt]] = {}  # the statements that give each name its value
        for statement in self._statements:
            for name in _names_made(statement):
                self._makers.setdefault(name, []).append(statement)
        self._reads = {
            name: set().union(*map(_names_read, statements)) for name, statements in self._makers.items()
        }

    def needed_by(self, name: str, given: Collection[str] = ()) -> set[str]:
        """A name and all that it relies on, looking no further into the names that are `given`."""
        needed, waiting = {name}, [name]
        while waiting:
            new = self._reads.get(waiting.pop(), set()) - needed
            needed |= new
            waiting += new.difference(given)
        return needed

    def header(self, name: str) -> str:
        """A function's def line."""
        return f"def {name}({ast.unparse(self._function(name).args)}):"

    def answer(self, name: str, *, is_program: bool, given: Collection[str] = ()) -> str:
        """A function after everything that it needs, but what is `given`. A program is just its body."""
        function, names = self._function(name), self.needed_by(name, given).difference(given)
        wanted = {statement for each in names - {name} for statement in self._makers.get(each, ())}
        before = [each for each in self._statements if each in wanted]
        text = ""
        for earlier, statement in zip([None, *before], [*before, function], strict=True):
            if earlier:
                is_apart = isinstance(earlier, _DEFINITIONS) or isinstance(statement, _DEFINITIONS)
                text += "\n\n" if is_apart else ""
            text += self._program(function) if is_program and statement is function else self._text(statement)
        return text

    def prints(self, name: str) -> bool:
        return not self.needed_by(name).isdisjoint(["print", "pprint", "stdout"])

    def prints_between_reads(self, name: str) -> bool:
        """Whether a program can print something of its own before it has read all of its input."""
        prints = [node.lineno for node in self._calls(self._function(name), "print")]
        for node in ast.walk(self._function(name)):
            if isinstance(node, ast.For | ast.While):
                parts = node.body if isinstance(node, ast.For) else [node.test, *node.body]
                if all(any(self._calls(part, each) for part in parts) for each in ("print", "input")):
                    return True
        reads = [node.lineno for node in self._calls(self._function(name), "input")]
        return bool(prints and reads) and min(prints) < max(reads)

    def _calls(self, tree: ast.AST, builtin: str) -> list[ast.Name]:
        names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
        return [node for node in names if builtin in self.needed_by(node.id)]

    def _function(self, name: str) -> ast.FunctionDef:
        return [each for each in self._makers[name] if isinstance(each, ast.FunctionDef)][-1]

    def _text(self, statement: ast.stmt) -> str:
        first = min(each.lineno for each in [statement, *getattr(statement, "decorator_list", [])])
        return "\n".join(self._lines[first - 1 : statement.end_lineno]) + "\n"

    def _program(self, function: ast.FunctionDef) -> str:
        if any(isinstance(node, ast.Return | ast.Nonlocal | ast.Global) for node in ast.walk(function)):
            return f"{self._text(function)}\n\n{function.name}()\n"
        return dedent("\n".join(self._lines[function.lineno : function.end_lineno])) + "\n"


def _names_made(statement: ast.stmt) -> set[str]:
    """The names that a statement at the top of the file defines, or whose values it may change."""
    if isinstance(statement, _DEFINITIONS):
        return {statement.name}
    if "__name__" in _names_read(statement):
        return set()
    names = set()
    for node in ast.walk(statement):
        match node:
            case ast.alias():
                names.add(node.asname or node.name.partition(".")[0])
            case (
                ast.Name(id=name, ctx=ast.Store())
                | ast.Subscript(value=ast.Name(id=name), ctx=ast.Store())
                | ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name))))
            ):
                names.add(name)
    return names


def _names_read(statement: ast.stmt) -> set[str]:
    """The names that a statement takes from outside itself."""
    read, own, shared = set[str](), set[str](), set[str]()
    for node in ast.walk(statement):
        if isinstance(node, ast.Name):
            (read if isinstance(node.ctx, ast.Load) else own).add(node.id)
        elif isinstance(node, ast.Attribute) and node.attr == "stdout":
            read.add(node.attr)
        elif isinstance(node, ast.arg):
            own.add(node.arg)
        elif isinstance(node, ast.Global):
            shared.update(node.names)
    return (read - own) | shared


def _without_clutter(source: str, tree: ast.Module) -> str:
    data = source.encode()  # the parser's columns count bytes
    kept, place = [], 0
    for start, end in sorted(_clutter(data, tree)):
        kept.append(data[place:start])
        place = end
    return b"".join([*kept, data[place:]]).decode()


def _clutter(data: bytes, tree: ast.Module) -> Iterator[tuple[int, int]]:
    """Where each function's docstring and each annotation starts and ends."""
    line_starts = [0, 0, *accumulate(len(line) + 1 for line in data.split(b"\n"))]
    gap = re.compile(rb"[\s;]*")

    def start(node: ast.stmt | ast.expr | ast.arg) -> int:
        return line_starts[node.lineno] + node.col_offset

    def end(node: ast.stmt | ast.expr | ast.arg) -> int:
        return line_starts[node.end_lineno or 0] + (node.end_col_offset or 0)

    for node in ast.walk(tree):
        if isinstance(node, ast.arg) and node.annotation:
            yield data.index(b":", start(node)), end(node)
        elif isinstance(node, ast.AnnAssign) and node.value:
            equals = data.index(b"=", end(node.annotation))
            yield data.index(b":", end(node.target)), len(data[:equals].rstrip())
        elif isinstance(node, ast.FunctionDef):
            if node.returns:
                arrow = data.rindex(b"->", 0, start(node.returns))
                yield data.rindex(b")", 0, arrow) + 1, data.index(b":", end(node.returns))
            if ast.get_docstring(node) and node.body[1:] and (after := gap.match(data, end(node.body[0]))):
                yield start(node.body[0]), after.end()
