"""The search for phrase anagrams: backtracking, as in simple.py, but over codes (see packing.py).

The task is to find n codes that add up to the phrase's code. Three things make it fast:

- Codes are chosen from greatest to least, so each set comes once.
- The greatest of n lies between the total over n and the total, which is one slice of a sorted list. As the
  rarest letters have the highest bits, that slice is mostly the words that use up the most awkward letter.
- The last word is looked up, not searched for.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from solver.puzzles.anagram.packing import Code, Packing

Rarity = int  # a Level as a plain number, which is quicker to compare
Rated = tuple[str, Rarity]  # a word, or the start of a phrase, and the level of its rarest word
Spellings = dict[Code, tuple[Rated, ...]]  # the words that each bag spells
Choice = tuple[Code, str]  # a word after its code, which is the order that words are chosen in
Group = tuple[str, list[str]]  # phrases, as the start that they share and their endings
ByLevel = list[list[Group]]  # phrases, by the level of their rarest word
Counts = dict[Code, int]  # for a bag, bit n says whether n words can spell it
Effort = int  # work done, counted in codes looked at

WORD_EFFORT = 20  # what it costs to go through one word's letters, or to spell out one ending
_ANY_COUNT = 1000  # more words than any phrase has


class Search:
    """The search among some words, of which the longest has `longest` letters."""

    def __init__(self, packing: Packing, spellings: Spellings, longest: int, counts: Counts) -> None:
        self._packing = packing
        self._spellings = spellings
        self._codes = sorted(spellings)
        self._longest = longest
        self._counts = counts

    def learn_counts(self, bag: Code) -> Iterator[Effort]:
        """Work out which numbers of words can spell a bag, and each bag that is left on the way.

        `fill` then skips the dead ends. It is safe to stop early, since only finished bags are noted.
        """
        codes = self._could_be_greatest(_ANY_COUNT, bag, (bag, ""))
        yield len(codes)
        counts = 0
        for code in self._packing.within(bag, codes):
            if bag - code not in self._counts:
                yield from self.learn_counts(bag - code)
            counts |= self._counts[bag - code] << 1
        self._counts[bag] = counts

    def fill(
        self, found: ByLevel, start: Rated, bag: Code, size: int, count: int, last: Choice
    ) -> Iterator[Effort]:
        """Add to `found` every way to carry on from `start` with `count` words, none greater than the `last`.

        The words use up a bag of `size` letters. After each bit of work it pauses, to say what that cost.
        """
        if bag in self._counts and not self._counts[bag] & (1 << count):  # a known dead end
            return
        if count == 1:
            for word, level in self._spellings.get(bag, ()):
                found[level].append((start[0], [word]))
            return
        if count == 2:
            yield self._add_pairs(found, [start], bag, last)
            return
        codes = self._could_be_greatest(count, bag, last)
        fitting = self._packing.within(bag, codes)
        yield len(codes) + WORD_EFFORT * len(fitting)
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
        """End each start with two words in every way. Most of the time goes here, so `max` is written out."""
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
                if code == half:  # both words have the same letters: give each pair in one order only
                    seconds = self._spelling(code, (code, first))
                first += " "
                for second, level in seconds:
                    pairs[level if level > first_level else first_level].append(first + second)
        for level, endings in enumerate(pairs):
            for start, start_level in starts if endings else ():
                found[max(level, start_level)].append((start, endings))
        return len(codes) + WORD_EFFORT * len(splits) * len(starts)

    def _could_be_greatest(self, count: int, bag: Code, last: Choice) -> list[Code]:
        """The codes that could be the greatest of `count` that add up to the bag."""
        at_least, at_most = (bag + count - 1) // count, min(bag, last[0])
        if count > 2:  # no later word could use up the rarest letter, so this one must
            at_least = max(at_least, self._packing.rarest_letter(bag))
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
