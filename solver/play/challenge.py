"""What a game in which the player types words must tell a round: what counts, and what is asked for."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from solver.lexicon import Level, Lexicon

Word = str


@dataclass(frozen=True)
class Ruling:
    """Whether a guess counts, and a sentence that says why."""

    word: Word
    accepted: bool
    reason: str
    working: str = ""  # the sum behind the reason
    feat: str = ""  # what makes the word worth a cheer: "Pangram!"
    is_near_miss: bool = False  # refused, but worth keeping in view


class Challenge(Protocol):
    """What a round needs to know about its puzzle."""

    lexicon: Lexicon
    level: Level  # of the words that are asked for; any other word that we know is a bonus
    unit: str  # what the score counts: "word" or "point"
    longest_wins: bool  # only the best word scores, not all of them together
    has_grid: bool  # whether the words are few enough for a count by first letter to be a hint
    playable: frozenset[Word]  # the lexicon's words that count; `judge` accepts rarer ones too
    goal: int  # the score that the words asked for reach

    def judge(self, guess: str, found: Collection[Word]) -> Ruling: ...

    def score(self, found: Collection[Word]) -> int: ...

    def missing(self, found: Collection[Word]) -> list[Word]:
        """Words that could still be added and are fit to show a class, the commonest first."""

    def is_exhausted(self, found: Collection[Word]) -> bool:
        """Whether no word is left that would add to the score."""


def is_common(word: Word, lexicon: Lexicon, level: Level = Level.COMMON) -> bool:
    """Whether a player can fairly be asked for a word. Any other is a bonus."""
    return lexicon.commonness(word) <= level and lexicon.may_ask(word)


def is_bonus(word: Word, challenge: Challenge) -> bool:
    return not is_common(word, challenge.lexicon, challenge.level)


def wanted(challenge: Challenge, found: Collection[Word]) -> list[Word]:
    """The words of the goal that are still to be found."""
    return [word for word in challenge.missing(found) if not is_bonus(word, challenge)]
