"""Ways to make a string or a tuple a little simpler. A task's `smaller` is built from these."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

Items = TypeVar("Items", str, tuple[str, ...])

_MOST_CUTS = 12  # of each length, so that a long input does not give thousands of candidates


def cuts(length: int) -> Iterator[tuple[int, int]]:
    """Stretches to remove from something of this length: halves, then quarters, down to single items.

    >>> list(cuts(4))
    [(0, 2), (2, 4), (0, 1), (1, 2), (2, 3), (3, 4)]
    """
    size = 1 << max(0, (length - 1).bit_length() - 1)
    while size:
        starts = range(0, length, size)
        for start in starts[:: 1 + len(starts) // (_MOST_CUTS + 1)]:
            yield start, min(start + size, length)
        size //= 2


def shorter(items: Items, least: int = 1) -> Iterator[Items]:
    """The items with a stretch removed, as long as `least` are left."""
    for start, end in cuts(len(items)):
        if len(items) - (end - start) >= least:
            yield items[:start] + items[end:]


def plainer(text: str, plain: Sequence[str]) -> Iterator[str]:
    """The text with one letter changed to a plain one that comes earlier in the alphabet.

    >>> list(plainer("B-C", "AB"))
    ['A-C', 'B-A', 'B-B']
    """
    for place, letter in enumerate(text[:_MOST_CUTS]):
        for other in plain:
            if other < letter:
                yield text[:place] + other + text[place + 1 :]


def each_changed(
    items: tuple[str, ...], changes: Callable[[str], Iterable[str]]
) -> Iterator[tuple[str, ...]]:
    """The items with one of them changed."""
    for place, item in enumerate(items[:_MOST_CUTS]):
        for changed in changes(item):
            yield (*items[:place], changed, *items[place + 1 :])
