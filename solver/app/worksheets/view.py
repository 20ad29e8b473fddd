"""The Worksheets page."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from solver.app.worksheets.allocation import allocate, shortage
from solver.app.worksheets.sheets import (
    LAST_SET,
    MOST_PUPILS,
    MOST_PUZZLES,
    rule_sets_of,
    sheets,
    worksheets_of,
)
from solver.class_list.current_list import current_list, fields_for
from solver.class_list.views.box import with_list, with_panel
from solver.play.difficulty import EASY, HARD, MEDIUM, Difficulty
from solver.play.seeded_random import SeededRandom
from solver.play.views.paper import Order, Worksheet
from solver.prose import counted
from solver.web import own_words
from solver.web.markup import Child, Element, el
from solver.web.protocol import Reply, Request
from solver.web.share import share
from solver.web.widgets import action_button, set_button


def solve(request: Request) -> Reply:
    worksheets = worksheets_of(request.tools)
    uses_class = worksheets[request.choice("puzzle", *worksheets)].uses_names and request.flag("my-class")
    return with_list(request, partial(_answer, worksheets, uses_class), is_needed=uses_class)


def _answer(
    worksheets: Mapping[str, Worksheet], uses_class: bool, request: Request, panel: Element | None
) -> Reply:
    own_class = current_list(request.store) if uses_class else None
    names = own_class.names if own_class else ()
    if request.action == "sheet-link":
        if not names:
            return share(request, request.fields)
        return share(request, {**request.fields, **fields_for(names)}, "This link holds your class’s names.")
    if uses_class and not names:
        return Reply(el("div", panel, el("p", "Type or paste your class’s names, or choose a file.")))
    return with_panel(_sheets(worksheets, names, request), panel if uses_class else None)


def _sheets(worksheets: Mapping[str, Worksheet], names: tuple[str, ...], request: Request) -> Reply:
    order = Order(
        puzzle=request.choice("puzzle", *worksheets),
        difficulty=Difficulty(request.choice("difficulty", MEDIUM, EASY, HARD)),
        count=request.number("count", least=1, most=MOST_PUZZLES),
        pupils=request.number("pupils", least=1, most=MOST_PUPILS) or 1,
        set_number=request.number("set", least=1, most=LAST_SET) or 1,
        rules=request.choice("rules", *rule_sets_of(worksheets)),
        names=names,
    )
    worksheet = worksheets[order.puzzle]
    # Own words stay in this browser, so they count only when asked for: a link must give the same sheets.
    uses_own = worksheet.uses_words and request.text("words") == "own"
    lexicon = own_words.lexicon_for(request if uses_own else replace(request, saved={}))
    by_sheet = allocate(order, worksheet, lexicon, request.read, request.progress)

    summary = f"{counted(order.pupils, 'sheet')} of {counted(len(by_sheet[0]), 'puzzle')}, and the key."
    warning = shortage(order, worksheet, by_sheet)
    promise = (
        "These use your own words, so a link may give other sheets elsewhere."
        if uses_own
        else "Link always gives these same sheets."
    )
    controls = el(
        "div.sheet-controls",
        _buttons(request, order, worksheet),
        el("p.note", f"{summary} {promise}"),
        worksheet.uses_words and _own_words_switch(request, uses_own),
        bool(warning) and el("p.banner", warning),
    )
    return Reply(el("div", controls, sheets(order, worksheet, by_sheet)), say=f"{summary} {warning}".strip())


def _buttons(request: Request, order: Order, worksheet: Worksheet) -> Element:
    options = [
        el("option", name.capitalize(), value=name, selected=name == order.rules)
        for name in worksheet.rule_sets
    ]
    another_set = 1 + SeededRandom(request.now, order.set_number).below(LAST_SET)
    return el(
        "div.fields",
        bool(options) and el("label", "Rules", el("select", options, name="rules", id="sheet-rules")),
        el("button.primary", "Print", type="button", data_print=True),
        set_button("Other puzzles", {"set": another_set}, id="sheet-another"),
        action_button("Link", "sheet-link"),
    )


def _own_words_switch(request: Request, is_on: bool) -> Child:
    box = el("input", type="checkbox", name="words", value="own", checked=is_on, id="sheet-words")
    return (is_on or own_words.note(request) is not None) and el("label.check", box, " Use my own words")
