"""Rows of cells: what every kind of file is turned into."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from solver.prose import listed

Row = Sequence[str]
Progress = Callable[[float], None]  # told how much is done, from 0 to 1

SAMPLE_ROWS = 1000
WIDEST_TABLE = 300  # in columns; a longer row is a list in itself
_RULE = re.compile(r'[-=_:+*~─━═",;| ]*')
_NOTES_SHEET = re.compile(r"(?i)read ?me|notes?|info(rmation)?|about|instructions?|cover|meta ?data|help|key")


@dataclass(frozen=True)
class Table:
    """A table's first rows, which show its shape, and the rest, which can be read only once.

    No row of the top is blank, and its cells are tidy. The rest is raw, since most of it is never wanted.
    """

    top: list[Row]
    rest: Iterator[Row]
    gaps: frozenset[int]  # the rows of the top that have a blank row above them
    sheet: str = ""
    separator: str = ""  # what the lines were split at, if the table came from text

    @classmethod
    def of(cls, rows: Iterable[Row], *, sheet: str = "", separator: str = "") -> "Table":
        """A table of these rows, of which only the top is read now."""
        rest = iter(rows)
        top: list[Row] = []
        gaps = set()
        for row in rest:
            cells = list(map(tidy, row))
            while cells and is_rule(cells[-1]):
                cells.pop()
            if not cells:
                gaps.add(len(top))
                continue
            top.append(cells)
            if len(top) == SAMPLE_ROWS:
                break
        return cls(top, rest, frozenset(gaps), sheet, separator)

    def rows_from(self, start: int) -> Iterator[Row]:
        """Every row from this row of the top to the end of the table."""
        return chain(self.top[start:], self.rest)


def tidy(cell: str) -> str:
    """A cell without stray spaces or line breaks."""
    return " ".join(cell.split())


def is_rule(cell: str) -> bool:
    """Is the cell empty, or only a line drawn with dashes or the like?"""
    return _RULE.fullmatch(cell) is not None


def filled(row: Row) -> list[str]:
    """The cells of a row that have something in them."""
    return [cell for cell in row if cell]


def cell_at(row: Row, column: int) -> str:
    """A row's cell, which is empty where the row stops short."""
    return row[column] if column < len(row) else ""


def column_of(rows: Iterable[Row], column: int) -> list[str]:
    """The cells of a column that have something in them."""
    return [row[column] for row in rows if column < len(row) and not is_rule(row[column])]


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    """Do more than half of the cells pass the test?"""
    return 2 * sum(1 for cell in cells if test(cell)) > len(cells)


def without_notes(sheets: list[Table]) -> list[Table]:
    """The sheets that are not called "Notes" or the like, unless all are."""
    return [table for table in sheets if not _NOTES_SHEET.fullmatch(table.sheet.strip())] or sheets


def shortened(cell: str, length: int = 40) -> str:
    """A cell cut to fit in a message."""
    return cell if len(cell) <= length else cell[: length - 1] + "…"


def some(cells: Sequence[str], most: int = 3, *, show: Callable[[str], str] = shortened) -> str:
    """The first few cells, for a message.

    >>> some(["a", "b"]), some(list("abcde"))
    ('a and b', 'a, b, c and 2 more')
    """
    more = [f"{len(cells) - most:,} more"] if len(cells) > most else []
    return listed([*map(show, cells[:most]), *more])
