"""One player's round of finding words. Each move returns a new round."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from solver.lexicon.definitions import Definition
from solver.play.challenge import Challenge, Ruling, Word, wanted
from solver.play.clock import Clock, Limit, Moment
from solver.play.stage import Stage

# Each rank, and the percentage of the goal that earns it.
RANKS = {"Warming up": 0, "Good start": 10, "On a roll": 25, "Sharp": 50, "Brilliant": 75, "Genius": 100}
_STEM = 4  # a word that starts with this much of the answer would give it away


@dataclass(frozen=True)
class Hint:
    """A word that is being given away a little at a time: its clue, and how many of its letters."""

    word: Word
    clue: str
    letters: int


@dataclass(frozen=True)
class Round:
    found: tuple[Word, ...] = ()  # in the order of finding
    clock: Clock = field(default_factory=Clock)
    begun: bool = False
    over: bool = False
    order: str = ""  # of the tiles, once they have been shuffled
    grid: bool = False  # whether the first hint has been taken
    hints: tuple[Hint, ...] = ()
    hints_taken: int = 0

    @property
    def stage(self) -> Stage:
        if self.over:
            return Stage.OVER
        if not self.begun:
            return Stage.NEW
        return Stage.PAUSED if self.clock.since is None else Stage.PLAYING

    def at(self, now: Moment, limit: Limit) -> "Round":
        """The round as it stands at a moment: over, if the time has run out."""
        deadline = self.clock.deadline(limit)
        return self.finished(deadline) if deadline is not None and now >= deadline else self

    def started(self, now: Moment) -> "Round":
        """Start, or go on after a pause."""
        return self if self.over else replace(self, begun=True, clock=self.clock.started(now))

    def paused(self, now: Moment) -> "Round":
        return replace(self, clock=self.clock.stopped(now))

    def finished(self, now: Moment) -> "Round":
        return replace(self.paused(now), begun=True, over=True)

    def counted_in(self, challenge: Challenge) -> list[Word]:
        """The found words that count now. Others are kept, in case the player changes word list again."""
        return [word for word in self.found if word in challenge.playable]

    def guessed(self, guess: str, challenge: Challenge, now: Moment) -> tuple["Round", Ruling]:
        """Judge a guess. The first one starts the clock, and the last word there is ends the round."""
        if self.stage in (Stage.PAUSED, Stage.OVER):
            return self, Ruling("", False, f"the game is {self.stage}, so that guess was not counted")
        ruling = challenge.judge(guess, self.counted_in(challenge))
        after = self.started(now)
        if ruling.accepted:
            after = replace(after, found=(*self.found, ruling.word))
            if challenge.score(after.counted_in(challenge)) == challenge.top:
                after = after.finished(now)
        return after, ruling

    def open_hints(self, challenge: Challenge) -> list[Hint]:
        """The hints whose words would still add to the score."""
        found = self.counted_in(challenge)
        score = challenge.score(found)
        return [
            hint
            for hint in self.hints
            if hint.word in challenge.playable and challenge.score({*found, hint.word}) > score
        ]

    def hinted(self, challenge: Challenge, define: Callable[[Word], Definition], now: Moment) -> "Round":
        """Take the smallest hint left: the grid, then a word's definition, then its letters but the last."""
        words = wanted(challenge, self.counted_in(challenge))
        if self.stage in (Stage.PAUSED, Stage.OVER) or not words:
            return self
        after = replace(self.started(now), hints_taken=self.hints_taken + 1)
        if not self.grid:
            return replace(after, grid=True)
        hints = self.open_hints(challenge)
        if hints and hints[-1].letters < len(hints[-1].word) - 1:
            return replace(after, hints=(*hints[:-1], replace(hints[-1], letters=hints[-1].letters + 1)))
        fresh = [word for word in words if all(word != hint.word for hint in hints)]
        if not fresh:
            return self
        word = min(fresh, key=lambda word: (challenge.lexicon.commonness(word), len(word)))
        clue = clue_in(define(word))
        return replace(after, hints=(*hints, Hint(word, clue, letters=0 if clue else 1)))

    def merged(self, other: "Round") -> "Round":
        """Two copies of one round as one, with the words of both. It is over if either is."""
        ahead = max(self, other, key=lambda copy: (copy.over, copy.begun, len(copy.found), copy.hints_taken))
        return replace(ahead, found=tuple(dict.fromkeys([*self.found, *other.found])))


def rank(score: int, goal: int) -> str:
    """The name for how far a player has got.

    >>> rank(0, 40), rank(20, 40), rank(41, 40)
    ('Warming up', 'Sharp', 'Genius')
    """
    return [name for name, percent in RANKS.items() if score * 100 >= percent * max(goal, 1)][-1]


def clue_in(definition: Definition) -> str:
    """A word's first meaning, with the word and its relations blanked out; "" if it has none."""
    meanings = [(sense, "") for sense in definition.senses]
    meanings += [(sense, base.forms[0].description) for base in definition.bases for sense in base.senses]
    if not meanings:
        return ""
    sense, form = meanings[0]
    stems = [definition.word, *(base.word for base in definition.bases)]
    giveaway = "|".join(
        rf"\b{stem[:_STEM]}\w*|\w*{stem}\w*" if len(stem) > 2 else rf"\b{stem}\b" for stem in stems
    )
    gloss = re.sub(giveaway, "…", sense.gloss, flags=re.IGNORECASE)
    return f"({sense.part_of_speech}, {form}) {gloss}" if form else f"({sense.part_of_speech}) {gloss}"
