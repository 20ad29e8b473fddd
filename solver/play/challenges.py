"""The two games in which a player types words: what counts, what is asked for, and what is still to find."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Protocol

from solver.errors import InputError
from solver.letters import read_letters, scale_named, word_value
from solver.lexicon import Level, Lexicon
from solver.puzzles.wordgame.families import Seating, Word
from solver.puzzles.wordgame.rules import MAX_LETTERS, Puzzle, Rule, Scoring
from solver.puzzles.wordgame.solve import solve_puzzle
from solver.puzzles.wordgame.verdicts import HIDDEN, Verdict

HUNT_GOAL = 5


class Challenge(Protocol):
    """What a round needs to know about its puzzle."""

    lexicon: Lexicon
    scoring: Scoring
    playable: frozenset[Word]
    goal: int  # the score that is asked for, which common words alone can reach
    top: int  # the most that can be scored

    def judge(self, guess: str, found: Collection[Word]) -> Verdict: ...

    def score(self, found: Collection[Word]) -> int: ...

    def missing(self, found: Collection[Word]) -> list[Word]:
        """Words that could still be added, the commonest first."""


def is_common(word: Word, lexicon: Lexicon) -> bool:
    """Whether a player can fairly be asked for a word. Any other is a bonus."""
    return lexicon.commonness(word) <= Level.COMMON


def wanted(challenge: Challenge, found: Collection[Word]) -> list[Word]:
    """The common words that are still to be found."""
    return [word for word in challenge.missing(found) if is_common(word, challenge.lexicon)]


class WordGame:
    """Can you find N or more words in X?"""

    def __init__(self, puzzle: Puzzle, lexicon: Lexicon) -> None:
        self.puzzle = puzzle
        self.lexicon = lexicon
        self.answer = solve_puzzle(puzzle, lexicon)
        self.scoring = puzzle.rules.scoring
        self.playable = frozenset(self.answer.playable)
        self.goal = self.answer.top_score(level="common")
        self.top = self.answer.top_score()

    def judge(self, guess: str, found: Collection[Word]) -> Verdict:
        return self.answer.judge(guess, found)

    def score(self, found: Collection[Word]) -> int:
        return self.answer.score(found)

    def missing(self, found: Collection[Word]) -> list[Word]:
        words = [word for word in self._commonest_first if word not in found]
        if self.scoring is Scoring.LONGEST:
            best = self.score(found)
            return [word for word in words if len(word) > best]
        if Rule.VERB_FORMS not in self.puzzle.rules.forbids:
            return words
        seating = Seating(self.lexicon.facts)
        for word in found:
            seating.seat(word)
        return [word for word in words if seating.seat(word)]

    @cached_property
    def _commonest_first(self) -> Sequence[Word]:
        """Within a level, a verb's listed form comes before its others, and long words before short."""
        listed = set(self.answer.words)
        return sorted(
            self.answer.playable,
            key=lambda word: (self.lexicon.commonness(word), word not in listed, -len(word)),
        )


class ValueHunt:
    """Can you find words that are worth exactly this much?"""

    def __init__(self, value: int, lexicon: Lexicon, scale: str = "alphabet") -> None:
        self.value = value
        self.lexicon = lexicon
        self.scale = scale
        self.scoring = Scoring.WORDS
        self._values = scale_named(scale)
        words = [word for word in lexicon if word_value(word, self._values) == value]
        self._words = sorted(words, key=lambda word: (lexicon.commonness(word), len(word), word))
        self.playable = frozenset(words)
        self.goal = min(HUNT_GOAL, sum(is_common(word, lexicon) for word in words))
        self.top = len(words)

    def judge(self, guess: str, found: Collection[Word]) -> Verdict:
        """Every answer says what the guess is worth, since that guides the next one.

        >>> ValueHunt(100, Lexicon.from_words(["wizards"])).judge("Wizard", []).reason
        'wizard is worth 81: 19 too few'
        """
        word = read_letters(guess, "guess", limit=MAX_LETTERS)
        if not word:
            raise InputError("Type a word.", "guess")
        if word in found:
            return Verdict(word, False, f"you already have {word}", rival=word)
        if word in self.playable:
            return Verdict(word, True, f"{word} is worth exactly {self.value}")
        if self.lexicon.is_filtered and self.lexicon.facts.is_offensive(word) and word not in self.lexicon:
            return HIDDEN
        worth = word_value(word, self._values)
        if worth == self.value:
            return Verdict(word, False, f"{word} is worth {worth}, but is not in the word list")
        side = "few" if worth < self.value else "many"
        return Verdict(word, False, f"{word} is worth {worth}: {abs(worth - self.value)} too {side}")

    def score(self, found: Collection[Word]) -> int:
        return len(found)

    def missing(self, found: Collection[Word]) -> list[Word]:
        return [word for word in self._words if word not in found]
