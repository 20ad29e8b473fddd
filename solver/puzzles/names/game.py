"""The word hunt: find words whose letters add up to one value."""

from collections.abc import Collection
from datetime import date

from solver.errors import InputError
from solver.letters import read_letters, scale_named, word_value
from solver.lexicon import Level, Lexicon
from solver.lexicon.facts import Facts
from solver.play.challenge import Ruling, Word, is_bonus
from solver.play.difficulty import EASY, HARD, MEDIUM, Difficulty
from solver.play.progress import Progress, towards
from solver.play.rounds import Round
from solver.play.saved import Record, game_kind
from solver.play.seeded_random import SeededRandom
from solver.puzzles.names.dollar_words import EXACT

HUNT_GOAL = 5
MONEY = {"pence": ("£", "p"), "cents": ("$", "¢")}
_SNIGGERED_AT = 69
_LONGEST_GUESS = 50
_HUNT_VALUES = {
    "alphabet": {EASY: range(25, 46), MEDIUM: range(50, 91), HARD: range(100, 141)},
    "scrabble": {EASY: range(5, 9), MEDIUM: range(10, 16), HARD: range(18, 25)},
}


# A daily asks for one of these values and one of these letters. The two counts share no factor, so the
# pairs come round only every 73 × 11 days.
_DAILY_VALUES = [value for value in range(40, 114) if value != _SNIGGERED_AT]
_DAILY_LETTERS = "eratnoisldc"


def amount(number: int, money: str = "") -> str:
    """A value as a plain number, or as "pence" or "cents".

    >>> amount(24), amount(24, "pence"), amount(100, "pence"), amount(119, "cents")
    ('24', '24p', '£1', '$1.19')
    """
    if not money:
        return str(number)
    large, small = MONEY[money]
    whole, rest = divmod(number, 100)
    if not whole:
        return f"{rest}{small}"
    return f"{large}{whole}.{rest:02}" if rest else f"{large}{whole}"


class ValueHunt:
    """Can you find words that are worth exactly this much and, if a `letter` is given, have that letter?"""

    unit = "word"
    longest_wins = False
    has_grid = False

    def __init__(
        self,
        value: int,
        lexicon: Lexicon,
        scale: str = "alphabet",
        letter: str = "",
        money: str = "",
        level: Level = Level.COMMON,
    ) -> None:
        self.value = value
        self.lexicon = lexicon
        self.scale = scale
        self.letter = letter
        self.money = money
        self.level = level
        self._values = scale_named(scale)
        words = [word for word in lexicon if letter in word and self.worth(word) == value]
        self.playable = frozenset(words)
        # Dollar words that a child knows come first, for hints and examples.
        self._words = sorted(
            filter(lexicon.may_ask, words),
            key=lambda word: (word not in EXACT, lexicon.commonness(word), len(word), word),
        )
        self.goal = min(HUNT_GOAL, sum(not is_bonus(word, self) for word in words))
        self.top = len(words)

    def worth(self, word: Word) -> int:
        return word_value(word, self._values)

    def working(self, word: Word) -> str:
        """The sum as a pupil would write it.

        >>> ValueHunt(100, Lexicon.from_words([])).working("cat")
        'c + a + t = 3 + 1 + 20 = 24'
        """
        values = " + ".join(str(self._values[letter]) for letter in word)
        return f"{' + '.join(word)} = {values} = {amount(self.worth(word), self.money)}"

    def judge(self, guess: str, found: Collection[Word]) -> Ruling:
        """Every answer says what the guess is worth, since that guides the next one.

        >>> ValueHunt(100, Lexicon.from_words(["wizards"])).judge("Wizard", []).reason
        'wizard is worth 81: 19 too few'
        """
        word, lexicon = read_letters(guess, "guess", limit=_LONGEST_GUESS), self.lexicon
        if not word:
            raise InputError("Type a word.", "guess")
        if lexicon.is_filtered and lexicon.facts.is_offensive(word) and word not in lexicon:
            return Ruling("", False, "that word is hidden by the filter for offensive words")
        if word in found:
            return Ruling(word, False, f"you already have {word}")
        worth, working = self.worth(word), self.working(word)
        shown = amount(worth, self.money)
        if worth != self.value:
            gap = amount(abs(worth - self.value), self.money)
            under, over = ("little", "much") if self.money else ("few", "many")
            reason = f"{word} is worth {shown}: {gap} too {under if worth < self.value else over}"
            return Ruling(word, False, reason, working, is_near_miss=lexicon.may_ask(word))
        if self.letter not in word:
            return Ruling(word, False, f"{word} is worth {shown}, but has no {self.letter.upper()}", working)
        if word in self.playable or (lexicon.level is not None and word in lexicon.at_level(Level.FULL)):
            return Ruling(word, True, f"{word} is worth exactly {shown}", working)
        return Ruling(word, False, f"{word} is worth {shown}, but is not in the word list", working)

    def score(self, found: Collection[Word]) -> int:
        return len(found)

    def missing(self, found: Collection[Word]) -> list[Word]:
        return [word for word in self._words if word not in found]

    def is_exhausted(self, found: Collection[Word]) -> bool:
        return not self.missing(found)


def new_hunt(
    random: SeededRandom, lexicon: Lexicon, difficulty: Difficulty, *, scale: str = "alphabet"
) -> ValueHunt:
    """A value that enough common words have."""
    for value in random.shuffled(_HUNT_VALUES[scale][difficulty]):
        hunt = ValueHunt(value, lexicon, scale)
        if hunt.goal == HUNT_GOAL and value != _SNIGGERED_AT:
            return hunt
    raise InputError("Too few common words are in this word list for a new hunt.", "value")


def daily_hunt(day: date) -> tuple[int, str]:
    """The day's value, and the letter that each word must have."""
    number = day.toordinal()
    values = SeededRandom("daily").shuffled(_DAILY_VALUES)
    return values[number % len(values)], _DAILY_LETTERS[number % len(_DAILY_LETTERS)]


def _saved_progress(game: Round, record: Record, _facts: Facts) -> Progress:
    return towards(len(game.found), record.goal, ValueHunt.unit)


GAMES = game_kind("hunt", Round, _saved_progress)
