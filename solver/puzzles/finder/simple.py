"""The obvious way to find words: check each in turn. The tests hold the index to it."""

import re
from collections import Counter
from collections.abc import Iterable


def simple_find(
    words: Iterable[str], *, rack: str = "", pattern: str = "", include: str = "", exclude: str = ""
) -> list[str]:
    """The words that meet every condition given, A to Z. Everything must be in lower case.

    >>> simple_find(["quit", "quiz", "suit"], rack="ui?", pattern="q*", exclude="t")
    ['quiz']
    """
    fixed = fixed_letters(pattern)
    tiles = rack + fixed
    return sorted(
        word
        for word in words
        if (not rack or (rack_makes(tiles, word) and len(word) > len(fixed)))  # a play places a tile
        and (not pattern or re.fullmatch(as_regex(pattern), word))
        and Counter(include) <= Counter(word)
        and set(exclude).isdisjoint(word)
    )


def rack_makes(rack: str, word: str) -> bool:
    """Whether there is a blank for each letter of the word that the rack lacks."""
    return (Counter(word) - Counter(rack)).total() <= rack.count("?")


def fixed_letters(pattern: str) -> str:
    """A pattern's letters outside square brackets. They are on the board, so they cost the rack nothing."""
    return "".join(filter(str.isalpha, re.sub(r"\[.*?\]", "", pattern)))


def as_regex(pattern: str) -> str:
    """A pattern as a regular expression. Square brackets mean the same in both.

    >>> as_regex("q@[lm]*")
    'q[aeiou][lm].*'
    """
    return pattern.translate(str.maketrans({"?": ".", "*": ".*", "@": "[aeiou]", "#": "[^aeiou]"}))
