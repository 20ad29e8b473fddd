"""Undoing what a program has changed in its interpreter, so that nothing passes from one case to the next."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from .faults import FOLDER


@contextmanager
def replaced(owner: object, **attributes: object) -> Iterator[None]:
    earlier = {name: getattr(owner, name) for name in attributes}
    vars(owner).update(attributes)
    try:
        yield
    finally:
        vars(owner).update(earlier)


@contextmanager
def module_restored(module: ModuleType) -> Iterator[None]:
    """Put a module's names back afterwards, and the contents of its public lists, sets and dictionaries."""
    names = vars(module)
    earlier = dict(names)
    contents = [
        (value, value.copy())
        for name, value in earlier.items()
        if type(value) in (list, set, dict) and not name.startswith("_") and value is not sys.modules
    ]
    try:
        yield
    finally:
        for name in names.keys() - earlier.keys():
            if not isinstance(names[name], ModuleType):  # a submodule stays imported, so it keeps its name
                del names[name]
        names.update(earlier)
        for container, items in contents:
            _refill(container, items)


@contextmanager
def settings_restored() -> Iterator[None]:
    """Put back the settings that are kept out of sight, and forget the pupil's own modules."""
    environment, digits, modules = dict(os.environ), sys.get_int_max_str_digits(), set(sys.modules)
    try:
        yield
    finally:
        if os.environ != environment:
            _refill(os.environ, environment)
        sys.set_int_max_str_digits(digits)
        gc.enable()
        for name in sys.modules.keys() - modules:
            names = getattr(sys.modules[name], "__dict__", {})
            if FOLDER in f"{names.get('__file__')} {names.get('__path__')}":
                del sys.modules[name]
        if fileinput := sys.modules.get("fileinput"):  # it remembers where it was
            fileinput.close()
        if locale := sys.modules.get("locale"):
            locale.setlocale(locale.LC_NUMERIC, "C")
            locale.setlocale(locale.LC_COLLATE, "C")
        if logging := sys.modules.get("logging"):
            logging.root.handlers.clear()
            logging.root.manager.loggerDict.clear()
            logging.root.setLevel(logging.WARNING)
            logging.disable(logging.NOTSET)


def _refill(container: Any, items: Any) -> None:  # noqa: ANN401
    container.clear()
    if isinstance(container, list):
        container.extend(items)
    else:
        container.update(items)
