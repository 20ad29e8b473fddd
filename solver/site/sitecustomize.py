"""Runs first in the page's Python, to spare it work as it starts. static/worker.py ends the start-up."""

import gc
import sys
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader

# PyScript and `traceback` import these at once, though the page uses neither. PyScript's is not precompiled.
_UNUSED = {"pyscript", "_colorize"}


class LazyFinder:
    """An entry for `sys.meta_path`, which puts off running those modules until something reads them."""

    def find_spec(self, name: str, _path: object = None, _target: object = None, /) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name in _UNUSED else None
        if spec and spec.loader:
            spec.loader = LazyLoader(spec.loader)
        return spec


if sys.platform == "emscripten":
    gc.disable()  # imports make many objects and almost no garbage
    sys.meta_path.insert(0, LazyFinder())
