"""The word hunt: find words whose letters add up to one value."""

from collections.abc import Collection
from datetime import date

from solver.errors import InputError
from solver.letters import read_letters, scale_named, word_value
from solver.lexicon import Lexicon
from solver.play.challenge import Ruling, Word, is_common
from solver.play.dice import Dice
from solver.play.difficulty import EASY, HARD, MEDIUM, Difficulty
from solver.play.rounds import Round

SavedGame = Round

HUNT_GOAL = 5
_LONGEST_GUESS = 50
_HUNT_VALUES = {
    "alphabet": {EASY: range(25, 46), MEDIUM: range(50, 91), HARD: range(100, 141)},
    "scrabble": {EASY: range(5, 9), MEDIUM: range(10, 16), HARD: range(18, 25)},
}


class ValueHunt:
    """Can you find words that are worth exactly this much?"""

    unit = "word"
    longest_wins = False

    def __init__(self, value: int, lexicon: Lexicon, scale: str = "alphabet") -> None:
        self.value = value
        self.lexicon = lexicon
        self.scale = scale
        self._values = scale_named(scale)
        words = [word for word in lexicon if word_value(word, self._values) == value]
        self._words = sorted(words, key=lambda word: (lexicon.commonness(word), len(word), word))
        self.playable = frozenset(words)
        self.goal = min(HUNT_GOAL, sum(is_common(word, lexicon) for word in words))
        self.top = len(words)

    def judge(self, guess: str, found: Collection[Word]) -> Ruling:
        """Every answer says what the guess is worth, since that guides the next one.

        >>> ValueHunt(100, Lexicon.from_words(["wizards"])).judge("Wizard", []).reason
        'wizard is worth 81: 19 too few'
        """
        word = read_letters(guess, "guess", limit=_LONGEST_GUESS)
        if not word:
            raise InputError("Type a word.", "guess")
        if word in found:
            return Ruling(word, False, f"you already have {word}")
        if word in self.playable:
            return Ruling(word, True, f"{word} is worth exactly {self.value}")
        if self.lexicon.is_filtered and self.lexicon.facts.is_offensive(word) and word not in self.lexicon:
            return Ruling("", False, "that word is hidden by the filter for offensive words")
        worth = word_value(word, self._values)
        if worth == self.value:
            return Ruling(word, False, f"{word} is worth {worth}, but is not in the word list")
        side = "few" if worth < self.value else "many"
        return Ruling(word, False, f"{word} is worth {worth}: {abs(worth - self.value)} too {side}")

    def score(self, found: Collection[Word]) -> int:
        return len(found)

    def missing(self, found: Collection[Word]) -> list[Word]:
        return [word for word in self._words if word not in found]


def new_hunt(dice: Dice, lexicon: Lexicon, difficulty: Difficulty, *, scale: str = "alphabet") -> ValueHunt:
    """A value that enough common words have."""
    for value in dice.shuffled(_HUNT_VALUES[scale][difficulty]):
        hunt = ValueHunt(value, lexicon, scale)
        if hunt.goal == HUNT_GOAL and value != 69:  # a class would snigger at that number
            return hunt
    raise InputError("Too few common words are in this word list for a new hunt.", "value")


def daily_hunt(day: date, lexicon: Lexicon) -> ValueHunt:
    return new_hunt(Dice("hunt", day), lexicon, MEDIUM)
