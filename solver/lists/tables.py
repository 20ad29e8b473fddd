"""Rows of cells: what every kind of file is turned into."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, count
from typing import Any, TypeVar

from solver.prose import listed

Row = tuple[str, ...]
Columns = tuple[int, ...]  # from 0; the cells of several are joined into one name
Progress = Callable[[float], None]  # told how much is done, from 0 to 1
Item = TypeVar("Item")

SAMPLE_ROWS = 300  # enough to show a table's shape
WIDEST_TABLE = 300  # in columns; a longer row is a list in itself
_INDENTS = ("  ", "\t")
is_rule = re.compile(r'[-=_:+*~─━═",;| ]*').fullmatch  # nothing, or only a line drawn with dashes or the like


@dataclass(frozen=True)
class Table:
    """The rows that are not blank, without stray spaces or empty cells at their ends."""

    rows: list[Row]
    numbers: list[int]  # of those rows, from the file's first line, as a spreadsheet would number them
    indented: list[bool]
    separator: str = ""  # what the lines were split at
    hidden: frozenset[int] = frozenset()  # the numbers of the rows that a spreadsheet does not show

    @classmethod
    def of(cls, rows: Iterable[tuple[int, Sequence[str]]], separator: str = "") -> "Table":
        table = cls([], [], [], separator)
        for number, row in rows:
            cells = [cell if cell.isalnum() else " ".join(cell.split()) for cell in row]
            while cells and not cells[-1][:1].isalnum() and is_rule(cells[-1]):
                cells.pop()
            if cells:
                table.rows.append(tuple(cells))
                table.numbers.append(number)
                table.indented.append(row[0].startswith(_INDENTS))
        return table

    @classmethod
    def of_lines(cls, lines: Sequence[str]) -> "Table":
        """Like `of`, and much quicker, where each line is one cell."""
        cells = list(map(" ".join, map(str.split, lines)))
        is_filled = [cell[:1].isalnum() or not is_rule(cell) for cell in cells]
        indented = [line.startswith(_INDENTS) for line in compress(lines, is_filled)]
        return cls(list(zip(compress(cells, is_filled))), list(compress(count(1), is_filled)), indented)

    def follows_blank(self, index: int) -> bool:
        if not 0 < index < len(self.rows):
            return False
        return not self.hidden.issuperset(range(self.numbers[index - 1] + 1, self.numbers[index]))


def non_empty(row: Iterable[str]) -> list[str]:
    return [cell for cell in row if cell]


def without(cells: Sequence[str], indexes: Iterable[int]) -> tuple[str, ...]:
    """All but the cells at some indexes."""
    is_kept = [True] * len(cells)
    for index in indexes:
        is_kept[index] = False
    return tuple(compress(cells, is_kept))


def cell_at(row: Row, column: int) -> str:
    """A row's cell, which is empty where the row stops short."""
    return row[column] if column < len(row) else ""


def column_of(rows: Iterable[Row], column: int) -> list[str]:
    """The cells of a column that have something in them."""
    return [row[column] for row in rows if column < len(row) and not is_rule(row[column])]


def width_of(rows: Iterable[Row]) -> int:
    return min(WIDEST_TABLE, max(map(len, rows), default=0))


def mostly(test: Callable[[Item], object], items: Sequence[Item], share: float = 0.5) -> bool:
    """Do more than this share of the items pass the test?"""
    return sum(1 for item in items if test(item)) > share * len(items)


def shortened(cell: str, length: int = 40) -> str:
    """A cell cut to fit in a message."""
    return cell if len(cell) <= length else cell[: length - 1] + "…"


def first_few(cells: Sequence[Any], most: int = 3, *, show: Callable[[Any], str] = shortened) -> str:
    """The first few cells, for a message.

    >>> first_few(["a", "b"]), first_few(list("abcde"))
    ('a and b', 'a, b, c and 2 more')
    """
    more = [f"{len(cells) - most:,} more"] if len(cells) > most else []
    return listed([*map(show, cells[:most]), *more])
