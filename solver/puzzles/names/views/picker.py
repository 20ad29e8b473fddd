"""A preview of the list's top rows, with buttons that say how to read it."""

from solver.lists import AmbiguousListError, NameList
from solver.lists.questions import Choice, Preview
from solver.lists.tables import shortened
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request
from solver.web.widgets import disclosure, set_button

# An answer changes which names there are, so whatever was chosen after it no longer holds.
_RESETS = {"sheet": ("header", "column"), "header": ("column",), "column": ()}
_HEADER_CHOICES = (Choice("", "Work it out"), Choice("yes", "A heading"), Choice("no", "A name"))
_WIDEST_PREVIEW = 60


def question_view(request: Request, error: AmbiguousListError) -> Element:
    """The one question that stands between a list and its answer."""
    is_column = error.field == "column"
    return el(
        "div.names-question",
        el("h2", error.question),
        _choices(error.field, error.preview.choices, error.question),
        _preview(error.preview, pickable=is_column),
        is_column and _header_switch(request),
    )


def reading_options(request: Request, found: NameList) -> Element:
    """The same choices, folded away, for a list that was read without a question or has had its answer."""
    preview = found.preview
    sheets = tuple(Choice(sheet, sheet) for sheet in found.sheets)
    is_table = len(preview.headings) > 1 and (len(preview.rows) > 1 or any(preview.headings))
    return disclosure(
        "reading",
        "Change how the list is read",
        len(sheets) > 1 and [el("h3", "Sheet"), _choices("sheet", sheets, "Sheet", found.sheet)],
        len(preview.choices) > 1
        and [el("h3", "Take the names from"), _choices("column", preview.choices, "Names", found.column)],
        _preview(preview, pickable=is_table, chosen=found.column),
        _header_switch(request),
    )


def _choose(label: Child, field: str, value: str, style: str, pressed: bool | None) -> Element:
    changes = {**dict.fromkeys(_RESETS[field]), field: value or None}
    return set_button(label, changes, style, aria_pressed=None if pressed is None else str(pressed).lower())


def _choices(field: str, choices: tuple[Choice, ...], label: str, chosen: str | None = None) -> Element:
    def button(choice: Choice) -> Element:
        heading = choice.label if field == "sheet" else choice.label[:1].upper() + choice.label[1:]
        text = [el("span", heading), choice.example and el("small", choice.example)]
        return _choose(
            text, field, choice.value, "choice", None if chosen is None else choice.value == chosen
        )

    return el("div.choices", map(button, choices), role="group", aria_label=label)


def _header_switch(request: Request) -> Child:
    chosen = request.text("header") and ("yes" if request.flag("header") else "no")
    label = "The first row is"
    return [el("h3", label), _choices("header", _HEADER_CHOICES, label, chosen)]


def _preview(preview: Preview, *, pickable: bool, chosen: str = "") -> Child:
    if not preview.rows:
        return None
    picked = chosen.split("+")

    def heading(number: int, text: str) -> Element:
        label = shortened(text) or f"Column {number}"
        button = _choose(label, "column", str(number), "", str(number) in picked)
        return el("th", button if pickable else label, scope="col")

    headings = [heading(number, text) for number, text in enumerate(preview.headings[:_WIDEST_PREVIEW], 1)]
    table = el(
        "table.preview",
        bool(headings) and el("thead", el("tr", headings)),
        el(
            "tbody",
            (el("tr", (el("td", shortened(c)) for c in row[:_WIDEST_PREVIEW])) for row in preview.rows),
        ),
    )
    label = "The top of your list"
    return [el("h3", label), el("div.scrolls", table, role="region", aria_label=label, tabindex=0)]
