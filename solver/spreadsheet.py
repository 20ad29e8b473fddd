"""Tables as text for a spreadsheet, in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

from solver.letters import fold

Row = Sequence[str | int]

_FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(headings: Row, rows: Iterable[Row]) -> str:
    """CSV. Excel reads it as UTF-8 only because of the byte-order mark."""
    return "\ufeff" + _delimited([headings, *rows], ",", "\r\n")


def as_cells(headings: Row, rows: Iterable[Row]) -> str:
    """Text that pastes into a spreadsheet as cells."""
    return _delimited([headings, *rows], "\t", "\n")


def _delimited(rows: Iterable[Row], separator: str, line_end: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(
        map(_as_text, row) for row in rows
    )
    return text.getvalue()


def _as_text(cell: str | int) -> str | int:
    """A cell that no spreadsheet will run as a formula.

    >>> _as_text("=Ann"), _as_text("Ann"), _as_text(-3)
    ("'=Ann", 'Ann', -3)
    """
    return f"'{cell}" if isinstance(cell, str) and fold(cell[:1]).startswith(_FORMULA_STARTS) else cell
