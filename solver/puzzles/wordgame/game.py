"""The Word Game as a game: what counts, what is asked for, and what is still to find."""

from collections.abc import Collection, Sequence
from functools import cached_property

from solver.lexicon import Lexicon
from solver.play.challenge import Ruling, Word
from solver.play.rounds import Round
from solver.puzzles.wordgame.families import Matching
from solver.puzzles.wordgame.rules import Puzzle, Rule, Scoring
from solver.puzzles.wordgame.solve import solve_puzzle

SavedGame = Round

_UNITS = {Scoring.WORDS: "word", Scoring.POINTS: "point", Scoring.LONGEST: "letter"}


class WordGame:
    """Can you find N or more words in X?"""

    def __init__(self, puzzle: Puzzle, lexicon: Lexicon) -> None:
        self.puzzle = puzzle
        self.lexicon = lexicon
        self.answer = solve_puzzle(puzzle, lexicon)
        self.scoring = puzzle.rules.scoring
        self.unit = _UNITS[self.scoring]
        self.longest_wins = self.scoring is Scoring.LONGEST
        self.playable = frozenset(self.answer.playable)
        self.goal = self.answer.top_score(level="common")
        self.top = self.answer.top_score()

    def judge(self, guess: str, found: Collection[Word]) -> Ruling:
        verdict = self.answer.judge(guess, found)
        return Ruling(verdict.word, verdict.accepted, verdict.reason)

    def score(self, found: Collection[Word]) -> int:
        return self.answer.score(found)

    def missing(self, found: Collection[Word]) -> list[Word]:
        words = [word for word in self._commonest_first if word not in found]
        if self.longest_wins:
            best = self.score(found)
            return [word for word in words if len(word) > best]
        if Rule.VERB_FORMS not in self.puzzle.rules.forbids:
            return words
        matching = Matching(self.lexicon.facts)
        for word in found:
            matching.add(word)
        return [word for word in words if matching.add(word)]

    @cached_property
    def _commonest_first(self) -> Sequence[Word]:
        """Within a level, a verb's listed form comes before its others, and long words before short."""
        listed = set(self.answer.words)
        return sorted(
            self.answer.playable,
            key=lambda word: (self.lexicon.commonness(word), word not in listed, -len(word)),
        )
