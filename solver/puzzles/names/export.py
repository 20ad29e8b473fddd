"""Scored names as text for other programs. The page and the command line share it."""

from collections.abc import Iterable, Iterator

from solver import spreadsheet
from solver.puzzles.names.solve import ScoredName

HEADINGS = ("Place", "Name", "Value", "Score")


def as_csv(rows: Iterable[ScoredName]) -> str:
    return spreadsheet.as_csv(HEADINGS, _cells(rows))


def as_cells(rows: Iterable[ScoredName]) -> str:
    return spreadsheet.as_cells(HEADINGS, _cells(rows))


def _cells(rows: Iterable[ScoredName]) -> Iterator[spreadsheet.Row]:
    return ((row.place, row.name, row.value, row.score) for row in rows)
