"""Where the names begin: tells titles and the header from the first name."""

from dataclasses import dataclass

from solver.lists.cells import CellKind, heads_names, is_flag, is_heading, is_title, looks_like_name
from solver.lists.questions import AmbiguousListError, Choice, Preview
from solver.lists.tables import WIDEST_TABLE, Row, Table, column_of, filled, mostly, shortened

PREVIEW_ROWS = 5
_DEEPEST_HEADER = 15


@dataclass(frozen=True)
class Start:
    """How a table starts."""

    titles: list[Row]
    header: Row  # empty if there is none
    body: list[Row]  # the top of the table, from the first name on

    @property
    def first_row(self) -> int:
        """The row of the table that holds the first name."""
        return len(self.titles) + bool(self.header)


def find_start(table: Table, header: bool | None, wanted: list[str]) -> Start:
    """Split the top of a table into titles, header and body, or ask if its first row could be either.

    `header` is the user's answer to that question. `wanted` are the headings that the user asked for:
    a row that has them all is the header.
    """
    top = table.top
    if header is False:
        return Start([], (), top)
    row = _row_with(table, wanted)
    if row is None:
        row = name_header_row(top)
        if row is not None and header is None and _names_stand_above(table, row):
            raise _question(top, 0)
    if row is not None:
        return Start(top[:row], top[row], top[row + 1 :])
    row = _count_titles(table)
    verdict = _is_header(table, row)
    if verdict is CellKind.MAYBE and header is None:
        raise _question(top, row)
    if verdict is not CellKind.NO or (header and row == 0):
        return Start(top[:row], top[row], top[row + 1 :])
    return Start(top[:row], (), top[row:])


def name_header_row(top: list[Row]) -> int | None:
    """The row that plainly heads a column of names. Of several, it is the one with the most headings."""
    counts = {
        number: sum(map(is_heading, row))
        for number, row in enumerate(top[:_DEEPEST_HEADER])
        if len(row) <= WIDEST_TABLE and CellKind.YES in map(heads_names, row)
    }
    if len(top) == 1 and counts and 2 * counts[0] <= len(filled(top[0])):
        return None  # a list on one line, with a word like "name" in it
    return max(counts, key=lambda number: (counts[number], len(filled(top[number]))), default=None)


def _row_with(table: Table, wanted: list[str]) -> int | None:
    top = table.top
    if wanted and len(top) > 1:
        for number, row in enumerate(top[:_DEEPEST_HEADER]):
            if {heading.casefold() for heading in wanted} <= {cell.casefold() for cell in row}:
                headed = number <= _count_titles(table) or any(map(is_heading, row[:WIDEST_TABLE]))
                return number if headed else None
    return None


def _names_stand_above(table: Table, header_row: int) -> bool:
    """Could the rows above the header be names, as when a header was sorted in with them?"""
    header = table.top[header_row]
    column = [heads_names(cell) for cell in header].index(CellKind.YES)
    above = [row for row in table.top[:header_row] if len(filled(row)) >= len(filled(header))]
    names = [
        cell
        for cell in column_of(above, column)
        if looks_like_name(cell) and is_title(cell) is CellKind.NO and not is_heading(cell)
    ]
    if not names or header_row in table.gaps:
        return False
    if len(filled(header)) > 1:  # a row of group headings has no numbers; a row of data usually has
        return len(names) > 1 or not all(map(looks_like_name, filled(above[-1])))
    return len(names) == header_row and (len(names) > 1 or " " not in names[0])


def _first_cells(rows: list[Row]) -> list[str]:
    return [next(filter(None, row)) for row in rows]


def _count_titles(table: Table) -> int:
    """How many rows at the top are plainly titles. A first cell like those below it ("Student 1") is not."""
    top = table.top
    firsts = _first_cells(top[: 2 * _DEEPEST_HEADER])
    is_titled = [is_title(cell) is CellKind.YES for cell in firsts]
    count = is_titled.index(False) if False in is_titled else 0
    # Between titles and above a blank row, a line such as the teacher's name is a title too.
    block = min(table.gaps - {0}, default=0)
    if (
        0 < count < block < min(len(firsts), _DEEPEST_HEADER)
        and is_titled[block - 1]
        and not is_titled[block]
    ):
        return block
    if count and len(filled(top[count - 1])) >= len(filled(top[count])) > 1:
        return count if firsts[count - 1].endswith(":") else count - 1  # as wide as the table: its header
    return count


def _is_header(table: Table, number: int) -> CellKind:
    """Is this row a header or title, although none of its cells plainly heads names?"""
    row, below = table.top[number], table.top[number + 1 :]
    cells = filled(row)
    if not below or len(row) > WIDEST_TABLE:
        return CellKind.NO
    if not row[0] and column_of(below[:2], 0) in (["0", "1"], ["1", "2"]):
        return CellKind.YES  # as pandas and R write it, with nothing above the row numbers
    if len(cells) == 1:
        return _is_lone_heading(cells[0], below, set_apart=table.gaps - {0, len(table.top)} == {number + 1})
    headings = [
        cell for column, cell in enumerate(row) if is_heading(cell) and not _recurs(cell, below, column)
    ]
    # Words above a column of numbers or codes.
    unlike = [
        cell
        for column, cell in enumerate(row)
        if looks_like_name(cell)
        and (others := [other for other in column_of(below, column) if not is_flag(other)])
        and not any(map(looks_like_name, others))
    ]
    heads_groups = (
        all(is_title(cell) is not CellKind.NO for cell in cells) and is_title(below[0][0]) is CellKind.NO
    )
    if len(headings) > 1 or set(headings) & set(unlike) or heads_groups:
        return CellKind.YES
    if unlike or (headings and all(map(looks_like_name, cells))):
        return CellKind.MAYBE
    return CellKind.NO


def _recurs(cell: str, below: list[Row], column: int) -> bool:
    return cell in column_of(below, column)


def _is_lone_heading(cell: str, below: list[Row], *, set_apart: bool) -> CellKind:
    others = _first_cells(below[:50])
    if mostly(lambda other: is_title(other) is not CellKind.NO, others):
        return CellKind.NO
    if is_heading(cell) and not any(map(looks_like_name, others)):
        return CellKind.YES
    if is_heading(cell) or is_title(cell) is not CellKind.NO:
        return CellKind.MAYBE
    longer = all(len(cell.split()) > len(other.split()) for other in others)
    narrower = all(len(filled(row)) > 1 for row in below)
    return CellKind.MAYBE if set_apart and len(below) > 1 and (longer or narrower) else CellKind.NO


def _question(top: list[Row], number: int) -> AmbiguousListError:
    choices = (Choice("yes", "a heading: leave it out"), Choice("no", "a name: score it"))
    preview = Preview((), tuple(row[:WIDEST_TABLE] for row in top[: number + PREVIEW_ROWS]), choices)
    shown = shortened(", ".join(filled(top[number])))
    return AmbiguousListError(f"Is the row “{shown}” a heading?", "header", preview)
