"""Changes to a list's entries, a name at a time or as lines of text. A tick stays with its name."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from operator import eq

from solver.class_list.current_list import Entry
from solver.errors import InputError
from solver.letters import letters_of
from solver.lists.doubts import NO_LETTERS, REPEATED, doubt_about_typed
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


def added(entries: Sequence[Entry], lines: Sequence[str], field: str) -> list[Entry]:
    """The entries with more at the end. A latecomer may turn out to have been listed all along."""
    listed = {letters_of(entry.name) for entry in entries} - {""}
    new = [typed(line, field) for line in lines]
    return [
        *entries,
        *(each._replace(doubt=REPEATED) if letters_of(each.name) in listed else each for each in new),
    ]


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
    # The unchanged ends are matched by place, so that namesakes do not swap ticks.
    names = [entry.name for entry in entries]
    start = _common_length(names, lines)
    end = _common_length(names[start:][::-1], lines[start:][::-1])
    changed = _matched_by_name(entries[start : len(entries) - end], lines[start : len(lines) - end], field)
    return [*entries[:start], *changed, *entries[len(entries) - end :]]


def _common_length(names: Sequence[str], lines: Sequence[str]) -> int:
    """How many at the start are the same."""
    return sum(takewhile(bool, map(eq, names, lines)))


def _matched_by_name(entries: Sequence[Entry], lines: Sequence[str], field: str) -> Iterator[Entry]:
    """Each line's entry. A new line in the place of a name that has gone is a correction of it."""
    unused = defaultdict[str, deque[Entry]](deque)
    for entry in entries:
        unused[entry.name].append(entry)
    gone = unused.keys() - lines
    for index, line in enumerate(lines):
        if unused.get(line):
            yield unused[line].popleft()
        elif len(entries) == len(lines) and entries[index].name in gone:
            yield corrected(entries[index], line, field)
        else:
            yield typed(line, field)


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
