"""Anagrams, likeliest first.

beam.py finds the sets of words that cost least, word by word. Here each is put in its best order, and the
cost of its joins moves it up or down among the next few hundred.
"""

from collections.abc import Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count, islice

from solver.lexicon import Lexicon
from solver.puzzles.anagram.beam import Beam
from solver.puzzles.anagram.costs import Cost, Costs
from solver.puzzles.anagram.counts import WordCounts
from solver.puzzles.anagram.pacing import Batch, usable_words
from solver.puzzles.anagram.solve import AnagramQuery

Words = tuple[str, ...]

_WORDS_A_BATCH = 200  # put in order
_COSTS_A_BATCH = 2000
# The first beam. Each later one is `_GROWTH` times as large in all three ways.
_FIRST_WIDTH = 25_000  # divided by the square of the number of letters
_FIRST_WORDS = 6000
_FIRST_PHRASES = 2000
_GROWTH = 4
_TOO_FEW = 100  # phrases; a first beam that finds fewer has probably missed the best


def likely_batches(query: AnagramQuery, lexicon: Lexicon, counts: WordCounts) -> Iterator[Batch]:
    """The same anagrams as `solve.batches`, less the phrase itself, a few milliseconds' work at a time."""
    costs = Costs(counts, lexicon, query.typed)
    if not query.letters:
        yield from _ranked([()], query, costs)
        return
    word_costs: dict[str, Cost] = {}
    for words in usable_words(lexicon, query.letters, query.allowed_lengths, query.excluded):
        for start in range(0, len(words), _COSTS_A_BATCH):
            word_costs |= {word: costs.of_word(word) for word in words[start : start + _COSTS_A_BATCH]}
            yield []
    yield from _from_wider_beams(query, word_costs, costs)


def _from_wider_beams(query: AnagramQuery, word_costs: Mapping[str, Cost], costs: Costs) -> Iterator[Batch]:
    """Take the best from ever wider beams, and all the rest from the first that leaves nothing out."""
    cheapest = sorted(word_costs, key=word_costs.__getitem__)
    seen: set[Words] = set()
    for scale in (_GROWTH**power for power in count()):
        words = cheapest[: _FIRST_WORDS * scale]
        beam = Beam(
            query.letters, {word: word_costs[word] for word in words}, query.more_words, query.lengths_left
        )
        for _ in beam.explore(max(1, _FIRST_WIDTH * scale // len(query.letters) ** 2)):
            yield []
        unseen = (found for found in beam.cheapest_first() if found not in seen)
        if beam.is_exhaustive and len(words) == len(cheapest):
            yield from _ranked(unseen, query, costs)
            return
        if scale == 1 and len(list(islice(beam.cheapest_first(), _TOO_FEW))) < _TOO_FEW:
            continue
        yield from _ranked(_added_to(islice(unseen, _FIRST_PHRASES * scale), seen), query, costs)


def _added_to(word_sets: Iterable[Words], seen: set[Words]) -> Iterator[Words]:
    for words in word_sets:
        seen.add(words)
        yield words


def _window_size(letters: int) -> int:
    """More letters have more phrases worth comparing, but past about 17 each takes too long to order."""
    return min(2 * letters**2, 10_000 // letters)


def _ranked(word_sets: Iterable[Words], query: AnagramQuery, costs: Costs) -> Iterator[Batch]:
    """Fill a window with phrases, and from then on give out its best for each one that comes in."""
    itself = sorted(query.typed)
    size = _window_size(len("".join(itself)))
    window: list[tuple[Cost, Words]] = []
    batch: Batch = []
    work = 0
    for found in word_sets:
        if (words := sorted(query.included + found)) != itself:
            heappush(window, costs.best_order(words, query.lengths))
        if len(window) > size:
            batch.append(" ".join(heappop(window)[1]))
        work += len(words)
        if work > _WORDS_A_BATCH:
            yield batch
            batch, work = [], 0
    yield batch + [" ".join(words) for _, words in sorted(window)]
