"""The list of a tab that was open during the update from version 1.0, which held a file's whole text."""

import json
from base64 import b64decode
from binascii import crc32
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from solver.class_list.current_list import CURRENT, ClassList, entries_by_row, list_from
from solver.class_list.sources import BOX, Source, options_in, reading_of
from solver.errors import InputError
from solver.letters import letters_of
from solver.lists import NameList
from solver.lists.tables import Row
from solver.store import TAB, Writes
from solver.web.protocol import Request

_LISTS = f"{TAB}lists-2"  # with the list in use last; each file is under this key, a colon and its id
_TICK = "tick-"


def migrated(request: Request) -> tuple[Writes, dict[str, str]]:
    """What to store in place of that text and, if it still needs an answer, the fields that ask again."""
    writes: Writes = {key: None for key in request.saved if key.startswith(_LISTS)}
    with suppress(ValueError, LookupError, TypeError, AttributeError):  # there is none, or it is damaged
        old = json.loads(request.saved[_LISTS])[-1]
        fields = old["fields"]
        data = fields[BOX] if BOX in fields else b64decode(request.saved[f"{_LISTS}:{old['file']}"])
        source = Source(old["id"], fields.get("source", ""), len(data), lambda: data)
        try:
            found = reading_of(request, source, options_in(fields))
        except InputError:
            return writes, {} if BOX in request.fields else {BOX: fields[BOX]}
        writes |= request.store.put(CURRENT, "", with_ticks(list_from(found, source.title), found, fields))
    return writes, {}


def link_fields(fields: Mapping[str, str]) -> list[str]:
    """What a worksheet's link had beside the documented fields."""
    return [name for name in fields if name.startswith(_TICK) or name in ("source", "read-as", "shown")]


def with_ticks(fresh: ClassList, found: NameList, fields: Mapping[str, str]) -> ClassList:
    """The list with the ticks that were fields, each named by a checksum of its row."""
    if not any(name.startswith(_TICK) for name in fields):
        return fresh
    entries, seen = entries_by_row(found), Counter[Row]()
    for index, row in enumerate(found.table.rows):
        seen[row] += 1
        tick = fields.get(f"{_TICK}{crc32(repr(row).encode()):x}-{seen[row]}")
        if tick and index in entries and letters_of(entries[index].name):
            entries[index] = entries[index]._replace(is_ticked=tick != "0")
    return fresh.with_entries(entries.values())
