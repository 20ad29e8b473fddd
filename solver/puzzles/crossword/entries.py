"""All that may go in a grid: a lexicon's words, and the names and phrases that only Crossword has."""

import re
from itertools import chain
from pathlib import Path

from solver.letters import fold
from solver.lexicon import Level, Lexicon
from solver.lexicon.facts import versioned_text
from solver.puzzles.crossword.shape import Shape

DATA = Path(__file__).parent / "data"
NAMES = "crossword-names.txt"
OFFENSIVE_MARK = "!"
# How well a word is known. Names and phrases are on the same scale, from 0 to 7.
FAMILIARITY = {Level.EVERYDAY: 8, Level.COMMON: 6, Level.STANDARD: 3, Level.FULL: 1}

_ABSENT = -1
_PLAIN = str.maketrans("-", " ", ".'" + OFFENSIVE_MARK)


def read_packaged(name: str) -> bytes:
    return (DATA / name).read_bytes()


def plain_words(text: str) -> str:
    """A spelling in lower case, with a space at each break and no other punctuation.

    >>> plain_words("St. John's-wort")
    'st johns wort'
    """
    return fold(text).translate(_PLAIN)


def grid_letters(text: str) -> str:
    """A spelling as it is written into a grid."""
    return text.lower() if text.isalpha() and text.isascii() else plain_words(text).replace(" ", "")


class Names:
    """Proper nouns, abbreviations and phrases, each known by its grid letters."""

    def __init__(self, data: bytes) -> None:
        self.spellings: dict[str, str] = {}
        self.familiarity: dict[str, int] = {}
        self.phrases: dict[str, str] = {}  # the plain words of those that have several
        self.marked: set[str] = set()  # as having only sexual or insulting senses
        # Whole sections are converted at once, which is several times quicker than line by line.
        for section in versioned_text(data, NAMES).split("\n# ")[1:]:
            heading, _, text = section.partition("\n")
            plain = plain_words(re.sub("[^\0-~]", lambda accented: fold(accented[0]), text))
            letters = plain.replace(" ", "").splitlines()
            self.spellings.update(zip(letters, text.replace(OFFENSIVE_MARK, "").splitlines(), strict=True))
            self.familiarity.update(dict.fromkeys(letters, int(heading)))
            self.phrases |= {words.replace(" ", ""): words for words in plain.splitlines() if " " in words}
            self.marked.update(grid_letters(name) for name in text.splitlines() if name[-1] == OFFENSIVE_MARK)


class Entries:
    """The answers that a lexicon allows. Somebody's own list stands alone, without the names and phrases."""

    def __init__(self, lexicon: Lexicon, names: Names) -> None:
        self.lexicon = lexicon
        self.names = names
        allowed = set() if lexicon.level is None else names.spellings.keys() - self._hidden()
        self._allowed = Lexicon.from_words(filter(allowed.__contains__, names.spellings))

    def fitting(self, shape: Shape, rack: str = "") -> dict[str, int]:
        """The familiarity of each answer with this shape that uses all of any rack, best known first."""
        pattern, tiles, least = shape.pattern, rack or None, len(rack)
        tiers: list[list[str]] = [[] for _ in range(max(FAMILIARITY.values()) + 1)]
        names = self._allowed.search(pattern=pattern, rack=tiles, min_length=least)
        if shape.has_breaks:
            fits, phrases = shape.phrase_regex().match, self.names.phrases
            names = [letters for letters in names if letters in phrases and fits(phrases[letters])]
        else:
            words = self.lexicon.search(pattern=pattern, rack=tiles, min_length=least)
            for level, at_level in zip(Level, self.lexicon.by_commonness(words), strict=True):
                tiers[FAMILIARITY[level]] += at_level
        for letters in names:
            tiers[self.names.familiarity[letters]].append(letters)
        found = dict.fromkeys(chain.from_iterable(reversed(tiers)), 0)
        for familiarity, tier in enumerate(tiers):  # rising, since a word may be a name too
            found.update(dict.fromkeys(tier, familiarity))
        return found

    def familiarity(self, letters: str) -> int | None:
        """How well an answer is known, or None if these letters are no answer."""
        best = max(self._as_word(letters), self._as_name(letters))
        return None if best == _ABSENT else best

    def spelling(self, letters: str, shape: Shape) -> str:
        """The best known way to write an answer that has this shape."""
        is_name = shape.has_breaks or self._as_name(letters) > self._as_word(letters)
        return self.names.spellings[letters] if is_name else letters

    def allows(self, text: str) -> bool:
        """Whether no word of a text is one that the filter hides."""
        words = re.findall("[a-z]+", fold(text))
        return not self.lexicon.is_filtered or self.lexicon.facts.offensive_words.isdisjoint(words)

    def _as_word(self, letters: str) -> int:
        return FAMILIARITY[self.lexicon.commonness(letters)] if letters in self.lexicon else _ABSENT

    def _as_name(self, letters: str) -> int:
        return self.names.familiarity[letters] if letters in self._allowed else _ABSENT

    def _hidden(self) -> set[str]:
        """The names and phrases that are banned or filtered, or have such a word in them."""
        unwanted = set(self.lexicon.banned)
        if self.lexicon.is_filtered:
            unwanted |= self.lexicon.facts.offensive_words
        phrases = self.names.phrases.items()
        having = {letters for letters, words in phrases if not unwanted.isdisjoint(words.split())}
        return unwanted | having | (self.names.marked if self.lexicon.is_filtered else set())
