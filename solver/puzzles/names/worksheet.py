"""Name scores on paper."""

from collections.abc import Iterator, Sequence

from solver.lexicon import Lexicon
from solver.lexicon.facts import Read
from solver.lists import read_names
from solver.play.dice import Dice
from solver.play.difficulty import EASY, HARD, MEDIUM, Difficulty
from solver.puzzles.names.quiz import NAMES_ASKED, familiar_names, pick_names
from solver.puzzles.names.solve import score_names
from solver.web.markup import Element, el
from solver.web.worksheet import Order, Problem, Worksheet

_INSTRUCTIONS = (
    "Write the names in order from A to Z. A name’s value is the sum of its letters. "
    "Its score is its value times its place. What do the scores add up to?"
)


def _problems(order: Order, dice: Dice, lexicon: Lexicon, read: Read) -> Iterator[Problem]:
    names = familiar_names(read_names(read("census-names.txt")).names, lexicon.facts)
    while True:
        yield _problem(dice, names, order.difficulty)


def _problem(dice: Dice, pool: Sequence[str], difficulty: Difficulty) -> Problem:
    names = [pool[position] for position in pick_names(dice, pool, difficulty, NAMES_ASKED[difficulty])]
    scores = score_names(names)

    def task(number: int) -> Element:
        head = el("tr", [el("th", title, scope="col") for title in ("Place", "Name", "Value", "Score")])
        rows = [el("tr", el("td", row.place), [el("td") for _ in range(3)]) for row in scores.rows()]
        total = el("tr", el("th", "Total", colspan=3, scope="row"), el("td"))
        table = el("table", el("thead", head), el("tbody", rows), el("tfoot", total))
        return el("section.sheet-puzzle", el("h3", f"{number}. {', '.join(names)}"), table)

    working = "; ".join(f"{row.name} {row.value} × {row.place} = {row.score}" for row in scores.rows())
    return Problem(" ".join(scores.names), task, [el("b", f"Total {scores.total}"), f": {working}"])


WORKSHEET = Worksheet(
    _problems, lambda _order: _INSTRUCTIONS, {EASY: 3, MEDIUM: 2, HARD: 2}, shows_values=True
)
