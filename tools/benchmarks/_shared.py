"""What the comparisons share: the word list, the queries, the peers, the clock and the table."""

import importlib
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from solver.letters import ALPHABET
from solver.lexicon import Lexicon

Result = TypeVar("Result")

ROOT = Path(__file__).resolve().parents[2]
SCRATCH_FOLDER = ROOT / "build" / "bench"  # git-ignored
WORD_COUNT = 170_000
KJXQZ_VERSION = "1.2.0"

_TILES_IN_A_BAG = [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1]  # a to z


class BenchmarkError(Exception):
    """A part cannot give a true figure: something is missing, or the contestants' answers differ."""


@cache
def word_list() -> list[str]:
    """The standard list, made up to a tournament list's size with a seeded draw from the full one."""
    standard = set(Lexicon.builtin("standard", unfiltered=True))
    rarer = [word for word in Lexicon.builtin("full", unfiltered=True) if word not in standard]
    return sorted([*standard, *random.Random(0).sample(rarer, WORD_COUNT - len(standard))])


def word_file() -> Path:
    """The word list as a file, a word a line."""
    SCRATCH_FOLDER.mkdir(parents=True, exist_ok=True)
    path = SCRATCH_FOLDER / "words.txt"
    path.write_text("\n".join(word_list()) + "\n", newline="\n")
    return path


def racks(count: int, size: int, blanks: int = 0) -> list[str]:
    """Seeded draws from a Scrabble bag. No two have the same letters, so no cache can answer."""
    draw = random.Random(size)
    drawn: dict[str, str] = {}
    while len(drawn) < count:
        tiles = draw.sample(ALPHABET, size, counts=_TILES_IN_A_BAG)
        drawn["".join(sorted(tiles))] = "".join(tiles) + "?" * blanks
    return list(drawn.values())


def kjxqz() -> ModuleType:
    """The PyPI package, installed on first use."""
    folder = SCRATCH_FOLDER / f"kjxqz-{KJXQZ_VERSION}"
    if not folder.is_dir():
        install([sys.executable, "-m", "pip", "install", "--target", str(folder), f"kjxqz=={KJXQZ_VERSION}"])
    sys.path.append(str(folder))
    return importlib.import_module("kjxqz")


def install(command: Sequence[str]) -> None:
    """Run a package manager, quietly unless it fails."""
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise BenchmarkError(f"Could not install {command[-1]}:\n{done.stderr}")


def timed(work: Callable[..., Result], *arguments: object) -> tuple[float, Result]:
    """The CPU milliseconds that a call takes, which other programs hardly affect, and its result."""
    start = time.process_time()
    result = work(*arguments)
    return (time.process_time() - start) * 1000, result


def check_agreement(query: str, ours: Iterable[str], theirs: Iterable[str]) -> None:
    """Refuse to compare the speeds of different answers."""
    ours, theirs = sorted(ours), sorted(theirs)
    if ours != theirs:
        odd = sorted(set(ours) ^ set(theirs))[:5]
        raise BenchmarkError(f"The answers for {query} differ: {len(ours)} against {len(theirs)}, in {odd}.")


@dataclass(frozen=True)
class Race:
    """A row of a comparison. Times are in milliseconds."""

    work: str
    results: float
    ours: float
    theirs: float


def race_table(peer: str, races: Iterable[Race]) -> str:
    """A comparison as a Markdown table."""
    rows = [
        [
            race.work,
            f"{race.results:,.0f}",
            milliseconds(race.ours),
            milliseconds(race.theirs),
            f"{race.theirs / race.ours:.1f}×",
        ]
        for race in races
    ]
    return table(["Work", "Results", "Letterbench", peer, "Faster by"], rows)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A Markdown table."""
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])


def milliseconds(duration: float) -> str:
    """A time to about three figures."""
    return f"{duration:,.0f} ms" if duration >= 100 else f"{duration:.3g} ms"
