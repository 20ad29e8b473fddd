"""The words that share the best value in Scrambled Scrabble: how many, and which.

Every best word uses the same *grades* of letter, such as "a consonant worth 4", as often as the greedy word
does. They differ in where each grade stands and, if letters can be worth the same, in which letter it is.
"""

import heapq
from collections import Counter
from collections.abc import Container, Iterator
from math import comb, factorial, prod

from solver.letters import scale_named, word_value
from solver.puzzles.scrambled.solve import (
    GAP,
    Kind,
    Scrambled,
    Shape,
    fill,
    kind_of,
    shapes_that_fit,
    shortage,
    split_bank,
)

KindAndValue = tuple[Kind, int]  # a letter's kind and value


def count_ties(answer: Scrambled) -> int:
    """How many different words have the best value. There can be far too many to list."""
    stock = Counter(answer.bank)
    total = 0
    for _, quota in _best_shapes(answer):
        gaps = Counter(kind for kind, _ in quota.elements())
        orders = prod(map(factorial, gaps.values())) // prod(map(factorial, quota.values()))
        spellings = (
            _count_strings(
                [stock[letter] for letter in stock if _kind_and_value(letter, answer) == grade], uses
            )
            for grade, uses in quota.items()
        )
        total += orders * prod(spellings)
    return total


def tied_words(answer: Scrambled) -> Iterator[str]:
    """The words that have the best value, A to Z, each made when it is asked for."""
    return heapq.merge(*(_fillings(answer, shape, quota) for shape, quota in _best_shapes(answer)))


def shown_ties(answer: Scrambled, hidden: Container[str]) -> Iterator[str]:
    """The best words that a filter lets through, A to Z."""
    return (word for word in tied_words(answer) if word not in hidden)


def shown_word(answer: Scrambled, hidden: Container[str]) -> str | None:
    """The answer's word or, if that is hidden, another as good. None if there is no other."""
    if answer.word is None or answer.word not in hidden:
        return answer.word
    return next(shown_ties(answer, hidden), None)


def _kind_and_value(letter: str, answer: Scrambled) -> KindAndValue:
    return kind_of(letter, answer.y_vowel), scale_named(answer.scale)[letter]


def _best_shapes(answer: Scrambled) -> Iterator[tuple[Shape, Counter[KindAndValue]]]:
    """Each shape that reaches the best value, with how often it places each grade."""
    target, values = answer.target, scale_named(answer.scale)
    piles = split_bank(answer.bank, values, answer.y_vowel)
    for shape in shapes_that_fit(target, answer.y_vowel):
        if shortage(target, shape, piles):
            continue
        word = fill(target, shape, piles)
        if word_value(word, values) == answer.value:
            placed = (letter for letter, slot in zip(word, target, strict=True) if slot == GAP)
            yield shape, Counter(_kind_and_value(letter, answer) for letter in placed)


def _count_strings(copies: list[int], length: int) -> int:
    """How many strings of this length can be spelt from letters with these numbers of copies."""
    ways = [1] + [0] * length  # ways[n]: strings of n letters, from the letters seen so far
    for most in copies:
        longer = [0] * (length + 1)
        for size, count in enumerate(ways):
            if count:
                for added in range(min(most, length - size) + 1):
                    longer[size + added] += count * comb(size + added, added)
        ways = longer
    return ways[length]


def _fillings(answer: Scrambled, shape: Shape, quota: Counter[KindAndValue]) -> Iterator[str]:
    """Backtracking: give each gap its next letter, and go back a gap when it has none left.

    It is a loop because recursion would overflow the stack on 1,024 gaps.
    """
    stock = Counter(answer.bank)
    grades = {letter: _kind_and_value(letter, answer) for letter in sorted(stock)}
    gaps = [place for place, letter in enumerate(answer.target) if letter == GAP]
    word = list(answer.target)

    def take(letter: str, copies: int) -> None:
        stock[letter] -= copies
        quota[grades[letter]] -= copies

    filled = 0
    while filled >= 0:
        if filled == len(gaps):
            yield "".join(word)
            filled -= 1
            continue
        place = gaps[filled]
        if word[place] != GAP:
            take(word[place], -1)
        later = (
            letter
            for letter, grade in grades.items()
            if letter > word[place] and grade[0] == shape[place] and stock[letter] and quota[grade]
        )
        word[place] = next(later, GAP)  # GAP sorts before "a", so an emptied gap starts again from "a"
        if word[place] == GAP:
            filled -= 1
        else:
            take(word[place], 1)
            filled += 1
