"""The index: sets of words as the bits of an integer.

Number the words of one length from 0. Any set of them is then one integer, whose bit n says whether word
n belongs. Python's integers have no size limit, and `&` and `|` run in C, so one operator sorts thousands
of words into in and out at once. An index keeps three kinds of such sets, from which every search is built:

    at[2]["t"]             the words whose third letter is t
    more_than["e"][1]      the words with more than one e
    using_any["fgj"]       the words with an f, a g or a j, for any few neighbouring letters
"""

from collections.abc import Iterable, Sequence
from itertools import compress

from solver.letters import ALPHABET

WordSet = int  # bit n is set if the index's word n is in the set

NO_WORDS: WordSet = 0

# A rack lacks most of the alphabet. Taking the missing letters a group at a time makes for fewer steps.
_LETTER_GROUPS = b"abcde fghij klmno pqrst uvwxyz"
# A letter's place in the alphabet is a five-bit number. Each table turns letters into one bit, "0" or "1".
_BIT_TABLES = [
    bytes.maketrans(ALPHABET.encode(), bytes(b"01"[place >> bit & 1] for place in range(len(ALPHABET))))
    for bit in reversed(range(5))
]
_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
_FEW_WORDS = 250  # up to this many words, picking out the set bits beats reading every bit


class Rack:
    """Some letters: how many there are of each, and which are absent from each group of the alphabet.

    >>> rack = Rack("teeth")
    >>> rack.counts, rack.absent
    ({'t': 2, 'e': 2, 'h': 1}, ['abcd', 'fgij', 'klmno', 'pqrs', 'uvwxyz'])
    """

    def __init__(self, letters: str) -> None:
        self.counts = {letter: letters.count(letter) for letter in letters}
        self.absent = _LETTER_GROUPS.translate(None, letters.encode()).decode().split()


class WordIndex:
    """The words of one length, a to z only, indexed by their letters.

    >>> index = WordIndex(["ate", "eat", "eel", "tea"], 3)
    >>> index.words_in(index.at[0]["e"] & index.more_than["t"][0])
    ['eat']
    """

    def __init__(self, words: Sequence[str], length: int) -> None:
        self.words = words
        self.length = length
        self.everything: WordSet = (1 << len(words)) - 1
        text = "".join(words).encode()
        self.at = [self._by_letter(text[place::length]) for place in range(length)]
        self.more_than = {letter: in_more_than(column[letter] for column in self.at) for letter in ALPHABET}
        self.using_any: dict[str, WordSet] = {}
        for letter_group in _LETTER_GROUPS.decode().split():
            choices = {"": NO_WORDS}
            for letter in letter_group:
                choices |= {some + letter: words | self.having(letter) for some, words in choices.items()}
            self.using_any |= choices

    def _by_letter(self, column: bytes) -> dict[str, WordSet]:
        """For each letter, the words that have it at one place. `column` is every word's letter there.

        Splitting the words by each of the letter's five bits in turn leaves 32 groups, the first 26 A to Z.
        """
        last_word_first = column[::-1]  # bit 0 is a binary number's last digit
        groups = [self.everything]
        for table in _BIT_TABLES:
            yes = int(last_word_first.translate(table) or b"0", 2)
            no = self.everything ^ yes
            groups = [half for group in groups for half in (group & no, group & yes)]
        return dict(zip(ALPHABET, groups, strict=False))

    def makeable(self, rack: Rack) -> WordSet:
        """The words that use no letter more often than the rack has it."""
        ruled_out = NO_WORDS  # step: start
        for absent in rack.absent:
            using = self.using_any[absent]
            ruled_out |= using  # step: absent
        for letter, have in rack.counts.items():
            more_than = self.more_than[letter]
            if have < len(more_than):
                too_many = more_than[have]
                ruled_out |= too_many  # step: too-many
        return self.everything ^ ruled_out  # step: survivors

    def makeable_with_blanks(self, rack: Rack, blanks: int) -> WordSet:
        """The words for which the rack is short of no more letters than there are blanks."""
        short = [NO_WORDS] * (blanks + 1)  # short[n]: the words that are more than n letters short
        downwards = range(blanks, 0, -1)
        for letter, more_than in self.more_than.items():
            for one_more_short in more_than[rack.counts.get(letter, 0) :]:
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
        """The words of a set, in the index's order."""
        words = self.words
        if chosen.bit_count() > _FEW_WORDS:
            return list(compress(words, f"{chosen:b}".encode()[::-1].translate(_DIGITS_TO_FLAGS)))
        found = []
        while chosen:
            highest = chosen.bit_length() - 1
            found.append(words[highest])
            chosen ^= 1 << highest
        found.reverse()
        return found


def in_more_than(sets: Iterable[WordSet]) -> list[WordSet]:
    """Item n is the words that are in more than n of the sets. The list stops when none are."""
    more_than: list[WordSet] = []
    for carried in sets:
        for n, earlier in enumerate(more_than):
            more_than[n], carried = earlier | carried, earlier & carried
        if carried:
            more_than.append(carried)
    return more_than
