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
    heads_names,
    is_heading,
    is_label,
    looks_like_name,
    marker_remover,
    without_notes,
)
from solver.lists.layout import (
    EVERY_CELL,
    WHOLE_LINE,
    AmbiguousListError,
    Choice,
    Layout,
    find_heading,
)
from solver.lists.remarks import Remark, Topic, summary_of
from solver.lists.shapes import read_table
from solver.lists.sheets import sheets_of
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
)
from solver.prose import counted

Ticks = Callable[[Table], Mapping[int, bool]]  # the user's own say on some rows, by their index

_LONGEST_NAME = 6  # in words; where most lines have more, spaces separate names
_LAST_ROW = 999_999_999
UNCHOSEN = Doubt("is not among the chosen rows", scored=False)
_ABOVE = Doubt("is above the heading", scored=False)
_UNTICKED = Doubt("was unticked", scored=False)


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
    doubts: Mapping[int, Doubt] = field(repr=False, compare=False)  # by the row's index in that table
    remarks: tuple[Remark, ...] = ()
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    @property
    def description(self) -> str:
        """How many names there are, and where they were found."""
        count = counted(len(self.names), "name")
        return f"{count} from {self.source}" if self.source else count

    @property
    def summary(self) -> str:
        return summary_of(self.description, self.remarks)


def read_names(
    data: bytes | str,
    *,
    column: str | int | None = None,
    header: bool | int | None = None,
    sheet: str | None = None,
    rows: str | None = None,
    encoding: str | None = None,
    progress: Progress | None = None,
    _ticks: Ticks | None = None,
) -> NameList:
    r"""The names in a file or in pasted text.

    Raises AmbiguousListError where the list can be read in several ways; the options answer it. `column`
    is a heading or a number from 1, several joined with +, "all" (every cell is a name) or "line" (each
    line is one name). `header` says whether the first row is a heading, or is the heading's row number.
    `sheet` is a sheet's name or number, `rows` is like "2-29,31", and `encoding` is for text that is not
    Unicode. Rows count from the file's first line.

    >>> read_names("Age;First name\n9;Zoë\n8;李\n9;Ann").summary
    "2 names from column 'First name'; 1 left out: 李"
    """
    report = progress or (lambda _done: None)
    column = "" if column is None else str(column).strip()
    try:
        sheets, remarks = sheets_of(data, encoding, lambda done: report(done / 2))
        sheet = choose_sheet(sheets, sheet)
        found = _read(sheets[sheet], column, header, rows, _ticks, report)  # step: parse
    except InputError as error:
        error.field = error.field or "names"
        raise
    source = found.source
    if len(sheets) > 1:
        source = f"{source} of sheet '{sheet}'" if source else f"sheet '{sheet}'"
    report(1)
    return replace(
        found, source=source, remarks=(*found.remarks, *remarks), sheet=sheet, sheets=tuple(sheets)
    )


def choose_sheet(sheets: Mapping[str, str], sheet: str | None) -> str:
    """The name of the sheet that the option names, or of the only one that could be meant."""
    titles, question = list(sheets), "Which sheet has the names?"
    if sheet and titles[0]:
        known = {str(n): title for n, title in enumerate(titles, 1)} | {
            t.strip().casefold(): t for t in titles
        }
        if title := known.get(sheet.strip().casefold()):
            return title
        question = f"There is no sheet “{shortened(sheet)}”."
    else:
        titles = without_notes(titles)
        # A sheet of a line or two, beside one with a column headed Name, is a cover note.
        tops = {title: non_empty(sheets[title][:2000].split("\n")) for title in titles}
        headed_columns = [
            t for t in titles if any(heads_names(c, surely=True) for c in "\t".join(tops[t]).split("\t"))
        ]
        real = [
            title
            for title in titles
            if len(headed_columns) != 1 or title in headed_columns or len(tops[title]) > 2
        ]
        if len(real) == 1:
            return real[0]
    examples = (
        " · ".join(map(shortened, non_empty(sheets[title][:999].split("\n"))[:3])) for title in titles
    )
    choices = [
        Choice(title, title, text.replace("\t", ", ")) for title, text in zip(titles, examples, strict=True)
    ]
    raise AmbiguousListError(question, "sheet", choices)


def _read(
    text: str, column: str, header: bool | int | None, rows: str | None, ticks: Ticks | None, report: Progress
) -> NameList:
    table = read_table(text, lambda done: report(0.5 + done / 3), split=column != WHOLE_LINE)
    is_chosen = _row_chooser(rows)
    layout = _layout(table, column, header, is_chosen if rows else None)
    column = column or layout.choose_column()
    if column == WHOLE_LINE and table.separator:
        return replace(_read(text, column, header, rows, ticks, lambda _done: None), layout=layout)
    start = 0 if layout.heading_index is None else layout.heading_index + 1
    columns = (0,) if column in (EVERY_CELL, WHOLE_LINE) else layout.columns_named(column)
    is_prose = column == "1" and layout.width == 1 and mostly(_is_many_names, layout.body)
    if column == EVERY_CELL or is_prose:
        table = Table.of(_one_name_a_row(layout, start, is_prose))
    names = _names(table, start, columns)
    heading = layout.heading if table is layout.table else ()
    doubts = dict.fromkeys(range(start - 1), _ABOVE) | find_doubts(table, names, start, heading, columns)
    is_row_wanted = {i: is_chosen(table.numbers[i]) for i in range(start, len(names))} if rows else {}
    if header is False and not rows:  # "no" keeps titles too
        is_row_wanted = dict.fromkeys(
            range(next((i for i, name in enumerate(names) if not is_label(name)), 0)), True
        )
    for index, is_wanted in (is_row_wanted | dict(ticks(table) if ticks else {})).items():
        doubt = doubts.pop(index, None)
        if not is_wanted:
            doubts[index] = _UNTICKED if is_row_wanted.get(index, True) else UNCHOSEN
        elif doubt and not doubt.scored:
            can_score = doubt is not NO_LETTERS and letters_of(names[index])
            doubts[index] = Doubt(doubt.reason) if can_score else doubt
    scored = tuple(
        name for i, name in enumerate(names) if i != start - 1 and (i not in doubts or doubts[i].scored)
    )
    left_out = tuple(names[index] for index in doubts if doubts[index] is NO_LETTERS)
    check_count(len(scored) + len(left_out))
    source = _source(layout, column, columns)
    if not scored and _UNTICKED not in doubts.values():
        others = f"only {first_few(left_out)}" if left_out else "none"
        where = f" from {source}" if source else ""
        raise InputError(f"The list has no names with letters from A to Z: found {others}{where}.")
    column = column if column in (EVERY_CELL, WHOLE_LINE) else "+".join(str(c + 1) for c in columns)
    found = NameList(scored, left_out, source, column, layout, table, columns, dict(sorted(doubts.items())))
    return replace(found, remarks=tuple(_remarks(found, names)))


def _layout(
    table: Table, column: str, header: bool | int | None, chosen: Callable[[int], bool] | None
) -> Layout:
    index = None
    if header and header is not True:
        index = bisect_left(table.numbers, header)
        if table.numbers[index : index + 1] != [header]:
            raise InputError(f"Row {header} is empty, so it cannot be the heading.", "header")
    elif header is None or header:
        parts = [] if column in ("", EVERY_CELL, WHOLE_LINE) else [p.strip() for p in column.split("+")]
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
        raise InputError(f"The list has a header (“{row_text(layout.heading)}”) but no names below it.")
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
        names = [cell_at(row, columns[0]) for row in table.rows]
    else:
        names = [" ".join(non_empty(cell_at(row, column) for column in columns)) for row in table.rows]
    # A latecomer is typed on a last line of its own, with no thought for the columns.
    last = len(names) - 1
    while last > start and len(row := table.rows[last]) == 1 and looks_like_name(row[0]):
        names[last], last = row[0], last - 1
    unmarked = marker_remover([name for name in names[start : start + 60] if name and not is_label(name)])
    # An apostrophe keeps a spreadsheet from running a cell as a formula.
    return [name[1:] if name[:2] in ("'=", "'+", "'-", "'@") else unmarked(name) for name in names]


def _source(layout: Layout, column: str, columns: Columns) -> str:
    """Where the names were found; "" if that is obvious."""
    if column == EVERY_CELL:
        if len(non_empty(layout.heading)) > 1:
            return "every name column"
        return "every cell" if len(layout.body) > 1 else ""
    if column == WHOLE_LINE:
        return "whole lines" if any("," in row[0] for row in layout.body) else ""
    return layout.describe(columns) if layout.heading or layout.width > 1 else ""


def _remarks(found: NameList, names: list[str]) -> Iterator[Remark]:
    def quoted(index: int) -> str:
        doubt = found.doubts[index]
        text = (doubt is not _ABOVE and shortened(names[index])) or row_text(found.table.rows[index])
        return f"“{text}” ({doubt.reason})" if doubt.scored else f"“{text}”"

    layout = found.layout
    if found.left_out:
        yield Remark(f"{len(found.left_out):,} left out: {first_few(found.left_out, 5)}")
    if layout.heading and (not layout.headed_columns or found.column == EVERY_CELL):
        yield Remark(f"took “{row_text(layout.heading)}” for a heading", Topic.ROWS)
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


def row_text(row: Row) -> str:
    """A row as a message quotes it."""
    return shortened(", ".join(non_empty(row[:20])))
