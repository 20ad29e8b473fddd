"""The lengths of a phrase's words, as a Jumble's last line gives them."""

import re
from collections.abc import Iterable, Iterator, Sequence

from solver.errors import InputError
from solver.letters import fold


def read_lengths(typed: str | Iterable[int]) -> tuple[int, ...]:
    """Lengths with commas, spaces or hyphens between them, and perhaps in brackets.

    >>> read_lengths("(1, 4-5)"), read_lengths([3, 5]), read_lengths("")
    ((1, 4, 5), (3, 5), ())
    """
    parts = re.findall(r"[^\s,.;/+()-]+", fold(typed)) if isinstance(typed, str) else list(map(str, typed))
    for part in parts:
        if not re.fullmatch("[1-9][0-9]?", part):
            raise InputError(f"“{part[:20]}” is not a word’s length. Give numbers, such as 3,5.", "lengths")
    return tuple(map(int, parts))


def orders_that_fit(
    words: Sequence[str], lengths: Sequence[int], start: tuple[int, ...] = ()
) -> Iterator[tuple[int, ...]]:
    """Each way to put the words in the order of the lengths, as their indexes.

    >>> list(orders_that_fit(["ate", "we", "all"], [2, 3, 3]))
    [(1, 0, 2), (1, 2, 0)]
    """
    if len(start) == len(lengths):
        yield start
        return
    for index, word in enumerate(words):
        if len(word) == lengths[len(start)] and index not in start:
            yield from orders_that_fit(words, lengths, (*start, index))


def in_order(phrase: str, lengths: Sequence[int]) -> str:
    """A phrase with its words in the order of the lengths."""
    words = phrase.split()
    return " ".join(words[index] for index in next(orders_that_fit(words, lengths)))
