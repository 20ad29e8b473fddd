"""The two obvious ways to find the words in some letters.

They are too slow to use, but plainly right: the tests hold the index to them, and a lesson races them.
Letters and words must be plain a to z.
"""

from collections import Counter
from collections.abc import Container, Iterable
from itertools import permutations


def by_permutations(letters: str, words: Container[str], min_length: int = 1) -> list[str]:
    """Put the letters in every order and look each one up. Every extra letter multiplies the work.

    >>> by_permutations("tea", {"at", "eat", "tee"})
    ['at', 'eat']
    """
    found = set()  # step: start
    for length in range(min_length, len(letters) + 1):
        for order in permutations(letters, length):
            candidate = "".join(order)
            if candidate in words:  # step: try
                found.add(candidate)  # step: keep
    return sorted(found)  # step: done


def by_counting(letters: str, words: Iterable[str], min_length: int = 1) -> list[str]:
    """Go through the words and see if there are enough of each letter. The work is one check a word.

    >>> by_counting("tea", ["at", "eat", "tee"])
    ['at', 'eat']
    """
    have = Counter(letters)  # step: start
    found = []
    for word in words:
        missing = Counter(word) - have
        if not missing and len(word) >= min_length:  # step: try
            found.append(word)  # step: keep
    return sorted(found)  # step: done
