"""Agreement with puzzles that newspapers and others have published."""

import pytest

from solver.lexicon import Lexicon
from solver.puzzles.wordgame.solve import solve_wordgame
from tools.benchmarks.published import agreement, countdown_maxima, run


@pytest.mark.parametrize(
    ("rules", "level", "recall", "precision"),
    [
        ("syndicated", "standard", 0.98, 0.70),
        ("syndicated", "common", 0.88, 0.88),
        ("target", "standard", 0.98, 0.72),
        ("bee", "common", 0.89, 0.91),
        ("bee", "standard", 0.975, 0.67),
        ("bee", "full", 0.98, 0.43),
    ],
)
def test_recall_and_precision(cases, rules, level, recall, precision):
    result = agreement(rules, Lexicon.builtin(level), cases / "published")
    assert result.recall >= recall
    assert result.precision >= precision


def test_countdown_maxima(cases):
    assert countdown_maxima(Lexicon.builtin(), cases / "published") == [(8, 8), (6, 6), (7, 7)]


def test_manlier(cases):
    published = (cases / "published" / "manlier.txt").read_text().split()
    enable = Lexicon.from_words((cases / "lists" / "enable1.txt").read_text().split())
    assert list(solve_wordgame("manlier", enable, rules="plain").words) == published
    assert len(published) == 104


@pytest.mark.usefixtures("cases")
def test_the_table_has_a_row_for_each_kind_of_puzzle():
    rows = [line.split(" | ")[0] for line in run().splitlines() if line.startswith("| `")]
    assert rows == ["| `syndicated`", "| `target`", "| `bee`", "| `countdown`"]
