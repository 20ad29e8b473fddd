"""Reads a list of names, however it was saved, and says what it understood."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from solver.errors import InputError
from solver.letters import letters_of
from solver.lists.doubts import NO_LETTERS, Doubt, find_doubts
from solver.lists.files import check_count
from solver.lists.labels import (
    is_heading,
    is_label,
    is_sentence,
    looks_like_name,
    marker_remover,
)
from solver.lists.layout import (
    EVERY_CELL,
    LINE_START,
    WHOLE_LINE,
    AmbiguousListError,
    Layout,
    find_heading,
)
from solver.lists.questions import check_are_names, choose_sheet, line_start
from solver.lists.remarks import Remark, Topic, summary_of
from solver.lists.shapes import read_table
from solver.lists.sheets import Sheet, read_book
from solver.lists.tables import (
    Columns,
    Progress,
    Row,
    Table,
    cell_at,
    first_few,
    mostly,
    non_empty,
    shortened,
    without,
)
from solver.prose import counted

_LONGEST_NAME = 6  # in words; where most lines have more, spaces separate names
_UNSPLIT = (WHOLE_LINE, LINE_START)
_NO_COLUMN = (EVERY_CELL, *_UNSPLIT)
_GUARDED_FORMULAS = ("'=", "'+", "'-", "'@")  # the apostrophe keeps a spreadsheet from running the cell
_LAST_ROW = 999_999_999
UNCHOSEN = Doubt("is not among the chosen rows", scored=False)
ABOVE_HEADING = Doubt("is above the heading", scored=False)


@dataclass(frozen=True)
class NameList:
    """The names in a list, and how they were found."""

    names: tuple[str, ...]  # as typed, in the list's order; each has a Latin letter
    left_out: tuple[str, ...]  # entries with no Latin letter, and spreadsheet errors such as #N/A
    source: str  # such as "column 'Name'"; "" if there is only one place where they could be
    column: str  # what the option would say to read the list this way
    layout: Layout = field(repr=False, compare=False)
    table: Table = field(repr=False, compare=False)  # where every cell is a name, each has a row to itself
    columns: Columns = field(repr=False, compare=False)  # of that table
    row_names: list[str] = field(repr=False, compare=False)  # of each row of that table, scored or not
    doubts: Mapping[int, Doubt] = field(repr=False, compare=False)  # by the row's index in that table
    remarks: tuple[Remark, ...] = ()
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    code_page: str = ""  # of a file that is not Unicode

    @property
    def description(self) -> str:
        """How many names there are, and where they were found."""
        count = counted(len(self.names), "name")
        return f"{count} from {self.source}" if self.source else count

    @property
    def summary(self) -> str:
        return summary_of(self.description, self.remarks)

    def quoted(self, index: int) -> str:
        """A row as a message names it: by its name or title, and never by a pupil's other cells."""
        is_title = self.doubts.get(index) is ABOVE_HEADING
        text = non_empty(self.table.rows[index])[0] if is_title else self.row_names[index]
        return f"“{shortened(text)}”" if text else f"row {self.table.numbers[index]:,}"


def read_names(
    data: bytes | str,
    *,
    column: str | int | None = None,
    header: bool | int | None = None,
    sheet: str | None = None,
    rows: str | None = None,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> NameList:
    r"""The names in a file or in pasted text.

    Raises AmbiguousListError where the list can be read in several ways; the options answer it. `column`
    is a heading or a number from 1, several joined with +, "all" (every cell is a name), "line" (each
    line is one name) or "start" (each line up to a number or a note). `header` says whether the first row is
    a heading, or is the heading's row number. `sheet` is a sheet's name or number, `rows` is like "2-29,31",
    and `encoding` is for text that is not Unicode. Rows count from the file's first line.

    >>> read_names("Age;First name\n9;Zoë\n8;李\n9;Ann").summary
    "2 names from column 'First name'; 1 left out: 李"
    """
    report = progress or (lambda _done: None)
    column = "" if column is None else str(column).strip()
    try:
        book = read_book(data, encoding, lambda done: report(done / 2))
        sheet = choose_sheet(book.sheets, sheet)
        found = _read(book.sheets[sheet], column, header, rows, report)  # step: parse
    except InputError as error:
        error.field = error.field or "names"
        raise
    source = found.source
    if len(book.sheets) > 1:
        source = f"{source} of sheet '{sheet}'" if source else f"sheet '{sheet}'"
    report(1)
    remarks = (*found.remarks, *book.remarks([sheet], found.names + found.left_out))
    return replace(
        found, source=source, remarks=remarks, sheet=sheet, sheets=(*book.sheets,), code_page=book.code_page
    )


def _read(
    sheet: Sheet, option: str, header: bool | int | None, rows: str | None, report: Progress
) -> NameList:
    table = read_table(sheet, lambda done: report(0.5 + done / 3), split=option not in _UNSPLIT)
    is_chosen = _row_chooser(rows)
    layout = _layout(table, option, header, is_chosen if rows else None)
    column = option or layout.choose_column()
    if column == WHOLE_LINE and table.separator:
        found = _read(sheet, column, header, rows, lambda _done: None)
        check_are_names(found.names, column, layout)
        return replace(found, layout=layout)
    start = 0 if layout.heading_index is None else layout.heading_index + 1
    columns = (0,) if column in _NO_COLUMN else layout.columns_named(column)
    is_prose = column == "1" and layout.width == 1 and mostly(_is_many_names, layout.body)
    if column == EVERY_CELL or is_prose:
        table = Table.of(_one_name_a_row(layout, start, is_prose))
    names = _names(table, start, columns)
    if column == LINE_START:
        names = [line_start(name) or name for name in names]
    heading = layout.heading if table is layout.table else ()
    doubts = dict.fromkeys(range(start - 1), ABOVE_HEADING)
    doubts |= find_doubts(table, names, start, heading, columns)
    if rows:
        _overrule(doubts, names, {i: is_chosen(table.numbers[i]) for i in range(start, len(names))})
    elif header is False:  # "no" keeps titles too
        titles = next((index for index, name in enumerate(names) if not is_label(name)), 0)
        _overrule(doubts, names, dict.fromkeys(range(titles), True))
    unscored = [index for index, doubt in doubts.items() if not doubt.scored]
    scored = without(names, [*unscored, start - 1] if start else unscored)
    left_out = tuple(names[index] for index in doubts if doubts[index] is NO_LETTERS)
    check_count(len(scored) + len(left_out))
    source = _source(layout, column, columns)
    if not scored:
        others = f"only {first_few(left_out)}" if left_out else "none"
        where = f" from {source}" if source else ""
        raise InputError(f"The list has no names with letters from A to Z: found {others}{where}.")
    if not option:
        entries = left_out + scored if len(left_out) > len(scored) else scored
        check_are_names([row[0] for row in layout.body] if is_prose else entries, column, layout)
    column = column if column in _NO_COLUMN else "+".join(str(c + 1) for c in columns)
    doubts = dict(sorted(doubts.items()))
    found = NameList(scored, left_out, source, column, layout, table, columns, names, doubts)
    return replace(found, remarks=tuple(_remarks(found)))


def _overrule(doubts: dict[int, Doubt], names: list[str], is_wanted: Mapping[int, bool]) -> None:
    """Let the user's choice of rows decide which are scored."""
    for index, wanted in is_wanted.items():
        doubt = doubts.get(index)
        if not wanted:
            doubts[index] = UNCHOSEN
        elif doubt and doubt is not NO_LETTERS and letters_of(names[index]):
            doubts[index] = Doubt(doubt.reason)


def _layout(
    table: Table, column: str, header: bool | int | None, chosen: Callable[[int], bool] | None
) -> Layout:
    index = None
    if header and header is not True:
        index = bisect_left(table.numbers, header)
        if table.numbers[index : index + 1] != [header]:
            raise InputError(f"Row {header} is empty, so it cannot be the heading.", "header")
    elif header is None or header:
        parts = [] if column in ("", *_NO_COLUMN) else [p.strip() for p in column.split("+")]
        try:
            index = find_heading(table, header or None, [part for part in parts if not part.isdigit()])
        except AmbiguousListError:
            if chosen is None:  # chosen rows say whether the first one is a name
                raise
    below = range(0 if index is None else index + 1, len(table.rows))
    sample = (table.rows[i] for i in below if chosen is None or chosen(table.numbers[i]))
    layout = Layout(table, index, list(islice(sample, 300)))
    if not layout.sample and below:
        raise InputError(f"Those rows hold no names. The list's last row is {table.numbers[-1]:,}.", "rows")
    if not layout.sample:
        raise InputError(f"The list has a header (“{_row_text(layout.heading)}”) but no names below it.")
    return layout


def _row_chooser(rows: str | None) -> Callable[[int], bool]:
    """Tests a row's number against an option such as "2-29,31" or "5-"."""
    spans = []
    for part in re.sub(r"\s*(?:[-–—:]|\.\.)\s*", "-", rows or "1-").replace(",", " ").split():
        span = _row_range(part)
        if not span or 0 in span:
            raise InputError(f"“{shortened(part)}” is not a row or a range of rows, such as 2-29.", "rows")
        spans.append(span)
    return lambda number: any(number in span for span in spans)


def _row_range(text: str) -> range | None:
    """The rows that "2-29", "31", "-9" or "5-" stands for."""
    parts = re.fullmatch(r"(\d{0,9})(-?)(\d{0,9})", text)
    if not parts:
        return None
    first, dash, last = parts.groups()
    if not last:
        last = _LAST_ROW if dash else first
    return range(int(first or 1), int(last) + 1)


def _is_many_names(row: Row) -> bool:
    return row[0].count(" ") >= _LONGEST_NAME


def _one_name_a_row(layout: Layout, start: int, is_prose: bool) -> Iterator[tuple[int, list[str]]]:
    """The table with a row for each name, as from the line "Team 1: Ann, Bob and Cy"."""
    for index, (number, row) in enumerate(zip(layout.table.numbers, layout.table.rows, strict=True)):
        cells = non_empty(row)
        if index < start:
            cells = [", ".join(cells)]
        elif is_prose:
            check_count(row[0].count(" "))
            cells = row[0].split()
        elif len(non_empty(layout.heading)) > 1:  # classes side by side
            cells = [cell_at(row, column) for column in layout.likely_columns]
        elif len(cells) > 1:
            label, colon, first = cells[0].rpartition(": ")
            cells = [label + colon, first, *cells[1:-1], *re.split(r"(?:^| )(?:and|&) ", cells[-1])]
        yield from ((number, [cell]) for cell in cells)


def _names(table: Table, start: int, columns: Columns) -> list[str]:
    """Each row's name, from one column or joined from several, without its number or bullet."""
    if len(columns) == 1:
        (column,) = columns
        names = [row[column] if column < len(row) else "" for row in table.rows]
    else:
        names = [" ".join(non_empty(cell_at(row, each) for each in columns)) for row in table.rows]
    # A latecomer is typed on a last line of its own, with no thought for the columns.
    last = len(names) - 1 if columns != (0,) else start
    while last > start and len(row := table.rows[last]) == 1 and looks_like_name(row[0]):
        names[last] = "" if is_sentence(row[0]) else row[0]
        last -= 1
    unmarked = marker_remover([name for name in names[start : start + 60] if name and not is_label(name)])
    return [name[1:] if name.startswith(_GUARDED_FORMULAS) else name for name in map(unmarked, names)]


def _source(layout: Layout, column: str, columns: Columns) -> str:
    """Where the names were found; "" if that is obvious."""
    if column == EVERY_CELL:
        if len(non_empty(layout.heading)) > 1:
            return "every name column"
        return "every cell" if len(layout.body) > 1 else ""
    if column == LINE_START:
        return "the start of each line"
    if column == WHOLE_LINE:
        return "whole lines" if any("," in row[0] for row in layout.body) else ""
    return layout.describe(columns) if layout.heading or layout.width > 1 else ""


def _remarks(found: NameList) -> Iterator[Remark]:
    def quoted(index: int) -> str:
        doubt = found.doubts[index]
        return f"{found.quoted(index)} ({doubt.reason})" if doubt.scored else found.quoted(index)

    layout = found.layout
    if found.left_out:
        yield Remark(f"{len(found.left_out):,} left out: {first_few(found.left_out, 5)}", Topic.ROWS)
    if layout.heading and (not layout.headed_columns or found.column == EVERY_CELL):
        yield Remark(f"took “{_row_text(layout.heading)}” for a heading", Topic.ROWS)
    doubts = {index: doubt for index, doubt in found.doubts.items() if doubt not in (NO_LETTERS, UNCHOSEN)}
    if skipped := [index for index, doubt in doubts.items() if not doubt.scored]:
        yield Remark(f"skipped {first_few(skipped, 5, show=quoted)}", Topic.ROWS)
    if to_check := [index for index, doubt in doubts.items() if doubt.scored]:
        yield Remark(f"scored, but check {first_few(to_check, 5, show=quoted)}", Topic.ROWS)
    if layout.headed_columns and set(layout.headed_columns).isdisjoint(layout.likely_columns):
        yield Remark(f"{layout.describe((layout.headed_columns[0],))} is mostly empty, or holds no names")
    if len(layout.heading) > 1 and mostly(lambda row: len(row) > len(layout.heading), layout.body):
        yield Remark("the rows have more cells than the heading")
    if len(layout.heading) > 2 and mostly(is_heading, found.names[:9], 0.49):
        yield Remark("if the names run along the top row, turn the table so that they run down")
    if len(found.names) == 1 and found.names[0].count(" ") > 1:
        yield Remark("if that is several names, put commas between them")


def _row_text(row: Row) -> str:
    """A row as a message quotes it."""
    return shortened(", ".join(non_empty(row[:20])))
