"""The obvious way to find phrase anagrams. The tests hold the fast search to it."""

from collections import Counter
from collections.abc import Iterator, Sequence


def simple_anagrams(letters: str, words: Sequence[str], max_words: int) -> Iterator[tuple[str, ...]]:
    """Backtracking: take a word that the letters make, then find the anagrams of the letters that are left.

    No word is followed by an earlier one of the list, so each set of words comes once.

    >>> list(simple_anagrams("dormitory", ["dirty", "dry", "moor", "room"], max_words=2))
    [('dirty', 'moor'), ('dirty', 'room')]
    """
    if not letters:
        yield ()
    elif max_words > 0:
        have = Counter(letters)
        usable = [word for word in words if Counter(word) <= have]
        for place, word in enumerate(usable):
            left = "".join((have - Counter(word)).elements())
            for rest in simple_anagrams(left, usable[place:], max_words - 1):
                yield (word, *rest)
