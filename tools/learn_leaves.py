"""Learn what the tiles kept in Scrabble are worth, by self-play, and write leave_values.py.

Usage: python3 tools/learn_leaves.py [--games N] [--seed TEXT]

It starts from no knowledge, and the same seed gives the same values. Each round plays games with the values
so far, noting for every rack the best score that goes with each leave. Then, by value iteration:

1. A rack is as good as its strongest move. Fit that, by ridge regression, to the rack's features.
2. A leave is as good as the racks that it is likely to become. Fit that to the leave's features.

Fitting whole racks first learns from all seven tiles of every turn, and takes out the luck of the draw.
"""

import argparse
import random
import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from solver.lexicon import Lexicon  # noqa: E402
from solver.puzzles.board.editions import EDITIONS, RACK_SIZE  # noqa: E402
from solver.puzzles.board.leaves import LeaveValues, features, leave_worth  # noqa: E402
from solver.puzzles.board.position import in_order  # noqa: E402
from solver.puzzles.board.rules import Move, State  # noqa: E402
from solver.puzzles.board.solve import legal_plays  # noqa: E402
from solver.puzzles.board.strength import Outlook  # noqa: E402

OUTPUT = ROOT / "solver/puzzles/board/leave_values.py"
SCRABBLE = EDITIONS["scrabble"]
ROUNDS = (0.05, 0.15, 0.8)  # each one's share of the games: the first are played badly
ITERATIONS = 2  # in each round
SWEEPS = 12  # of coordinate descent, in each fit
PAIR_PENALTY = 80  # a pair must be seen about this often to earn half of its apparent value
LEAVES_FITTED = 20_000
DRAWS = 6  # for each of those leaves


class Choice(NamedTuple):
    """What one turn offered."""

    rack: str
    scores: dict[str, int]  # the best for each leave
    unseen: str


def self_play(seed: str, lexicon: Lexicon, values: LeaveValues) -> Iterator[Choice]:
    """The turns of one game, for as long as a leave is followed by a full draw."""
    state = State.new(SCRABBLE, seed, players=2)
    while len(state.bag) >= RACK_SIZE and not state.is_over:
        plays = legal_plays(state.board, state.rack, lexicon, SCRABBLE)
        outlook = Outlook(state.board, state.rack, SCRABBLE, values=values)
        scores = {play.leave: play.score for play in reversed(plays)}
        if exchange := outlook.best_exchange():
            scores.setdefault(exchange.leave, 0)
        yield Choice(in_order(state.rack), scores, state.bag + state.racks[1 - state.seat])
        state = state.after(Move.of(outlook.strongest(plays), state.board))


def fit(examples: Sequence[tuple[str, float]], penalty: float) -> LeaveValues:
    """Ridge regression of each target on its tiles' features, by coordinate descent."""
    rows_with: dict[str, Counter[int]] = defaultdict(Counter)
    for row, (tiles, _) in enumerate(examples):
        for feature in features(tiles):
            rows_with[feature][row] += 1
    errors = [target for _, target in examples]
    values = dict.fromkeys(sorted(rows_with, key=lambda feature: (len(feature) == 2, feature)), 0.0)
    for _ in range(SWEEPS):
        for feature, value in values.items():
            rows, ridge = rows_with[feature].items(), penalty if len(feature) == 2 else 2
            slope = sum(errors[row] * times for row, times in rows) - ridge * value
            change = slope / (sum(times * times for _, times in rows) + ridge)
            values[feature] += change
            for row, times in rows:
                errors[row] -= change * times
    return values


def improved(values: LeaveValues, choices: Sequence[Choice], chance: random.Random) -> LeaveValues:
    """One step of value iteration."""
    worth = cache(partial(leave_worth, values=values))
    best = [max(score + worth(leave) for leave, score in choice.scores.items()) for choice in choices]
    mean = fmean(best)
    racks = [(choice.rack, strength - mean) for choice, strength in zip(choices, best, strict=True)]
    rack_values = fit(racks, PAIR_PENALTY)

    def after_drawing(leave: str, unseen: str) -> float:
        drawn = (chance.sample(unseen, RACK_SIZE - len(leave)) for _ in range(DRAWS))
        return fmean(leave_worth(in_order([*leave, *tiles]), rack_values) for tiles in drawn)

    sample = chance.choices(choices, k=LEAVES_FITTED)
    new_rack = fmean(after_drawing("", choice.unseen) for choice in sample[: LEAVES_FITTED // 5])
    leaves = [(chance.choice(list(choice.scores)), choice.unseen) for choice in sample]
    return fit([(leave, after_drawing(leave, unseen) - new_rack) for leave, unseen in leaves], penalty=5)


def learn(games: int, seed: str, lexicon: Lexicon) -> LeaveValues:
    values: LeaveValues = {}
    choices: list[Choice] = []
    chance = random.Random(seed)
    for number, share in enumerate(ROUNDS):
        for game in range(round(games * share)):
            choices += self_play(f"{seed} {number} {game}", lexicon, values)
        for _ in range(ITERATIONS):
            values = improved(values, choices, chance)
        print(
            f"{len(choices):,} turns:",
            *(f"{tile} {values.get(tile, 0):+.1f}" for tile in "?SEUQ"),
            flush=True,
        )
    return values


def source(values: LeaveValues, command: str) -> str:
    items = [f"{feature}={value:.1f}" for feature, value in values.items() if round(value, 1)]
    table = textwrap.fill(" ".join(items), width=110, break_on_hyphens=False)
    return f'"""Written by `{command}`. leaves.py says what they mean."""\n\nVALUES = """\n{table}\n"""\n'


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--seed", default="learn")
    args = parser.parse_args()
    values = learn(args.games, args.seed, Lexicon.builtin("full"))
    command = f"tools/learn_leaves.py --games {args.games} --seed {args.seed}"
    OUTPUT.write_text(source(values, command), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
