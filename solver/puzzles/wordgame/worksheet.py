"""The Word Game on paper."""

from collections.abc import Iterator
from math import ceil

from solver.lexicon import Lexicon
from solver.lexicon.facts import Read
from solver.play.challenge import is_common
from solver.play.difficulty import EASY, HARD, MEDIUM
from solver.play.seeded_random import SeededRandom
from solver.play.views.paper import Order, Problem, Worksheet, printed_tiles
from solver.puzzles.wordgame.deal import new_wordgames
from solver.puzzles.wordgame.game import WordGame
from solver.puzzles.wordgame.rules import RULE_SETS, Scoring
from solver.puzzles.wordgame.wording import question_for
from solver.web.markup import Child, Element, el

_COUNTDOWN_LINES = 5


def _problems(order: Order, random: SeededRandom, lexicon: Lexicon, _read: Read) -> Iterator[Problem]:
    return map(_problem, new_wordgames(random, lexicon, order.difficulty, rules=order.rules))


def _instructions(order: Order) -> str:
    summary = RULE_SETS[order.rules].summary
    return summary if order.rules == "bee" else f"{summary} Use each tile at most once in a word."


def _problem(game: WordGame) -> Problem:
    puzzle = game.puzzle
    found = game.answer.longest if game.scoring is Scoring.LONGEST else sorted(game.missing(()))
    words = list(filter(game.lexicon.may_ask, found))
    common = [word for word in words if is_common(word, game.lexicon)]
    rare = [word for word in words if word not in common]
    others = () if game.scoring is Scoring.LONGEST else game.playable.difference(words)
    other_forms = sorted(filter(game.lexicon.may_ask, others))
    lines = _COUNTDOWN_LINES if game.scoring is Scoring.LONGEST else ceil(len(common) / 5) * 5

    def task(number: int) -> Element:
        return el(
            "section.sheet-puzzle",
            el("h3", f"{number}. {question_for(game)}"),
            printed_tiles(puzzle.letters, puzzle.centre_place),
            el("ol.sheet-lines", [el("li") for _ in range(lines)], aria_hidden="true"),
        )

    answer: Child = [
        el("b", puzzle.letters.upper()),
        f": {', '.join(common)}",
        bool(other_forms)
        and el("small", f"In place of another form of the same verb: {', '.join(other_forms)}"),
        bool(rare) and el("small", f"Rarer words, for a bonus: {', '.join(rare)}"),
    ]
    return Problem("".join(sorted(puzzle.letters)) + puzzle.centre, task, answer)


WORKSHEETS = {
    "wordgame": Worksheet(
        "Word Game",
        _problems,
        _instructions,
        {EASY: 3, MEDIUM: 2, HARD: 1},
        rule_sets=tuple(RULE_SETS),
        uses_words=True,
    )
}
