"""Name scores (Project Euler 22): sort the names; each scores its value times its place."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import isqrt

from solver.errors import InputError
from solver.letters import letters_of, scale_named, word_value

Name = str  # as it was typed
Place = int  # in the sorted list, from 1

DOLLAR = 100  # at a cent a point, a name with this value is a "dollar word"
PROGRESS_EVERY = 20_000  # names
# Not Project Euler's own list, whose answer must not be given away. Capitals and an accent show the sorting.
EXAMPLE = "Zoe, Colin, adam, Émile, Mary-Jo"


@dataclass(frozen=True)
class ScoredName:
    """One row of the answer."""

    place: Place
    name: Name
    value: int

    @property
    def score(self) -> int:
        """The value times the place."""
        return self.value * self.place


@dataclass(frozen=True)
class NameScores:
    """A scored list. Its rows are made as they are asked for, so that a million names stay light."""

    total: int
    names: tuple[Name, ...] = field(repr=False)  # sorted
    values: tuple[int, ...] = field(repr=False)  # of those names
    left_out: tuple[Name, ...]  # entries with no Latin letter
    scale: str

    def row(self, place: Place) -> ScoredName:
        """The row at a place, from 1."""
        if not 1 <= place <= len(self.names):
            raise IndexError(f"There is no place {place} among {len(self.names)} names.")
        return ScoredName(place, self.names[place - 1], self.values[place - 1])

    def rows(self) -> Iterator[ScoredName]:
        """Every row, in order of place."""
        return map(self.row, range(1, len(self.names) + 1))

    def places_of(self, name: Name) -> range:
        """The places of the names with these letters. If there are none, it starts where they would go."""
        letters = letters_of(name)
        first = bisect_left(self.names, letters, key=letters_of)
        return range(first + 1, bisect_right(self.names, letters, lo=first, key=letters_of) + 1)

    def look_up(self, name: Name) -> tuple[ScoredName, ...]:
        """The rows of a name, whatever its case and accents: none if it is absent, several if it repeats."""
        return tuple(map(self.row, self.places_of(name)))

    def neighbours(self, name: Name) -> tuple[ScoredName, ...]:
        """The rows just before and just after the place where a name is, or would be."""
        places = self.places_of(name)
        return tuple(
            self.row(place) for place in (places.start - 1, places.stop) if 1 <= place <= len(self.names)
        )

    @cached_property
    def value_counts(self) -> dict[int, int]:
        """How many names have each value, from the lowest value up."""
        return dict(sorted(Counter(self.values).items()))


def score_names(
    names: Iterable[Name], *, scale: str = "alphabet", progress: Callable[[float], None] | None = None
) -> NameScores:
    """Sort the names by their letters alone, and add up each one's value times its place.

    A repeated name takes a place each time. An entry with no Latin letter is left out. `scale` is
    "alphabet" (a = 1 … z = 26) or "scrabble". `progress` is told how much is done, from 0 to 1.

    >>> scores = score_names(["Zoe", "adam", "Émile"])
    >>> scores.names, scores.total
    (('adam', 'Émile', 'Zoe'), 245)
    >>> scores.look_up("emile")
    (ScoredName(place=2, name='Émile', value=44),)
    """
    if isinstance(names, str):
        raise InputError("Give the names as a list, not as one string.", "names")
    letter_values = scale_named(scale)
    ranked = sorted(names, key=letters_of)  # step: sort
    left_out = _take_letterless(ranked)
    values = []
    total = 0
    for place, name in enumerate(ranked, start=1):
        value = word_value(letters_of(name), letter_values)  # step: value
        score = value * place  # step: multiply
        total += score  # step: total
        values.append(value)
        if progress and place % PROGRESS_EVERY == 0:
            progress(place / len(ranked))
    return NameScores(total, tuple(ranked), tuple(values), left_out, scale)  # step: done


def _take_letterless(ranked: list[Name]) -> tuple[Name, ...]:
    """Remove and return the entries with no letters, which sorting has put first."""
    count = bisect_right(ranked, "", key=letters_of)
    letterless = tuple(ranked[:count])
    del ranked[:count]
    return letterless


def is_triangle(number: int) -> bool:
    """Is it one of 1, 1+2, 1+2+3, …? It is just when 8 times it, plus 1, is a square.

    >>> [number for number in range(1, 22) if is_triangle(number)]
    [1, 3, 6, 10, 15, 21]
    """
    return isqrt(8 * number + 1) ** 2 == 8 * number + 1
