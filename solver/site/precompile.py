"""Runs inside Pyodide while the site is built. Compiling modules is most of a stock Pyodide's start-up."""

import builtins
import importlib.util
import io
import json
import marshal
import re
import sys
import zipfile
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import Any

# Any codec may be asked for by name, but these large ones never are. chardet itself needs cp037.
_UNUSED_CODECS = re.compile(
    r"big5|cp(?!037|437|850|125)|euc|gb|hz|iso2022|johab|shift|mac_(?!roman)|iso8859_(?![129]\.)"
)
_UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: use the bytecode without looking at the source
_SHOWN = re.compile(r"# step:|# keep source")


def libraries(request: str) -> bytes:
    """A zip of the wheels' bytecode and that of the standard modules in use, with their graph of imports."""
    standard, wheels = json.loads(request).values()
    files = {}
    for path, text in wheels.items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text)
        files[f"{path}c"] = _bytecode(text.encode(), path, optimize=0)
    importlib.invalidate_caches()
    graph = _import_graph([*standard, *map(_module_name, wheels)])
    stock, used = _stock_and_used()
    with zipfile.ZipFile(stock) as source:
        for path in source.namelist():
            codec = path.startswith("encodings/") and not _UNUSED_CODECS.match(path.partition("/")[2])
            if path.endswith(".py") and (f"{stock}/{path}" in used or codec):
                optimize = 0 if "pyodide" in path else 2  # Pyodide's own modules read their docstrings
                files[f"{path}c"] = _bytecode(source.read(path), f"{stock}/{path}", optimize)
                if codec:
                    graph["(boot)"].add(_module_name(path))
    edges = {name: sorted(graph[name]) for name in sorted({*graph, *map(_module_name, files)})}
    return _zipped(files | {"graph.json": json.dumps(edges).encode()})


def package(sources: str) -> bytes:
    """A zip of our modules as bytecode, with the source of those that the page can show."""
    files = {}
    for path, text in json.loads(sources).items():
        files[f"{path}c"] = _bytecode(text.encode(), f"solver.zip/{path}", optimize=2)
        if _SHOWN.search(text):
            files[path] = text.encode()
    return _zipped(files)


def whole_library(names: str) -> bytes:
    """A zip of the stock standard library, in which these modules and all that they import are bytecode."""
    for name in json.loads(names):
        importlib.import_module(name)
    stock, used = _stock_and_used()
    files = {}
    with zipfile.ZipFile(stock) as source:
        for path in source.namelist():
            if f"{stock}/{path}" in used:
                files[f"{path}c"] = _bytecode(source.read(path), f"{stock}/{path}", optimize=0)
            else:
                files[path] = source.read(path)
    return _zipped(files)


def _stock_and_used() -> tuple[str, set[str | None]]:
    """The path of Pyodide's standard library, and those of the modules that have been imported."""
    stock = next(path for path in sys.path if path.endswith(".zip"))
    return stock, {getattr(module, "__file__", None) for module in list(sys.modules.values())}


def _import_graph(names: list[str]) -> dict[str, set[str]]:
    """Import these modules, and note what each module imports while it loads."""
    graph: dict[str, set[str]] = defaultdict(set)
    graph["(boot)"] = set(globals()["BOOT_MODULES"])  # from precompile.mjs
    real_import = builtins.__import__

    def noting(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:  # noqa: ANN401
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_name != "<module>":
            frame = frame.f_back
        target = importlib.util.resolve_name("." * level + name, globals["__package__"]) if level else name
        if frame:
            graph[frame.f_globals["__name__"]] |= {target, *(f"{target}.{item}" for item in fromlist or ())}
        return real_import(name, globals, locals, fromlist, level)

    # This file's own imports ran unwatched, so they must run again.
    for name in sys.modules.keys() - graph["(boot)"]:
        del sys.modules[name]
    builtins.__import__ = noting
    for name in names:
        with suppress(ImportError):  # it is for another platform, or needs an optional package
            real_import(name)
    builtins.__import__ = real_import
    graph.pop("__main__", None)
    return graph


def _module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _bytecode(source: bytes, filename: str, optimize: int) -> bytes:
    code = compile(source, filename, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def _zipped(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as target:
        for name, data in files.items():
            target.writestr(zipfile.ZipInfo(name), data)
    return archive.getvalue()
