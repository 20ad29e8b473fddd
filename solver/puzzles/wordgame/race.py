"""The three ways to find words, timed against each other on a whole lexicon."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from math import perm
from time import perf_counter

from solver.cache import Cache
from solver.explain.tracer import trace
from solver.lexicon import Lexicon
from solver.lexicon.index import WordIndex
from solver.puzzles.wordgame.simple import by_counting, by_permutations

Clock = Callable[[], float]  # seconds

SIZES = range(4, 16)
_PADDING = "uncopyrightable"  # lengthens the letters to each size
_MOST_SECONDS = 0.7  # permutations cannot be paused, so a longer run is extrapolated
_LEAST_SECONDS = 0.01  # a browser's clock is coarse, so a quicker run is repeated
_WORDS_AT_A_TIME = 3000
_TRIAL_LETTERS = "mineral"


class Way(StrEnum):
    PERMUTATIONS = "Permutations"
    COUNTING = "Counting"
    INDEX = "Index"


@dataclass(frozen=True)
class Timing:
    """One way's run on some letters. It is `measured` if it ran in full, and otherwise extrapolated."""

    way: Way
    size: int  # how many letters
    work: int  # orders looked up, words counted, or ORs
    seconds: float
    measured: bool
    words: tuple[str, ...] | None = None  # what it found, once it has finished


Timings = tuple[Timing, ...]


def orders(letters: int, min_length: int) -> int:
    """How many orders there are to try.

    >>> orders(7, 4)
    13440
    """
    return sum(perm(letters, length) for length in range(min_length, letters + 1))


@dataclass(frozen=True)
class Race:
    """`on_these_letters` and `growth` yield their timings so far now and then, for the page to draw."""

    letters: str
    lexicon: Lexicon
    min_length: int
    clock: Clock = perf_counter
    cache: Cache = field(default_factory=Cache, compare=False)

    @property
    def word_list(self) -> list[str]:
        """The lexicon as a list, for counting to go through."""
        return self.cache.get("race word list", self.lexicon, lambda: list(self.lexicon))

    @property
    def word_set(self) -> frozenset[str]:
        """The lexicon as a set, for permutations to be looked up in."""
        return self.cache.get("race word set", self.lexicon, lambda: frozenset(self.word_list))

    def on_these_letters(self) -> Iterator[Timings]:
        """The three ways on these letters."""
        index = self._index(self.letters, self.min_length)
        yield (index,)
        permutations = self._permutations(self.letters, self.min_length, self._trial())
        yield index, permutations
        for counting in self._counting():
            yield index, permutations, counting

    def growth(self) -> Iterator[Timings]:
        """The three ways on 4 to 15 letters. Counting is timed on a sample of the words."""
        words = self.word_list
        sample = words[:: len(words) // _WORDS_AT_A_TIME + 1]
        least, reference = min(self.min_length, SIZES[0]), self._trial()
        timings: Timings = ()
        for size in SIZES:
            letters = (self.letters + _PADDING)[:size]
            permutations = self._permutations(letters, least, reference)
            if permutations.measured and permutations.work > reference.work:
                reference = permutations  # the longest run is the best guide
            seconds, _ = self._timed(partial(by_counting, letters, sample, least))
            scaled = seconds * len(words) / max(1, len(sample))
            counting = Timing(Way.COUNTING, size, len(words), scaled, measured=len(sample) == len(words))
            timings += permutations, counting, self._index(letters, least)
            yield timings

    def _index(self, letters: str, min_length: int) -> Timing:
        run = partial(self.lexicon.search, rack=letters, min_length=min_length)
        # This first run also builds the index, which is done once for all puzzles and so is not timed.
        counts = trace(run, [WordIndex.makeable]).counts
        seconds, words = self._timed(run)
        return Timing(Way.INDEX, len(letters), counts["absent"] + counts["too-many"], seconds, True, words)

    def _trial(self) -> Timing:
        """A short run, to tell how long a longer one would take."""
        seconds, _ = self._timed(partial(by_permutations, _TRIAL_LETTERS, self.word_set))
        return Timing(Way.PERMUTATIONS, len(_TRIAL_LETTERS), orders(len(_TRIAL_LETTERS), 1), seconds, True)

    def _permutations(self, letters: str, min_length: int, reference: Timing) -> Timing:
        work = orders(len(letters), min_length)
        expected = work * reference.seconds / reference.work
        if expected > _MOST_SECONDS:
            return Timing(Way.PERMUTATIONS, len(letters), work, expected, measured=False)
        seconds, words = self._timed(partial(by_permutations, letters, self.word_set, min_length))
        return Timing(Way.PERMUTATIONS, len(letters), work, seconds, True, words)

    def _counting(self) -> Iterator[Timing]:
        words = self.word_list
        found: list[str] = []
        seconds = 0.0
        for start in range(0, len(words), _WORDS_AT_A_TIME):
            yield Timing(Way.COUNTING, len(self.letters), start, seconds, True)
            began = self.clock()
            found += by_counting(self.letters, words[start : start + _WORDS_AT_A_TIME], self.min_length)
            seconds += self.clock() - began
        yield Timing(Way.COUNTING, len(self.letters), len(words), seconds, True, tuple(found))

    def _timed(self, run: Callable[[], list[str]]) -> tuple[float, tuple[str, ...]]:
        """The seconds that one run takes, and what it finds."""
        began, runs = self.clock(), 0
        while True:
            words = run()
            runs += 1
            if (seconds := self.clock() - began) >= _LEAST_SECONDS:
                return seconds / runs, tuple(words)


_YEAR = 365.25 * 86_400
_UNITS = [("year", _YEAR), ("day", 86_400), ("hour", 3600), ("minute", 60)]
_MAGNITUDES = [("trillion", 10**12), ("billion", 10**9), ("million", 10**6)]


def amount(number: float) -> str:
    """A number of any size, in a few characters.

    >>> amount(13440), amount(3_554_627_469_120), amount(8.2e64)
    ('13,440', '3.6 trillion', '8.2 × 10⁶⁴')
    """
    if number >= 10**15:
        digits, _, power = f"{number:.1e}".partition("e+")
        return f"{digits} × 10{power.translate(str.maketrans('0123456789', '⁰¹²³⁴⁵⁶⁷⁸⁹'))}"
    for name, size in _MAGNITUDES:
        if number >= size:
            return f"{_rounded(number / size)} {name}"
    return f"{number:,.0f}"


def duration(seconds: float) -> str:
    """A time in the unit that suits it.

    >>> duration(0.000234), duration(0.999), duration(3600), duration(4e6)
    ('0.23 ms', '1 s', '1 hour', '46 days')
    """
    for name, size in _UNITS:
        if seconds >= size:
            figure = amount(seconds / size) if seconds / size >= 1000 else _rounded(seconds / size)
            return f"{figure} {name}{'' if figure == '1' else 's'}"
    return f"{_rounded(seconds)} s" if seconds >= 0.995 else f"{_rounded(seconds * 1000)} ms"


def _rounded(number: float) -> str:
    """To two significant figures."""
    return f"{float(f'{number:.2g}'):,g}"
