"""A bag of letters as one integer, its code, with a few bits for each letter's count.

Taking a word out of a bag is then a subtraction. The rarest letters have the highest bits.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from math import log

Code = int

# Roughly how many of every thousand letters in a dictionary each letter is, commonest first.
_FREQUENCIES = {
    "e": 115, "s": 90, "i": 85, "a": 78, "r": 72, "n": 69, "t": 68, "o": 61, "l": 52, "c": 40, "d": 39,
    "u": 33, "g": 30, "p": 29, "m": 27, "h": 22, "b": 19, "y": 16, "f": 14, "v": 10, "k": 9, "w": 9, "z": 4,
    "x": 3, "j": 2, "q": 2,
}  # fmt: skip
_RARITY_WEIGHTS = {letter: log(1000 / frequency) for letter, frequency in _FREQUENCIES.items()}


def rarity_weight(word: str) -> float:
    """How hard a word's letters are to use up: more for more letters, and for rarer ones."""
    return sum(map(_RARITY_WEIGHTS.__getitem__, word))


class Packing:
    """How to pack any bag of a phrase's letters into an integer.

    Above each count is a spare bit, its guard. With all the guards set, subtracting more of a letter than
    there is borrows from its guard, so one subtraction checks all the letters.

    Where the words' `lengths` are given, they go into the bag too, below the letters. A word takes out its
    own length along with its letters, so only words of just those lengths can empty the bag.

    >>> packing = Packing("teas")
    >>> teas, sea, t, at = packing.codes(["teas", "sea", "t", "at"])
    >>> teas - sea == t, packing.within(sea, [sea, at]) == [sea]
    (True, True)
    """

    def __init__(self, letters: str, lengths: Sequence[int] = ()) -> None:
        self.whole: Code = 0  # the bag of everything
        self._guards = 0
        self._length_units = {length: self._add(lengths.count(length)) for length in sorted(set(lengths))}
        self._units = {each: self._add(letters.count(each)) for each in _FREQUENCIES if each in letters}
        self._rising_units = list(self._units.values())

    def _add(self, count: int) -> Code:
        """Put so many of something new into the whole bag, in the next bits up, and give the code of one."""
        unit = 1 << self._guards.bit_length()
        self._guards |= unit << count.bit_length()
        self.whole += unit * count
        return unit

    def codes(self, words: Iterable[str]) -> list[Code]:
        units, length_units = self._units, self._length_units
        codes = []
        for word in words:
            code = length_units[len(word)] if length_units else 0
            for letter in word:
                code += units[letter]
            codes.append(code)
        return codes

    def within(self, bag: Code, codes: Iterable[Code]) -> list[Code]:
        """The codes whose letters are all in the bag."""
        guards = self._guards
        guarded = bag | guards
        return [code for code in codes if (guarded - code) & guards == guards]

    def rarest_letter(self, bag: Code) -> Code:
        """The code of the rarest letter in a bag. Every lesser code lacks that letter."""
        return self._rising_units[bisect_right(self._rising_units, bag) - 1]

    def surplus(self, bag: Code, size: int) -> dict[str, float]:
        """How much more of each of its letters a bag has than English would: below 0 if it has less."""
        surplus = {}
        for letter, unit in reversed(self._units.items()):
            count, bag = divmod(bag, unit)
            if count:
                surplus[letter] = log(count / size * 1000 / _FREQUENCIES[letter])
        return surplus
