"""The Worksheets page."""

from solver.app.worksheets.sheets import (
    LAST_SET,
    MOST_PUPILS,
    MOST_PUZZLES,
    puzzles_a_sheet,
    rule_sets_of,
    sheets,
    worksheets_of,
)
from solver.play.dice import Dice
from solver.play.difficulty import EASY, HARD, MEDIUM, Difficulty
from solver.prose import counted
from solver.web.markup import Element, el
from solver.web.play.words import chosen_words, words_choice
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button, set_button
from solver.web.worksheet import Order, Worksheet


def solve(request: Request) -> Reply:
    worksheets = worksheets_of(request.tools)
    order = Order(
        puzzle=request.choice("puzzle", *worksheets),
        difficulty=Difficulty(request.choice("difficulty", MEDIUM, EASY, HARD)),
        count=request.number("count", least=1, most=MOST_PUZZLES),
        pupils=request.number("pupils", least=1, most=MOST_PUPILS) or 1,
        set_number=request.number("set", least=1, most=LAST_SET) or 1,
        rules=request.choice("rules", *rule_sets_of(worksheets)),
    )
    worksheet = worksheets[order.puzzle]
    count = puzzles_a_sheet(order, worksheet)
    pages = sheets(order, request.tools[order.puzzle], chosen_words(request), request.read)
    summary = f"{counted(order.pupils, 'sheet')} of {counted(count, 'puzzle')}, and the key."
    return Reply(el("div", _controls(request, order, worksheet, summary), pages), say=summary)


def _controls(request: Request, order: Order, worksheet: Worksheet, summary: str) -> Element:
    options = [
        el("option", name.capitalize(), value=name, selected=name == order.rules)
        for name in worksheet.rule_sets
    ]
    another_set = 1 + Dice(request.now, order.set_number).below(LAST_SET)
    return el(
        "div.sheet-controls",
        el(
            "div.fields",
            bool(options) and el("label", "Rules", el("select", options, name="rules", id="sheet-rules")),
            el("button.primary", "Print", type="button", data_print=True),
            set_button("Other puzzles", {"set": another_set}, id="sheet-another"),
            action_button("Link", "link"),
        ),
        el("p.note", f"{summary} This page’s address always gives these same sheets."),
        worksheet.uses_words and words_choice(request),
    )
