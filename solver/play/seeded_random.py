"""Chance that can be repeated: the same seed gives the same results on every version of Python."""

from binascii import crc32
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class SeededRandom:
    """Uses `Random.random` alone, since `choice` and `shuffle` are free to change between versions.

    >>> "".join(SeededRandom("any", "seed").shuffled("abcdef"))
    'edbcfa'
    """

    def __init__(self, *seed: object) -> None:
        self._random = Random(crc32(" ".join(map(str, seed)).encode(errors="replace")))

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        return int(self._random.random() * limit)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random.random())
