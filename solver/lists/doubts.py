"""The one rule for doubt: a row that is unlike its neighbours is named, whether it is scored or left out."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from solver.letters import letters_of
from solver.lists.labels import LABEL_WORDS, PEOPLE, is_flag, is_heading, is_label, looks_like_name
from solver.lists.layout import Columns
from solver.lists.tables import SAMPLE_ROWS, Row, Table, cell_at, column_of, mostly, shortened, width_of

_SMALL_BLOCK = 5  # rows; a longer run between blank rows is a group, not a title or a footer
_PLAIN = re.compile(r'[A-Za-z][^0-9:<(/"@]*')


@dataclass(frozen=True)
class Doubt:
    reason: str
    scored: bool = True

    def __str__(self) -> str:
        return f"{'Scored, but' if self.scored else 'Left out:'} it {self.reason}."


NO_LETTERS = Doubt("has no letters from A to Z, or is a spreadsheet’s error", scored=False)
EXTRAS = Doubt("has more than a name, and every letter counts")
UNCHOSEN = Doubt("is not among the chosen rows", scored=False)
_LABEL = "reads like a title or a total"
_APART = "is set apart by a blank row"
_OTHER_KIND = "has another kind of cell"


def find_doubts(
    table: Table, names: list[str], start: int, heading: Row, columns: Columns
) -> dict[int, Doubt]:
    """The doubtful rows from `start` on, by their index. `names` has each row's name."""
    body = range(start, len(names))
    sample = [index for index in body[:SAMPLE_ROWS] if names[index]]
    plain = [index for index in sample if not is_label(names[index])]
    heeds_labels = bool(plain)  # not in a list of "Pupil A", "Pupil B"
    usual = Usual(
        [table.rows[i] for i in plain or sample], [names[i] for i in plain or sample], heading, columns
    )
    apart = dict(_set_apart(table, names, body))
    ends = {
        i for way in (body, body[::-1]) for i in takewhile(lambda i: is_label(names[i]), way[:SAMPLE_ROWS])
    }
    heading_name = " ".join(cell_at(heading, column) for column in columns)
    is_run = table.numbers[start] == table.numbers[-1]

    def doubt_about(index: int) -> Doubt | None:
        name = names[index]
        is_plain = _PLAIN.fullmatch(name) and LABEL_WORDS.isdisjoint(name.lower().replace(",", " ").split())
        if not name or name == heading_name:
            return Doubt("repeats the heading" if name else "has no name", scored=False)
        if not is_plain and (not letters_of(name) or re.fullmatch(r"#\S*|(?i:n/a)", name)):
            return NO_LETTERS
        signs = usual.differences(table.rows[index], name)
        block = [names[other] for other in apart.get(index, ())]
        if heeds_labels and (index in ends or not is_plain) and is_label(name):
            is_word = name.isalpha() and not signs and not block  # such as "school" in a list of words
            if is_word and (name.islower() or index not in ends):
                return None if is_run else Doubt(_LABEL)
            return Doubt(
                _LABEL, scored=not (index in ends or block or signs or is_heading(name) or _shaped(name))
            )
        if block:
            is_footer = _OTHER_KIND in signs or mostly(is_label, block, 0 if signs else 0.5)
            return Doubt(", and ".join([_APART, *signs[:1]]), scored=not (is_footer and heeds_labels))
        if not is_plain and re.search(r'\d[A-Za-z]|\w.?[(:"/<@]["\s]*\w', name):
            return EXTRAS
        return Doubt(signs[0]) if signs else None

    return {index: doubt for index in body if (doubt := doubt_about(index))}


def _shaped(label: str) -> bool:
    return not label[0].isalpha() or label.endswith(":") or label[-1].isdigit() or ": " in label


def _set_apart(table: Table, names: list[str], body: range) -> Iterator[tuple[int, range]]:
    """The rows that blank rows set apart, each with those that it stands among."""
    starts = [index for index in body[1:] if table.numbers[index] > table.numbers[index - 1] + 1]
    if not starts or len(starts) > max(2, 0.7 * len(body)) or len(starts) == len(body) - 1:
        return  # double spacing
    blocks = [range(*ends) for ends in pairwise([body.start, *starts, body.stop])]
    largest = max(blocks, key=lambda block: (sum(not is_label(names[i]) for i in block[:9]), len(block)))
    for block in blocks:
        if block is not largest and len(block) <= _SMALL_BLOCK and block in (*blocks[:1], *blocks[-2:]):
            yield from ((index, block) for index in block)
        elif block.start > body.start and len(table.rows[block.start]) == 1:  # perhaps a group's heading
            yield block.start, block[:1]


class Usual:
    """What most rows of a table have in common."""

    def __init__(self, rows: list[Row], names: list[str], heading: Row, columns: Columns) -> None:
        cells = {c: column_of(rows, c) for c in range(width_of(rows)) if c not in columns}
        self._columns, self._is_headed = columns, bool(heading)
        self._filled = [column for column in cells if len(cells[column]) > len(rows) / 2]
        self._always = {column for column in cells if len(cells[column]) >= len(rows) - 1}
        self._width = max(len(heading), max([*self._filled, *columns]) + 1 if len(heading) < 2 else 0)
        self._width += max(columns) == self._width or (
            len(columns) > 1 and width_of(rows) == len(heading) + 1
        )
        self._numbers = [c for c in self._filled if mostly(_is_number, cells[c])]
        self._words = [c for c in self._filled if mostly(str.isalpha, cells[c][:2] + cells[c], 0.6)]
        self._roles: dict[int, str] = {}
        for column in self._words:
            ((role, count),) = Counter(cells[column]).most_common(1)
            if role.lower() in PEOPLE or (len(role) > 2 and not is_flag(role) and count >= 0.8 * len(rows)):
                self._roles[column] = role
        self._full_names = mostly(lambda name: " " in name, names, 0.74)
        self._most_spaces = 2 + sorted([0, *(name.count(" ") for name in names)])[len(names) * 3 // 4]
        self._no_digits = mostly(looks_like_name, names[:60])

    def differences(self, row: Row, name: str) -> list[str]:
        """The ways in which a row is unlike the others."""
        signs: list[str] = []
        if self._filled or len(row) > 1 or len(self._columns) > 1:
            signs += self._of_cells(row + ("",) * (self._width - len(row)))
        if self._full_names and " " not in name:
            signs.append("is one word among full names")
        elif name.count(" ") > self._most_spaces:
            signs.append("is much longer than the other names")
        elif self._no_digits and not name.isalpha() and re.search(r"\d", name):
            signs.append("has a number in it")
        return signs

    def _of_cells(self, row: Row) -> Iterator[str]:
        if any(_is_number(cell_at(row, column)) for column in self._words):
            yield _OTHER_KIND
        for column, role in self._roles.items():
            if cell_at(row, column) not in (role, ""):
                yield f"says “{shortened(row[column])}” where others say “{shortened(role)}”"
        if len(row) > self._width and (self._is_headed or any(map(looks_like_name, row[self._width :]))):
            yield "has more cells than the heading or the other rows"
        if not all(cell_at(row, column) for column in self._columns):
            yield "is blank in a chosen column"
        missing = [column for column in self._filled if not cell_at(row, column)]
        if missing and (3 * len(missing) >= len(self._filled) or self._always.intersection(missing)):
            yield "lacks cells that the others have"
        if any(not _is_number(cell := cell_at(row, c)) and looks_like_name(cell) for c in self._numbers):
            yield "has a word where others have a number"


def _is_number(cell: str) -> bool:
    return cell[:1].isdigit() and not any(map(str.isalpha, cell))
