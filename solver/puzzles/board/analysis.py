"""All that the page says of one position: its plays in order, and the best move."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.lexicon import Lexicon
from solver.puzzles.board.editions import Edition
from solver.puzzles.board.position import Board, Play
from solver.puzzles.board.solve import legal_plays
from solver.puzzles.board.strength import Exchange, Outlook


@dataclass(frozen=True)
class Analysis:
    plays: Sequence[Play]  # best first
    best: Play | Exchange | None
    outlook: Outlook | None  # None when only the score counts

    def merit(self, score: int, leave: str) -> int:
        """What moves are ranked by."""
        return score + (self.outlook.worth(leave) if self.outlook else 0)

    def shortfall(self, score: int, leave: str) -> int:
        """How far a move falls below the best. A word that the list lacks can make this negative."""
        return self.merit(self.best.score, self.best.leave) - self.merit(score, leave) if self.best else 0


def analyse(
    board: Board, rack: str, lexicon: Lexicon, edition: Edition, sort: str, players: int = 2
) -> Analysis:
    plays = legal_plays(board, rack, lexicon, edition)
    if sort == "score":
        return Analysis(plays, plays[0] if plays else None, None)
    outlook = Outlook(board, rack, edition, players)
    plays = outlook.ranked(plays)
    return Analysis(plays, outlook.strongest(plays[:1]), outlook)
