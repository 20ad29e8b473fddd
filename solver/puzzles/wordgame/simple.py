"""The Word Game, the obvious ways: a whole program, and two ways to find the words.

It reads some letters and words.txt, and prints each word of four letters or more that the letters make.
Letters and words must be small ones from a to z. solve.py is far quicker, and applies all the rules.
"""

from collections.abc import Collection
from itertools import permutations


def by_permutations(letters: str, words: Collection[str], min_length: int = 1) -> list[str]:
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


def long_words(words: Collection[str], min_length: int) -> list[str]:
    """The words that have at least so many letters."""
    kept = []
    for word in words:
        if len(word) >= min_length:
            kept.append(word)
    return kept


def can_make(word: str, letters: str) -> bool:
    """Is each letter there as often as the word needs it?"""
    for letter in word:
        if word.count(letter) > letters.count(letter):
            return False
    return True


def by_counting(letters: str, words: Collection[str], min_length: int = 1) -> list[str]:
    """Go through the words and see if there are enough of each letter. The work is one check a word.

    >>> by_counting("tea", ["at", "eat", "tee"])
    ['at', 'eat']
    """
    found = []  # step: start
    for word in long_words(words, min_length):
        if can_make(word, letters):  # step: try
            found.append(word)  # step: keep
    return sorted(found)  # step: done


def main() -> None:
    letters = input()
    with open("words.txt") as file:
        words = file.read().split()
    for word in by_counting(letters, words, 4):
        print(word)


if __name__ == "__main__":
    main()
