"""Choosing where the names are. Nothing else shows a file's other columns, and projector mode hides them."""

from collections.abc import Iterator

from solver.class_list.sources import CHOOSING
from solver.lists import AmbiguousListError, NameList
from solver.lists.layout import Choice, Layout
from solver.lists.tables import Columns, Row, cell_at, column_of, shortened, width_of
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button, set_button

_ROWS_BELOW_HEADING = 5
_FEWEST_ROWS = 8
_WIDEST = 40
_WHILE_PROJECTED = "Projector mode hides the rest of the file. Leave it to see the rows."


def question_view(asked: AmbiguousListError) -> Element:
    """The one question that stands between a list and its answer."""
    quotes_a_row = asked.field == "header"
    return el(
        "div.list-question.list-unread",
        el("h2.not-projected" if quotes_a_row else "h2", asked.question),
        quotes_a_row and el("h2.only-projected", "Is the first row a heading?"),
        _choices(asked.field, asked.choices, "Answers"),
        asked.layout is not None and _table(asked.layout, ()),
        el("p", action_button("Cancel", "list-cancel")),
    )


def choosing_view(found: NameList) -> Element:
    choices, sheets = found.layout.choices(), [Choice(title, title) for title in found.sheets]
    sheet_buttons = _choices("sheet", sheets, "Sheet", found.sheet)
    is_flat = found.table is not found.layout.table
    return el(
        "div.list-choosing",
        len(sheets) > 1 and el("div.sheet-choices", el("span.note", "Sheet"), sheet_buttons),
        len(choices) > 1 and _choices("column", choices, "Take the names from", found.column),
        _table(found.layout, () if is_flat else found.columns),
        el("p", set_button("Done", {CHOOSING: None}, id="list-choose")),
    )


def _choices(field: str, choices: list[Choice], label: str, chosen: str | None = None) -> Element:
    def button(choice: Choice) -> Element:
        title = choice.label if field == "sheet" else choice.label[:1].upper() + choice.label[1:]
        text = [el("span", title), choice.example and el("small.not-projected", choice.example)]
        pressed = None if chosen is None else str(choice.value == chosen).lower()
        return set_button(text, {field: choice.value}, "choice", aria_pressed=pressed)

    return el("div.choices", map(button, choices), role="group", aria_label=label)


def _table(layout: Layout, chosen: Columns) -> Child:
    """The top of the table, where a tap chooses a column or the heading."""
    table, heading = layout.table, layout.heading_index
    rows = table.rows[: max(_FEWEST_ROWS, (heading or 0) + 1 + _ROWS_BELOW_HEADING)]
    filled = [column for column in range(width_of(rows)) if column_of(rows, column)]
    columns = sorted({*filled[:_WIDEST], *chosen})

    def column_head(column: int, row: Row) -> Element:
        label = shortened(cell_at(row, column)) or f"Column {column + 1}"
        button = set_button(label, {"column": column + 1}, aria_pressed=str(column in chosen).lower())
        return el("th", button if len(columns) > 1 else label, scope="col")

    def cell(column: int, row: Row) -> Element:
        return el("td.name" if column in chosen else "td", shortened(cell_at(row, column), 30))

    def number_button(index: int) -> Element:
        number, is_heading = table.numbers[index], index == heading
        return set_button(
            f"{number:,}",
            {"header": "no" if is_heading else f"row {number}", "column": None, "rows": None},
            "row-number",
            aria_label=f"Row {number:,} is the heading",
            aria_pressed=str(is_heading).lower(),
        )

    def lines() -> Iterator[Element]:
        if heading is None:
            yield el("tr.heading", el("td"), [column_head(column, ()) for column in columns])
        for index, row in enumerate(rows):
            if index == heading:
                cells = [column_head(column, row) for column in columns]
            elif len(row) == 1 and index < (heading or 0):  # a title must not widen the first column
                cells = [el("td", shortened(row[0]), colspan=len(columns))]
            else:
                cells = [cell(column, row) for column in columns]
            yield el("tr.heading" if index == heading else "tr", el("td", number_button(index)), cells)

    style = "table.reading.one-column" if len(chosen) == 1 else "table.reading"
    return [
        el(
            "div.not-projected",
            el("div.scrolls", el(style, el("tbody", lines())), role="region", aria_label="The first rows"),
            el("p.note", "Tap the column that has the names, or the number of the row that is the heading."),
        ),
        el("p.note.only-projected", _WHILE_PROJECTED),
    ]
