"""Reads a list of names, however it was saved, and says what it understood."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from solver.errors import InputError
from solver.letters import letters_of
from solver.lists.cells import Verdict, heads_names, is_section, is_total, marker_remover
from solver.lists.columns import (
    EVERY_CELL,
    WHOLE_LINE,
    Columns,
    choose_column,
    columns_named,
    describe,
    preview_of,
)
from solver.lists.files import MAX_ENTRIES, check_count
from solver.lists.headings import Start, find_start, name_header_row
from solver.lists.questions import AmbiguousListError, Choice, Preview
from solver.lists.shapes import read_tables
from solver.lists.tables import (
    SAMPLE_ROWS,
    Progress,
    Row,
    Table,
    cell_at,
    filled,
    is_rule,
    mostly,
    shortened,
    some,
    tidy,
    without_notes,
)
from solver.prose import counted

# Nearly every name passes this one quick test, and is spared the others.
_PLAIN_NAME = re.compile(r"(?!Sub-?total|Grand [Tt]otal|Total )[A-Za-z][^0-9:</]*")
# The apostrophe that keeps a spreadsheet's cell as text, and the address after a name copied from an email.
_WRAPPING = re.compile(r"^'(?=[-=+@])| <[^\s<>@]+@[^\s<>@]+>$")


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
    try:
        return _read(data, str("" if column is None else column).strip(), header, sheet, progress or _ignore)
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
    if columns:
        column = "+".join(str(number + 1) for number in columns)
        entries = _cells(table.rows_from(start.first_row), columns)
        source = f" from {describe(start, columns)}" if start.header or len(preview.headings) > 1 else ""
    elif column == EVERY_CELL:
        entries = chain.from_iterable(_unlabelled(table.rows_from(start.first_row), notes))
        source = " from every cell" if len(start.body) > 1 else ""
    elif column == WHOLE_LINE:
        if table.separator:
            table = read_tables(data, progress, split=False)[0][0]
        entries, source = map(" ".join, table.rows_from(start.first_row)), " from whole lines"
    else:
        question = f"There is no column “{shortened(column)}”."
        raise (
            AmbiguousListError(question, "column", preview)
            if preview.choices
            else InputError(question, "column")
        )

    heading = " ".join(filled([cell_at(start.header, number) for number in columns] or start.header))
    names, left_out, skipped = _sift(entries, heading)
    if not names:
        found = f"only {some(left_out + skipped)}" if left_out or skipped else "nothing"
        raise InputError(f"The list has no names with letters from A to Z: found {found}{source}.")
    if len(tables) > 1:
        source += f" {'of' if source else 'from'} sheet '{table.sheet}'"
    if len(names) == 1 and names[0].count(" ") > 1:
        notes.append("if that is several names, put commas between them")
    skipped = _skipped_rows(start, named=bool(columns)) + skipped
    summary = _summary(counted(len(names), "name") + source, left_out, skipped, notes)
    progress(1)
    sheets = tuple(table.sheet for table in tables)
    return NameList(tuple(names), tuple(left_out), summary, column, preview, table.sheet, sheets)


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


def _unlabelled(rows: Iterator[Row], notes: list[str]) -> Iterator[Row]:
    """The rows, without the label that may open a list on one line: "Names: Ann, Bob"."""
    first, *others = filled(next(rows))
    label, colon, name = first.rpartition(": ")
    if colon or heads_names(first) is Verdict.YES:
        notes.append(f"skipped “{shortened(label or first)}”")
        first = name if colon else ""
    if others:
        others[-1:] = re.split(r"(?:^| )(?:and|&) ", others[-1])
    return chain([[first, *others]], rows)


def _sift(entries: Iterator[str], heading: str) -> tuple[list[str], list[str], list[str]]:
    """The names, the entries that cannot be scored, and the headings and totals among them."""
    tidied: Iterator[str] = filter(None, map(tidy, entries))
    sample = list(islice(tidied, SAMPLE_ROWS))
    tidied = chain(sample, tidied)
    has_sections = not mostly(is_section, sample)
    if remove_marker := marker_remover([entry for entry in sample if not is_section(entry)]):
        tidied = (entry if is_total(entry) else remove_marker(entry) for entry in tidied)
    names: list[str] = []
    left_out: list[str] = []
    skipped: list[str] = []
    for entry in tidied:
        if _PLAIN_NAME.fullmatch(entry) and entry != heading:
            names.append(entry)
        elif is_rule(entry):
            continue
        elif (
            entry == heading
            or is_total(entry)
            or entry.startswith("# ")
            or (has_sections and is_section(entry))
        ):
            skipped.append(entry)
        elif not letters_of(entry) or entry.startswith("#") or entry.lower() == "n/a":
            left_out.append(entry)
        else:
            names.append(_WRAPPING.sub("", entry))
        if len(names) > MAX_ENTRIES:
            break
    check_count(len(names) + len(left_out))
    while len(names) > 1 and is_total(names[-1]):  # further up, a bare "total" is a word like any other
        skipped.append(names.pop())
    return names, left_out, skipped


def _skipped_rows(start: Start, *, named: bool) -> list[str]:
    """The titles, and the header unless the summary names it anyway."""
    return [_shown(row) for row in [*start.titles, *([] if named else [start.header])] if row]


def _shown(row: Row) -> str:
    return shortened(", ".join(filled(row[:20])))


def _summary(found: str, left_out: list[str], skipped: list[str], notes: list[str]) -> str:
    parts = [found]
    if left_out:
        parts.append(f"{len(left_out):,} left out: {some(left_out, 5)}")
    if skipped:
        parts.append("skipped " + some([f"“{shortened(entry, 38)}”" for entry in skipped]))
    return "; ".join(parts + notes)
