"""The score of one play, with its working."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import prod

from solver.puzzles.board.editions import RACK_SIZE, Edition, Premium
from solver.puzzles.board.position import Board, Play, Square, Step, crosswise


@dataclass(frozen=True)
class ScoredWord:
    """A word, with each tile's face value and the premium that it earns."""

    word: str
    values: tuple[int, ...]
    premiums: tuple[Premium, ...]

    @property
    def score(self) -> int:
        letters = sum(
            value * premium.letter for value, premium in zip(self.values, self.premiums, strict=True)
        )
        return letters * prod(premium.word for premium in self.premiums)


@dataclass(frozen=True)
class Working:
    words: tuple[ScoredWord, ...]  # the main word, then the cross words
    bingo: int

    @property
    def score(self) -> int:
        return sum(word.score for word in self.words) + self.bingo


def working(board: Board, tiles: Mapping[Square, str], step: Step, edition: Edition) -> Working:
    """How some new tiles in one line score. A premium counts only under a new tile, but in both its words."""
    after = board.with_tiles(tiles)
    words = (
        ScoredWord(
            after.text_of(run),
            tuple(edition.values[tile] for tile in after.text_of(run)),
            tuple(edition.premiums[square] if square in tiles else Premium() for square in run),
        )
        for run in _runs(after, tiles, step)
    )
    return Working(tuple(words), edition.bingo if len(tiles) == RACK_SIZE else 0)


def play_of(board: Board, tiles: Mapping[Square, str], step: Step, edition: Edition) -> Play:
    """The play that some new tiles in one line make."""
    after = board.with_tiles(tiles)
    run = after.word_through(min(tiles), step)
    return Play(working(board, tiles, step, edition).score, after.text_of(run), run.start, step)


def words_made(board: Board, play: Play) -> list[str]:
    """A play's main word and its cross words, in lower case."""
    tiles = board.new_tiles(play)
    after = board.with_tiles(tiles)
    return [after.text_of(run).lower() for run in _runs(after, tiles, play.step)]


def _runs(after: Board, tiles: Mapping[Square, str], step: Step) -> list[range]:
    runs = [after.word_through(min(tiles), step)]
    runs += [after.word_through(square, crosswise(step)) for square in tiles]
    return [run for run in runs if len(run) > 1]
