"""Runs inside Pyodide while the site is built. Compiling modules is most of a stock Pyodide's start-up."""

import importlib
import importlib.util
import io
import json
import marshal
import re
import sys
import zipfile

# Any codec may be asked for by name, but these large ones never are.
_UNUSED_CODECS = re.compile(
    r"big5|cp(?!437|850|125)|euc|gb|hz|iso2022|johab|shift|mac_(?!roman)|iso8859_(?!1\.)"
)
_UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: use the bytecode without looking at the source


def standard_library(module_names: str) -> bytes:
    """A zip of just the modules that Pyodide starts with or that these need, as bytecode."""
    for name in json.loads(module_names):
        importlib.import_module(name)
    stock = next(path for path in sys.path if path.endswith(".zip"))
    files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    used = {file.removeprefix(f"{stock}/") for file in files}
    compiled = {}
    with zipfile.ZipFile(stock) as source:
        for name in source.namelist():
            codec = name.startswith("encodings/") and not _UNUSED_CODECS.match(name.partition("/")[2])
            if name.endswith(".py") and (name in used or codec):
                # Pyodide's own modules read their docstrings.
                optimize = 0 if "pyodide" in name else 2
                compiled[f"{name}c"] = _bytecode(source.read(name), f"{stock}/{name}", optimize)
    return _zipped(compiled)


def package(sources: str) -> bytes:
    """A zip of our modules as bytecode, with the source of those that a lesson can show."""
    files = {}
    for name, text in json.loads(sources).items():
        files[f"{name}c"] = _bytecode(text.encode(), f"solver.zip/{name}", optimize=2)
        if "# step:" in text:
            files[name] = text.encode()
    return _zipped(files)


def _bytecode(source: bytes, filename: str, optimize: int) -> bytes:
    code = compile(source, filename, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def _zipped(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as target:
        for name in sorted(files):
            target.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, compresslevel=9)
    return archive.getvalue()
