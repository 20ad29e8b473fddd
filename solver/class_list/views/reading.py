"""The table as it was read, with the controls that change the reading."""

from collections.abc import Iterator, Mapping
from itertools import islice

from solver.class_list.current_list import tick_fields
from solver.lists import AmbiguousListError, NameList
from solver.lists.doubts import Doubt
from solver.lists.layout import Choice, Layout
from solver.lists.tables import Columns, Row, Table, cell_at, shortened, width_of
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request
from solver.web.widgets import set_button

_FEW_ROWS = 8  # a longer table shows only its ends and its doubtful rows, until more are asked for
_MORE_ROWS = 200
_MOST_DOUBTS = 30
_WIDEST = 40


def question_view(request: Request, asked: AmbiguousListError) -> Element:
    """The one question that stands between a list and its answer."""
    layout = asked.layout
    return el(
        "div.list-question",
        el("h2", asked.question),
        choices_view(request, asked.field, asked.choices, asked.question),
        layout is not None and _table(request, layout, layout.table, (), None),
    )


def reading_view(request: Request, found: NameList) -> Child:
    choices = found.layout.choices()
    is_flat = found.table is not found.layout.table
    return [
        len(choices) > 1 and choices_view(request, "column", choices, "Take the names from", found.column),
        _table(request, found.layout, found.table, () if is_flat else found.columns, found.doubts),
    ]


def choices_view(
    request: Request, field: str, choices: list[Choice], label: str, chosen: str | None = None
) -> Element:
    def button(choice: Choice) -> Element:
        title = choice.label if field == "sheet" else choice.label[:1].upper() + choice.label[1:]
        text = [el("span", title), chosen is None and choice.example and el("small", choice.example)]
        # Another sheet is another list.
        changes = {field: choice.value} | ({"source": request.text("source")} if field == "sheet" else {})
        pressed = None if chosen is None else str(choice.value == chosen).lower()
        return set_button(text, changes, "choice", aria_pressed=pressed)

    return el("div.choices", map(button, choices), role="group", aria_label=label)


def _table(
    request: Request, layout: Layout, table: Table, chosen: Columns, doubts: Mapping[int, Doubt] | None
) -> Element:
    """With no `doubts`, nothing has been read yet, and so there are no ticks."""
    heading = layout.heading_index
    indexes, ticks = _rows_shown(request, table, heading, doubts or {})
    width = width_of(table.rows[index] for index in indexes)
    columns = sorted({*range(min(width, _WIDEST)), *chosen})

    def column_head(column: int, row: Row) -> Element:
        label = shortened(cell_at(row, column)) or (f"Column {column + 1}" if width > 1 else "Names")
        button = set_button(label, {"column": column + 1}, aria_pressed=str(column in chosen).lower())
        return el("th", button if width > 1 else label, scope="col")

    def head(row: Row, number: Child) -> Element:
        mark = el("td.tick", bool(row) and el("small", "Heading"))
        return el("tr.heading", mark, el("td", number), [column_head(column, row) for column in columns])

    def number_button(index: int) -> Child:
        number, is_heading = table.numbers[index], index == heading
        if index and table.numbers[index - 1] == number:  # a line of many names is numbered once
            return None
        changes = {"header": "no" if is_heading else f"row {number}", "column": None, "rows": None}
        return set_button(
            f"{number:,}",
            changes,
            "row-number",
            aria_label=f"Row {number:,} is the heading",
            aria_pressed=str(is_heading).lower(),
        )

    def lines() -> Iterator[Child]:
        if heading is None:
            yield head((), None)
        for before, index in zip([-1, *indexes], indexes, strict=False):
            row, doubt = table.rows[index], (doubts or {}).get(index)
            if index > before + 1:
                more = f"Show {counted(min(index - before - 1, _MORE_ROWS), 'more row')}"
                button = set_button(more, {"shown": before + 1 + _MORE_ROWS})
                yield el("tr.more-rows", el("td", button, colspan=len(columns) + 2))
            if index == heading:
                yield head(row, number_button(index))
                continue
            is_scored = not doubt or doubt.scored
            name = " ".join(cell_at(row, column) for column in chosen).strip() or next(filter(None, row))
            tick = el(
                "input", type="checkbox", name=ticks[index], id=ticks[index], data_off="0", checked=is_scored,
                aria_label=f"Score {shortened(name)}",
            )  # fmt: skip
            cells = [el("td.name" if c in chosen else "td", shortened(cell_at(row, c), 30)) for c in columns]
            is_title = len(row) == 1 and (not is_scored or index < (heading or 0))
            if is_title:  # it must not widen the first column
                cells = [el("td", shortened(row[0]), colspan=len(columns))]
            yield el(
                "tr" if not doubt else "tr.doubt" if is_scored else "tr.doubt.unscored",
                el("td.tick", doubts is not None and el("label", tick)),
                el("td", number_button(index)),
                cells,
            )
            if doubt:
                yield el("tr.why", el("td"), el("td", el("span", str(doubt)), colspan=len(columns) + 1))

    label = "The list as it was read"
    style = "table.reading.one-column" if len(chosen) == 1 else "table.reading"
    return el("div.scrolls", el(style, el("tbody", lines())), role="region", aria_label=label)


def _rows_shown(
    request: Request, table: Table, heading: int | None, doubts: Mapping[int, Doubt]
) -> tuple[list[int], dict[int, str]]:
    """The indexes of the rows to show, and the fields of their ticks."""
    count = len(table.rows)
    first = max(request.number("shown") or 0, count if count <= _FEW_ROWS else (heading or 0) + 4)
    ends = [*islice(doubts, _MOST_DOUBTS), *list(doubts)[-5:], count - 1]
    fields = request.cache.get(tick_fields, (id(table), count), lambda: (table, list(tick_fields(table))))[1]
    # A row that has been ticked stays in sight, so that the tick can be taken back.
    ticked = [index for index, field in enumerate(fields[:5000]) if field in request.fields]
    indexes = sorted({*range(min(first, count)), *ends, *ticked})
    return indexes, {index: fields[index] for index in indexes}
