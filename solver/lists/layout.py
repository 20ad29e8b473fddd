"""Which row of a table is its heading, and which cells are the names."""

import re
from dataclasses import dataclass
from functools import cached_property

from solver.errors import InputError
from solver.lists import labels
from solver.lists.labels import heads_names, is_flag, is_heading, is_label, looks_like_name, words_in
from solver.lists.tables import (
    Columns,
    Row,
    Table,
    cell_at,
    column_of,
    mostly,
    non_empty,
    shortened,
    width_of,
)
from solver.prose import listed

EVERY_CELL = "all"
WHOLE_LINE = "line"
LINE_START = "start"
_DEEPEST_HEADING = 15
_NAME_THEN_NUMBER = re.compile(r"[^\W\d]{2}\D* \d+[-/.]\d")
_WIDEST_RECORD = 7  # nobody has more names than this, so a wider row of nothing but names is a list


@dataclass(frozen=True)
class Choice:
    """One answer to a question."""

    value: str  # what to give the option
    label: str
    example: str = ""  # the first names that it would give
    is_unheaded: bool = False  # the label only numbers the columns

    def __str__(self) -> str:
        says_nothing_more = self.is_unheaded or self.label == self.value
        return f"{self.value} ({self.example if says_nothing_more else self.label})"


class AmbiguousListError(InputError):
    """The list needs an answer first. `field` is the option that gives it: column, header or sheet."""

    def __init__(
        self, question: str, field: str, choices: list[Choice], layout: "Layout | None" = None
    ) -> None:
        self.question, self.choices, self.layout = question, choices, layout
        self.choices_in_words = listed(map(str, choices), "or")
        super().__init__(f"{question} Choose {self.choices_in_words}.", field)


def find_heading(table: Table, header: bool | None, wanted: list[str]) -> int | None:
    """The index of the heading row, which is never below a row of data. Asks if a row could be either.

    `header` is the user's answer to that question. `wanted` are headings that the user asked for.
    """
    top = [row if len(row) == width_of([row]) else (*non_empty(row)[:99],) for row in table.rows[:60]]
    first = _count_titles(top)
    for index, row in enumerate(top[:_DEEPEST_HEADING] if wanted and len(top) > 1 else []):
        has_all = {heading.casefold() for heading in wanted} <= {cell.casefold() for cell in row}
        if has_all and (index <= first or any(map(is_heading, row))):
            return index
    named = [index for index in range(len(top[:_DEEPEST_HEADING])) if _name_columns(top, index)]
    sure = [index for index in named if not _has_data_above(table, top, index)]
    if sure or (header and named == [1]):
        return max(sure or named, key=lambda index: (sum(map(is_heading, top[index])), len(top[index])))
    row, below = top[first], top[first + 1 :]
    verdict = _heads_columns(row, below) if len(non_empty(row)) > 1 or not row[0] else False
    if len(non_empty(row)) == 1 and below and not verdict:
        if len(below) > 1 and _heads_columns(below[0], below[1:]):
            return first + 1  # under a title
        verdict = None if named == [1] else _is_lone_title(table, top, first)
    if verdict is None and header is None:
        choices = [Choice("yes", "a heading: leave it out"), Choice("no", "a name: score it")]
        question = f"Is the row “{shortened(', '.join(non_empty(row)))}” a heading?"
        raise AmbiguousListError(question, "header", choices, Layout(table, None, top))
    return first if verdict is not False or (header and not first) else None


def _count_titles(top: list[Row]) -> int:
    """How many rows at the top are titles. A label as wide as the table below it may be its heading."""
    count = next((index for index, row in enumerate(top) if not is_label(non_empty(row)[0])), 0)
    is_wide = count and len(non_empty(top[count - 1])) >= len(non_empty(top[count])) > 1
    return count - 1 if is_wide and not non_empty(top[count - 1])[0].endswith(":") else count


def _name_columns(top: list[Row], index: int) -> list[int]:
    """The columns that this row plainly heads with names. "Student" among other roles heads nothing."""
    row = top[index]
    if len(top) == 1 and not mostly(is_heading, non_empty(row)):
        return []  # a list on one line, with a word like "name" in it
    return [
        column
        for column, cell in enumerate(row)
        if heads_names(cell, surely=True)
        and not (column and mostly(is_heading, column_of(top[:index] + top[index + 1 :], column), 0.49))
    ]


def _has_data_above(table: Table, top: list[Row], index: int) -> bool:
    """Are there rows above this one that have names where the row below it has, and nowhere else?"""
    model = list(map(looks_like_name, top[min(index + 1, len(top) - 1)]))
    alike = [row for row in top[:index] if list(map(looks_like_name, row)) == model and any(model)]
    data = [row for row in alike if not is_label(non_empty(row)[0]) and not any(map(is_heading, row[:1]))]
    if table.follows_blank(index):
        return len(data) > 2 or (len(data) > 1 and not all(model))
    return len(data) > 1 or any(not all(model) or (len(row) == 1 and " " not in row[0]) for row in data)


def _heads_columns(row: Row, below: list[Row]) -> bool | None:
    """Does the row head a table, by being unlike the rows below? None if it could be either."""
    if not row[0] and column_of(below[:2], 0) in (["0", "1"], ["1", "2"]):
        return True  # as pandas and R write it, with nothing above the row numbers
    known, unlike = set(), set()
    for column, cell in enumerate(row):
        others = [other for other in column_of(below, column) if not is_flag(other)]
        could_head = others and (is_heading(cell) or is_label(cell))
        if could_head and not mostly(is_heading, others, 0.3) and not is_label(others[0]):
            known.add(cell)
        is_word = looks_like_name(cell) or (cell in known and cell.istitle())
        if is_word and others and not any(map(looks_like_name, others)) and not is_heading(others[0]):
            unlike.add(cell)
    if len(known) > 1 or known & unlike:
        return True
    return None if unlike or (known and all(map(looks_like_name, non_empty(row)))) else False


def _is_lone_title(table: Table, top: list[Row], index: int) -> bool | None:
    cell, below = non_empty(top[index])[0], top[index + 1 :]
    others = [non_empty(row)[0] for row in below]

    def is_hinted(text: str) -> bool:
        return is_heading(text) or not labels.TITLE_WORDS.isdisjoint(words_in(text)) or is_label(text)

    if mostly(is_hinted, others):
        return False
    if is_heading(cell) and not any(map(looks_like_name, others)):
        return True
    is_larger = all(len(cell.split()) > len(other.split()) for other in others) or min(map(len, below)) > 1
    is_apart = [row for row in range(index + 1, len(top)) if table.follows_blank(row)] == [index + 1]
    return None if is_hinted(cell) or (is_apart and is_larger and len(below) > 1) else False


@dataclass(frozen=True)
class Layout:
    """A table, with its heading found."""

    table: Table
    heading_index: int | None
    sample: list[Row]  # the first rows below the heading

    @property
    def heading(self) -> Row:
        return () if self.heading_index is None else self.table.rows[self.heading_index]

    @cached_property
    def body(self) -> list[Row]:
        """The sample, without its titles and totals."""
        plain = [row for row in self.sample if not is_label(non_empty(row)[0])]
        is_listed = len(plain) == 1 and len(non_empty(plain[0])) > 1 and not self.heading
        return plain if is_listed or 2 * len(plain) >= len(self.sample) else self.sample

    @cached_property
    def headed_columns(self) -> list[int]:
        return [column for column, cell in enumerate(self.heading[: self.width]) if heads_names(cell)]

    @cached_property
    def width(self) -> int:
        return width_of([self.heading, *self.body])

    @cached_property
    def likely_columns(self) -> list[int]:
        """The columns that could hold the names: by their headings or, failing that, by their cells."""
        cells = {column: column_of(self.body, column) for column in range(self.width)}
        lettered = [c for c in cells if any(character.isalpha() for cell in cells[c] for character in cell)]
        holding = [column for column in lettered if mostly(looks_like_name, cells[column][:60])]
        if len(non_empty(self.heading)) <= 1 and (len(holding) > 1 or not self.headed_columns):
            return holding or [c for c in lettered if self.width == 1 or max(map(len, cells[c])) > 1]
        headed_columns = [column for column in self.headed_columns if column in lettered]
        titles = [cell_at(self.heading, column) for column in cells]
        others = [
            c for c in holding if not labels.heads_other_things(titles[c], or_adults=bool(headed_columns))
        ]
        ranks = [[c for c in headed_columns if c in holding], sorted({*headed_columns, *others})]
        enough = max((len({*cells[column]}) for column in ranks[1]), default=0) / 2
        full = [[c for c in rank if len(cells[c]) > enough or titles.count(titles[c]) > 1] for rank in ranks]
        best = next(filter(None, [*full, *ranks]), [] if self.headed_columns else holding)
        # A heading that was merged over two columns stands above the first.
        return sorted(
            {*best, *(c for c in holding if c - 1 in best and not titles[c] and len(cells[c]) > enough)}
        )

    @property
    def is_one_long_list(self) -> bool:
        """Is this a list that runs along its lines, not a table?"""
        used = sum(bool(column_of(self.body, column)) for column in range(self.width))
        if len(self.body) == 1:
            is_record = len(self.likely_columns) == 1 and any(map(str.isdigit, self.body[0]))
            return len(non_empty(self.heading)) <= 1 and used > 1 and not is_record
        return not self.heading and len(self.likely_columns) == used > _WIDEST_RECORD

    def _commas_follow_surnames(self) -> bool:
        """Is it "Khan, Zara" among full names, or "Khan, Zara 02/03/2014" on most lines?"""
        if self.table.separator != "," or self.width != 2 or len(self.heading) > 1:
            return False
        whole = [row[0] for row in self.body if len(row) == 1]
        split = [row for row in self.body if len(row) == 2]
        if len(whole) > len(split):
            are_names = all(
                " " not in last and looks_like_name(first) and first.istitle() for last, first in split
            )
            return are_names and mostly(lambda name: " " in name, whole)
        first_names = {rest.split()[0] for _, rest in split if _NAME_THEN_NUMBER.match(rest)}
        return len(first_names) > max(2, len(split) / 2)

    def choose_column(self) -> str:
        """What the `column` option would have to say; asks if there are several good answers."""
        heading, likely_columns = self.heading, self.likely_columns
        if self.table.separator == "," and len(self.headed_columns) == 1 and self.width == len(heading) + 1:
            (name,) = self.headed_columns  # "Smith, John" without quotes
            is_split = mostly(looks_like_name, column_of(self.body, name + 1))
            if is_split and len(heading) == 1 and not heading[0].lower().endswith(("s", ":")):
                return WHOLE_LINE
            if is_split and len(heading) > 1 and mostly(lambda row: len(row) > len(heading), self.body):
                return f"{name + 1}+{name + 2}"
        if self._commas_follow_surnames():
            return WHOLE_LINE
        if self.is_one_long_list:
            return EVERY_CELL
        if len(likely_columns) == 1:
            return str(likely_columns[0] + 1)
        if likely_columns:
            raise AmbiguousListError("Which column has the names?", "column", self.choices(), self)
        if self.width == 1 and mostly(labels.starts_with_name, column_of(self.body, 0)):
            return "1"
        empty = self.headed_columns and f"{self.describe((self.headed_columns[0],))} has no names in it"
        raise InputError(f"The list has no names: {empty or 'no cell has a name in it'}.")

    def columns_named(self, option: str) -> Columns:
        """The columns that the option names: by heading or number, joined with +."""
        for parts in ([option], option.split("+")):
            columns = tuple(column for part in parts for column in self._find(part.strip()))
            if len(columns) == len(parts):
                return columns
        problem, choices = f"There is no column “{shortened(option)}”.", self.choices()
        raise (
            AmbiguousListError(problem, "column", choices, self) if choices else InputError(problem, "column")
        )

    def _find(self, label: str) -> list[int]:
        if label in map(str, range(1, self.width + 1)):
            return [int(label) - 1]
        same = [c for c, cell in enumerate(self.heading) if cell.casefold() == label.casefold() != ""]
        letters = "".join(words_in(label))
        same = same or [c for c, cell in enumerate(self.heading) if "".join(words_in(cell)) == letters != ""]
        if len(same) > 1:
            numbers = listed(str(column + 1) for column in same)
            raise InputError(f"Columns {numbers} are all headed “{label}”. Choose by number.", "column")
        return same

    def describe(self, columns: Columns) -> str:
        """Columns as a message names them: "column 'First name'", "columns 1 + 2"."""
        headings = {column: shortened(cell_at(self.heading, column)) for column in columns}
        shown = (f"'{heading}'" if heading else str(column + 1) for column, heading in headings.items())
        return f"{'column' if len(columns) == 1 else 'columns'} {' + '.join(shown)}"

    def choices(self) -> list[Choice]:
        """Every sensible way of taking names from the table."""
        likely_columns, rows = self.likely_columns, self.body
        first, last = self._headed_with(labels.FIRST_NAME), self._headed_with(labels.LAST_NAME)
        whole = (first[0], last[0]) if first and last and first[0] != last[0] else ()
        joined = whole or self._parts_of_a_name(first)
        choices = [
            Choice(
                "+".join(str(column + 1) for column in columns),
                " + ".join(shortened(cell_at(self.heading, c)) or f"column {c + 1}" for c in columns),
                example_of([" ".join(non_empty(cell_at(row, c) for c in columns)) for row in rows]),
                is_unheaded=not any(cell_at(self.heading, column) for column in columns),
            )
            for columns in [*((column,) for column in likely_columns), joined]
            if columns and not self.is_one_long_list
        ]
        if len(likely_columns) > 1 and not whole:
            label = "all of these columns" if len(non_empty(self.heading)) > 1 else "every cell is a name"
            choices.append(
                Choice(EVERY_CELL, label, example_of([cell_at(r, c) for r in rows for c in likely_columns]))
            )
        # A line with a date or a code on it is a record, whose other cells must not become part of a name.
        is_all_names = all(c in likely_columns or not column_of(rows, c) for c in range(self.width))
        is_unheaded = len(non_empty(self.heading)) <= 1
        if len(likely_columns) > 1 and is_unheaded and is_all_names and self.table.separator:
            lines = [f"{self.table.separator.strip()} ".join(non_empty(row[:9])) for row in rows]
            choices.append(Choice(WHOLE_LINE, "each line is one name", example_of(lines)))
        return choices

    def _headed_with(self, words: frozenset[str]) -> list[int]:
        return [c for c in self.likely_columns if words.intersection(words_in(cell_at(self.heading, c)))]

    def _parts_of_a_name(self, first_names: list[int]) -> Columns:
        """The columns that may make a full name, where their headings do not say so."""
        columns = self.likely_columns
        if len(columns) in (2, 3) and not cell_at(self.heading, columns[1]):
            return tuple(columns)
        if len(columns) > 1 and columns[1] == columns[0] + 1:
            return (columns[1], columns[0]) if columns[1] in first_names else (columns[0], columns[1])
        return ()


def example_of(names: list[str]) -> str:
    return " · ".join(map(shortened, non_empty(names)[:3]))
