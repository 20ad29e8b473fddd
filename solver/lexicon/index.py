"""The index: sets of words as the bits of an integer.

Number the words of one length from 0. Any set of them is then one integer, whose bit n says whether word
n belongs. Python's integers have no size limit, and `&` and `|` run in C, so one operator sorts thousands
of words into in and out at once. A shelf keeps two families of such sets, from which every search is built:

    at[2]["t"]             the words whose third letter is t
    more_than["e"][1]      the words with more than one e
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress

from solver.letters import ALPHABET

WordSet = int  # bit n is set if the shelf's word n is in the set
Counts = Mapping[str, int]  # how many there are of each letter, for all 26

NO_WORDS: WordSet = 0

# Five yes-or-no questions tell 26 letters apart. Each table turns letters into their answers, "0" or "1".
_QUESTIONS = [
    bytes.maketrans(ALPHABET.encode(), bytes(b"01"[place >> bit & 1] for place in range(len(ALPHABET))))
    for bit in reversed(range(5))
]
_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
_NO_LETTERS = dict.fromkeys(ALPHABET, 0)
_SPARSE = 25  # with fewer than one word in this many, hopping from bit to bit beats reading every bit


class Shelf:
    """The words of one length, a to z only, indexed by their letters.

    >>> shelf = Shelf(["ate", "eat", "eel", "tea"], 3)
    >>> shelf.words_in(shelf.at[0]["e"] & shelf.more_than["t"][0])
    ['eat']
    """

    def __init__(self, words: Sequence[str], length: int) -> None:
        self.words = words
        self.length = length
        self.everything: WordSet = (1 << len(words)) - 1
        text = "".join(words).encode()
        self.at = [self._by_letter(text[place::length]) for place in range(length)]
        self.more_than = {letter: _tally(column[letter] for column in self.at) for letter in ALPHABET}

    def _by_letter(self, column: bytes) -> dict[str, WordSet]:
        """For each letter, the words that have it in a column that holds one letter of every word."""
        last_word_first = column[::-1]  # a numeral ends with bit 0
        groups = [self.everything]
        for question in _QUESTIONS:
            yes = int(last_word_first.translate(question) or b"0", 2)
            no = self.everything ^ yes
            groups = [half for group in groups for half in (group & no, group & yes)]
        return dict(zip(ALPHABET, groups, strict=False))

    def makeable(self, rack: Counts) -> WordSet:
        """The words that use no letter more often than the rack has it."""
        ruled_out = NO_WORDS  # step: start
        for letter, more_than in self.more_than.items():
            have = rack[letter]
            if have < len(more_than):
                too_many = more_than[have]  # step: look-up
                ruled_out |= too_many  # step: rule-out
        return self.everything ^ ruled_out  # step: survivors

    def makeable_with_blanks(self, rack: Counts, blanks: int) -> WordSet:
        """The words for which the rack is short of no more letters than there are blanks."""
        short = [NO_WORDS] * (blanks + 1)  # short[n]: the words that are more than n letters short
        downwards = range(blanks, 0, -1)
        for letter, more_than in self.more_than.items():
            for one_more_short in more_than[rack[letter] :]:
                for n in downwards:
                    short[n] |= short[n - 1] & one_more_short
                short[0] |= one_more_short
        return self.everything ^ short[blanks]

    def having(self, letter: str, times: int = 1) -> WordSet:
        """The words that have a letter at least so many times."""
        more_than = self.more_than[letter]
        return more_than[times - 1] if times <= len(more_than) else NO_WORDS

    def having_at(self, place: int, letters: str) -> WordSet:
        """The words that have one of some letters at a place, counted from 0."""
        if letters == ALPHABET:
            return self.everything
        found = NO_WORDS
        for letter in letters:
            found |= self.at[place][letter]
        return found

    def words_in(self, chosen: WordSet) -> list[str]:
        """The words of a set, in the shelf's order."""
        words = self.words
        if chosen.bit_count() * _SPARSE > len(words):
            return list(compress(words, f"{chosen:b}".encode()[::-1].translate(_DIGITS_TO_FLAGS)))
        found = []
        while chosen:
            highest = chosen.bit_length() - 1
            found.append(words[highest])
            chosen ^= 1 << highest
        return found[::-1]


def letter_counts(letters: str) -> dict[str, int]:
    """How many there are of each letter from a to z."""
    counts = _NO_LETTERS.copy()
    for letter in letters:
        counts[letter] += 1
    return counts


def _tally(sets: Iterable[WordSet]) -> list[WordSet]:
    """Item n is the words that are in more than n of the sets. The list stops when none are."""
    more_than: list[WordSet] = []
    for carried in sets:
        for n, earlier in enumerate(more_than):
            more_than[n], carried = earlier | carried, earlier & carried
        if carried:
            more_than.append(carried)
    return more_than
