"""Printable sheets of puzzles and their answer key, for the page and the command alike."""

from collections.abc import Mapping, Sequence

from solver.app.worksheets.allocation import SheetProblems
from solver.letters import ALPHABET_VALUES
from solver.play.views.paper import Order, Worksheet
from solver.tool import Tool
from solver.web.markup import Element, el

MOST_PUZZLES, MOST_PUPILS, LAST_SET = 12, 40, 999_999


def worksheets_of(tools: Mapping[str, Tool]) -> dict[str, Worksheet]:
    """Every tool's worksheets, by name."""
    offered = (tool.load(tool.worksheet) for tool in tools.values() if tool.worksheet)
    return {name: worksheet for worksheets in offered for name, worksheet in worksheets.items()}


def rule_sets_of(worksheets: Mapping[str, Worksheet]) -> list[str]:
    return [name for worksheet in worksheets.values() for name in worksheet.rule_sets]


def sheets(order: Order, worksheet: Worksheet, by_sheet: Sequence[SheetProblems]) -> Element:
    """A sheet for each pupil, and then the key, which starts a page of its own."""
    pages = [_sheet(order, worksheet, number, on_sheet) for number, on_sheet in enumerate(by_sheet, start=1)]
    return el("div.sheets", pages, _key(order, worksheet, by_sheet))


def _label(order: Order, *more: str) -> Element:
    return el(
        "span.sheet-label", " · ".join([order.difficulty.capitalize(), f"Set {order.set_number}", *more])
    )


def _sheet(order: Order, worksheet: Worksheet, number: int, on_sheet: SheetProblems) -> Element:
    return el(
        "article.sheet",
        el(
            "header",
            el("h2", worksheet.title),
            _label(order, *([f"Sheet {number}"] if order.pupils > 1 else [])),
            el("div.sheet-blanks", el("span.sheet-blank", "Name"), el("span.sheet-blank", "Date")),
        ),
        el("p.sheet-rules", worksheet.instructions(order)),
        worksheet.shows_values
        and el(
            "ul.sheet-values",
            [el("li", el("b", letter.upper()), " ", value) for letter, value in ALPHABET_VALUES.items()],
        ),
        [problem.task(place) for place, problem in enumerate(on_sheet, start=1)],
    )


def _key(order: Order, worksheet: Worksheet, by_sheet: Sequence[SheetProblems]) -> Element:
    sections = [
        el(
            "section",
            order.pupils > 1 and el("h3", f"Sheet {number}"),
            [
                el("p", el("b", f"{place}."), " ", problem.answer)
                for place, problem in enumerate(on_sheet, start=1)
            ],
        )
        for number, on_sheet in enumerate(by_sheet, start=1)
    ]
    heading = el("header", el("h2", f"Answer key: {worksheet.title}"), _label(order))
    note = bool(worksheet.key_note) and el("p", worksheet.key_note)
    return el("article.sheet.sheet-key", heading, note, sections)
