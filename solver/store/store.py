"""Reading what the browser has stored, and working out what to write. docs/saved-data.md has the formats.

Whatever cannot be read, because it is damaged or a newer release wrote it, is never written over: it is
set aside under another key.
"""

from binascii import crc32
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from solver.cache import Cache
from solver.store.kind import TAB, Kind, Value
from solver.tool import Tool

Entries = Mapping[str, str]  # everything in storage: JSON text by key
Writes = dict[str, str | None]  # changes to it; None deletes

_ASIDE = "aside:"


@dataclass(frozen=True)
class Store:
    """A view of storage at one moment. It never changes: methods that would change it return writes."""

    entries: Entries
    tools: Mapping[str, Tool]  # their `saves` say which kind owns a key
    cache: Cache

    def get(self, kind: Kind[Value], name: str = "") -> Value | None:
        """The value of that name, or None if there is none that this release can read."""
        key = kind.key(name)
        if key not in self.entries:
            return None
        text = self.entries[key]
        return self.cache.get((Store, key), (kind, text), partial(kind.decode, text))

    def all(self, kind: Kind[Value]) -> dict[str, Value]:
        """Every value of a kind that can be read, by name."""
        names = (kind.name(key) for key in sorted(self.entries) if key.startswith(kind.prefix))
        return {name: value for name in names if (value := self.get(kind, name)) is not None}

    def is_unreadable(self, kind: Kind[Value], name: str = "") -> bool:
        return kind.key(name) in self.entries and self.get(kind, name) is None

    def put(self, kind: Kind[Value], name: str, value: Value) -> Writes:
        key = kind.key(name)
        is_worth_keeping = self.is_unreadable(kind, name) and not key.startswith(TAB)
        return (set_aside(key, self.entries[key]) if is_worth_keeping else {}) | {key: kind.encode(value)}

    def put_large(self, kind: Kind[Value], name: str, value: Value) -> Writes:
        """Like `put`, for a value that is slow to decode: the next `get` has it from the cache."""
        writes, key = self.put(kind, name, value), kind.key(name)
        self.cache.get((Store, key), (kind, writes[key]), lambda: value)
        return writes

    def after(self, writes: Mapping[str, str | None]) -> "Store":
        """The store once these writes are made."""
        entries = {key: text for key, text in {**self.entries, **writes}.items() if text is not None}
        return replace(self, entries=entries)

    def kind_of(self, key: str) -> Kind[Any] | None:
        """The kind that owns a key, if this release has one. Its module is imported only now."""
        for tool in self.tools.values():
            for prefix, part in tool.saves.items():
                if key.startswith(prefix):
                    kind: Kind[Any] = tool.load(part)
                    return kind
        return None

    def read(self, key: str) -> object | None:
        """Like `get`, for a key of any kind."""
        kind = self.kind_of(key)
        return kind and self.get(kind, kind.name(key))

    def lasting(self) -> dict[str, str]:
        """The entries that outlast the tab."""
        return {key: text for key, text in sorted(self.entries.items()) if not key.startswith(TAB)}

    def things_set_aside(self) -> dict[str, str]:
        """The key of each thing that was set aside, and the key that it came from."""
        return {key: origin_of(key) for key in sorted(self.entries) if is_aside(key)}


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def set_aside(key: str, text: str) -> Writes:
    """Keep a copy where nothing will write over it."""
    return {f"{_ASIDE}{checksum(text)}:{key}": text}


def is_aside(key: str) -> bool:
    return key.startswith(_ASIDE)


def origin_of(key: str) -> str:
    """The key that something was set aside from. Any other key is its own origin."""
    return key.split(":", 2)[-1] if is_aside(key) else key
