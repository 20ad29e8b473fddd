"""One player's round of finding words. Each move returns a new round."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import ceil

from solver.lexicon.definitions import Definition
from solver.play.challenge import Challenge, Ruling, Word, wanted
from solver.play.clock import Clock, Limit, Timestamp
from solver.play.hints import Hint, clue_in
from solver.play.stage import Stage

# Each rank, and the percentage of the goal that earns it.
RANKS = {"Warming up": 0, "Good start": 10, "On a roll": 25, "Sharp": 50, "Brilliant": 75, "Genius": 100}
_MISSES_KEPT = 40
_HINT_CHOICE = 30  # a hint gives the easiest of this many words, from the front of the challenge's list


@dataclass(frozen=True)
class Round:
    found: tuple[Word, ...] = ()  # in the order of finding; a word stays, however the lists change
    clock: Clock = field(default_factory=Clock)
    begun: bool = False
    over: bool = False
    order: str = ""  # of the tiles, once they have been shuffled
    grid: bool = False  # whether the first hint has been taken
    hints: tuple[Hint, ...] = ()
    hints_taken: int = 0
    misses: tuple[Word, ...] = ()  # the latest near misses, in the order of guessing

    @property
    def stage(self) -> Stage:
        if self.over:
            return Stage.OVER
        if not self.begun:
            return Stage.NEW
        return Stage.PAUSED if self.clock.since is None else Stage.PLAYING

    def at(self, now: Timestamp, limit: Limit) -> "Round":
        """The round as it stands at a moment: over, if the time has run out."""
        deadline = self.clock.deadline(limit)
        return self.finished(deadline) if deadline is not None and now >= deadline else self

    def started(self, now: Timestamp) -> "Round":
        """Start, or go on after a pause."""
        return self if self.over else replace(self, begun=True, clock=self.clock.started(now))

    def paused(self, now: Timestamp) -> "Round":
        return replace(self, clock=self.clock.stopped(now))

    def finished(self, now: Timestamp) -> "Round":
        return replace(self.paused(now), begun=True, over=True)

    @property
    def is_sound(self) -> bool:
        """Whether its words are plain a to z, as play always leaves them."""
        words = [*self.found, *self.misses, *(hint.word for hint in self.hints)]
        return all(word.isascii() and word.isalpha() and word.islower() for word in words)

    def guessed(self, guess: str, challenge: Challenge, now: Timestamp) -> tuple["Round", Ruling]:
        """Judge a guess. The last word there is ends the round."""
        if self.stage in (Stage.PAUSED, Stage.OVER):
            return self, Ruling("", False, f"the game is {self.stage}, so that guess was not counted")
        ruling = challenge.judge(guess, self.found)
        after = self.started(now)
        if ruling.is_near_miss:
            others = [word for word in self.misses if word != ruling.word]
            after = replace(after, misses=(*others, ruling.word)[-_MISSES_KEPT:])
        if ruling.accepted:
            after = replace(after, found=(*self.found, ruling.word))
            if challenge.is_exhausted(after.found):
                after = after.finished(now)
        return after, ruling

    def open_hints(self, challenge: Challenge) -> list[Hint]:
        """The hints whose words would still add to the score."""
        hints = [
            hint
            for hint in self.hints
            if hint.word in challenge.playable and challenge.lexicon.may_ask(hint.word)
        ]
        score = challenge.score(self.found)
        return [hint for hint in hints if challenge.score({*self.found, hint.word}) > score]

    def hinted(
        self,
        challenge: Challenge,
        define: Callable[[Word], Definition],
        now: Timestamp,
        most_letters: int | None = None,
    ) -> "Round":
        """Take the smallest hint left: the grid, then a word's definition, then its letters but the last."""
        words, lexicon = wanted(challenge, self.found), challenge.lexicon
        if self.stage in (Stage.PAUSED, Stage.OVER) or not words:
            return self
        after = replace(self.started(now), hints_taken=self.hints_taken + 1)
        if challenge.has_grid and not self.grid:
            return replace(after, grid=True)
        hints = self.open_hints(challenge)
        if hints and (further := hints[-1].advanced(lexicon, most_letters)):
            return replace(after, hints=(*hints[:-1], further))
        fresh = [word for word in words if all(word != hint.word for hint in hints)]
        if not fresh:
            return self
        word = min(fresh[:_HINT_CHOICE], key=lambda word: (lexicon.commonness(word), len(word)))
        hint = Hint(word, clue_in(define(word), lexicon), letters=0)
        return replace(after, hints=(*hints, hint if hint.clue else hint.advanced(lexicon) or hint))

    def merged(self, other: "Round") -> "Round":
        """This round with the words of another copy too. Once it has begun, its clock is left alone."""
        base = self if self.begun else other
        found = tuple(dict.fromkeys([*self.found, *other.found]))
        return replace(base, found=found, hints_taken=max(self.hints_taken, other.hints_taken))


def rank(score: int, goal: int) -> str:
    """The name for how far a player has got.

    >>> rank(0, 40), rank(20, 40), rank(41, 40)
    ('Warming up', 'Sharp', 'Genius')
    """
    return [name for name, percent in RANKS.items() if score * 100 >= percent * max(goal, 1)][-1]


def rank_scores(goal: int) -> list[int]:
    """The scores at which the rank changes.

    >>> rank_scores(40), rank_scores(3)
    ([4, 10, 20, 30, 40], [1, 2, 3])
    """
    return sorted({ceil(percent * max(goal, 1) / 100) for percent in RANKS.values() if percent})


def next_rank(score: int, goal: int) -> tuple[str, int] | None:
    """The rank above a score, and how much more it takes; None at the top.

    >>> next_rank(7, 12)
    ('Brilliant', 2)
    """
    needed = next((each for each in rank_scores(goal) if each > score), None)
    return None if needed is None else (rank(needed, goal), needed - score)
