"""The daily puzzles, which are the same for everyone on a date, and the streak of days played."""

from collections.abc import Collection
from datetime import date, timedelta

from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.lexicon.facts import Facts
from solver.play.challenges import ValueHunt, WordGame
from solver.play.dice import Dice
from solver.play.generators import HARD, MEDIUM, new_hunt, new_scrambled
from solver.play.sources import RACKS
from solver.puzzles.scrambled.solve import Scrambled
from solver.puzzles.wordgame.rules import read_puzzle

_WORDS_TO_FIND = range(8, 100)
_LEAP = 101  # far enough along the rota that a stand-in is not tomorrow's puzzle as well


def daily_wordgame(day: date, lexicon: Lexicon) -> WordGame:
    """A classic game. The source words take turns, so none returns until all have had theirs."""
    rota = Dice("daily").shuffled(word for word in RACKS if len(word) in (7, 8))
    for tries in range(len(rota)):
        source = rota[(day.toordinal() + tries * _LEAP) % len(rota)]
        game = WordGame(read_puzzle(source), lexicon)
        if game.goal in _WORDS_TO_FIND and source in lexicon:
            return game
    raise InputError("This word list makes no daily puzzle.", "daily")


def daily_scrambled(day: date, facts: Facts) -> Scrambled:
    return new_scrambled(Dice("scrambled", day), facts, HARD)


def daily_hunt(day: date, lexicon: Lexicon) -> ValueHunt:
    return new_hunt(Dice("hunt", day), lexicon, MEDIUM)


def streak(days: Collection[str], today: date) -> int:
    """How many days in a row have been played. A streak lives until a whole day has been missed.

    >>> streak({"2027-02-28", "2027-03-01"}, date(2027, 3, 2))
    2
    """
    last = today if str(today) in days else today - timedelta(1)
    length = 0
    while str(last - timedelta(length)) in days:
        length += 1
    return length
