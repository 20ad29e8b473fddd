"""The strongest move: the one whose score, plus the worth of the tiles that it keeps, is highest."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from solver.puzzles.board.editions import RACK_SIZE, Edition
from solver.puzzles.board.leaves import LEARNT, LeaveValues, leave_worth
from solver.puzzles.board.position import Board, Play, in_order, without
from solver.puzzles.board.position_checks import unseen_tiles

SORTS = ("score", "strongest")
_COST_OF_STAYING_IN = 10  # with the bag empty, a player who does not go out gives the other one more turn


class Exchange(NamedTuple):
    tiles: str  # those that go back into the bag
    leave: str
    score: int = 0


class Outlook:
    """What one rack's leaves are worth in one position.

    >>> from solver.puzzles.board.editions import EDITIONS
    >>> outlook = Outlook(Board(), "?QSUUVW", EDITIONS["scrabble"])
    >>> outlook.worth("?S") > 0 > outlook.worth("UU")
    True
    """

    def __init__(
        self, board: Board, rack: str, edition: Edition, players: int = 2, values: LeaveValues = LEARNT
    ) -> None:
        self._rack, self._edition, self._values = in_order(rack), edition, values
        self._unseen = unseen_tiles(board, rack, edition)
        self.bag = max(0, self._unseen.total() - RACK_SIZE * (players - 1))
        self.worth = cache(self._worth)  # thousands of plays share at most 128 leaves

    def _worth(self, leave: str) -> int:
        if self.bag:
            return round(leave_worth(leave, self._values))
        # Nothing more is drawn. Tiles that are left at the end count against one player and for the other.
        if leave:
            return -2 * self._edition.face_value(leave) - _COST_OF_STAYING_IN
        return 2 * self._edition.face_value(self._unseen.elements())

    def strength(self, move: Play | Exchange) -> int:
        return move.score + self.worth(move.leave)

    def ranked(self, plays: Iterable[Play]) -> list[Play]:
        """Strongest first. Equals keep their order."""
        return sorted(plays, key=self.strength, reverse=True)

    def best_exchange(self) -> Exchange | None:
        """None unless the rack is full and the bag could fill it again."""
        if self.bag < RACK_SIZE or len(self._rack) < RACK_SIZE:
            return None
        leaves = ("".join(kept) for size in range(RACK_SIZE) for kept in combinations(self._rack, size))
        leave = max(leaves, key=self.worth)
        return Exchange(without(self._rack, leave), leave)

    def strongest(self, plays: Sequence[Play]) -> Play | Exchange | None:
        """The strongest of some plays or, if it is stronger still, an exchange."""
        exchange = self.best_exchange()
        moves: list[Play | Exchange] = [*plays, exchange] if exchange else [*plays]
        return max(moves, key=self.strength, default=None)

    def reason(self, leave: str) -> str:
        """What a move is worth besides its score, such as "keeps ERS, +14"."""
        worth = signed(self.worth(leave))
        if leave:
            return f"keeps {leave}, {worth}"
        return "keeps nothing" if self.bag else f"goes out, {worth}"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")
