"""The Worksheets page."""

from solver.app.worksheets.sheets import LAST_SET, MOST_PUPILS, MOST_PUZZLES, TITLES, Order, sheets
from solver.play.dice import Dice
from solver.play.generators import EASY, HARD, MEDIUM, Difficulty
from solver.prose import counted
from solver.puzzles.wordgame.rules import RULE_SETS
from solver.web.markup import Element, el
from solver.web.play.words import chosen_words, words_choice
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button, set_button


def solve(request: Request) -> Reply:
    order = Order(
        puzzle=request.choice("puzzle", *TITLES),
        difficulty=Difficulty(request.choice("difficulty", MEDIUM, EASY, HARD)),
        count=request.number("count", least=1, most=MOST_PUZZLES),
        pupils=request.number("pupils", least=1, most=MOST_PUPILS) or 1,
        set_number=request.number("set", least=1, most=LAST_SET) or 1,
        rules=request.choice("rules", *RULE_SETS),
    )
    pages = sheets(order, chosen_words(request), request.read)
    summary = f"{counted(order.pupils, 'sheet')} of {counted(order.puzzles_a_sheet, 'puzzle')}, and the key."
    return Reply(el("div", _controls(request, order, summary), pages), say=summary)


def _controls(request: Request, order: Order, summary: str) -> Element:
    is_wordgame = order.puzzle == "wordgame"
    options = [
        el("option", name.capitalize(), value=name, selected=name == order.rules) for name in RULE_SETS
    ]
    another_set = 1 + Dice(request.now, order.set_number).below(LAST_SET)
    return el(
        "div.sheet-controls",
        el(
            "div.fields",
            is_wordgame and el("label", "Rules", el("select", options, name="rules", id="sheet-rules")),
            el("button.primary", "Print", type="button", data_print=True),
            set_button("Other puzzles", {"set": another_set}, id="sheet-another"),
            action_button("Link", "link"),
        ),
        el("p.note", f"{summary} This page’s address always gives these same sheets."),
        is_wordgame and words_choice(request),
    )
