"""The record that describes one kind of saved value."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from solver.store.codec import from_json, members_of, to_json

Value = TypeVar("Value")
Migration = Callable[[dict[str, Any]], dict[str, Any]]  # one version's JSON, to the next version's

TAB = "tab:"  # a key that starts so lasts until its tab closes, and is never exported


@dataclass(frozen=True)
class Merged(Generic[Value]):
    """Two copies made one."""

    value: Value
    left_over: Value | None = None  # what did not fit into it, which is set aside


@dataclass(frozen=True, eq=False)
class Kind(Generic[Value]):
    """How values of one frozen dataclass are stored. Each one's key is the prefix and then its name.

    To change the dataclass, add a migration. That raises the version, so an older release leaves it alone.
    """

    prefix: str
    type: type[Value]
    migrations: tuple[Migration, ...] = ()  # from version 1 to 2, from 2 to 3, and so on
    title: Callable[[str, Value], str] = lambda name, _value: name  # what Saved data calls one
    heading: str = ""  # Saved data lists them under this, each with Delete
    # Our copy and an imported one. None, if they cannot be joined, keeps ours and sets theirs aside.
    merge: Callable[[Value, Value], Merged[Value] | None] = lambda _ours, _theirs: None
    is_personal: bool = False  # at a shared computer, each person has their own: see people.py
    field_types: Mapping[str, Any] = field(default_factory=dict)  # narrower than the dataclass declares

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def key(self, name: str = "") -> str:
        return self.prefix + name

    def name(self, key: str) -> str:
        return key.removeprefix(self.prefix)

    def encode(self, value: Value) -> str:
        return to_json({"version": self.version, **members_of(value)})

    def decode(self, text: str) -> Value | None:
        """None if the text is damaged, or a newer release wrote it."""
        try:
            value: Value = from_json(self.type, self._migrated(json.loads(text)), **self.field_types)
        except (ValueError, LookupError, TypeError, RecursionError):  # a migration can meet damage too
            return None
        return value

    def _migrated(self, data: object) -> dict[str, Any]:
        if not isinstance(data, dict) or data.get("version") not in range(1, self.version + 1):
            raise ValueError("Damaged, or from a newer release.")
        for migration in self.migrations[data.pop("version") - 1 :]:
            data = migration(data)
        return data


def unchanged(data: dict[str, Any]) -> dict[str, Any]:
    """The migration to a version that only adds members with defaults."""
    return data
