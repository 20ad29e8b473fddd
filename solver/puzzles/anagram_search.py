"""The search for phrase anagrams.

A bag of letters is packed into one integer, its code, with a few bits for each letter's count. Taking a word
out of the bag is then a subtraction, and the task becomes: find n codes that add up to the phrase's code.
Choosing codes from greatest to least gives each set once. The greatest of n lies between the total over n
and the total, which is one slice of a sorted list; and as the rarest letters have the highest bits, the
slice holds little but the words that use up the most awkward letter. The last word is simply looked up.
"""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import log

from solver.lexicon import Level, Lexicon, commonness, search

Code = int  # a bag of letters
Spellings = dict[Code, list[str]]  # the words that each bag spells
Batch = list[str]  # the phrases found in a few milliseconds: perhaps none
Effort = int  # counted in codes looked at, not in seconds, so that every machine gives the same order

_BATCH_EFFORT = 60_000
_STEP_EFFORT = 60  # what it costs to follow up one choice of word
_WORD_EFFORT = 25  # what it costs to go through one word's letters
_PATIENCE = 40  # batches
_REMEMBERED_SPLITS = 1024

# Roughly how many of every thousand letters in a dictionary each letter is, commonest first.
_SHARES = {
    "e": 115, "s": 90, "i": 85, "a": 78, "r": 72, "n": 69, "t": 68, "o": 61, "l": 52, "c": 40, "d": 39,
    "u": 33, "g": 30, "p": 29, "m": 27, "h": 22, "b": 19, "y": 16, "f": 14, "v": 10, "k": 9, "w": 9, "z": 4,
    "x": 3, "j": 2, "q": 2,
}  # fmt: skip


class _Packing:
    """How to pack any bag of a phrase's letters into an integer.

    Above each count is a spare bit, its guard. With all the guards set, subtracting more of a letter than
    there is borrows from its guard, so one subtraction checks all the letters.
    """

    def __init__(self, letters: str) -> None:
        self._units: dict[str, Code] = {}
        self._guards = 0
        for letter in _SHARES:
            if letter in letters:
                self._units[letter] = 1 << self._guards.bit_length()
                self._guards |= self._units[letter] << letters.count(letter).bit_length()

    def code(self, letters: str) -> Code:
        return sum(map(self._units.__getitem__, letters))

    def within(self, bag: Code, codes: Iterable[Code]) -> list[Code]:
        """The codes whose letters are all in the bag."""
        guards = self._guards
        guarded = bag | guards
        return [code for code in codes if (guarded - code) & guards == guards]

    def surplus(self, bag: Code, size: int) -> dict[str, float]:
        """How much more of each of its letters a bag has than English would: below 0 if it has less."""
        surplus = {}
        for letter, unit in reversed(self._units.items()):
            count, bag = divmod(bag, unit)
            if count:
                surplus[letter] = log(count / size * 1000 / _SHARES[letter])
        return surplus


@dataclass(frozen=True)
class _Stock:
    """The words for the phrases whose rarest word is at one level."""

    rare: Spellings  # at that level
    commoner: Spellings
    either: Spellings


class Search:
    """One search for the anagrams of some letters: first `stock_up`, then read the `phrases`."""

    def __init__(self, letters: str) -> None:
        self._letters = letters
        self._packing = _Packing(letters)
        self._stocks: list[_Stock] = []
        self._known: Container[Code] = ()
        self._codes: list[Code] = []
        self._longest = 0
        # Each level's pass meets the same leftovers as the one before.
        self._splits = lru_cache(_REMEMBERED_SPLITS)(self._find_splits)

    def stock_up(self, lexicon: Lexicon, min_length: int, excluded: Container[str]) -> Iterator[Batch]:
        """Gather the words that can take part, pausing now and then with an empty batch."""
        by_level: dict[Level, Spellings] = {level: {} for level in Level}
        for length in range(min_length, len(self._letters) + 1):
            words = search(lexicon, rack=self._letters, min_length=length, max_length=length)
            for number, word in enumerate(words):
                if number % (_BATCH_EFFORT // _WORD_EFFORT) == 0:
                    yield []
                if word not in excluded:
                    by_level[commonness(lexicon, word)].setdefault(self._packing.code(word), []).append(word)
                    self._longest = length
        commoner: Spellings = {}
        for rare in filter(None, by_level.values()):
            either = (
                commoner | rare | {code: commoner[code] + rare[code] for code in rare if code in commoner}
            )
            self._stocks.append(_Stock(rare, commoner, either))
            commoner = either
            yield []
        self._known, self._codes = commoner, sorted(commoner)

    def phrases(self, start: str, max_words: int) -> Iterator[Batch]:
        """Every phrase that adds up to so many words to `start`: by number of words, then by level."""
        return _in_turn(self._phrases_of(start, count) for count in range(1, max_words + 1))

    def _phrases_of(self, start: str, count: int) -> Iterator[Batch]:
        total = self._packing.code(self._letters)
        for stock in self._stocks:
            if count == 1:
                yield [start + word for word in stock.rare.get(total, ())]
            else:
                steps = self._steps(stock, start, total, len(self._letters), count, (total, ""), False)
                yield from _in_batches(steps)

    def _steps(
        self,
        stock: _Stock,
        start: str,
        bag: Code,
        size: int,
        count: int,
        last: tuple[Code, str],
        has_rare: bool,
    ) -> Iterator[tuple[list[str], Effort]]:
        """Make a bag of `size` letters into `count` words, none greater than the `last` one chosen."""
        if not count <= size <= count * self._longest:
            yield [], 0
        elif count == 2:
            splits, effort = self._splits(bag)
            if has_rare:
                yield _pairs(start, bag, splits, last, stock.either, stock.either), effort
            else:
                yield _pairs(start, bag, splits, last, stock.commoner, stock.rare), 0
                yield _pairs(start, bag, splits, last, stock.rare, stock.either), effort
        else:
            codes = self._greatest_of(count, bag, min(bag, last[0]))
            fitting = self._packing.within(bag, filter(stock.either.__contains__, codes))
            yield [], len(codes) + _WORD_EFFORT * len(fitting)
            for code in self._most_promising_first(fitting, stock.either, bag, size, count):
                for word in stock.either[code]:
                    if (code, word) <= last:
                        is_rare = has_rare or word in stock.rare.get(code, ())
                        rest = (bag - code, size - len(word), count - 1)
                        yield from self._steps(stock, f"{start}{word} ", *rest, (code, word), is_rare)

    def _greatest_of(self, count: int, bag: Code, at_most: Code) -> list[Code]:
        """The codes that could be the greatest of `count` that add up to the bag."""
        at_least = (bag + count - 1) // count
        return self._codes[bisect_left(self._codes, at_least) : bisect_right(self._codes, at_most)]

    def _find_splits(self, bag: Code) -> tuple[list[Code], Effort]:
        """The greater halves of the ways to split a bag into two words."""
        codes, known = self._greatest_of(2, bag, bag), self._known
        return [code for code in codes if bag - code in known], len(codes)

    def _most_promising_first(
        self, codes: list[Code], spellings: Spellings, bag: Code, size: int, count: int
    ) -> list[Code]:
        """Words of middling length read best; those that use up surplus letters leave fewer dead ends."""
        surplus = self._packing.surplus(bag, size).__getitem__

        def drawback(code: Code) -> float:
            word = spellings[code][0]
            return abs(len(word) - size / count) - sum(map(surplus, word))

        return sorted(codes, key=drawback)


def _pairs(
    start: str, bag: Code, splits: list[Code], last: tuple[Code, str], firsts: Spellings, seconds: Spellings
) -> list[str]:
    """The ways to end a phrase with two words, in order from the `last` one chosen downwards."""
    last_code, last_word = last
    return [
        f"{start}{first} {second}"
        for code in splits
        if code in firsts and code <= last_code and (other := bag - code) in seconds
        for first in firsts[code]
        if code < last_code or first <= last_word
        for second in seconds[other]
        if other < code or second <= first
    ]


def _in_batches(steps: Iterable[tuple[list[str], Effort]]) -> Iterator[Batch]:
    batch: Batch = []
    spent = 0
    for phrases, effort in steps:
        batch += phrases
        spent += _STEP_EFFORT + effort + 10 * len(phrases)
        if spent > _BATCH_EFFORT:
            yield batch
            batch, spent = [], 0
    yield batch


def _in_turn(searches: Iterable[Iterator[Batch]]) -> Iterator[Batch]:
    """Run the searches in order, but send one that has long been finding little to the back of the queue.

    Sixty letters may hide only a handful of four-word phrases, which would take hours to dig out, while
    seven-word phrases lie everywhere.
    """
    queue = deque(searches)
    while queue:
        current = queue.popleft()
        patience = _PATIENCE
        for batch in current:
            yield batch
            patience = min(patience + len(batch), _PATIENCE) - 1
            if not patience:
                queue.append(current)
                break
