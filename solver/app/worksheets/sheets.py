"""Printable sheets of puzzles and their answer key, for the page and the command alike."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from solver.letters import ALPHABET_VALUES
from solver.lexicon import Lexicon
from solver.lexicon.facts import Read
from solver.play.dice import Dice
from solver.tool import Tool
from solver.web.markup import Element, el
from solver.web.worksheet import Order, Problem, Worksheet

MOST_PUZZLES, MOST_PUPILS, LAST_SET = 12, 40, 999_999

_TRIES = 30  # at a puzzle or a sheet that has not been dealt already


def worksheets_of(tools: Mapping[str, Tool]) -> dict[str, Worksheet]:
    """The worksheet of each tool that has one, by the tool's name."""
    return {name: tool.load(tool.worksheet) for name, tool in tools.items() if tool.worksheet}


def rule_sets_of(worksheets: Mapping[str, Worksheet]) -> list[str]:
    return [name for worksheet in worksheets.values() for name in worksheet.rule_sets]


def puzzles_a_sheet(order: Order, worksheet: Worksheet) -> int:
    return order.count or worksheet.usual_counts[order.difficulty]


def sheets(order: Order, tool: Tool, lexicon: Lexicon, read: Read) -> Element:
    """A sheet for each pupil, and then the key, which starts a page of its own."""
    worksheet: Worksheet = tool.load(tool.worksheet)
    problems = worksheet.problems(
        order, Dice(order.puzzle, order.difficulty, order.set_number), lexicon, read
    )
    hands = _dealt(problems, order.pupils, puzzles_a_sheet(order, worksheet))
    pages = [_sheet(order, tool.title, worksheet, number, hand) for number, hand in enumerate(hands, start=1)]
    return el("div.sheets", pages, _key(order, tool.title, worksheet, hands))


def _dealt(problems: Iterator[Problem], pupils: int, count: int) -> list[list[Problem]]:
    """No sheet has a puzzle twice, and no two sheets are alike, for as long as the puzzles last."""
    hands: list[dict[str, Problem]] = []
    for _ in range(pupils):
        for _ in range(_TRIES):
            hand: dict[str, Problem] = {}
            for problem in islice(problems, count * _TRIES):
                hand[problem.identity] = problem
                if len(hand) == count:
                    break
            if all(hand.keys() != other.keys() for other in hands):
                break
        hands.append(hand)
    return [list(hand.values()) for hand in hands]


def _label(order: Order, *more: str) -> Element:
    return el(
        "span.sheet-label", " · ".join([order.difficulty.capitalize(), f"Set {order.set_number}", *more])
    )


def _sheet(order: Order, title: str, worksheet: Worksheet, number: int, hand: Sequence[Problem]) -> Element:
    return el(
        "article.sheet",
        el(
            "header",
            el("h2", title),
            _label(order, *([f"Sheet {number}"] if order.pupils > 1 else [])),
            el("div.sheet-blanks", el("span.sheet-blank", "Name"), el("span.sheet-blank", "Date")),
        ),
        el("p.sheet-rules", worksheet.instructions(order)),
        worksheet.shows_values
        and el(
            "ul.sheet-values",
            [el("li", el("b", letter.upper()), " ", value) for letter, value in ALPHABET_VALUES.items()],
        ),
        [problem.task(place) for place, problem in enumerate(hand, start=1)],
    )


def _key(order: Order, title: str, worksheet: Worksheet, hands: Sequence[Sequence[Problem]]) -> Element:
    sections = [
        el(
            "section",
            order.pupils > 1 and el("h3", f"Sheet {number}"),
            [
                el("p", el("b", f"{place}."), " ", problem.answer)
                for place, problem in enumerate(hand, start=1)
            ],
        )
        for number, hand in enumerate(hands, start=1)
    ]
    heading = el("header", el("h2", f"Answer key: {title}"), _label(order))
    note = bool(worksheet.key_note) and el("p", worksheet.key_note)
    return el("article.sheet.sheet-key", heading, note, sections)
