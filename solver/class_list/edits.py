"""Changes to a list's entries, a name at a time or as lines of text. A tick stays with its name."""

import re
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence

from solver.class_list.current_list import Entry
from solver.errors import InputError
from solver.letters import letters_of
from solver.lists.doubts import NO_LETTERS, doubt_about_typed
from solver.lists.files import tidied
from solver.lists.tables import shortened

# A row of a table, whose other cells must not become part of a name.
_HAS_CELLS = re.compile(r"\S *[\t;|]\s*\S|,.*, *(?![JS]n?r\b)[^\s,]|\d[-/.]\d\d?[-/.]\d|, *\d").search


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in tidied(text).split("\n") if line.strip()]


def typed(line: str, field: str) -> Entry:
    """The entry for a line that is one name, even if it is "Khan, Zara"."""
    if _HAS_CELLS(line[:200]):
        advice = "Put each name on a line of its own. To paste a table, press Clear first."
        raise InputError(f"A line has more on it than one name. {advice}", field)
    name = " ".join(line.split())
    doubt = doubt_about_typed(name)
    return Entry(name, doubt.scored, doubt.reason) if doubt else Entry(name)


def corrected(entry: Entry, line: str, field: str) -> Entry:
    """An entry under another name. If it was unticked it stays so, unless that was for lack of letters."""
    fresh = typed(line, field)
    return fresh if entry.is_ticked or entry.doubt == NO_LETTERS.reason else fresh._replace(is_ticked=False)


def ticked(entry: Entry, is_ticked: bool, field: str) -> Entry:
    """Ticking a name that was left out settles the doubt about it."""
    if is_ticked and not letters_of(entry.name):
        raise InputError(f"“{shortened(entry.name)}” has no letter to score. Spell it with A to Z.", field)
    return Entry(entry.name) if is_ticked else entry._replace(is_ticked=False)


def is_edit_of(names: Sequence[str], lines: Sequence[str]) -> bool:
    """Are these lines the same list with changes, and not another?"""
    shared = sum(map(set(names).__contains__, lines))
    return 0 < min(len(names), len(lines)) <= 2 * shared


def with_lines(entries: Sequence[Entry], lines: Sequence[str], field: str) -> list[Entry]:
    """The entries once their names, a line each, have been edited into these lines."""
    unused = defaultdict[str, deque[Entry]](deque)
    for entry in entries:
        unused[entry.name].append(entry)
    kept = [unused[line].popleft() if unused.get(line) else None for line in lines]
    gone = deque(entry for same in unused.values() for entry in same)
    are_corrections = len(gone) == kept.count(None)
    return [
        entry or (corrected(gone.popleft(), line, field) if are_corrections else typed(line, field))
        for entry, line in zip(kept, lines, strict=True)
    ]


def carried_over(
    edited: Sequence[Entry], before: Mapping[int, Entry], after: Mapping[int, Entry]
) -> list[Entry]:
    """A new reading of some rows, `after`, with the edits that were made to the old one, `before`."""
    rows_named = defaultdict[str, deque[int]](deque)
    for row, entry in before.items():
        rows_named[entry.name].append(row)
    entries = [entry for row, entry in after.items() if row not in before]
    for entry in edited:
        if not rows_named.get(entry.name):  # it was added or corrected
            entries.append(entry)
        elif (row := rows_named[entry.name].popleft()) in after:
            keeps_tick = entry.is_ticked != before[row].is_ticked and letters_of(after[row].name)
            entries.append(after[row]._replace(is_ticked=entry.is_ticked) if keeps_tick else after[row])
    return entries
