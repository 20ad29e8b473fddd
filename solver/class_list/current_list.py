"""The class list that a tab holds: names, each with its tick and its doubt, and nothing else of any file."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from solver.lists import NameList
from solver.lists.name_list import ABOVE_HEADING, UNCHOSEN
from solver.lists.remarks import Topic
from solver.lists.tables import without
from solver.prose import counted
from solver.store import TAB, Kind, Store


class Entry(NamedTuple):
    name: str
    is_ticked: bool = True
    doubt: str = ""  # follows "it", as in "is in the list already"


@dataclass(frozen=True)
class Origin:
    """Where a list came from, and how it was read."""

    title: str = ""  # of the file or the kept class
    source_id: str = ""  # tells whether a file or text that the page still has is the one that was read
    options: dict[str, str] = field(default_factory=dict)  # as `read_names` names them
    place: str = ""  # such as "column 'Name'"
    remarks: tuple[str, ...] = ()
    code_page: str = ""
    has_other_sheets: bool = False


@dataclass(frozen=True)
class ClassList:
    """Only the entries that are unticked or in doubt are spelt out, so that a million names stay light."""

    lines: str = ""  # every name, ticked or not, a line each
    marks: tuple[tuple[int, bool, str], ...] = ()  # an entry's index, tick and doubt
    origin: Origin = field(default_factory=Origin)

    def __post_init__(self) -> None:
        if any(index >= len(self.all_names) for index, _, _ in self.marks):
            raise ValueError("A mark belongs to a name.")

    @cached_property
    def all_names(self) -> list[str]:
        return self.lines.split("\n") if self.lines else []

    @cached_property
    def marked(self) -> dict[int, Entry]:
        return {index: Entry(self.all_names[index], tick, doubt) for index, tick, doubt in self.marks}

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The ticked names, which are all that a puzzle sees."""
        return without(self.all_names, (index for index, is_ticked, _ in self.marks if not is_ticked))

    @property
    def description(self) -> str:
        return counted(len(self.names), "name") + (f" from {self.origin.place}" if self.origin.place else "")

    def entry(self, index: int) -> Entry:
        return self.marked.get(index) or Entry(self.all_names[index])

    def entries(self) -> list[Entry]:
        return list(map(self.entry, range(len(self.all_names))))

    def with_entries(self, entries: Iterable[Entry]) -> "ClassList":
        names, marks = [], []
        for index, (name, is_ticked, doubt) in enumerate(entries):
            names.append(name)
            if doubt or not is_ticked:
                marks.append((index, is_ticked, doubt))
        return replace(self, lines="\n".join(names), marks=tuple(marks))


CURRENT = Kind(f"{TAB}class-list", ClassList)


def current_list(store: Store) -> ClassList | None:
    found = store.get(CURRENT)
    return found if found and found.lines else None


def list_key(store: Store) -> Hashable:
    """Stands for the list in the key of a cached result."""
    return store.entries.get(CURRENT.key())


def entries_by_row(found: NameList) -> dict[int, Entry]:
    """The names of a reading, by their index in its table. Titles above the heading are no part of a list."""
    heading = found.layout.heading_index
    entries = {index: Entry(name) for index, name in enumerate(found.row_names) if name and index != heading}
    for index, doubt in found.doubts.items():
        if (entry := entries.get(index)) and doubt is not ABOVE_HEADING:
            entries[index] = Entry(entry.name, doubt.scored, "" if doubt is UNCHOSEN else doubt.reason)
        else:
            entries.pop(index, None)
    return entries


def list_from(found: NameList, title: str = "", source_id: str = "", **options: str) -> ClassList:
    entries = entries_by_row(found)
    # The entries' own doubts say which rows are left out.
    remarks = [remark.text for remark in found.remarks if remark.topic not in (Topic.ROWS, Topic.ENCODING)]
    if nameless := len(found.doubts.keys() - entries.keys()):
        remarks.append(f"skipped {counted(nameless, 'row')} with a title or no name")
    options |= {"column": found.column, "sheet": found.sheet}
    has_other_sheets = len(found.sheets) > 1
    origin = Origin(title, source_id, options, found.source, (*remarks,), found.code_page, has_other_sheets)
    return ClassList(origin=origin).with_entries(entries.values())


def fields_for(names: Sequence[str]) -> dict[str, str]:
    """The fields of a link to just these names, whatever they look like."""
    lines = ('"' + name.replace('"', '""') + '"' if name.startswith('"') else name for name in names)
    return {"names": "\n".join(lines), "column": "line", "header": "no", "rows": "1-"}
