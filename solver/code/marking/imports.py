"""Which of a pupil's files are programs, and which are the modules and headers that those use."""

import posixpath
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress

from solver.code.judge.homework import task_tag
from solver.code.judge.programs import modules_for
from solver.code.marking.assignment import File
from solver.errors import InputError

Finder = Callable[[str], File | None]  # a file by its place

_MAIN_IN_C = re.compile(r"\bmain\s*\(")


def modules_of(file: File, find: Finder) -> dict[str, str]:
    """The modules that a Python file imports, by their paths from it. Raises InputError if too many."""
    folder = posixpath.dirname(file.place)

    def sibling(path: str) -> bytes | None:
        place = posixpath.join(folder, path)
        if place == file.place or path.removesuffix(".py") in sys.stdlib_module_names:
            return None
        found = find(place)
        return found.text.encode(errors="replace") if found and found.kind == "python" else None

    return modules_for(file.text, sibling) if file.kind != "c" else {}


def helpers_among(files: Iterable[File]) -> set[str]:
    """The places of the files that are there only to be used by others."""
    code = [file for file in files if file.kind in ("python", "c")]
    by_place = {file.place: file for file in code}
    imported_by: dict[str, set[str]] = {file.place: set() for file in code}
    for file in code:
        with suppress(InputError):
            for path in modules_of(file, by_place.get):
                imported_by[posixpath.join(posixpath.dirname(file.place), path)].add(file.place)

    def is_helper(file: File) -> bool:
        if file.kind == "c":
            return not _MAIN_IN_C.search(file.text)
        users = [user for user in imported_by[file.place] if file.place not in imported_by[user]]
        return file.filename == "__init__.py" or (bool(users) and not task_tag(file.text))

    helpers = {file.place for file in code if is_helper(file)}
    return helpers if len(helpers) < len(by_place) else set()
