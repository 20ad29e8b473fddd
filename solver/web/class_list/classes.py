"""Classes that the user asked to keep on this device: their names only, never a file's other columns."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from solver.letters import fold

_PREFIX = "class:"
_VERSION = 1


@dataclass(frozen=True)
class KeptClass:
    name: str
    names: tuple[str, ...]

    @property
    def key(self) -> str:
        return _PREFIX + self.name

    def encoded(self) -> str:
        """What to store under `key`."""
        return json.dumps({"version": _VERSION, "names": self.names})


def is_class(key: str) -> bool:
    return key.startswith(_PREFIX)


def decoded(key: str, text: str) -> KeptClass | None:
    """The class in a saved entry; None if the entry is damaged, or comes from a newer release."""
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        return None
    match stored:
        case {"version": 1, "names": [_, *_] as names} if all(isinstance(name, str) for name in names):
            return KeptClass(key.removeprefix(_PREFIX), tuple(names))
    return None


def kept_classes(saved: Mapping[str, str]) -> list[KeptClass]:
    """Every class that can be read, from A to Z."""
    found = (decoded(key, saved[key]) for key in sorted(filter(is_class, saved), key=fold))
    return [kept for kept in found if kept]
