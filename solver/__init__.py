"""Letterbench: solve, play and understand letter puzzles.

The names in `__all__` are the public interface, and keep working in later releases. Everything else, the
modules of this package included, is private and may change.

>>> from solver import solve_scrambled
>>> solve_scrambled("a-eci-", "zyhdcb").value
69
"""

import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Letterbench needs Python 3.11 or later, but this is Python {sys.version.split()[0]}.")


def _set_up_clone() -> None:
    """Let a clone run with nothing installed: it fetches each dependency when that is first imported."""
    from solver.dependencies import PinnedFinder

    sys.meta_path.insert(0, PinnedFinder())


if (Path(__file__).parents[1] / "pyscript.toml").is_file():
    _set_up_clone()

__all__ = [
    "InputError",
    "Lexicon",
    "anagrams",
    "find_plays",
    "find_words",
    "read_names",
    "read_words",
    "score_names",
    "solve_crossword",
    "solve_scrambled",
    "solve_wordgame",
]

if TYPE_CHECKING:
    from solver.errors import InputError
    from solver.lexicon import Lexicon
    from solver.lists import read_names, read_words
    from solver.puzzles.anagram.solve import anagrams
    from solver.puzzles.board.solve import find_plays
    from solver.puzzles.crossword.solve import solve_crossword
    from solver.puzzles.finder.solve import find_words
    from solver.puzzles.names.solve import score_names
    from solver.puzzles.scrambled.solve import solve_scrambled
    from solver.puzzles.wordgame.solve import solve_wordgame
else:
    _HOMES = {
        "InputError": "errors",
        "Lexicon": "lexicon",
        "anagrams": "puzzles.anagram.solve",
        "find_plays": "puzzles.board.solve",
        "find_words": "puzzles.finder.solve",
        "read_names": "lists",
        "read_words": "lists",
        "score_names": "puzzles.names.solve",
        "solve_crossword": "puzzles.crossword.solve",
        "solve_scrambled": "puzzles.scrambled.solve",
        "solve_wordgame": "puzzles.wordgame.solve",
    }

    def __getattr__(name: str) -> object:
        """Import each name on first use, so that the page starts with only the puzzle that it is showing."""
        if name not in _HOMES:
            raise AttributeError(f"module 'solver' has no attribute {name!r}")
        return getattr(import_module(f"solver.{_HOMES[name]}"), name)

    def __dir__() -> "list[str]":
        return __all__
