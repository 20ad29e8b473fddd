"""How common a word is."""

from enum import IntEnum

from solver.errors import InputError
from solver.prose import listed


class Level(IntEnum):
    """The word lists from smallest to largest. Each holds all the words of those before it."""

    EVERYDAY = 0
    COMMON = 1
    STANDARD = 2
    FULL = 3

    def __str__(self) -> str:
        return self.name.lower()

    @classmethod
    def named(cls, name: str) -> "Level":
        """The level that an option or form field names."""
        try:
            return cls[name.strip().upper()]
        except KeyError:
            choices = listed(map(str, cls), "or")
            raise InputError(f"There is no word list called “{name}”. Choose {choices}.", "level") from None
