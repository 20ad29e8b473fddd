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


class Challenge(Protocol):
    """What a round needs to know about its puzzle."""

    lexicon: Lexicon
    unit: str  # what the score counts: "word", "point" or "letter"
    longest_wins: bool  # only the best word scores, not all of them together
    playable: frozenset[Word]
    goal: int  # the score that is asked for, which common words alone can reach
    top: int  # the most that can be scored

    def judge(self, guess: str, found: Collection[Word]) -> Ruling: ...

    def score(self, found: Collection[Word]) -> int: ...

    def missing(self, found: Collection[Word]) -> list[Word]:
        """Words that could still be added, the commonest first."""


def is_common(word: Word, lexicon: Lexicon) -> bool:
    """Whether a player can fairly be asked for a word. Any other is a bonus."""
    return lexicon.commonness(word) <= Level.COMMON


def wanted(challenge: Challenge, found: Collection[Word]) -> list[Word]:
    """The common words that are still to be found."""
    return [word for word in challenge.missing(found) if is_common(word, challenge.lexicon)]
