"""Words, their index, and what is known about them."""

from solver.lexicon.levels import Level
from solver.lexicon.lexicon import (
    Lexicon,
    assemble,
    at_level,
    by_commonness,
    commonness,
    is_banned,
    is_filtered,
    level_of,
    search,
)

__all__ = [
    "Level",
    "Lexicon",
    "assemble",
    "at_level",
    "by_commonness",
    "commonness",
    "is_banned",
    "is_filtered",
    "level_of",
    "search",
]
