"""The mistakes that learners make in the Word Game, each as code that makes it."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from math import perm, prod

from solver.code.judge.mistakes import Flaw, from_flaws
from solver.code.judge.tasks import Evidence, Input, Mistake, Remark

Flaws = Collection[Flaw]

ONE_SHORT = Flaw(
    "words too short",
    "words one letter too short are let in",
    "Check your comparison, and that a line end is not being counted as a letter.",
    is_common=True,
)
ONE_LONG = Flaw(
    "shortest words left out",
    "words of exactly the least length are left out",
    "`>` is not `>=`.",
    is_common=True,
)
ANY_LENGTH = Flaw(
    "length not checked", "words of any length count", "Leave out the short ones.", is_common=True
)
EXACT_LENGTH = Flaw(
    "only the shortest words", "only words of exactly the least length count", "Longer ones do too."
)
LENGTH_FLAWS = [ONE_SHORT, ONE_LONG, ANY_LENGTH, EXACT_LENGTH]
ALWAYS_4 = Flaw("length fixed at 4", "the least length is always 4", "Use `min_length`.")
FIRST_WORD = Flaw(
    "stops at the first word", "only the first word is looked at", "Is `return` inside the loop?"
)
SKIPPING = Flaw(
    "list changed during its loop",
    "words are removed from a list while a loop goes through it",
    "The loop then skips the next word. Build a new list.",
)

REUSED = Flaw(
    "letters reused",
    "a letter can be used any number of times",
    "It is not enough that a letter is there: count how many there are.",
    is_common=True,
)
ONCE_ONLY = Flaw("repeated letters lost", "no letter can be used twice", "If it is there twice, it can be.")
SAME_COUNT = Flaw(
    "counts must be equal", "a word must use every copy of its letters", "Having more than you need is fine."
)
ALL_LETTERS = Flaw("must use every letter", "a word must use all the letters", "Some may be left over.")
NOT_ALL_LETTERS = Flaw(
    "longest words left out",
    "words that use all the letters are left out",
    "`range` stops before its end, and `<` is not `<=`.",
    is_common=True,
)
IN_ORDER = Flaw(
    "letters kept in order",
    "the letters must stay in their order",
    "They may be rearranged: `combinations` does not do that, and `permutations` does.",
)
SIDE_BY_SIDE = Flaw(
    "word sought whole", "the word must be there in one piece", "The letters may be rearranged."
)
FIRST_LETTER = Flaw(
    "only the first letter", "only a word’s first letter is checked", "Is `return True` in the loop?"
)
LAST_LETTER = Flaw(
    "only the last letter", "only a word’s last letter decides", "One missing letter rules a word out."
)
SWAPPED = Flaw(
    "test the wrong way round", "the word must contain the letters", "It is the letters that make the word."
)
MAKING_FLAWS = [
    *(REUSED, ONCE_ONLY, SAME_COUNT, ALL_LETTERS, NOT_ALL_LETTERS),
    *(IN_ORDER, SIDE_BY_SIDE, FIRST_LETTER, LAST_LETTER, SWAPPED),
]

UNSORTED = Flaw("not sorted", "the words stay in the list’s order", "Sort them from A to Z.", is_common=True)
BY_LENGTH = Flaw("sorted by length", "short words come before long ones", "Sort them from A to Z only.")
LONGEST_FIRST = Flaw("sorted by length", "long words come before short ones", "Sort them from A to Z only.")
BACKWARDS = Flaw("sorted backwards", "the words go from Z to A", "Sort them from A to Z.")
REPEATS = Flaw(
    "words repeated",
    "a word is listed once for each way to pick its letters",
    "With a repeated letter, two orders can spell one word. A set keeps each only once.",
    is_common=True,
)
NO_SOURCE = Flaw(
    "source word left out", "the letters as given do not count as a word", "They do, if they are one."
)
FIRST_ONLY = Flaw(
    "stops at the first word", "it stops at the first word found", "Is `return` inside the loop?"
)
USED_UP = Flaw(
    "letters used up", "letters used for one word are gone for the next", "Take a fresh copy for each word."
)
LISTING_FLAWS = [UNSORTED, BY_LENGTH, LONGEST_FIRST, BACKWARDS, REPEATS, NO_SOURCE, FIRST_ONLY, USED_UP]

FIRST_LOST = Flaw("first line lost", "the file’s first word is skipped", "The file has no heading.")
LAST_LOST = Flaw("last line lost", "the file’s last word is skipped", "Check your slice or your range.")
WHOLE_TEXT = Flaw(
    "file not split",
    "orders are sought in the file’s whole text",
    "There they can be part of a longer word. Split the text into words first.",
)
READING_FLAWS = [FIRST_LOST, LAST_LOST, WHOLE_TEXT]

NO_RULE = Flaw("rule not applied", "the rule about s is not applied", "BATS is out if BAT is a word.")
ANY_STEM = Flaw(
    "stem not looked up", "every four-letter word that ends in s is out", "THIS stays: THI is no word."
)
ANY_PLURAL = Flaw(
    "long plurals left out", "longer words with an added s are out too", "The rule is for four letters."
)
ANY_ENDING = Flaw("ending not checked", "any added letter rules a word out", "Only an added s does.")
RULE_FLAWS = [NO_RULE, ANY_STEM, ANY_PLURAL, ANY_ENDING]


def long_words(flaws: Flaws, words: Sequence[str], min_length: int) -> list[str]:
    min_length = 4 if ALWAYS_4 in flaws else min_length
    if SKIPPING in flaws:
        words = list(words)
        for word in words:
            if len(word) < min_length:
                words.remove(word)
        return words
    least = 0 if ANY_LENGTH in flaws else min_length - (ONE_SHORT in flaws) + (ONE_LONG in flaws)
    return [word for word in words if len(word) == least or (len(word) > least and EXACT_LENGTH not in flaws)]


def can_make(flaws: Flaws, word: str, letters: str) -> bool:
    if SWAPPED in flaws:
        word, letters = letters, word
    if ALL_LETTERS in flaws and len(word) != len(letters):
        return False
    if NOT_ALL_LETTERS in flaws and len(word) >= len(letters):
        return False
    if SIDE_BY_SIDE in flaws:
        return word in letters
    if IN_ORDER in flaws:
        rest = iter(letters)
        return all(letter in rest for letter in word)

    def has_enough(letter: str) -> bool:
        need, have = word.count(letter), letters.count(letter)
        if REUSED in flaws:
            return have > 0
        return need == have if SAME_COUNT in flaws else need <= (min(have, 1) if ONCE_ONLY in flaws else have)

    return all(
        map(has_enough, word[:1] if FIRST_LETTER in flaws else word[-1:] if LAST_LETTER in flaws else word)
    )


def by_counting(flaws: Flaws, letters: str, words: Sequence[str], min_length: int = 4) -> list[str]:
    words = words[FIRST_LOST in flaws : len(words) - (LAST_LOST in flaws)]
    if WHOLE_TEXT in flaws:
        words = sorted(
            {word[start:end] for word in words for start, end in combinations(range(len(word) + 1), 2)}
        )
    found, left = [], letters
    for word in long_words(flaws, words, min_length):
        if can_make(flaws, word, left) and not (NO_SOURCE in flaws and word == letters):
            found += [word] * (_ways_to_pick(word, letters) if REPEATS in flaws else 1)
        if USED_UP in flaws:
            left = _less_start_of(word, left)
    if FIRST_ONLY in flaws:
        return found[:1]
    if UNSORTED not in flaws:
        found.sort(reverse=BACKWARDS in flaws)
    if BY_LENGTH in flaws or LONGEST_FIRST in flaws:
        found.sort(key=len, reverse=LONGEST_FIRST in flaws)
    return found


def _ways_to_pick(word: str, letters: str) -> int:
    return prod(perm(letters.count(letter), word.count(letter)) for letter in set(word))


def _less_start_of(word: str, letters: str) -> str:
    """The letters that are left after spelling as much of a word as they can."""
    for letter in word:
        if letter not in letters:
            break
        letters = letters.replace(letter, "", 1)
    return letters


def newspaper_words(flaws: Flaws, letters: str, words: Sequence[str]) -> list[str]:
    def is_out(word: str) -> bool:
        return (
            (len(word) == 4 or ANY_PLURAL in flaws)
            and (word[-1] == "s" or ANY_ENDING in flaws)
            and (word[:-1] in words or ANY_STEM in flaws)
        )

    return [word for word in by_counting(flaws, letters, words) if NO_RULE in flaws or not is_out(word)]


def _only_long_words(flaws: Flaws, words: Sequence[str], min_length: int) -> list[str] | None:
    if FIRST_WORD in flaws:
        return long_words(flaws, words[:1], min_length) if words else None
    return long_words(flaws, words, min_length)


def in_lengths(_evidence: Evidence) -> Iterator[Mistake]:
    return from_flaws(_only_long_words, [*LENGTH_FLAWS, ALWAYS_4, FIRST_WORD, SKIPPING], "list")


def in_making(_evidence: Evidence) -> Iterator[Mistake]:
    return from_flaws(can_make, MAKING_FLAWS)


def in_the_search(_evidence: Evidence) -> Iterator[Mistake]:
    return from_flaws(by_counting, [*LENGTH_FLAWS, ALWAYS_4, *MAKING_FLAWS, *LISTING_FLAWS], "list")


def in_the_program(_evidence: Evidence) -> Iterator[Mistake]:
    return from_flaws(by_counting, [*LENGTH_FLAWS, *MAKING_FLAWS, *LISTING_FLAWS, *READING_FLAWS], "list")


def in_the_rule(_evidence: Evidence) -> Iterator[Mistake]:
    return from_flaws(newspaper_words, [*RULE_FLAWS, *LENGTH_FLAWS, *MAKING_FLAWS, *LISTING_FLAWS], "list")


def about_a_search(failing: Input, evidence: Evidence) -> Remark | None:
    """Why a word does not belong in the answer, or what else the smallest failure shows."""
    letters, words, *least = failing

    def is_right(given: Input) -> bool:
        return given in evidence and _words_in(evidence[given]) == by_counting((), *given)

    got, wanted = _words_in(evidence[failing]), by_counting((), *failing)
    if got != wanted == sorted(got):
        return Remark("Sort the words from A to Z, once they have all been found.", UNSORTED.label)
    if len(words) > 1 and set(got) != set(wanted) and all(is_right((letters, (w,), *least)) for w in words):
        sentence = (
            "Your code is right about each of these words alone, so one is affecting another. Are letters "
            "used up, or is a list changed while a loop goes through it?"
        )
        return Remark(sentence, "one word affects the next")
    for word in (word for word in words if word in got):
        for letter in (letter for letter in word if word.count(letter) > letters.count(letter)):
            need, have = word.count(letter), letters.count(letter)
            sentence = f"`{word}` needs {need} of `{letter}`, and the letters have {have or 'none'}."
            return Remark(sentence, REUSED.label if have else "letters not checked")
    return None


def _words_in(answer: str | None) -> list[str]:
    return re.findall("[a-z]+", answer or "")
