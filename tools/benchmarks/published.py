"""How well the Word Game's lists agree with published puzzles.

Run it alone with `python3 -m tools.benchmarks.published`.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from solver.lexicon import Level, Lexicon
from solver.puzzles.wordgame.solve import solve_wordgame

PUBLISHED = Path(__file__).resolve().parents[3] / "shared" / "cases" / "published"

# rule set -> its file of puzzles with word lists
_FILES = {"syndicated": "word_game.json", "target": "target.json", "bee": "bee.json"}


@dataclass(frozen=True)
class Agreement:
    """Word counts, pooled over a set of puzzles."""

    published: int
    ours: int
    shared: int

    @property
    def recall(self) -> float:
        return self.shared / self.published

    @property
    def precision(self) -> float:
        return self.shared / self.ours


def agreement(rules: str, lexicon: Lexicon, folder: Path = PUBLISHED) -> Agreement:
    """Our lists beside the published ones, for every puzzle under a rule set."""
    published = ours = shared = 0
    for puzzle in _puzzles(folder / _FILES[rules]):
        words = solve_wordgame(puzzle["letters"], lexicon, rules=rules, centre=puzzle.get("centre")).words
        answers = set(puzzle["answers"])
        published += len(answers)
        ours += len(words)
        shared += len(answers.intersection(words))
    return Agreement(published, ours, shared)


def countdown_maxima(lexicon: Lexicon, folder: Path = PUBLISHED) -> list[tuple[int, int]]:
    """For each Countdown round, the length of the longest word as published and as we find it."""
    return [
        (puzzle["longest"], solve_wordgame(puzzle["letters"], lexicon, rules="countdown").top_score())
        for puzzle in _puzzles(folder / "countdown.json")
    ]


def run() -> str:
    """A Markdown table of recall and precision at each level."""
    if not PUBLISHED.is_dir():
        return "Skipped: the published puzzles (../shared/cases/published) are not beside this checkout."
    lexicons = [Lexicon.builtin(str(level)) for level in Level]
    rows = [["Rules", "Published", *map(str, Level)], ["---"] * (2 + len(Level))]
    for rules, name in _FILES.items():
        results = [agreement(rules, lexicon) for lexicon in lexicons]
        size = f"{len(_puzzles(PUBLISHED / name))} puzzles, {results[0].published} words"
        rows.append([f"`{rules}`", size, *(f"{each.recall:.3f}, {each.precision:.3f}" for each in results)])
    rounds = [countdown_maxima(lexicon) for lexicon in lexicons]
    matched = [f"{sum(theirs == ours for theirs, ours in maxima)} match" for maxima in rounds]
    rows.append(["`countdown`", f"{len(rounds[0])} longest lengths", *matched])
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return f"Each cell is recall, then precision.\n\n{table}"


def _puzzles(path: Path) -> list[dict[str, Any]]:
    puzzles: list[dict[str, Any]] = json.loads(path.read_text(encoding="utf-8"))
    return puzzles


if __name__ == "__main__":
    print(run())
