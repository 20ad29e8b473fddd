"""Strongest against Highest score, over 2,000 whole games of Scrabble with the full word list.

Each of 1,000 bags is played twice, with the sides swapped. The seeds are new on every run, and none was used
in learning. Highest score exchanges its whole rack when it has no play. A tie counts as half a win. The
margins are two standard errors, over the pairs of games. It uses every core.
"""

import secrets
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from math import sqrt
from statistics import fmean, stdev

from solver.lexicon import Lexicon
from solver.puzzles.board.editions import EDITIONS, RACK_SIZE
from solver.puzzles.board.rules import PASS, Move, State
from solver.puzzles.board.solve import legal_plays
from solver.puzzles.board.strength import Outlook
from tools.benchmarks._shared import table

SCRABBLE = EDITIONS["scrabble"]
BAGS = 1000


def run() -> str:
    seed = secrets.token_hex(4)
    with ProcessPoolExecutor() as pool:
        pairs = list(pool.map(margins, [f"{seed} {bag}" for bag in range(BAGS)], chunksize=10))
    return report(seed, pairs)


def margins(seed: str) -> list[int]:
    """Strongest's lead at the end, going first and then going second."""
    return [_margin(seed, seat) for seat in (0, 1)]


def report(seed: str, pairs: list[list[int]]) -> str:
    wins = [fmean(0.5 if lead == 0 else lead > 0 for lead in pair) for pair in pairs]
    leads = [fmean(pair) for pair in pairs]
    row = [
        f"{2 * len(pairs):,}, seed {seed}",
        f"{fmean(wins):.1%} ± {2 * stdev(wins) / sqrt(len(pairs)):.1%}",
        f"{fmean(leads):.0f} ± {2 * stdev(leads) / sqrt(len(pairs)):.0f} points",
    ]
    return table(["Games", "Strongest wins", "Mean lead"], [row])


@cache
def _lexicon() -> Lexicon:
    return Lexicon.builtin("full")


def _margin(seed: str, seat: int) -> int:
    state = State.new(SCRABBLE, seed, players=2)
    while not state.is_over:
        plays = legal_plays(state.board, state.rack, _lexicon(), SCRABBLE)
        if state.seat == seat:
            move = Move.of(Outlook(state.board, state.rack, SCRABBLE).strongest(plays), state.board)
        elif plays:
            move = Move.of(plays[0], state.board)
        else:
            move = Move(exchanged=state.rack) if len(state.bag) >= RACK_SIZE else PASS
        state = state.after(move)
    return state.final_scores[seat] - state.final_scores[1 - seat]
