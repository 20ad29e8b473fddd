"""Shrinking. An input is remembered as the random choices that made it, and those are what is simplified.

The input's own maker is then run again on the simpler choices, so whatever comes out is a valid input.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, zip_longest
from random import Random
from typing import Any

MOST_CHOICES = 300  # an input that took more is not shrunk
_FRACTIONS = 2**32  # how many values `random` has
_MOST_EXTRA = 200  # choices that a maker may take beyond those that it is given
_LONGEST_CUT = 6
_NARROW = 30  # among no more values than this, chance finds each one, and makes ties


class OutOfChoicesError(Exception):
    """A maker goes on drawing, as one does that waits for a different value."""


class Choices(Random):
    """A `random` that notes each choice as a whole number, of which 0 is the simplest.

    It draws them from `source` if that is a Random. Otherwise it repeats those numbers, and then gives 0.

    >>> again = Choices([2, 1])
    >>> again.randint(10, 20), again.choice("abc"), again.choice("abc"), again.made
    (12, 'b', 'a', [2, 1, 0])
    """

    def __init__(self, source: Random | Sequence[int]) -> None:
        super().__init__(0)
        self.made: list[int] = []
        self._source = source

    def _randbelow(self, count: int) -> int:
        """Random's randint, randrange, choice and shuffle all come here."""
        place = len(self.made)
        if isinstance(self._source, Random):
            choice = self._source.randrange(count)
        elif place < len(self._source) + _MOST_EXTRA:
            choice = min(self._source[place], count - 1) if place < len(self._source) else 0
        else:
            raise OutOfChoicesError
        self.made.append(choice)
        return choice

    @property
    def to_shrink(self) -> list[int]:
        return self.made if len(self.made) <= MOST_CHOICES else []

    def random(self) -> float:
        return self._randbelow(_FRACTIONS) / _FRACTIONS

    def getrandbits(self, bits: int, /) -> int:
        return self._randbelow(1 << bits)

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:  # noqa: ANN401
        """Each choice is a place in the whole population, so that dropping one leaves the others alone."""
        if counts or not 0 <= k <= min(len(population), MOST_CHOICES):
            return super().sample(population, k, counts=counts)
        places: dict[int, None] = {}
        while len(places) < k:
            place = self._randbelow(len(population))
            while place in places:
                place = (place + 1) % len(population)
            places[place] = None
        return [population[place] for place in places]


class Awkward(Choices):
    """Makes the choices that chance would seldom make in a wide range, though they are as valid as any.

    With an `edge`, it gives that whole number where it can. Otherwise it often repeats an earlier choice.

    >>> Awkward(Random(0), edge=18).randint(0, 1000)
    18
    """

    def __init__(self, source: Random, edge: int | None = None) -> None:
        super().__init__(source)
        self.has_leaned = False
        self._chance, self._edge = source, edge
        self._earlier: dict[int, list[int]] = {}  # the choices made, by how many there were to choose from

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        numbers = range(start) if stop is None else range(start, stop, step)
        is_possible = self._edge is not None and self._edge in numbers and bool(numbers[_NARROW:])
        if not is_possible or (self.has_leaned and self._chance.randrange(2)):
            return super().randrange(start, stop, step)
        return numbers[self._leaning_to(numbers.index(self._edge or 0))]

    def _randbelow(self, count: int) -> int:
        earlier = self._earlier.setdefault(count, [])
        if self._edge is None and count > _NARROW and earlier and self._chance.randrange(2):
            return self._leaning_to(self._chance.choice(earlier))
        earlier.append(super()._randbelow(count))
        return earlier[-1]

    def _leaning_to(self, choice: int) -> int:
        self.has_leaned = True
        self.made.append(choice)
        return choice


def simpler_choices(choices: list[int], count_used: Callable[[list[int]], int]) -> Iterator[list[int]]:
    """Variations on some choices that may make a simpler input, taking each kind of variation in turn.

    `count_used` says how many of some choices the maker takes.
    """
    kinds = zip_longest(_with_fewer_items(choices, count_used), _lowered(choices), _cut(choices))
    return (each for each in chain.from_iterable(kinds) if each is not None)


def _with(choices: list[int], place: int, choice: int) -> list[int]:
    return [*choices[:place], choice, *choices[place + 1 :]]


def _lowered(choices: list[int]) -> Iterator[list[int]]:
    ways: list[Callable[[int], int]] = [lambda _: 0, lambda n: n // 2, lambda n: n - 1, lambda _: 1]
    for lower in ways:
        for place, choice in enumerate(choices):
            if choice > max(lower(choice), 0):
                yield _with(choices, place, lower(choice))
    for repeated in sorted({choice for choice in choices if choice and choices.count(choice) > 1}):
        for lower in ways[:3]:  # equal items may have to stay equal
            yield [lower(choice) if choice == repeated else choice for choice in choices]


def _cut(choices: list[int]) -> Iterator[list[int]]:
    for size in range(1, _LONGEST_CUT + 1):
        for start in range(len(choices) - size + 1):
            yield choices[:start] + choices[start + size :]


def _with_fewer_items(choices: list[int], count_used: Callable[[list[int]], int]) -> Iterator[list[int]]:
    """Lower a choice that is a length, and drop the choices of some item other than the last."""
    lengths = []
    for place, choice in enumerate(choices):
        for fewer in sorted({1, choice // 2, choice} - {0}, reverse=True) if choice else ():
            shorter = _with(choices, place, choice - fewer)
            if (spare := len(choices) - count_used(shorter)) > 0:
                lengths.append((place, shorter, fewer))
                yield from (shorter[:at] + shorter[at + spare :] for at in range(place + 1, len(choices)))
    for place, shorter, fewer in lengths:  # items need not all take as many choices as the last
        for size in range(1, _LONGEST_CUT + 1) if fewer == 1 else ():
            yield from (shorter[:at] + shorter[at + size :] for at in range(place + 1, len(choices)))
