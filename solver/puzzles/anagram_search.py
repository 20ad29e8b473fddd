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
from math import log

from solver.lexicon import Lexicon, by_commonness, search

Code = int  # a bag of letters
Rarity = int  # a Level as a plain number, which is quicker to compare
Choice = tuple[Code, str]  # a word after its code, which is the order that words are chosen in
Endings = list[str]  # for each level, the pairs of words whose rarer is at it, each after a line break
Batch = list[str]  # the phrases found in a few milliseconds: perhaps none
Effort = int  # counted in codes looked at, not in seconds, so that every machine gives the same order
Step = tuple[list[str], Effort]  # some phrases, and what they cost

_BATCH_EFFORT = 60_000
_STEP_EFFORT = 30  # what it costs to follow up one choice of word
_WORD_EFFORT = 25  # what it costs to go through one word's letters
_PATIENCE = 30  # batches
_GOOD_BATCH = 10  # phrases
_WORDS_A_BATCH = _BATCH_EFFORT // _WORD_EFFORT
_ENDINGS_KEPT = 1_000_000  # bytes, roughly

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

    def codes(self, words: Iterable[str]) -> list[Code]:
        units = self._units
        codes = []
        for word in words:
            code = 0
            for letter in word:
                code += units[letter]
            codes.append(code)
        return codes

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


class Search:
    """One search for the anagrams of some letters: first `stock_up`, then read the `phrases`.

    There is one pass for each number of words and each level. It makes the phrases whose rarest word is at
    that level, so they come out in order without ever being gathered and sorted.
    """

    def __init__(self, letters: str) -> None:
        self._letters = letters
        self._packing = _Packing(letters)
        self._spellings: dict[Code, list[tuple[str, Rarity]]] = {}
        self._codes_up_to: dict[Rarity, list[Code]] = {}  # sorted; only for the levels that have words
        self._all_codes: list[Code] = []
        self._longest = 0
        self._endings: dict[tuple[Code, Choice | None], Endings] = {}
        self._endings_held = 0

    def stock_up(self, lexicon: Lexicon, min_length: int, excluded: Container[str]) -> Iterator[Batch]:
        """Gather the words that can take part, pausing now and then with an empty batch."""
        words: list[str] = []
        for length in range(min_length, len(self._letters) + 1):
            found = search(lexicon, rack=self._letters, min_length=length, max_length=length)
            words += [word for word in found if word not in excluded]
            yield []
        self._longest = len(words[-1]) if words else 0
        spellings = self._spellings
        for level, at_level in enumerate(by_commonness(lexicon, words)):
            for start in range(0, len(at_level), _WORDS_A_BATCH):
                yield []
                some = at_level[start : start + _WORDS_A_BATCH]
                for word, code in zip(some, self._packing.codes(some), strict=True):
                    spellings.setdefault(code, []).append((word, level))
            if at_level:
                self._codes_up_to[level] = self._all_codes = sorted(spellings)

    def phrases(self, start: str, max_words: int) -> Iterator[Batch]:
        """Every phrase that adds up to so many words to `start`: by number of words, then by level."""
        return _in_turn(self._phrases_of(start, count) for count in range(1, max_words + 1))

    def _phrases_of(self, start: str, count: int) -> Iterator[Batch]:
        [bag], size = self._packing.codes([self._letters]), len(self._letters)
        for level in self._codes_up_to:
            if count == 1:
                yield [start + word for word, its_level in self._spellings.get(bag, ()) if its_level == level]
            elif count == 2:
                yield self._end(start, bag, None, level, False)[0]
            else:
                yield from _in_batches(self._go_on(start, bag, size, count, (bag, ""), level, False))

    def _go_on(
        self, start: str, bag: Code, size: int, count: int, last: Choice, level: Rarity, reached: bool
    ) -> Iterator[Step]:
        """Make a bag of `size` letters into `count` words, three or more, none greater than the `last`.

        `reached` says whether `start` already has a word at the pass's level.
        """
        codes = _could_be_greatest(self._codes_up_to[level], count, bag, last[0])
        fitting = self._packing.within(bag, codes)
        yield [], len(codes) + _WORD_EFFORT * len(fitting)
        for code in self._most_promising_first(fitting, bag, size, count):
            for word, its_level in self._spellings[code]:
                choice, size_left = (code, word), size - len(word)
                if its_level > level or choice > last or size_left > (count - 1) * self._longest:
                    continue
                longer, left, now_reached = f"{start}{word} ", bag - code, reached or its_level == level
                if count == 3:
                    yield self._end(longer, left, choice if code < left else None, level, now_reached)
                else:
                    yield from self._go_on(longer, left, size_left, count - 1, choice, level, now_reached)

    def _end(self, start: str, bag: Code, last: Choice | None, level: Rarity, reached: bool) -> Step:
        """Finish a phrase with two words. Every pass meets the same bags, so recent answers are kept."""
        effort = 0
        if (endings := self._endings.get((bag, last))) is None:
            if self._endings_held > _ENDINGS_KEPT:
                self._endings, self._endings_held = {}, 0
            endings, effort = self._pairs(bag, last or (bag, ""))
            self._endings[bag, last] = endings
            self._endings_held += sum(map(len, endings)) + 500
        pairs = "".join(endings[: level + 1]) if reached else endings[level]
        return pairs.replace("\n", "\n" + start).split("\n")[1:], effort

    def _pairs(self, bag: Code, last: Choice) -> tuple[Endings, Effort]:
        """The ways to make a bag into two words, neither greater than the `last`."""
        spellings = self._spellings
        last_code, last_word = last
        codes = _could_be_greatest(self._all_codes, 2, bag, last_code)
        by_level: list[list[str]] = [[], [], [], []]
        for code in [code for code in codes if bag - code in spellings]:
            firsts, seconds = spellings[code], spellings[bag - code]
            if code == last_code:
                firsts = [(word, level) for word, level in firsts if word <= last_word]
            distinct = code + code != bag
            for first, first_level in firsts:
                for second, level in seconds:
                    if distinct or second <= first:
                        by_level[level if level > first_level else first_level].append(f"\n{first} {second}")
        return list(map("".join, by_level)), len(codes) + 5 * sum(map(len, by_level))

    def _most_promising_first(self, codes: list[Code], bag: Code, size: int, count: int) -> list[Code]:
        """Words of middling length read best; those that use up surplus letters leave fewer dead ends."""
        words = {code: self._spellings[code][0][0] for code in codes}
        drawbacks = {code: abs(len(word) - size / count) for code, word in words.items()}
        if count > 3:
            surplus = self._packing.surplus(bag, size).__getitem__
            for code, word in words.items():
                drawbacks[code] -= sum(map(surplus, word))
        return sorted(codes, key=drawbacks.__getitem__)


def _could_be_greatest(codes: list[Code], count: int, bag: Code, at_most: Code) -> list[Code]:
    """Of some sorted codes, those that could be the greatest of `count` that add up to the bag."""
    at_least = (bag + count - 1) // count
    return codes[bisect_left(codes, at_least) : bisect_right(codes, min(bag, at_most))]


def _in_batches(steps: Iterable[Step]) -> Iterator[Batch]:
    batch: Batch = []
    spent = 0
    for phrases, effort in steps:
        batch += phrases
        spent += _STEP_EFFORT + effort + 2 * len(phrases)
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
        patience: float = _PATIENCE
        for batch in current:
            yield batch
            patience = min(patience + len(batch) / _GOOD_BATCH, _PATIENCE) - 1
            if patience <= 0:
                queue.append(current)
                break
