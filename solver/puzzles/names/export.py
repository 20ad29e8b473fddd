"""Scored names as text for other programs. The page and the command line share it."""

import csv
import io
from collections.abc import Iterable

from solver.letters import fold
from solver.puzzles.names.solve import ScoredName

HEADINGS = ("Place", "Name", "Value", "Score")
_FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(rows: Iterable[ScoredName]) -> str:
    """CSV for a spreadsheet. Excel reads it as UTF-8 only because of the byte-order mark."""
    return "\ufeff" + _delimited(rows, ",", "\r\n")


def as_cells(rows: Iterable[ScoredName]) -> str:
    """Text that pastes into a spreadsheet as cells."""
    return _delimited(rows, "\t", "\n")


def _delimited(rows: Iterable[ScoredName], separator: str, line_end: str) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=line_end)
    writer.writerow(HEADINGS)
    writer.writerows((row.place, _as_text(row.name), row.value, row.score) for row in rows)
    return text.getvalue()


def _as_text(name: str) -> str:
    """A cell that no spreadsheet will run as a formula.

    >>> _as_text("=Ann"), _as_text("Ann")
    ("'=Ann", 'Ann')
    """
    return "'" + name if fold(name[0]).startswith(_FORMULA_STARTS) else name
