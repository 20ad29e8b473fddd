"""Matching the names on work to those of a kept class."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from solver.code.marking.path_names import words_of

_MOST_WORDS = 8  # of one name


class ClassNames:
    """It finds a name in any order or case, as a user name, among other words, or by a part of it.

    >>> kept = ClassNames(["King, Ada", "Sam Lee", "Sam Roy"])
    >>> [kept.match([name]) for name in ("kingada", "aking", "Ada King - euler", "ada", "sam", "Sam King")]
    ['King, Ada', 'King, Ada', 'King, Ada', 'King, Ada', None, None]
    """

    def __init__(self, names: Sequence[str]) -> None:
        self._by_whole: dict[frozenset[str], set[str]] = defaultdict(set)
        self._by_short: dict[frozenset[str], set[str]] = defaultdict(set)
        for name in names:
            words = words_of(name)[:_MOST_WORDS]
            self._by_whole[frozenset(words)].add(name)
            for short in [*_parts(words), *(frozenset([it]) for it in _user_names(words))]:
                self._by_short[short].add(name)
        self._exact = {name.casefold(): name for name in names}

    def match(self, known_as: Iterable[str]) -> str | None:
        """The one name of the class that fits the first of these to fit any. None if two do."""
        for name in known_as:
            if fitting := self._fitting(name):
                return next(iter(fitting)) if len(fitting) == 1 else None
        return None

    def _fitting(self, name: str) -> set[str]:
        if name.casefold() in self._exact:
            return {self._exact[name.casefold()]}
        words = words_of(name)[:_MOST_WORDS]
        whole = frozenset(words)
        if not words:
            return set()
        if found := self._by_whole.get(whole) or self._by_short.get(whole):
            return found
        return {it for part in _parts(words) for it in self._by_whole.get(part, ())}


def _parts(words: Sequence[str]) -> Iterator[frozenset[str]]:
    for count in range(1, len(words)):
        yield from map(frozenset, combinations(words, count))


def _user_names(words: Sequence[str]) -> Iterator[str]:
    """What a school's systems make of a name, whichever way round it is written: kingada, aking, adak."""
    for cut in range(1, len(words)):
        start, end = "".join(words[:cut]), "".join(words[cut:])
        for one, other in ((start, end), (end, start)):
            yield from (one + other, one[0] + other, one + other[0])
