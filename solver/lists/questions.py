"""Two things to settle before a list gets a total: which sheet is meant, and whether it holds names."""

import re
from collections.abc import Mapping, Sequence

from solver.lists.labels import heads_names, is_label, without_notes
from solver.lists.layout import LINE_START, WHOLE_LINE, AmbiguousListError, Choice, Layout, example_of
from solver.lists.sheets import Sheet
from solver.lists.tables import SAMPLE_ROWS, Row, mostly, non_empty, shortened

_NOTE = r"[(\[][^()\[\]]*[)\]]$"
_NOT_IN_A_NAME = {
    "markup": re.compile(r"</?[A-Za-z][^<>]*>|&#?\w+;|\\[a-z]+|[{}]").search,
    "dates": re.compile(r"\d[-/.]\d\d?[-/.]\d|\d [A-Za-z]{3,9},? \d\d").search,
    "email addresses": re.compile(r"\w@\w").search,
    "notes in brackets": re.compile(_NOTE).search,
    "numbers": re.compile(r"\d").search,
}
_ROWS_PREVIEWED = 20


def choose_sheet(sheets: Mapping[str, Sheet], option: str | None) -> str:
    """The title of the sheet that the option names, or of the only one that could be meant."""
    titles, question = list(sheets), "Which sheet has the names?"
    tops = {title: _top_rows(sheet) for title, sheet in sheets.items()}
    if option and titles[0]:
        known = {str(number): title for number, title in enumerate(titles, start=1)}
        known |= {title.strip().casefold(): title for title in titles}
        if title := known.get(option.strip().casefold()):
            return title
        question = f"There is no sheet “{shortened(option)}”."
    else:
        titles = without_notes(titles)
        # A sheet of a line or two, beside one with a column headed Name, is a cover note.
        headed = [title for title in titles if _has_name_heading(tops[title])]
        real = [title for title in titles if len(headed) != 1 or title in headed or len(tops[title]) > 2]
        if len(real) == 1:
            return real[0]
    choices = [Choice(title, title, example_of(_first_cells(tops[title]))) for title in titles]
    raise AmbiguousListError(question, "sheet", choices)


def _top_rows(sheet: Sheet) -> list[Row]:
    return [] if isinstance(sheet, str) else sheet.rows[:_ROWS_PREVIEWED]


def _first_cells(rows: list[Row]) -> list[str]:
    return [non_empty(row)[0] for row in rows]


def _has_name_heading(rows: list[Row]) -> bool:
    return any(heads_names(cell, surely=True) for row in rows for cell in row)


def check_are_names(entries: Sequence[str], column: str, layout: Layout) -> None:
    """Ask, if most entries hold what no name does. "Pupil 1", "Pupil 2" is a list with its names withheld."""
    sample = [entry[:200] for entry in entries[:SAMPLE_ROWS]]
    odd = [entry for entry in sample if any(holds(entry) for holds in _NOT_IN_A_NAME.values())]
    if 2 * len(odd) <= len(sample) or all(is_label(entry) and entry.count(" ") == 1 for entry in odd):
        return
    what = next((what for what, holds in _NOT_IN_A_NAME.items() if mostly(holds, odd)), "markup or numbers")
    choices = [Choice(column, "score them as they are, every letter", example_of(sample))]
    starts = list(map(line_start, sample))
    are_lines = layout.width == 1 or column == WHOLE_LINE
    if are_lines and what not in ("markup", "email addresses") and mostly(bool, starts):
        choices.insert(0, Choice(LINE_START, "take each line up to its number or note", example_of(starts)))
    question = f"Most entries hold {what}, so this may not be a list of names. How should it be read?"
    raise AmbiguousListError(question, "column", choices, layout)


def line_start(line: str) -> str:
    """What comes before a line's first number, without any note in brackets at its end.

    >>> line_start("Ann Lee (2014-03-02) asthma"), line_start("Bo Ray (EAL)")
    ('Ann Lee', 'Bo Ray')
    """
    start = re.split(r"\d", line, maxsplit=1)[0].rstrip(" \t,;:|([#-–—")
    return re.sub(_NOTE, "", start).rstrip()
