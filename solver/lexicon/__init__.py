"""Words, their index, and what is known about them."""

from solver.lexicon.levels import Level
from solver.lexicon.lexicon import Lexicon

__all__ = ["Level", "Lexicon"]
