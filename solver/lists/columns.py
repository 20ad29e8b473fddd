"""Which cells of a table are the names."""

from itertools import chain, islice

from solver.errors import InputError
from solver.lists.cells import CellKind, heads_names, heads_other_things, looks_like_name, words_in
from solver.lists.headings import PREVIEW_ROWS, Start
from solver.lists.questions import AmbiguousListError, Choice, Preview
from solver.lists.tables import WIDEST_TABLE, cell_at, column_of, filled, mostly, shortened, some

Columns = tuple[int, ...]  # from 0; the cells of several are joined into one name

EVERY_CELL = "all"
WHOLE_LINE = "line"
_WIDEST_RECORD = 7  # nobody has more names than this, so a wider row of nothing but names is a list
_FIRST = {"first", "firstname", "forename", "given", "prenom", "vorname", "nombre", "voornaam", "fname"}
_LAST = {
    "last",
    "lastname",
    "surname",
    "family",
    "nom",
    "nachname",
    "apellido",
    "apellidos",
    "achternaam",
    "lname",
}


def choose_column(start: Start, separator: str) -> str:
    """What the `column` option would have to say; asks if there are several good answers."""
    likely = likely_columns(start)
    if len(likely) > 1 and _is_last_comma_first(start, separator):
        return WHOLE_LINE
    if _is_run_of_names(start, likely):
        return EVERY_CELL
    headed = _headed_columns(start)
    if len(likely) == 1 and (not headed or likely[0] in headed):
        return str(likely[0] + 1)
    if not likely:
        empty = (
            f"{describe(start, (headed[0],))} has no names in it" if headed else "no cell has a name in it"
        )
        raise InputError(f"The list has no names: {empty}.")
    raise AmbiguousListError("Which column has the names?", "column", preview_of(start, separator))


def columns_named(column: str, start: Start) -> Columns:
    """The columns that the option names: by heading or number, joined with +. Nothing if it names none."""
    whole = _find(column, start)
    if whole is not None:
        return (whole,)
    parts = [_find(part, start) for part in column.split("+")]
    return () if None in parts else tuple(part for part in parts if part is not None)


def describe(start: Start, columns: Columns) -> str:
    """Columns as a message names them: "column 'First name'", "columns 1 + 2"."""
    headings = (shortened(cell_at(start.header, column)) for column in columns)
    labels = (f"'{heading}'" if heading else str(c + 1) for c, heading in zip(columns, headings, strict=True))
    return f"{'column' if len(columns) == 1 else 'columns'} {' + '.join(labels)}"


def preview_of(start: Start, separator: str) -> Preview:
    """The top of the table, with every sensible way of taking names from it."""
    likely = likely_columns(start)
    picks: list[Columns] = [(column,) for column in likely]
    if whole_name := _whole_name(start, likely):
        picks.append(whole_name)
    if _is_run_of_names(start, likely):
        picks = []
    choices = [_choice(start, columns) for columns in picks]
    if len(likely) > 1 and len(filled(start.header)) > 1 and not whole_name:
        cells = [cell_at(row, column) for row in start.body[:PREVIEW_ROWS] for column in likely]
        choices.append(Choice(EVERY_CELL, "all of these columns", _example(filled(cells))))
    elif len(likely) > 1 and len(filled(start.header)) <= 1:
        rows = [filled(row) for row in start.body[:PREVIEW_ROWS]]
        choices.append(Choice(EVERY_CELL, "every cell is a name", _example(list(chain.from_iterable(rows)))))
        if separator:
            joiner = separator.strip() + " "
            choices.append(
                Choice(WHOLE_LINE, "each line is one name", _example(list(map(joiner.join, rows))))
            )
    width = _width(start)
    shown = tuple([cell_at(row, column) for column in range(width)] for row in start.body[:PREVIEW_ROWS])
    return Preview([cell_at(start.header, column) for column in range(width)], shown, tuple(choices))


def _choice(start: Start, columns: Columns) -> Choice:
    names = (" ".join(filled([cell_at(row, column) for column in columns])) for row in start.body)
    label = " + ".join(shortened(cell_at(start.header, c)) or f"column {c + 1}" for c in columns)
    value = "+".join(str(column + 1) for column in columns)
    return Choice(value, label, _example(list(islice(filter(None, names), 3))))


def _example(names: list[str]) -> str:
    return " · ".join(map(shortened, names[:3]))


def _width(start: Start) -> int:
    return min(WIDEST_TABLE, max(map(len, [start.header, *start.body])))


def _used_columns(start: Start) -> list[int]:
    return [column for column in range(_width(start)) if column_of(start.body, column)]


def _headed_columns(start: Start) -> list[int]:
    return [column for column, cell in enumerate(start.header) if heads_names(cell) is not CellKind.NO]


def likely_columns(start: Start) -> list[int]:
    """The columns that could be meant: by their headings or, failing that, by what they hold."""
    cells = {column: column_of(start.body, column) for column in _used_columns(start)}
    lettered = [c for c in cells if any(character.isalpha() for cell in cells[c] for character in cell)]
    holding = [column for column in lettered if mostly(looks_like_name, cells[column][:200])]
    headed = [column for column in _headed_columns(start) if column in lettered]
    if len(filled(start.header)) == 1 and len(holding) > 1:
        return holding  # one heading over several columns is a title
    if both := [column for column in headed if column in holding]:
        return both
    unexplained = [column for column in holding if not heads_other_things(cell_at(start.header, column))]
    if headed or unexplained or _headed_columns(start):
        return sorted(headed + unexplained)
    if len(filled(start.header)) > 1:
        return holding
    return holding or [c for c in lettered if len(cells) == 1 or any(len(cell) > 1 for cell in cells[c])]


def _is_run_of_names(start: Start, likely: list[int]) -> bool:
    """Is this a list that runs along its lines, not a table?"""
    used = _used_columns(start)
    if len(start.body) == 1:
        is_record = len(likely) == 1 and any(cell.isdigit() for cell in start.body[0][:WIDEST_TABLE])
        return len(filled(start.header)) <= 1 and len(used) > 1 and not is_record
    return not start.header and len(likely) == len(used) > _WIDEST_RECORD


def _is_last_comma_first(start: Start, separator: str) -> bool:
    """Is this "Smith, John" under the lone heading "Name"?"""
    if separator != "," or len(start.header) != 1 or heads_names(start.header[0]) is not CellKind.YES:
        return False
    return not start.header[0].lower().endswith(("s", ":")) and all(len(row) <= 2 for row in start.body)


def _whole_name(start: Start, likely: list[int]) -> Columns:
    """The columns that make a whole name, given name first."""
    first, last = (
        [column for column in likely if words & set(words_in(cell_at(start.header, column)))]
        for words in (_FIRST, _LAST)
    )
    if first and last and first[0] != last[0]:
        return first[0], last[0]
    return tuple(likely) if len(likely) in (2, 3) and not start.header else ()


def _find(label: str, start: Start) -> int | None:
    label = label.strip()
    if label.isascii() and label.isdigit() and len(label) < 6 and 1 <= int(label) <= _width(start):
        return int(label) - 1
    for plain in (str.casefold, lambda cell: "".join(words_in(cell))):
        matches = [column for column, cell in enumerate(start.header) if plain(cell) == plain(label) != ""]
        if len(matches) > 1:
            numbers = some([str(column + 1) for column in matches])
            raise InputError(f"Columns {numbers} are all headed “{label}”. Choose by number.", "column")
        if matches:
            return matches[0]
    return None
