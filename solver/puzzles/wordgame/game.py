"""The Word Game as a game: what counts, what is asked for, and what is still to find."""

from collections.abc import Collection, Sequence
from functools import cached_property

from solver.lexicon import Level, Lexicon
from solver.lexicon.facts import Facts
from solver.play.challenge import Ruling, Word, is_bonus
from solver.play.progress import Progress, towards
from solver.play.rounds import Round
from solver.play.saved import Record, game_kind
from solver.puzzles.wordgame.families import Matching
from solver.puzzles.wordgame.rules import Puzzle, Rule, Scoring, read_puzzle
from solver.puzzles.wordgame.solve import solve_puzzle


class WordGame:
    """Can you find N or more words in X? Words up to `level` make the goal, and any that we know counts."""

    has_grid = True

    def __init__(self, puzzle: Puzzle, lexicon: Lexicon, level: Level = Level.COMMON) -> None:
        self.puzzle = puzzle
        self.lexicon = lexicon
        self.level = level
        self.answer = solve_puzzle(puzzle, lexicon)
        self.scoring = puzzle.rules.scoring
        self.unit = _unit(puzzle)
        self.longest_wins = self.scoring is Scoring.LONGEST
        self.playable = frozenset(self.answer.playable)
        self.goal = self.score([word for word in self.playable if not is_bonus(word, self)])
        self.top = self.score(self.playable)

    def judge(self, guess: str, found: Collection[Word]) -> Ruling:
        verdict = self.answer.judge(guess, found)
        word, reason = verdict.word, verdict.reason
        is_unlisted = word and not (verdict.rule or word in self.playable or word in found)
        if is_unlisted and self._widest is not self:
            return self._widest.judge(guess, found)
        if verdict.rule is Rule.D_OR_S and verdict.rival not in found:  # the usual reason names that answer
            reason = f"{word} only adds {word[-1]} to another word"
        feat = ""
        if verdict.accepted and self.is_pangram(word) and word != self.puzzle.letters:
            feat = "Pangram!" if self.scoring is Scoring.POINTS else "Every letter!"
        return Ruling(word, verdict.accepted, reason, feat=feat)

    def score(self, found: Collection[Word]) -> int:
        return self.answer.score(found)

    def is_pangram(self, word: Word) -> bool:
        letters = self.puzzle.letters
        return len(word) >= len(letters) and set(word) == set(letters)

    def missing(self, found: Collection[Word]) -> list[Word]:
        words = [word for word in self._commonest_first if word not in found]
        if self.longest_wins:
            best = max(map(len, found), default=0)
            return [word for word in words if len(word) > best]
        if Rule.VERB_FORMS not in self.puzzle.rules.forbids:
            return words
        matching = Matching(self.lexicon.facts)
        for word in found:
            matching.add(word)
        return [word for word in words if matching.add(word)]

    def is_exhausted(self, found: Collection[Word]) -> bool:
        return self.score(found) >= self.goal and not self.missing(found) and not self._widest.missing(found)

    @cached_property
    def _widest(self) -> "WordGame":
        """The same puzzle with every word that we know. That list is a large download, so it comes late."""
        if self.lexicon.level in (None, Level.FULL):
            return self
        return WordGame(self.puzzle, self.lexicon.at_level(Level.FULL), self.level)

    @cached_property
    def _commonest_first(self) -> Sequence[Word]:
        """Within a level, a verb's listed form comes before its others, and long words before short."""
        listed = set(self.answer.words)
        return sorted(
            filter(self.lexicon.may_ask, self.answer.playable),
            key=lambda word: (self.lexicon.commonness(word), word not in listed, -len(word)),
        )


def _unit(puzzle: Puzzle) -> str:
    return "word" if puzzle.rules.scoring is Scoring.WORDS else "point"


def _saved_progress(game: Round, record: Record, facts: Facts) -> Progress:
    """A score depends only on the rules and the words found, so the puzzle is solved with no words at all."""
    fields = record.fields
    puzzle = read_puzzle(
        fields.get("letters", ""),
        rules=fields.get("rules", "classic"),
        allow=[fields.get("allow", "")],
        forbid=[fields.get("forbid", "")],
    )
    answer = solve_puzzle(puzzle, Lexicon.assemble(facts, own=[]))
    # To see whether a rare word is a form of some verb would take the full list, so it counts by itself.
    counts_verbs_once = puzzle.rules.scoring is Scoring.WORDS and Rule.VERB_FORMS in puzzle.rules.forbids
    rare = {word for word in game.found if counts_verbs_once and facts.level(word, Level.STANDARD) is None}
    return towards(answer.score(set(game.found) - rare) + len(rare), record.goal, _unit(puzzle))


GAMES = game_kind("wordgame", Round, _saved_progress)
