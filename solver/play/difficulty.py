"""How hard a new puzzle is. Each puzzle says what the three mean for it."""

from enum import StrEnum


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


EASY, MEDIUM, HARD = Difficulty
