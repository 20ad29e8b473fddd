"""The crossword solver: the answers that fit a pattern and an anagram, ranked by a clue.

simple.py is the obvious version of what fits. Here entries.py does that, and ranking.py puts it in order.
"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import chain

from solver.cache import Cache
from solver.errors import InputError
from solver.letters import fold, read_letters
from solver.lexicon import Lexicon
from solver.lexicon.queries import ANY_RUN, BLANK, MAX_BLANKS, MAX_RACK
from solver.prose import counted, listed
from solver.puzzles.crossword.clue import base_phrases, read_clue
from solver.puzzles.crossword.entries import NAMES, Entries, Names, grid_letters, plain_words, read_packaged
from solver.puzzles.crossword.ranking import Match, Ranker
from solver.puzzles.crossword.senses import SENSES, Senses
from solver.puzzles.crossword.shape import ANY_SHAPE, Shape, read_shape

MAX_CLUE = 200

_CLUE_WITH_LENGTHS = re.compile(r"(.*)(\(\s*\d\d?(?:[\s,-]+\d\d?)*\s*\))\s*", re.DOTALL)


class NothingAskedError(InputError):
    """All three boxes are empty."""


def solve_crossword(pattern: str, lexicon: Lexicon, *, means: str = "", anagram: str = "") -> list[str]:
    """The words, names and phrases that fit, with their capitals and spaces, best first.

    `pattern` is as in `Lexicon.matching`, but a space or hyphen is a break between words, and it may have
    lengths, such as 3,5. A run of letters finds phrases too. An answer uses exactly the letters of any
    `anagram`, the pattern's own among them. The best known come first, or with a clue in `means`, those
    that suit it. Any of the three may be empty. A lexicon made from your own words has no names or phrases.

    >>> solve_crossword("o?c?????a", Lexicon.builtin(), anagram="carthorse")
    ['orchestra']
    >>> solve_crossword("3,5", Lexicon.builtin(), means="frozen dessert")[0]
    'ice cream'
    """
    answers = packaged_solver().solve(read_query(pattern, means=means, anagram=anagram), lexicon)
    return [answers.spelling(letters) for letters in answers.letters]


@dataclass(frozen=True)
class Query:
    """The three boxes, read and checked."""

    shape: Shape | None
    anagram: str  # a to z, and ? for a letter that is not known
    clue: str

    def contradiction(self) -> str:
        """Why nothing at all could fit both the pattern and the anagram, if there is a plain reason."""
        if not (self.shape and self.anagram):
            return ""
        pattern = self.shape.pattern
        if not pattern.min_length <= len(self.anagram) <= pattern.max_length:
            squares = counted(pattern.min_length, "letter")
            advice = "Give all the answer’s letters, with those already in the grid."
            return f"The pattern has {squares}, but the anagram has {len(self.anagram)}. {advice}"
        known = Counter(slot for slot in pattern.slots if len(slot) == 1 and slot != ANY_RUN)
        lacking = known - Counter(self.anagram)
        if lacking.total() > self.anagram.count(BLANK):
            return f"The anagram has too few of {listed(map(str.upper, sorted(lacking)))} for the pattern."
        return ""


def read_query(pattern: str, *, means: str, anagram: str) -> Query:
    """The arguments of `solve_crossword`, as typed, or an InputError."""
    if len(means) > MAX_CLUE:
        raise InputError(f"Too long: the limit for the clue is {MAX_CLUE} characters.", "means")
    if whole := _CLUE_WITH_LENGTHS.fullmatch(means):  # as it is printed: Frozen dessert (3,5)
        means, pattern = whole[1], pattern.strip() or whole[2]
    tiles = read_letters(anagram, "anagram", also="?_", skip=",.'-!\"“”", limit=MAX_RACK).replace("_", BLANK)
    if tiles.count(BLANK) > MAX_BLANKS:
        raise InputError(f"The anagram may have up to {MAX_BLANKS} unknown letters.", "anagram")
    query = Query(read_shape(pattern), tiles, means.strip())
    if not (query.shape or query.anagram or query.clue):
        raise NothingAskedError("Give a pattern, an anagram or a clue to look for.", "pattern")
    return query


@dataclass(frozen=True)
class Meaning:
    """The sense that an answer was found by."""

    name: str  # what has that sense, if the answer itself does not: its base, or a word of the clue
    gloss: str

    def __str__(self) -> str:
        return f"{self.name}: {self.gloss}" if self.name else self.gloss


@dataclass(frozen=True)
class Answers:
    """Answers as grid letters, best first. A page has them all, but describes only the few that it shows."""

    letters: list[str]
    matches: dict[str, Match]  # for those that suit the clue
    _shape: Shape
    _entries: Entries
    _senses: Senses | None = None

    def spelling(self, letters: str) -> str:
        """An answer with its capitals and spaces. The clue tells china from China."""
        if self._senses and letters in self.matches:
            for name, _ in self._senses[self.matches[letters].sense].names:
                if grid_letters(name) == letters and self._has_shape(name) and self._entries.allows(name):
                    return name
        return self._entries.spelling(letters, self._shape)

    def meaning(self, letters: str) -> Meaning | None:
        """The sense in which an answer suits the clue, if it does."""
        if not (self._senses and letters in self.matches):
            return None
        match = self.matches[letters]
        sense = self._senses[match.sense]
        names = [name for name, _ in sense.names]
        if letters in map(grid_letters, names):
            meaning = Meaning("", sense.gloss)
        else:
            having = (
                name for name in names if match.base in [grid_letters(name), *plain_words(name).split()]
            )
            meaning = Meaning(next(having, names[0]), sense.gloss)
        return meaning if self._entries.allows(str(meaning)) else None

    def _has_shape(self, name: str) -> bool:
        return not self._shape.has_breaks or bool(self._shape.phrase_regex().match(plain_words(name)))


class CrosswordSolver:
    """Answers queries from the data files that `read` supplies, reading each when it is first needed."""

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        self._cache = Cache()

    def solve(self, query: Query, lexicon: Lexicon) -> Answers:
        entries, shape = self._entries(lexicon), query.shape or ANY_SHAPE
        fitting = None  # with only a clue, everything fits
        if query.shape or query.anagram:
            fitting = self._cache.call(entries.fitting, shape, query.anagram)
        likeliest: list[str] = []
        matches: dict[str, Match] = {}
        if query.clue:
            clue = read_clue(query.clue, lexicon.facts, entries.names.phrases)
            likeliest, matches = self._cache.call(Ranker, self._senses(), entries).ranked(clue, fitting)
        letters = list(dict.fromkeys(chain(likeliest, fitting or ())))
        if query.anagram in letters:  # it fits, but its letters have not moved
            letters.append(letters.pop(letters.index(query.anagram)))
        return Answers(letters, matches, shape, entries, self._senses() if matches else None)

    def fits_any(self, query: Query, lexicon: Lexicon) -> bool:
        """Whether anything fits the pattern and the anagram, of which there must be at least one."""
        is_asked = bool(query.shape or query.anagram)
        return is_asked and bool(self._entries(lexicon).fitting(query.shape or ANY_SHAPE, query.anagram))

    def meanings(self, name: str, lexicon: Lexicon) -> list[Meaning]:
        """What a name or phrase means, commonest first. Failing that, what its base or a longer name does."""
        entries, senses = self._entries(lexicon), self._senses()
        for base in base_phrases(fold(name).replace("-", " ").split() or [name], lexicon.facts):
            places = senses.mentioning([base], unfiltered=not lexicon.is_filtered)
            found = sorted(
                (rank, other, sense.gloss)
                for sense in map(senses.__getitem__, places)
                for other, rank in sense.names
            )
            own = [(other, gloss) for _, other, gloss in found if plain_words(other) == plain_words(base)]
            longer = [(other, gloss) for _, other, gloss in found if name in other.split()]
            if own or longer:
                meanings = (
                    Meaning("" if plain_words(other) == plain_words(name) else other, gloss)
                    for other, gloss in own or longer
                )
                return [meaning for meaning in dict.fromkeys(meanings) if entries.allows(str(meaning))]
        return []

    def _entries(self, lexicon: Lexicon) -> Entries:
        return self._cache.call(Entries, lexicon, self._cache.call(Names, self._read(NAMES)), keep=4)

    def _senses(self) -> Senses:
        return self._cache.call(Senses, self._read(SENSES))


@cache
def packaged_solver() -> CrosswordSolver:
    """The solver with the data that came with the package, shared so that each file is read once."""
    return CrosswordSolver(cache(read_packaged))
