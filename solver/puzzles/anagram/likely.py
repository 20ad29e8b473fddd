"""Anagrams, likeliest first.

beam.py finds the sets of words that cost least, word by word. Here each is put in its best order, and the
cost of its joins moves it up or down among the next thousand or so.
"""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import count, islice

from solver.lexicon import Lexicon
from solver.puzzles.anagram.beam import Beam, Pause
from solver.puzzles.anagram.costs import Cost, Costs
from solver.puzzles.anagram.counts import WordCounts
from solver.puzzles.anagram.pacing import Batch, usable_words
from solver.puzzles.anagram.solve import Wanted

_WINDOW = 1000  # how many phrases are compared before the best of them is given out
_WORDS_A_BATCH = 200  # put in order
_COSTS_A_BATCH = 2000
# The first beam. Each later one is `_GROWTH` times as large in all three ways.
_FIRST_WIDTH = 60_000  # divided by the square of the number of letters
_FIRST_WORDS = 6000
_FIRST_PHRASES = 2500
_GROWTH = 4


def likely_batches(wanted: Wanted, lexicon: Lexicon, counts: WordCounts) -> Iterator[Batch]:
    """The same anagrams as `solve.batches`, less the phrase itself, a few milliseconds' work at a time."""
    costs = Costs(counts, lexicon, wanted.typed)
    itself = sorted(wanted.typed)
    window: list[tuple[Cost, tuple[str, ...]]] = []
    batch: Batch = []
    work = 0
    for found in _word_sets(wanted, lexicon, costs):
        if found is not None and (words := sorted(wanted.included + found)) != itself:
            heappush(window, costs.best_order(words))
            work += len(words)
            if len(window) > _WINDOW:
                batch.append(" ".join(heappop(window)[1]))
        if found is None or work > _WORDS_A_BATCH:
            yield batch
            batch, work = [], 0
    yield batch + [" ".join(words) for _, words in sorted(window)]


def _word_sets(wanted: Wanted, lexicon: Lexicon, costs: Costs) -> Iterator[tuple[str, ...] | Pause]:
    if not wanted.letters:
        yield ()
        return
    priced: dict[str, Cost] = {}
    for words in usable_words(lexicon, wanted.letters, wanted.min_length, wanted.excluded):
        for start in range(0, len(words), _COSTS_A_BATCH):
            priced |= {word: costs.of_word(word) for word in words[start : start + _COSTS_A_BATCH]}
            yield None
    yield from _from_wider_beams(wanted, priced)


def _from_wider_beams(wanted: Wanted, priced: Mapping[str, Cost]) -> Iterator[tuple[str, ...] | Pause]:
    """Take the best from ever wider beams, and all the rest from the first that leaves nothing out."""
    cheapest = sorted(priced, key=priced.__getitem__)
    seen: set[tuple[str, ...]] = set()
    for scale in (_GROWTH**power for power in count()):
        words = cheapest[: _FIRST_WORDS * scale]
        beam = Beam(wanted.letters, {word: priced[word] for word in words}, wanted.more_words)
        yield from beam.explore(max(1, _FIRST_WIDTH * scale // len(wanted.letters) ** 2))
        is_last = beam.is_whole and len(words) == len(cheapest)
        for found in islice(beam.cheapest_first(), None if is_last else _FIRST_PHRASES * scale):
            if found not in seen:
                yield found
            if not is_last:
                seen.add(found)
        if is_last:
            return
