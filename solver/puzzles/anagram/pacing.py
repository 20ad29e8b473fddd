"""Runs the anagram search a few milliseconds at a time, so that its caller can show results or give up.

Work is counted in codes looked at, not in seconds, so that every machine gives the same order.
"""

from collections import deque
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import islice

from solver.lexicon import Level, Lexicon
from solver.puzzles.anagram.packing import Packing
from solver.puzzles.anagram.search import WORD_EFFORT, ByLevel, Counts, Group, Rarity, Search, Spellings

Batch = list[str]  # the phrases found in a few milliseconds: perhaps none

_BATCH_EFFORT = 60_000
_STEP_EFFORT = 60  # what it costs to follow up one choice of word
_WORDS_A_BATCH = _BATCH_EFFORT // WORD_EFFORT
_GROUPS_A_BATCH = 50
_FEW_WORDS = 4000  # from so few words, all the phrases of up to three fit in a few megabytes
_MOST_BAGS = 30_000  # that are remembered as dead ends or not
_MOST_POOR_BATCHES = 30  # how many poor batches a search may give before the next one has a turn
_GOOD_BATCH = 10  # phrases; a batch with fewer is a poor one


def usable_words(
    lexicon: Lexicon, letters: str, lengths: Iterable[int], excluded: Container[str]
) -> Iterator[list[str]]:
    """The words that can take part, a length at a time. The filter keeps out mild words too."""
    unfit = lexicon.facts.mild_words if lexicon.is_filtered else frozenset()
    for length in lengths:
        found = lexicon.search(rack=letters, min_length=length, max_length=length)
        yield [
            word for word in found if word not in excluded and (word not in unfit or lexicon.may_ask(word))
        ]


class PacedSearch:
    """One search for the anagrams of some letters: first `gather_words`, then read the `phrases`."""

    def __init__(self, letters: str, lengths: Sequence[int]) -> None:
        self._letters = letters
        self._packing = Packing(letters, lengths)
        self._searches: dict[Rarity, Search] = {}  # for each level, among the words up to that level
        self._word_count = 0
        self._counts: Counts = {0: 1}  # no words spell the empty bag

    def gather_words(
        self, lexicon: Lexicon, lengths: Iterable[int], excluded: Container[str]
    ) -> Iterator[Batch]:
        """Gather the words that can take part, pausing now and then with an empty batch."""
        words: list[str] = []
        for some in usable_words(lexicon, self._letters, lengths, excluded):
            words += some
            yield []
        self._word_count = len(words)
        spellings: Spellings = {}
        longest = 0
        for level, at_level in enumerate(lexicon.by_commonness(words)):
            for start in range(0, len(at_level), _WORDS_A_BATCH):
                yield []
                some = at_level[start : start + _WORDS_A_BATCH]
                for word, code in zip(some, self._packing.codes(some), strict=True):
                    spellings[code] = spellings.get(code, ()) + ((word, level),)  # noqa: RUF005 (quicker)
            if at_level:
                longest = max(longest, len(at_level[-1]))
                self._searches[level] = Search(self._packing, spellings.copy(), longest, self._counts)

    def phrases(self, start: str, counts: range) -> Iterator[Batch]:
        """Every phrase that adds one of these numbers of words to `start`: by that number, then by level."""
        short = [self._phrases_of(start, count) for count in counts if count <= 3]
        long = [self._phrases_of(start, count) for count in counts if count > 3]
        if long and 0 < self._word_count <= _FEW_WORDS:
            yield from round_robin(short)
            yield from self._learn_dead_ends(self._searches[max(self._searches)])
            yield from round_robin(long)
        else:
            yield from round_robin(short + long)

    def _phrases_of(self, start: str, count: int) -> Iterator[Batch]:
        """The phrases of so many words, those of commoner words first.

        Searching once for each level gives that order without storing any phrase. Where there is room to
        store them all, one search is quicker.
        """
        levels = list(self._searches)
        is_small = count <= 3 and self._word_count <= _FEW_WORDS
        for pass_levels in [levels] if levels and is_small else [[level] for level in levels]:
            yield from self._pass(start, count, pass_levels)

    def _learn_dead_ends(self, search: Search) -> Iterator[Batch]:
        """With few words, most long phrases that are begun cannot be finished. Find out which, once."""
        spent = 0
        for effort in islice(search.learn_counts(self._packing.whole), _MOST_BAGS):
            spent += _STEP_EFFORT + effort
            if spent > _BATCH_EFFORT:
                yield []
                spent = 0

    def _pass(self, start: str, count: int, levels: list[Rarity]) -> Iterator[Batch]:
        """The phrases of the first level as they are found, then those of the other levels given."""
        bag, size = self._packing.whole, len(self._letters)
        found: ByLevel = [[] for _ in Level]
        first = levels[0]
        spent = 0
        for effort in self._searches[levels[-1]].fill(found, (start, 0), bag, size, count, (bag + 1, "")):
            spent += _STEP_EFFORT + effort
            if spent > _BATCH_EFFORT:
                yield _spelt_out(found[first])
                found[: first + 1] = [[] for _ in range(first + 1)]  # earlier passes gave the commoner ones
                spent = 0
        for level in levels:
            for place in range(0, len(found[level]), _GROUPS_A_BATCH):
                yield _spelt_out(found[level][place : place + _GROUPS_A_BATCH])


def _spelt_out(groups: Iterable[Group]) -> Batch:
    return [start + ending for start, endings in groups for ending in endings]


def round_robin(searches: Iterable[Iterator[Batch]]) -> Iterator[Batch]:
    """Run the searches in order, but send one that has long been finding little to the back of the queue.

    Sixty letters may have only a few four-word phrases, which would take hours to find, but plenty of
    seven-word ones.
    """
    queue = deque(searches)
    while queue:
        current = queue.popleft()
        allowance: float = _MOST_POOR_BATCHES
        for batch in current:
            yield batch
            allowance = min(allowance + len(batch) / _GOOD_BATCH, _MOST_POOR_BATCHES) - 1
            if allowance <= 0:
                queue.append(current)
                break
