"""Model answers, cut from the source of a puzzle's obvious version so that the two cannot differ."""

import ast
import linecache
import re
from types import ModuleType

_MARK = re.compile(r"\s+#\sstep: [a-z-]+$", re.MULTILINE)


class ModelAnswers:
    """A module's code as a beginner would write it: without type annotations, doctests or lesson marks."""

    def __init__(self, module: ModuleType) -> None:
        source = _MARK.sub("", "".join(linecache.getlines(module.__file__ or "", vars(module))))
        self._lines = source.splitlines()
        self._parts: dict[str, ast.stmt] = {}
        for node in ast.parse(source).body:
            match node:
                case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]):
                    self._parts[name] = node
                case ast.ImportFrom(names=[ast.alias(name=name)]):
                    self._parts[name] = node

    def function(self, name: str) -> str:
        """A function, after everything that it needs."""
        needed = self._needed_by(name)
        pieces = [self._text(node) for each, node in self._parts.items() if each in needed]
        return re.sub(r"\n(?=def )", "\n\n\n", "\n".join(pieces)) + "\n"

    def program(self) -> str:
        return f"{self.function('main')}\n\nmain()\n"

    def _needed_by(self, name: str) -> set[str]:
        part = self._parts[name]
        body = part.body if isinstance(part, ast.FunctionDef) else [part]
        used = {node.id for each in body for node in ast.walk(each) if isinstance(node, ast.Name)}
        return {name}.union(*map(self._needed_by, used & self._parts.keys() - {name}))

    def _text(self, node: ast.stmt) -> str:
        if not isinstance(node, ast.FunctionDef):
            return "\n".join(self._lines[node.lineno - 1 : node.end_lineno])
        lines = [f"def {node.name}({', '.join(argument.arg for argument in node.args.args)}):"]
        start = node.body[0].lineno - 1
        if docstring := ast.get_docstring(node):
            lines.append(f'    """{docstring.splitlines()[0]}"""')
            start = node.body[0].end_lineno or start
        return "\n".join([*lines, *self._lines[start : node.end_lineno]])
