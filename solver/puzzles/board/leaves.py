"""What the tiles kept after a turn, its leave, are worth in points on later turns.

The worth is a sum of learnt values: one for each tile, one for each pair of tiles, and one for the balance
of vowels and consonants. tools/learn_leaves.py finds them by self-play, and writes leave_values.py.
"""

from collections.abc import Mapping
from itertools import combinations
from math import fsum

from solver.lexicon.queries import BLANK
from solver.puzzles.board.leave_values import VALUES

LeaveValues = Mapping[str, float]  # by feature

LEARNT: LeaveValues = {name: float(value) for name, value in (item.split("=") for item in VALUES.split())}


def features(tiles: str) -> list[str]:
    """What matters about some tiles, which must be in order.

    >>> features("?QU")
    ['?', 'Q', 'U', '?Q', '?U', 'QU', '1v1c']
    """
    vowels = sum(map(tiles.count, "AEIOU"))
    consonants = len(tiles) - vowels - tiles.count(BLANK)
    balance = [f"{vowels}v{consonants}c"] if tiles else []
    return [*tiles, *map("".join, combinations(tiles, 2)), *balance]


def leave_worth(leave: str, values: LeaveValues = LEARNT) -> float:
    """The points that keeping these tiles gains over drawing a whole new rack."""
    # sum() rounds differently from Python 3.12 on, so the page and the command could disagree about a half.
    return fsum(values.get(feature, 0) for feature in features(leave))
