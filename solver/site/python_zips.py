"""The Python that the browser runs: the solver package, and as much of the standard library as it uses."""

import ast
import json
import sys
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from solver.site.vendor import PACKAGE, Files, digest, made_once, read_files, run_node_tool

_HERE = Path(__file__).parent
_LESSONS = ("solver/lessons/", "solver/web/explain/")
# Modules that PyScript imports, and those that the standard library imports only inside a function.
_ALSO_NEEDED = """
    asyncio base64 html inspect json pathlib pyodide.code pyodide.ffi.wrappers pyodide.http typing warnings
    _ast_unparse _colorize _pylong _strptime copy difflib hashlib linecache tokenize traceback unicodedata
    xml.parsers.expat
"""


def python_zips(pyodide: Path) -> tuple[bytes, bytes, bytes]:
    """Three precompiled zips: the standard library, the solver, and the lessons, which can come later."""
    sources = {
        f"solver/{name}": source.decode()
        for name, source in read_files(PACKAGE, "**/*.py").items()
        if not name.startswith(("cli/", "site/", "_page/", "__main__"))
    }
    imported = {name for source in sources.values() for name in _standard_imports(source)}
    modules = sorted(imported | set(_ALSO_NEEDED.split()))
    standard_library = _precompiled(pyodide, "standard_library", json.dumps(modules))
    package = _precompiled(pyodide, "package", json.dumps(sources))
    return standard_library, _part_of(package, lessons=False), _part_of(package, lessons=True)


def _part_of(package: bytes, *, lessons: bool) -> bytes:
    part = BytesIO()
    with ZipFile(BytesIO(package)) as whole, ZipFile(part, "w") as target:
        for entry in whole.infolist():
            if entry.filename.startswith(_LESSONS) == lessons:
                target.writestr(entry, whole.read(entry))
    return part.getvalue()


@lru_cache(maxsize=512)
def _standard_imports(source: str) -> tuple[str, ...]:
    def names() -> Iterator[str]:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module

    return tuple(name for name in names() if name.partition(".")[0] in sys.stdlib_module_names)


def _precompiled(pyodide: Path, function: str, argument: str) -> bytes:
    def make(folder: Path) -> None:
        (folder / "input.json").write_text(argument, encoding="utf-8")
        script = _HERE / "precompile.mjs"
        run_node_tool("node", script, pyodide, function, "input.json", "output.zip", folder=folder)

    recipe: Files = read_files(_HERE, "precompile.*")
    key = digest([argument.encode(), (pyodide / "package.json").read_bytes(), *recipe.values()])
    doing = f"Precompiling the {function.replace('_', ' ')}"
    return (made_once(function, key, doing, make) / "output.zip").read_bytes()
