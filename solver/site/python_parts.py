"""The Python that the browser runs, precompiled and cut into zips.

Two zips come first: the standard library that start-up uses, and solver.zip, which holds the session.
Every other module is in a "part", with the modules that exactly the same views need. So a view downloads
nothing that it does not import, and no module is shipped twice.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from solver.app.tools import TOOLS
from solver.code.course import OUTLINES, built_in_outlines
from solver.code.set_list import LISTING, TITLES
from solver.fetched import PACKAGE, Files, digest, made_once, read_files
from solver.site.imports import Graph, imports, module_name, reachable
from solver.site.vendor import run_node_tool
from solver.site.wheels import wheel_files

_HERE = Path(__file__).parent
_NOT_SHIPPED = (
    *("cli/", "site/", "code/judge/runner/", "_page/"),
    *("__main__.py", "console.py", "dependencies.py", "fetched.py", "writing.py"),
)
_START = ["sitecustomize", "solver.app.session", "solver.app.on_demand"]
# Modules that PyScript imports, and those that the standard library imports only inside a function.
_STANDARD_AT_START = """
    asyncio base64 html inspect json pathlib pyodide.code pyodide.ffi.wrappers pyodide.http typing warnings
    _colorize copy linecache tokenize traceback unicodedata
"""
_STANDARD_ON_DEMAND = """
    _ast_unparse _pylong _strptime difflib hashlib importlib.readers importlib.resources._adapters
    xml.parsers.expat
"""
# What the runner imports, and what pupils are likely to. Any other module is compiled when it is imported.
_STANDARD_FOR_PUPILS = """
    argparse bisect copy csv dataclasses datetime decimal difflib doctest fileinput fractions heapq json
    logging pathlib pprint random signal statistics string tempfile textwrap timeit traceback typing unittest
    encodings.utf_8_sig
"""
_BOOT = "(boot)"  # precompile.py's name for what Pyodide itself imports


@dataclass(frozen=True)
class PythonFiles:
    standard_library: bytes
    solver: bytes
    parts: Files
    needs: Mapping[str, list[str]]  # the parts to fetch together: for "tool/mode", and for each part


def python_files(pyodide: Path) -> PythonFiles:
    ours = {
        f"solver/{name}": source.decode()
        for name, source in read_files(PACKAGE, "**/*.py").items()
        if not name.startswith(_NOT_SHIPPED) and not name.endswith("/command.py")
    }
    files, graph = _libraries(pyodide, ours.values())
    customize = {"sitecustomize.py": (_HERE / "sitecustomize.py").read_text(encoding="utf-8")}
    sets = {f"solver/code/sets/{name}.py" for name in TITLES}  # they are read as text, and never imported
    files |= _precompiled(pyodide, "package", {it: ours[it] for it in ours if it not in sets} | customize)
    files |= {path: ours[path].encode() for path in sets}
    graph |= {module_name(path): imports(source, in_functions=False) for path, source in ours.items()}
    graph["sitecustomize"] = ()
    paths = defaultdict(list)
    for path in files:
        is_data = path.endswith(".bin")  # it travels with its package
        paths[module_name(f"{path.rpartition('/')[0]}/__init__.py" if is_data else path)].append(path)

    def files_of(modules: Collection[str]) -> dict[str, bytes]:
        return {path: files[path] for module in modules for path in paths[module]}

    packages = [tool.package for tool in TOOLS.values()]
    first = reachable(graph, [_BOOT, *_STANDARD_AT_START.split(), *_START, *packages])
    first_of_ours = {module for module in first if module.partition(".")[0] == "solver"}
    views = {
        f"{tool.name}/{mode}": [tool.module_of(view)]
        for tool in TOOLS.values()
        for mode, view in tool.views.items()
    }
    parts = split(graph, [root for [root] in views.values()], paths.keys() - first)
    for tool in (tool for tool in TOOLS.values() if tool.uses_sets):
        for mode in tool.views:
            views[f"{tool.name}/{mode}"] += map(module_name, sets)
    part_of = {module: part for part, modules in parts.items() for module in modules}
    lists = {"parts.json": parts, LISTING: TITLES, OUTLINES: [*map(asdict, built_in_outlines())]}
    return PythonFiles(
        standard_library=_compressed_as_one(files_of(first - first_of_ours)),
        solver=_zipped(
            files_of(first_of_ours) | {name: json.dumps(it).encode() for name, it in lists.items()}
        ),
        parts={part: _zipped(files_of(modules)) for part, modules in parts.items()},
        needs={
            name: sorted({part_of[module] for module in reachable(graph, roots) if module in part_of})
            for name, roots in (views | parts).items()
        },
    )


def sandbox_files(pyodide: Path) -> Files:
    """What the sandbox for pupils' code needs: the whole standard library, and the packages that run jobs."""
    judge = PACKAGE / "code/judge"
    return {
        "sandbox-library.zip": _zipped(_precompiled(pyodide, "whole_library", _STANDARD_FOR_PUPILS.split())),
        "sandbox-runner.zip": _zipped(read_files(judge, "runner/*.py") | read_files(judge, "reference/*.py")),
    }


def split(graph: Graph, views: list[str], modules: set[str]) -> dict[str, list[str]]:
    """Group the modules by the roots that reach them. The roots are the views, and what is imported late."""
    reach = {view: reachable(graph, [view]) for view in views}
    late = {module: reachable(graph, [module]) for module in modules.difference(*reach.values())}
    for module in sorted(late, key=lambda name: (-len(late[name]), name)):
        if not any(module in reached for reached in reach.values()):
            reach[module] = late[module] | {module}
    groups = defaultdict(list)
    for module in sorted(modules):
        groups[frozenset(root for root in reach if module in reach[root])].append(module)
    # Some hosts hide a file whose name starts with an underscore.
    return {f"py-{group[0].removeprefix('solver.')}.zip": group for group in groups.values()}


def _libraries(pyodide: Path, ours: Collection[str]) -> tuple[dict[str, bytes], dict[str, Collection[str]]]:
    """The bytecode and the import graph of our wheels, and of the standard library that they and we use."""
    wheels = {path: source.decode() for path, source in wheel_files().items() if path.endswith(".py")}
    named = {name for source in [*ours, *wheels.values()] for name in imports(source, in_functions=True)}
    standard = {name for name in named if name.partition(".")[0] in sys.stdlib_module_names}
    # Leave out the likes of typing.Any, so that importing one more function does not start this afresh.
    stock = {module_name(path) for path in ZipFile(pyodide / "python_stdlib.zip").namelist()}
    wanted = sorted(standard & stock | {*_STANDARD_AT_START.split(), *_STANDARD_ON_DEMAND.split()})
    files = _precompiled(pyodide, "libraries", {"standard": wanted, "wheels": wheels})
    graph = json.loads(files.pop("graph.json"))
    for module in map(module_name, wheels):  # a wheel comes whole
        graph[module.partition(".")[0]].append(module)
    return files | {path: data for path, data in wheel_files().items() if path.endswith(".bin")}, graph


def _precompiled(pyodide: Path, function: str, argument: object) -> dict[str, bytes]:
    text = json.dumps(argument)

    def make(folder: Path) -> None:
        (folder / "input.json").write_text(text, encoding="utf-8")
        script = _HERE / "precompile.mjs"
        run_node_tool("node", script, pyodide, function, "input.json", "output.zip", folder=folder)

    recipe = read_files(_HERE, "precompile.*")
    key = digest([text.encode(), (pyodide / "package.json").read_bytes(), *recipe.values()])
    with ZipFile(made_once(function, key, f"Precompiling the {function}", make) / "output.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _compressed_as_one(files: Files) -> bytes:
    """An uncompressed zip, inside another zip.

    That is smaller, and the browser takes off the outer one much faster than Python inflates each module.
    """
    return _zipped({"library.zip": _zipped(files, ZIP_STORED)})


def _zipped(files: Files, compression: int = ZIP_DEFLATED) -> bytes:
    return _zip_of(tuple(sorted(files.items())), compression)


@lru_cache(maxsize=256)  # `serve` builds again at each reload, when few of the zips have changed
def _zip_of(files: tuple[tuple[str, bytes], ...], compression: int) -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as target:
        for name, data in files:
            target.writestr(ZipInfo(name), data, compression, compresslevel=9)
    return archive.getvalue()
