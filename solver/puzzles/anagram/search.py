"""The search for phrase anagrams.

A bag of letters is packed into one integer, its code, with a few bits for each letter's count. Taking a word
out of the bag is then a subtraction, and the task becomes: find n codes that add up to the phrase's code.
Choosing codes from greatest to least gives each set once. The greatest of n lies between the total over n
and the total, which is one slice of a sorted list; and as the rarest letters have the highest bits, the
slice holds little but the words that use up the most awkward letter. The last word is simply looked up.
"""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Container, Iterable, Iterator, Sequence
from math import log

from solver.lexicon import Level, Lexicon

Code = int  # a bag of letters
Rarity = int  # a Level as a plain number, which is quicker to compare
Rated = tuple[str, Rarity]  # a word, or the start of a phrase, and the level of its rarest word
Spellings = dict[Code, tuple[Rated, ...]]  # the words that each bag spells
Choice = tuple[Code, str]  # a word after its code, which is the order that words are chosen in
Group = tuple[str, list[str]]  # phrases, as the start that they share and their endings
ByLevel = list[list[Group]]  # phrases, by the level of their rarest word
Batch = list[str]  # the phrases found in a few milliseconds: perhaps none
Effort = int  # counted in codes looked at, not in seconds, so that every machine gives the same order

_BATCH_EFFORT = 60_000
_STEP_EFFORT = 60  # what it costs to follow up one choice of word
_WORD_EFFORT = 20  # what it costs to go through one word's letters, or to spell out one ending
_WORDS_A_BATCH = _BATCH_EFFORT // _WORD_EFFORT
_GROUPS_A_BATCH = 50
_SMALL_STOCK = 4000  # words; their phrases of up to three fit in a few megabytes
_PATIENCE = 30  # batches
_GOOD_BATCH = 10  # phrases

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


class _Stock:
    """The words that a pass may use, and the search among them."""

    def __init__(self, packing: _Packing, spellings: Spellings, longest: int) -> None:
        self._packing = packing
        self._spellings = spellings
        self._codes = sorted(spellings)
        self._longest = longest

    def fill(
        self, found: ByLevel, start: Rated, bag: Code, size: int, count: int, last: Choice
    ) -> Iterator[Effort]:
        """Add to `found` every way to carry on from `start` with `count` words, none greater than the `last`.

        The words use up a bag of `size` letters. After each bit of work it pauses, to say what that cost.
        """
        if count == 1:
            for word, level in self._spellings.get(bag, ()):
                found[level].append((start[0], [word]))
            return
        if count == 2:
            yield self._add_pairs(found, [start], bag, last)
            return
        codes = self._could_be_greatest(count, bag, last)
        fitting = self._packing.within(bag, codes)
        yield len(codes) + _WORD_EFFORT * len(fitting)
        for code in self._most_promising_first(fitting, bag, size, count):
            words = self._spelling(code, last)
            left, size_left = bag - code, size - len(self._spellings[code][0][0])
            if size_left > (count - 1) * self._longest:
                continue
            starts = _extended(start, words)
            if count == 3 and not self._packing.within(left, [code]):
                # The bag cannot spell these words again, so they all have the same endings.
                yield self._add_pairs(found, starts, left, (code, ""))
            else:
                for longer, (word, _) in zip(starts, words, strict=True):
                    yield from self.fill(found, longer, left, size_left, count - 1, (code, word))

    def _add_pairs(self, found: ByLevel, starts: list[Rated], bag: Code, last: Choice) -> Effort:
        """End each start with two words. This is where the time goes, hence the spelt-out `max`."""
        spellings = self._spellings
        codes = self._could_be_greatest(2, bag, last)
        splits = [code for code in codes if bag - code in spellings]
        if not splits:
            return len(codes)
        pairs: list[list[str]] = [[] for _ in found]
        last_code, half = last[0], bag // 2
        for code in splits:
            seconds: Sequence[Rated] = spellings[bag - code]
            for first, first_level in spellings[code] if code < last_code else self._spelling(code, last):
                if code == half:
                    seconds = self._spelling(code, (code, first))
                first += " "
                for second, level in seconds:
                    pairs[level if level > first_level else first_level].append(first + second)
        for level, endings in enumerate(pairs):
            for start, start_level in starts if endings else ():
                found[max(level, start_level)].append((start, endings))
        return len(codes) + _WORD_EFFORT * len(splits) * len(starts)

    def _could_be_greatest(self, count: int, bag: Code, last: Choice) -> list[Code]:
        """The codes that could be the greatest of `count` that add up to the bag."""
        at_least, at_most = (bag + count - 1) // count, min(bag, last[0])
        return self._codes[bisect_left(self._codes, at_least) : bisect_right(self._codes, at_most)]

    def _spelling(self, code: Code, last: Choice) -> Sequence[Rated]:
        """The words with a code that may follow the `last` one chosen."""
        words = self._spellings[code]
        return words if code < last[0] else [(word, level) for word, level in words if word <= last[1]]

    def _most_promising_first(self, codes: list[Code], bag: Code, size: int, count: int) -> list[Code]:
        """Words of middling length read best; those that use up surplus letters leave fewer dead ends."""
        words = {code: self._spellings[code][0][0] for code in codes}
        drawbacks = {code: abs(len(word) - size / count) for code, word in words.items()}
        if count > 3:
            surplus = self._packing.surplus(bag, size).__getitem__
            for code, word in words.items():
                drawbacks[code] -= sum(map(surplus, word))
        return sorted(codes, key=drawbacks.__getitem__)


def _extended(start: Rated, words: Iterable[Rated]) -> list[Rated]:
    text, start_level = start
    return [(f"{text}{word} ", max(start_level, level)) for word, level in words]


class Search:
    """One search for the anagrams of some letters: first `stock_up`, then read the `phrases`."""

    def __init__(self, letters: str) -> None:
        self._letters = letters
        self._packing = _Packing(letters)
        self._stocks: dict[Rarity, _Stock] = {}  # the words up to each level that has any
        self._word_count = 0

    def stock_up(self, lexicon: Lexicon, min_length: int, excluded: Container[str]) -> Iterator[Batch]:
        """Gather the words that can take part, pausing now and then with an empty batch."""
        words: list[str] = []
        for length in range(min_length, len(self._letters) + 1):
            found = lexicon.search(rack=self._letters, min_length=length, max_length=length)
            words += [word for word in found if word not in excluded]
            yield []
        self._word_count = len(words)
        spellings: Spellings = {}
        longest = 0
        for level, at_level in enumerate(lexicon.by_commonness(words)):
            for start in range(0, len(at_level), _WORDS_A_BATCH):
                yield []
                some = at_level[start : start + _WORDS_A_BATCH]
                for word, code in zip(some, self._packing.codes(some), strict=True):
                    spellings[code] = spellings.get(code, ()) + ((word, level),)  # noqa: RUF005 (quicker)
            if at_level:
                longest = max(longest, len(at_level[-1]))
                self._stocks[level] = _Stock(self._packing, spellings.copy(), longest)

    def phrases(self, start: str, max_words: int) -> Iterator[Batch]:
        """Every phrase that adds up to so many words to `start`: by number of words, then by level."""
        return _in_turn(self._phrases_of(start, count) for count in range(1, max_words + 1))

    def _phrases_of(self, start: str, count: int) -> Iterator[Batch]:
        """A pass for each level orders the phrases without storing any. A small search needs only one."""
        levels = list(self._stocks)
        is_small = count <= 3 and self._word_count <= _SMALL_STOCK
        for wanted in [levels] if levels and is_small else [[level] for level in levels]:
            yield from self._pass(start, count, wanted)

    def _pass(self, start: str, count: int, levels: list[Rarity]) -> Iterator[Batch]:
        """The phrases of the first level as they are found, then those of the other levels given."""
        [bag], size = self._packing.codes([self._letters]), len(self._letters)
        found: ByLevel = [[] for _ in Level]
        first = levels[0]
        spent = 0
        for effort in self._stocks[levels[-1]].fill(found, (start, 0), bag, size, count, (bag + 1, "")):
            spent += _STEP_EFFORT + effort
            if spent > _BATCH_EFFORT:
                yield _spelt_out(found[first])
                found[: first + 1] = [[] for _ in range(first + 1)]  # earlier passes gave the commoner ones
                spent = 0
        for level in levels:
            for place in range(0, len(found[level]), _GROUPS_A_BATCH):
                yield _spelt_out(found[level][place : place + _GROUPS_A_BATCH])


def _spelt_out(groups: Iterable[Group]) -> Batch:
    return [start + ending for start, endings in groups for ending in endings]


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
