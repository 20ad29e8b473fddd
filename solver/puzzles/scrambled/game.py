"""Scrambled Scrabble as a game: bank tiles go into the target's slots. Each move returns a new attempt."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from solver.letters import scale_named, word_value
from solver.lexicon.facts import Facts
from solver.play.progress import Progress
from solver.play.saved import Record, game_kind
from solver.play.stage import Stage
from solver.prose import counted
from solver.puzzles.scrambled.solve import CANNOT, GAP, Scrambled, first_clash, solve_scrambled

Place = int  # in the word, from 0

_UNDO_DEPTH = 100


@dataclass(frozen=True)
class Attempt:
    """The word as it stood after each move, the target first. A move that cannot be made changes nothing.

    Taking a tile back is a move of the game, not the page's undo, which would also take back a check.

    >>> from solver.puzzles.scrambled.solve import solve_scrambled
    >>> puzzle = solve_scrambled("a-eci-", "zyhdcb")
    >>> attempt = Attempt.of(puzzle).placed("z", puzzle).placed("h", puzzle)
    >>> attempt.word, attempt.value(puzzle), attempt.undone().word
    ('azecih', 52, 'azeci-')
    """

    history: tuple[str, ...]
    cursor: Place  # the slot that the next tile goes into
    over: bool = False
    claimed: bool = False  # that it cannot be done
    checks: int = 0  # how often a word was checked and was not the best

    @classmethod
    def of(cls, puzzle: Scrambled) -> "Attempt":
        return cls((puzzle.target,), max(0, puzzle.target.find(GAP)))

    @property
    def word(self) -> str:
        return self.history[-1]

    @property
    def stage(self) -> Stage:
        if self.over:
            return Stage.OVER
        return Stage.PLAYING if len(self.history) > 1 else Stage.NEW

    def fits(self, puzzle: Scrambled) -> bool:
        """Whether moves in this puzzle could have led here."""
        return (
            bool(self.history)
            and 0 <= self.cursor < len(puzzle.target)
            and all(_is_filling(word, puzzle) for word in self.history)
        )

    def in_hand(self, puzzle: Scrambled) -> Counter[str]:
        """The bank's letters that are not in a slot."""
        return Counter(puzzle.bank) - _tiles_in(self.word, puzzle)

    def value(self, puzzle: Scrambled) -> int:
        return word_value(self.word.replace(GAP, ""), scale_named(puzzle.scale))

    def clashes(self, puzzle: Scrambled) -> list[tuple[Place, Place]]:
        """Each pair of letters that cannot both stay, whatever fills the slots between them."""
        filled = [place for place, letter in enumerate(self.word) if letter != GAP]
        return [
            (left, right)
            for left, right in pairwise(filled)
            if first_clash(self.word[left : right + 1], puzzle.y_vowel)
        ]

    def is_complete(self, puzzle: Scrambled) -> bool:
        return GAP not in self.word and not self.clashes(puzzle)

    def is_won(self, puzzle: Scrambled) -> bool:
        return self.over and puzzle.value == (None if self.claimed else self.value(puzzle))

    def selected(self, place: Place, puzzle: Scrambled) -> "Attempt":
        return replace(self, cursor=place) if place in slots(puzzle) else self

    def stepped(self, step: int, puzzle: Scrambled) -> "Attempt":
        """Select the next slot (1) or the one before (-1), going round at the ends."""
        places = slots(puzzle)
        if self.cursor not in places:
            return self
        return replace(self, cursor=places[(places.index(self.cursor) + step) % len(places)])

    def placed(self, letter: str, puzzle: Scrambled) -> "Attempt":
        """Put a tile in the selected slot, in place of any that is there, and select the next empty slot."""
        after = self._with({self.cursor: letter}, puzzle)
        if after.word[self.cursor] != letter:
            return self
        empty = [place for place, held in enumerate(after.word) if held == GAP]
        later = [place for place in empty if place > self.cursor]
        return replace(after, cursor=[*later, *empty, self.cursor][0])

    def lifted(self, place: Place, puzzle: Scrambled) -> "Attempt":
        """Select a slot, and return its tile to the bank."""
        return self._with({place: GAP}, puzzle).selected(place, puzzle)

    def erased(self, puzzle: Scrambled) -> "Attempt":
        """Backspace: lift the selected tile, or else the nearest before it."""
        filled = [place for place in slots(puzzle) if place <= self.cursor and self.word[place] != GAP]
        return self.lifted(filled[-1], puzzle) if filled else self

    def swapped(self, one: Place, other: Place, puzzle: Scrambled) -> "Attempt":
        if not {one, other} <= set(slots(puzzle)):
            return self
        after = self._with({one: self.word[other], other: self.word[one]}, puzzle)
        return after.selected(after.word.find(GAP), puzzle)

    def undone(self) -> "Attempt":
        if self.over or len(self.history) == 1:
            return self
        before = self.history[-2]
        changed = [place for place, letter in enumerate(before) if letter != self.word[place]]
        return replace(self, history=self.history[:-1], cursor=[*changed, self.cursor][0])

    def checked(self, puzzle: Scrambled) -> "Attempt":
        """The best word wins at once. Any other complete word is only counted, so that play can go on."""
        if self.over or not self.is_complete(puzzle):
            return self
        is_best = self.value(puzzle) == puzzle.value
        return self.handed_in(puzzle) if is_best else replace(self, checks=self.checks + 1)

    def handed_in(self, puzzle: Scrambled) -> "Attempt":
        return replace(self, over=True) if self.is_complete(puzzle) else self

    def called_impossible(self) -> "Attempt":
        return self if self.over else replace(self, over=True, claimed=True)

    def merged(self, other: "Attempt") -> "Attempt | None":
        """Of two copies, the one that carries on from the other; None if they went different ways."""
        behind, ahead = sorted([self, other], key=lambda copy: (copy.over, len(copy.history)))
        follows = ahead.history[: len(behind.history)] == behind.history
        return ahead if behind == ahead or (follows and not behind.over) else None

    def _with(self, changes: dict[Place, str], puzzle: Scrambled) -> "Attempt":
        word = "".join(changes.get(place, letter) for place, letter in enumerate(self.word))
        if self.over or word == self.word or not _is_filling(word, puzzle):
            return self
        return replace(self, history=(*self.history[-_UNDO_DEPTH:], word))


def slots(puzzle: Scrambled) -> list[Place]:
    return [place for place, letter in enumerate(puzzle.target) if letter == GAP]


def _tiles_in(word: str, puzzle: Scrambled) -> Counter[str]:
    return Counter(word[place] for place in slots(puzzle) if word[place] != GAP)


def _is_filling(word: str, puzzle: Scrambled) -> bool:
    """Whether a word is the target with some of its slots filled from the bank."""
    return (
        len(word) == len(puzzle.target)
        and all(fixed in (GAP, letter) for fixed, letter in zip(puzzle.target, word, strict=True))
        and _tiles_in(word, puzzle) <= Counter(puzzle.bank)
    )


def progress_in(attempt: Attempt, puzzle: Scrambled) -> Progress:
    """A value would be a spoiler, and so would saying that there is none."""
    is_won = attempt.is_won(puzzle)
    status = "Solved" if is_won else "Not this time" if attempt.over else "Begun"
    summary = f"{status}, after {counted(attempt.checks, 'other word')}" if is_won and attempt.checks else ""
    answer = CANNOT if attempt.claimed else f"{attempt.word} = {attempt.value(puzzle)}"
    return Progress(status, float(is_won), summary, [answer], attempt.checks)


def _saved_progress(attempt: Attempt, record: Record, _facts: Facts) -> Progress:
    fields = record.fields
    puzzle = solve_scrambled(
        fields.get("target", ""),
        fields.get("bank", ""),
        y_vowel="y-vowel" in fields,
        scale=fields.get("scale", "alphabet"),
    )
    return progress_in(attempt, puzzle) if attempt.fits(puzzle) else Progress("Begun", 0)


GAMES = game_kind("scrambled", Attempt, _saved_progress)
