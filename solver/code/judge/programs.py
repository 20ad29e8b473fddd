"""A program as its author left it: a main file or a notebook, and the modules beside it that it imports."""

import ast
import json
import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib.util import decode_source

from solver.errors import InputError

MAX_MODULES = 30
_IMPORT = re.compile(r"(?m)(?:^|[:;])[ \t]*(?:from +([.\w]+) +)?import +(\([^)]*|[^#;\n]+)")
_MAGIC = re.compile(r"(?m)^([ \t]*)(?:%time +|(?=%%?[a-z]|![a-z])(.*))")


@dataclass(frozen=True)
class Program:
    """What the judge runs: Python source or, on the command line alone, a shell command."""

    source: str = ""
    modules: dict[str, str] = field(default_factory=dict)  # the author's own, by path from the main file
    command: str = ""
    earlier: dict[str, str] = field(default_factory=dict)  # the code of earlier tasks, by their functions
    literals: tuple[str, ...] = ()  # strings in a command's source that may be the paths of data files


def source_in(data: bytes) -> str:
    """A file's text, decoded as Python itself would."""
    try:
        source = decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        source = "\0"
    if "\0" in source:
        raise InputError("This is not Python code saved as UTF-8 text.")
    return source


def read_program(name: str, data: bytes, sibling: Callable[[str], bytes | None] = lambda _: None) -> Program:
    """The program in a Python file or a notebook.

    `sibling` gives the file at a path from this one's folder, such as "tools/text.py", or None.
    """
    source = notebook_source(data) if name.lower().endswith(".ipynb") else source_in(data)
    return Program(source, modules_for(source, sibling))


def modules_for(source: str, sibling: Callable[[str], bytes | None]) -> dict[str, str]:
    """The files beside a program that it imports, and those that they import in turn."""
    modules: dict[str, str] = {}
    unread = [("", source)]
    while unread:
        for path in _paths_imported(*unread.pop()):
            if path in modules or (data := sibling(path)) is None:
                continue
            if len(modules) == MAX_MODULES:
                raise InputError(f"It imports more than the limit of {MAX_MODULES} modules of its own.")
            try:
                modules[path] = source_in(data)
            except InputError:
                raise InputError(
                    f"It imports {path}, which is not Python code saved as UTF-8 text."
                ) from None
            unread.append((posixpath.dirname(path), modules[path]))
    return modules


def _paths_imported(folder: str, source: str) -> Iterator[str]:
    """Every path that the imports in some source could mean.

    >>> list(_paths_imported("", "from tools import text as t"))
    ['tools.py', 'tools/__init__.py', 'tools/text.py', 'tools/text/__init__.py']
    """
    for origin, names in _IMPORT.findall(source):
        start = folder.split("/") if origin.startswith(".") else []
        start = start[: len(start) + 1 - (len(origin) - len(origin.lstrip(".")))]
        for name in names.split(","):
            dotted = re.findall(r"[\w.]+", name)[:1]
            parts = [part for part in [*start, *".".join([origin, *dotted]).split(".")] if part]
            for count in range(1, len(parts) + 1):
                path = "/".join(parts[:count])
                yield from (f"{path}.py", f"{path}/__init__.py")


def notebook_source(data: bytes) -> str:
    """A notebook's code cells as one program. It prints the value that the last of them would show."""
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, TypeError, LookupError, RecursionError):
        raise InputError("This notebook is cut short or damaged. Save it again.") from None
    cells = [_MAGIC.sub(_without_magic, cell).strip("\n") for cell in cells if cell.strip()]
    if not cells:
        raise InputError("This notebook has no code in it.")
    source = "\n\n".join([*cells[:-1], _displaying(cells[-1])])
    return f"from sys import displayhook as display\n{source}\n" if "display(" in source else f"{source}\n"


def _without_magic(found: re.Match[str]) -> str:
    """A line such as `%matplotlib inline` or `!pip install` is Jupyter's business, and not Python's."""
    indent, command = found.groups()
    return f"{indent}pass  # {command}" if command else indent


def _displaying(cell: str) -> str:
    """The cell with its last line displayed, if that is an expression and prints nothing itself."""
    try:
        last = ast.parse(cell).body[-1]
    except (SyntaxError, ValueError, IndexError, RecursionError):
        return cell
    text = ast.get_source_segment(cell, last) or ""
    before, _, after = cell.rpartition(text)
    if not isinstance(last, ast.Expr) or text.startswith(("print(", "display(")) or after.startswith(";"):
        return cell
    return f"{before}display({ast.unparse(last.value)}){after}"
