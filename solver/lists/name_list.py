"""Reads a list of names, however it was saved, and says what it understood."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NoReturn

from solver.errors import InputError
from solver.lists.cells import CellKind, heads_names
from solver.lists.columns import (
    EVERY_CELL,
    WHOLE_LINE,
    Columns,
    choose_column,
    columns_named,
    describe,
    likely_columns,
    preview_of,
)
from solver.lists.entries import sift
from solver.lists.headings import find_start, name_header_row
from solver.lists.questions import AmbiguousListError, Choice, Preview
from solver.lists.shapes import read_tables
from solver.lists.tables import (
    Progress,
    Row,
    Table,
    cell_at,
    filled,
    shortened,
    some,
    without_notes,
)
from solver.prose import counted


@dataclass(frozen=True)
class NameList:
    """The names in a list, and how they were found."""

    names: tuple[str, ...]  # as typed, in the list's order; each has a Latin letter
    left_out: tuple[str, ...]  # entries with no Latin letter, and spreadsheet errors such as #N/A
    summary: str
    column: str  # what the option would say to read the list this way
    preview: Preview
    sheet: str
    sheets: tuple[str, ...]


def read_names(
    data: bytes | str,
    *,
    column: str | int | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    progress: Progress | None = None,
) -> NameList:
    r"""The names in a file or in pasted text.

    Raises AmbiguousListError where the list can be read in several ways; the options answer it. `column`
    is a heading or a number from 1, several joined with +, "all" (every cell is a name) or "line" (each
    line is one name). `header` says whether the first row is a heading; `sheet` is a sheet's name or number.

    >>> read_names("Age;First name\n9;Zoë\n8;李\n9;Ann").summary
    "2 names from column 'First name'; 1 left out: 李"
    """
    column = "" if column is None else str(column).strip()
    try:
        return _read(data, column, header, sheet, progress or _ignore)  # step: parse
    except InputError as error:
        error.field = error.field or "names"
        raise


def _ignore(_done: float) -> None:
    """The progress report for callers who want none."""


def _read(
    data: bytes | str, column: str, header: bool | None, sheet: str | None, progress: Progress
) -> NameList:
    tables, notes = read_tables(data, progress)
    table = _choose_sheet(tables, sheet)
    wanted = [] if column in ("", EVERY_CELL, WHOLE_LINE) else column.split("+")
    start = find_start(table, header, [part.strip() for part in wanted if not part.strip().isdigit()])
    if not start.body:
        raise InputError(f"The list has a header (“{_shown(start.header)}”) but no names below it.")
    preview = preview_of(start, table.separator)
    column = column or choose_column(start, table.separator)
    columns = columns_named(column, start)
    titles = [_shown(row) for row in [*start.titles, () if columns else start.header] if row]
    rows = table.rows_from(start.first_row)
    if columns:
        column = "+".join(str(number + 1) for number in columns)
        cells = _cells(rows, columns)
        source = f" from {describe(start, columns)}" if start.header or len(preview.headings) > 1 else ""
    elif column == EVERY_CELL and len(filled(start.header)) > 1:  # classes side by side
        likely = likely_columns(start)
        cells, source = (cell_at(row, number) for row in rows for number in likely), " from every name column"
    elif column == EVERY_CELL:
        cells = chain.from_iterable(_unlabelled(row, titles) for row in rows)
        source = " from every cell" if len(start.body) > 1 else ""
    elif column == WHOLE_LINE:
        if table.separator:
            rows = read_tables(data, progress, split=False)[0][0].rows_from(start.first_row)
        cells, source = map(" ".join, rows), " from whole lines"
    else:
        _refuse_column(column, preview)

    heading = " ".join(filled([cell_at(start.header, number) for number in columns] or start.header))
    found = sift(cells, heading, titles, may_split=column == "1" and len(preview.headings) == 1)
    if not found.names:
        others = f"only {some(found.left_out)}" if found.left_out else "none"
        raise InputError(f"The list has no names with letters from A to Z: found {others}{source}.")
    if len(tables) > 1:
        source += f" {'of' if source else 'from'} sheet '{table.sheet}'"
    summary = "; ".join([counted(len(found.names), "name") + source, *found.remarks(), *notes])
    progress(1)
    sheets = tuple(table.sheet for table in tables)
    return NameList(tuple(found.names), tuple(found.left_out), summary, column, preview, table.sheet, sheets)


def _refuse_column(column: str, preview: Preview) -> NoReturn:
    problem = f"There is no column “{shortened(column)}”."
    if preview.choices:
        raise AmbiguousListError(problem, "column", preview)
    raise InputError(problem, "column")


def _choose_sheet(tables: list[Table], sheet: str | None) -> Table:
    if sheet and tables[0].sheet:
        by_number = {str(number): table for number, table in enumerate(tables, start=1)}
        by_name = {table.sheet.strip().casefold(): table for table in tables}
        if table := (by_number | by_name).get(sheet.strip().casefold()):
            return table
        question = f"There is no sheet “{shortened(sheet)}”."
    else:
        tables = without_notes(tables)
        if len(tables) == 1:
            return tables[0]
        # A sheet of a line or two, beside one with a column headed Name, is a cover note.
        headed = [table for table in tables if name_header_row(table.top) is not None]
        if len(headed) == 1 and all(len(table.top) <= 2 for table in tables if table is not headed[0]):
            return headed[0]
        question = "Which sheet has the names?"
    choices = (Choice(table.sheet, table.sheet, " · ".join(map(_shown, table.top[:3]))) for table in tables)
    raise AmbiguousListError(question, "sheet", Preview((), (), tuple(choices)))


def _cells(rows: Iterable[Row], columns: Columns) -> Iterator[str]:
    """Each row's name, from one column or joined from several."""
    if len(columns) == 1:
        (column,) = columns
        return (row[column] for row in rows if column < len(row))
    return (" ".join([cell_at(row, column) for column in columns]) for row in rows)


def _unlabelled(row: Row, labels: list[str]) -> Row:
    """The names in a line such as "Team 1: Ann, Bob and Cy". Its label is added to `labels`."""
    cells = filled(row)
    if len(cells) > 1:
        label, colon, name = cells[0].rpartition(": ")
        if colon or heads_names(name) is CellKind.YES:
            labels.append(label or name)
            cells[0] = name if colon else ""
        cells[-1:] = re.split(r"(?:^| )(?:and|&) ", cells[-1])
    return cells


def _shown(row: Row) -> str:
    return shortened(", ".join(filled(row[:20])))
