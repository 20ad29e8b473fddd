"""The sets of words that use up some letters, cheapest first, without going through them all.

What is left of the letters is a state, and a word is a step from one state to another. A beam search maps the
most promising states, and works out the cheapest way to finish from each. Knowing that, an A* search reads
the whole phrases off the map in order of cost. Codes are as in packing.py.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush, nsmallest
from math import inf

from solver.puzzles.anagram.costs import Cost
from solver.puzzles.anagram.packing import Code, Packing, rarity_weight

State = tuple[Code, int]  # the letters left, and how many more words there is room for
Step = tuple[Cost, Code, str, State]  # the least cost of finishing this way, a word, and where it leads

_ANY_NUMBER = 1000  # room that is never used up, so that it does not multiply the states
_PER_RARITY_WEIGHT = 0.5
_CODES_A_PAUSE = 20_000


class Beam:
    """One search among some words: first `explore`, then read `cheapest_first`."""

    def __init__(
        self, letters: str, costs: Mapping[str, Cost], max_words: int, lengths: Sequence[int] = ()
    ) -> None:
        self.is_exhaustive = True  # whether no state has been passed over
        self._packing = Packing(letters, lengths)
        self._size = len(letters)
        self._costs = costs
        self._spellings: dict[Code, list[str]] = {}  # cheapest first
        words = sorted(costs, key=costs.__getitem__)
        for word, code in zip(words, self._packing.codes(words), strict=True):
            self._spellings.setdefault(code, []).append(word)
        self._codes = sorted(self._spellings)
        self._longest = max(map(len, words), default=0)
        self._start = self._packing.whole, (max_words if max_words < len(letters) else _ANY_NUMBER)
        self._next_codes: dict[State, list[Code]] = {}
        self._to_finish: dict[State, Cost] = {}
        self._steps: dict[State, list[Step]] = {}

    def explore(self, width: int) -> Iterator[None]:
        """Map the `width` best states for each number of letters left, pausing every few milliseconds."""
        yield from self._forwards(width)
        for number, (state, codes) in enumerate(reversed(self._next_codes.items())):
            bag, room = state[0], _one_word_fewer(state[1])
            self._to_finish[state] = min(
                (
                    self._costs[self._spellings[code][0]]
                    + (0 if code == bag else self._to_finish.get((bag - code, room), inf))
                    for code in codes
                ),
                default=inf,
            )
            if number % 200 == 0:
                yield None

    def _forwards(self, width: int) -> Iterator[None]:
        # A word that uses up awkward letters gets a discount, since what is left will be cheaper to spell.
        moves = {
            code: (len(word), self._costs[word] - _PER_RARITY_WEIGHT * rarity_weight(word))
            for code, [word, *_] in self._spellings.items()
        }
        by_size: list[dict[State, Cost]] = [{} for _ in range(self._size + 1)]
        by_size[-1][self._start] = 0
        work = 0
        for size in range(self._size, 0, -1):
            reached = by_size.pop()
            self.is_exhaustive &= len(reached) <= width
            for state in nsmallest(width, reached, key=reached.__getitem__):
                bag, room, so_far = state[0], _one_word_fewer(state[1]), reached[state]
                self._next_codes[state] = codes = self._codes_from(state, size)
                for code in codes:
                    length, cost = moves[code]
                    after, rivals = (bag - code, room), by_size[size - length]
                    if so_far + cost < rivals.get(after, inf):
                        rivals[after] = so_far + cost
                work += 50 + len(codes)
                if work > _CODES_A_PAUSE:
                    work = 0
                    yield None

    def _codes_from(self, state: State, size: int) -> list[Code]:
        """The codes that could be the greatest of those that finish from a state, as in search.py."""
        bag, room = state
        if size > room * self._longest:
            return []
        average = (bag + room - 1) // room  # rounded up
        least = max(average, self._packing.rarest_letter(bag))
        codes = self._codes[bisect_left(self._codes, least) : bisect_right(self._codes, bag)]
        if room == 2:
            return [code for code in codes if code == bag or bag - code in self._spellings]
        return self._packing.within(bag, codes)

    def cheapest_first(self) -> Iterator[tuple[str, ...]]:
        """Each set of words on the map, once."""
        # An entry: the least that its phrase can cost, the words so far, and which step to take from where.
        queue: list[tuple[Cost, tuple[Step, ...], State, int]] = []

        def offer(so_far: Cost, path: tuple[Step, ...], state: State, first: int) -> None:
            """Queue a state's best step from `first` on. Codes only go down, so no set repeats."""
            steps = self._steps_from(state)
            for index in range(first, len(steps)):
                if not path or steps[index][1:3] <= path[-1][1:3]:
                    heappush(queue, (so_far + steps[index][0], path, state, index))
                    return

        offer(0, (), self._start, 0)
        while queue:
            total, path, state, index = heappop(queue)
            step = rest, _, word, after = self._steps[state][index]
            offer(total - rest, path, state, index + 1)
            if after[0]:
                offer(total - rest + self._costs[word], (*path, step), after, 0)
            else:
                yield (*(earlier[2] for earlier in path), word)

    def _steps_from(self, state: State) -> list[Step]:
        """The steps that lead to a whole phrase, best first."""
        if state not in self._steps:
            bag, room = state[0], _one_word_fewer(state[1])
            self._steps[state] = sorted(
                (self._costs[word] + rest, code, word, (bag - code, room))
                for code in self._next_codes[state]
                if (rest := 0 if code == bag else self._to_finish.get((bag - code, room), inf)) < inf
                for word in self._spellings[code]
            )
        return self._steps[state]


def _one_word_fewer(room: int) -> int:
    return room if room == _ANY_NUMBER else room - 1
