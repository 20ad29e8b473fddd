"""The obvious way to find what fits: check each answer in turn. The tests hold the solver to it."""

import re
from collections.abc import Iterable


def simple_fits(answers: Iterable[str], pattern: str, anagram: str = "") -> list[str]:
    """The answers that fit a pattern of letters, ? and spaces, and use exactly the letters of any anagram.

    >>> simple_fits(["ice cream", "Iceland", "icebreak"], "i?e?r?a?")
    ['ice cream', 'icebreak']
    >>> simple_fits(["ice cream", "Iceland", "icebreak"], "i?e ?r?a?")
    ['ice cream']
    """
    found = []
    for answer in answers:
        words = re.sub("[.']", "", answer.lower()).replace("-", " ")
        letters = words.replace(" ", "")
        compared = words if " " in pattern else letters  # a run of letters says nothing about breaks
        fits_pattern = re.fullmatch(pattern.replace("?", "[a-z]"), compared)
        if fits_pattern and (not anagram or sorted(letters) == sorted(anagram)):
            found.append(answer)
    return found
