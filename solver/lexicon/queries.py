"""Racks and patterns: how they are typed, and what a pattern matches."""

import re
from dataclasses import dataclass
from itertools import groupby
from math import inf

from solver.errors import InputError
from solver.letters import ALPHABET, VOWELS, read_letters
from solver.lexicon.index import NO_WORDS, WordIndex, WordSet

MAX_RACK = 40
MAX_BLANKS = 4
MAX_PATTERN = 60

BLANK = "?"
ANY_RUN = "*"

Slot = str  # the letters that may stand in one place, or ANY_RUN

_WILDCARDS: dict[str, Slot] = {
    **dict.fromkeys("?._-", ALPHABET),
    "@": "".join(letter for letter in ALPHABET if letter in VOWELS),
    "#": "".join(letter for letter in ALPHABET if letter not in VOWELS),
    "*": ANY_RUN,
}


def read_rack(text: str) -> str:
    """A rack as typed, made plain: a to z, and ? for each blank, which may also be typed as _ or *.

    >>> read_rack("Retin _? ")
    'retin??'
    """
    if text.isascii() and text.isalpha() and len(text) <= MAX_RACK:  # the usual case, and much quicker
        return text.lower()
    rack = read_letters(text, "letters", also="?_*", limit=MAX_RACK).replace("_", BLANK).replace("*", BLANK)
    if (blanks := rack.count(BLANK)) > MAX_BLANKS:
        raise InputError(f"Too many blanks: there are {blanks}, and the limit is {MAX_BLANKS}.", "letters")
    return rack


@dataclass(frozen=True)
class Pattern:
    """The shape of a word. `spelt` numbers the slots that were given as a bare letter."""

    slots: tuple[Slot, ...]
    spelt: tuple[int, ...] = ()

    @property
    def fixed_letters(self) -> str:
        return "".join(self.slots[number] for number in self.spelt)

    @property
    def min_length(self) -> int:
        return len(self.slots) - self.slots.count(ANY_RUN)

    @property
    def max_length(self) -> float:
        return inf if ANY_RUN in self.slots else len(self.slots)

    def matches(self, index: WordIndex) -> WordSet:
        """The words of an index that have this shape.

        It is dynamic programming: all the lengths that a * could have are followed at once.
        """
        matched = {0: index.everything}  # matched[n]: the words whose first n letters fit the slots so far
        for slot in self.slots:
            if slot == ANY_RUN:
                so_far = NO_WORDS
                for n in range(min(matched, default=0), index.length + 1):
                    matched[n] = so_far = so_far | matched.get(n, NO_WORDS)
            else:
                matched = {
                    n + 1: words & index.having_at(n, slot)
                    for n, words in matched.items()
                    if words and n < index.length
                }
        return matched.get(index.length, NO_WORDS)

    def fixed_places(self, word: str) -> set[int]:
        """Where the fixed letters fall in a word of this shape, with each run as short as can be.

        >>> sorted(read_pattern("*a?a*").fixed_places("banana"))
        [1, 3]
        """
        places = set()
        place = 0
        for is_run, group in groupby(range(len(self.slots)), lambda number: self.slots[number] == ANY_RUN):
            if is_run:
                continue
            numbers = list(group)
            if numbers[-1] == len(self.slots) - 1:
                place = len(word) - len(numbers)
            while not all(word[place + n] in self.slots[number] for n, number in enumerate(numbers)):
                place += 1
            places |= {place + n for n, number in enumerate(numbers) if number in self.spelt}
            place += len(numbers)
        return places


def read_pattern(text: str) -> Pattern:
    """A pattern as typed: letters, ? (any letter), * (any run), @ (vowel), # (consonant), [abc] and [^abc].

    A dot, underscore or hyphen does for ?, and [a-e] is a range.

    >>> read_pattern("Q@[l-n]*")
    Pattern(slots=('q', 'aeiou', 'lmn', '*'), spelt=(0,))
    """
    plain = read_letters(text, "pattern", also="".join(_WILDCARDS) + "[^]", limit=MAX_PATTERN)
    parts = re.findall(r"\[[^\[\]]*\]|.", plain)
    slots = tuple(_read_slot(part, number) for number, part in enumerate(parts, start=1))
    return Pattern(slots, spelt=tuple(number for number, part in enumerate(parts) if part.isalpha()))


def _read_slot(part: str, number: int) -> Slot:
    if part.isalpha() or part in _WILDCARDS:
        return _WILDCARDS.get(part, part)
    place = f"“{part}” (place {number} of the pattern)"
    if len(part) == 1:
        fault = {"[": "has no “]” to close it", "]": "has no “[” to open it", "^": "belongs just after a “[”"}
        raise InputError(f"{place} {fault[part]}.", "pattern")
    negated = part.startswith("[^")
    inside = part[2:-1] if negated else part[1:-1]
    ranges = re.findall(r"([a-z])(?:-([a-z]))?|.", inside)
    if not ranges or any(not first or first > (last or first) for first, last in ranges):
        raise InputError(f"{place} should hold letters, as in [abc], [^abc] or [a-e].", "pattern")
    listed = {letter for first, last in ranges for letter in ALPHABET if first <= letter <= (last or first)}
    return "".join(letter for letter in ALPHABET if (letter in listed) != negated)
