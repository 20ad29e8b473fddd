"""Scrambled Scrabble on paper."""

from collections.abc import Iterator

from solver.lexicon import Lexicon
from solver.lexicon.facts import Read
from solver.play.difficulty import Difficulty
from solver.play.seeded_random import SeededRandom
from solver.play.views.paper import Order, Problem, Worksheet, printed_tiles
from solver.puzzles.scrambled.deal import new_scrambled
from solver.puzzles.scrambled.solve import CANNOT, Scrambled
from solver.web.markup import Child, Element, el

_INSTRUCTIONS = (
    "Fill each empty box with a letter from the bank, using each bank letter at most once, so that "
    "vowels (A, E, I, O, U) and consonants take turns. It need not be a real word. Make the whole "
    "word add up to as much as you can. If there is no way to fill it, write “Cannot be done!”"
)


def _problems(order: Order, random: SeededRandom, lexicon: Lexicon, _read: Read) -> Iterator[Problem]:
    while True:
        yield _problem(new_scrambled(random, lexicon.facts, order.difficulty))


def _problem(puzzle: Scrambled) -> Problem:
    def task(number: int) -> Element:
        bank = el("p.sheet-bank", "Bank", el("b", " ".join(puzzle.bank.upper())))
        return el(
            "section.sheet-puzzle.sheet-board",
            el("h3", f"{number}."),
            el("div", printed_tiles(puzzle.target), bank),
            el("span.sheet-blank", "Value"),
        )

    if puzzle.word is None:
        answer: Child = [el("b", CANNOT), f" {puzzle.reason}"]
    else:
        answer = [el("b", puzzle.value), f": {puzzle.word.upper()}"]
    return Problem(f"{puzzle.target} {puzzle.bank}", task, answer)


WORKSHEETS = {
    "scrambled": Worksheet(
        "Scrambled Scrabble",
        _problems,
        lambda _order: _INSTRUCTIONS,
        dict.fromkeys(Difficulty, 7),
        shows_values=True,
        key_note="Any word that keeps the rules and has this value is right.",
    )
}
