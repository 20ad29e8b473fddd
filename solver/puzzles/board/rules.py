"""The rules of a whole game: the bag, the racks, whose turn it is and the final count.

A move returns a new state. The bag's order follows from a seed, so a game is its seed and its moves.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from solver.errors import InputError
from solver.lexicon.queries import BLANK
from solver.play.seeded_random import SeededRandom
from solver.puzzles.board.editions import RACK_SIZE, Edition
from solver.puzzles.board.gcg import MAX_TURNS
from solver.puzzles.board.position import (
    ACROSS,
    CENTRE,
    DOWN,
    EMPTY,
    SQUARES,
    Board,
    Play,
    Square,
    Step,
    as_racked,
    line_through,
    without,
)
from solver.puzzles.board.position_checks import unseen_tiles
from solver.puzzles.board.scoring import play_of
from solver.puzzles.board.strength import Exchange

_ROUNDS_OF_PASSES = 2  # end the game

Seat = int  # a player's place in the order of play, from 0


@dataclass(frozen=True)
class Move:
    """Tiles to put on the board, or tiles to exchange. With neither, it is a pass."""

    tiles: tuple[tuple[Square, str], ...] = ()
    exchanged: str = ""

    @classmethod
    def of(cls, choice: Play | Exchange | None, board: Board) -> "Move":
        if isinstance(choice, Play):
            return cls(tuple(board.new_tiles(choice).items()))
        return cls(exchanged=choice.tiles if choice else "")


PASS = Move()


@dataclass(frozen=True)
class Turn:
    """A move that has been made."""

    seat: Seat
    rack: str  # before it
    move: Move
    play: Play | None

    @property
    def score(self) -> int:
        return self.play.score if self.play else 0


@dataclass(frozen=True)
class State:
    """A game between two moves. At a real board the tiles are not ours to deal: racks and bag are empty."""

    edition: Edition
    seed: str
    racks: tuple[str, ...]  # by seat
    bag: str  # in the order of drawing
    is_dealt: bool = True
    board: Board = Board()  # noqa: RUF009 (it is frozen)
    turns: tuple[Turn, ...] = ()

    @classmethod
    def new(cls, edition: Edition, seed: str, players: int, *, is_dealt: bool = True) -> "State":
        tiles = "".join(SeededRandom(seed).shuffled(Counter(edition.bag).elements())) if is_dealt else ""
        racks = tuple(tiles[seat * RACK_SIZE :][:RACK_SIZE] for seat in range(players))
        return cls(edition, seed, racks, tiles[players * RACK_SIZE :], is_dealt)

    @property
    def seat(self) -> Seat:
        """Whose turn it is."""
        return len(self.turns) % len(self.racks)

    @property
    def rack(self) -> str:
        return self.racks[self.seat]

    @property
    def is_over(self) -> bool:
        """Whether someone has gone out, or everyone has passed twice running."""
        passes = _ROUNDS_OF_PASSES * len(self.racks)
        all_passed = [turn.move for turn in self.turns[-passes:]] == [PASS] * passes
        return (self.is_dealt and (all_passed or "" in self.racks)) or len(self.turns) >= MAX_TURNS

    @property
    def scores(self) -> list[int]:
        """Each player's points from their plays."""
        seats = range(len(self.racks))
        return [sum(turn.score for turn in self.turns if turn.seat == seat) for seat in seats]

    @property
    def final_count(self) -> list[int]:
        """Each player loses the value of their tiles. One who alone has none gains what the others lose."""
        counts = [-self.edition.face_value(rack) for rack in self.racks]
        if self.racks.count("") == 1:
            counts[self.racks.index("")] = -sum(counts)
        return counts

    @property
    def final_scores(self) -> list[int]:
        return [score + count for score, count in zip(self.scores, self.final_count, strict=True)]

    def after(self, move: Move) -> "State":
        """The state once a move is made, or an InputError that says what forbids it. Words are not judged."""
        if self.is_over:
            raise InputError("The game is over.")
        tiles = dict(move.tiles)
        play = self.play_with(tiles) if tiles else None
        if move.exchanged and (tiles or len(self.bag) < RACK_SIZE):
            raise InputError(f"An exchange needs {RACK_SIZE} tiles in the bag.")
        self._check_supply(move.exchanged)
        used = move.exchanged or "".join(tiles.values())
        rack, bag = without(self.rack, used) + self.bag[: len(used)], self.bag[len(used) :]
        if move.exchanged:
            bag = "".join(SeededRandom(self.seed, len(self.turns)).shuffled(bag + move.exchanged))
        return replace(
            self,
            racks=(*self.racks[: self.seat], rack, *self.racks[self.seat + 1 :]),
            bag=bag,
            board=self.board.with_tiles(tiles),
            turns=(*self.turns, Turn(self.seat, self.rack, move, play)),
        )

    def play_with(self, tiles: Mapping[Square, str]) -> Play:
        """The play that these tiles would make, or an InputError that says why they make none."""
        if len(tiles) > RACK_SIZE:
            raise InputError(f"A play has {RACK_SIZE} tiles at most.")
        if not all(tile in self.edition.values for tile in tiles.values()):
            raise InputError("Choose the blank’s letter.")
        self._check_supply("".join(tiles.values()))
        return play_of(self.board, tiles, _direction(self.board, tiles), self.edition)

    def with_racks_left(self, racks: tuple[str, ...]) -> "State":
        """The end of a game on a real board, or an InputError if the players cannot hold these tiles."""
        if any(racks) and racks.count("") > 1:
            raise InputError("Only one player can have gone out. Type the tiles of all the others.")
        unplayed = unseen_tiles(self.board, "", self.edition)
        for tile in Counter("".join(racks)) - unplayed:
            name = "blank" if tile == BLANK else tile
            raise InputError(f"That is too many of the {name}: the board leaves {unplayed[tile] or 'none'}.")
        return replace(self, racks=racks)

    def _check_supply(self, tiles: str) -> None:
        supply = Counter(self.rack) if self.is_dealt else unseen_tiles(self.board, "", self.edition)
        for tile in Counter(map(as_racked, tiles)) - supply:
            if tile == BLANK:
                raise InputError("There is no blank left to play.")
            raise InputError(f"There is no {tile} left to play. Is it a blank?")


def _direction(board: Board, tiles: Mapping[Square, str]) -> Step:
    """The way that new tiles run, provided that they are placed as the rules require."""
    if any(square not in SQUARES or board.squares[square] != EMPTY for square in tiles):
        raise InputError("That square is taken.")
    after, first = board.with_tiles(tiles), min(tiles)
    steps = [step for step in (ACROSS, DOWN) if set(tiles) <= set(line_through(first, step))]
    if not steps:
        raise InputError("Put the tiles in one row or one column.")
    step = DOWN if len(steps) == 2 and len(after.word_through(first, ACROSS)) == 1 else steps[0]
    word = after.word_through(first, step)
    if max(tiles) not in word:
        raise InputError("Leave no gap in the word.")
    if not board.tiles:
        if CENTRE not in tiles:
            raise InputError("The first word must cover the centre.")
        if len(word) == 1:
            raise InputError("A word has two letters or more.")
        return step
    touched = {each for square in tiles for way in (ACROSS, DOWN) for each in after.word_through(square, way)}
    if touched <= set(tiles):
        raise InputError("The word must join a tile on the board.")
    return step
