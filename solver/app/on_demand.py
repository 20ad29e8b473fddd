"""Importing modules that the page has yet to download."""

import json
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

from solver.web.protocol import NotHereYetError


class OnDemandFinder:
    """An entry for `sys.meta_path`. Importing a module whose zip is not here yet makes the page fetch it.

    `listing` is JSON: the names of the modules in each zip, or "part". solver/site/python_parts.py writes it.
    """

    def __init__(self, listing: bytes, folder: Path) -> None:
        self.parts: dict[str, list[str]] = json.loads(listing)
        self._part_of = {module: part for part, modules in self.parts.items() for module in modules}
        self._folder = folder
        folder.mkdir(exist_ok=True)

    def provide(self, part: str, data: bytes) -> None:
        (self._folder / part).write_bytes(data)

    def find_spec(self, name: str, _path: object = None, _target: object = None, /) -> ModuleSpec | None:
        if name not in self._part_of:
            return None
        archive = self._folder / self._part_of[name]
        if not archive.exists():
            raise NotHereYetError(archive.name)
        *packages, _ = name.split(".")
        return zipimporter(str(archive.joinpath(*packages))).find_spec(name)
