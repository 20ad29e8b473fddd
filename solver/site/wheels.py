"""The third-party Python that the page ships: the `packages` of pyscript.toml."""

import sys
import tomllib
from importlib.metadata import distribution
from typing import Any

from solver.dependencies import has_pip, installed_version, pinned_folder, pins
from solver.fetched import PAGE, Files, read_files

_FOR_THIS_COMPUTER_ONLY = (".pyc", ".pyd", ".so")


def pyscript_config() -> dict[str, Any]:
    return tomllib.loads((PAGE / "pyscript.toml").read_text(encoding="utf-8"))


def wheel_files() -> Files:
    """Every file of those packages, at their pins. With no pip to fetch those, the installed versions do."""
    installed = {name: installed_version(name) for name in pins()}
    if installed != pins() and (has_pip() or None in installed.values()):
        return read_files(pinned_folder(), "**/*")
    for name, pinned in pins().items():
        if installed[name] != pinned:
            print(f"Using {name} {installed[name]}: there is no pip to fetch {pinned}.", file=sys.stderr)
    return {
        path.as_posix(): path.read_binary()
        for name in installed
        for path in sorted(distribution(name).files or ())
        if path.parts[0] != ".." and path.suffix not in _FOR_THIS_COMPUTER_ONLY
    }
