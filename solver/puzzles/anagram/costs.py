"""How unlikely a phrase is to be worth reading, as a cost: one for each word, and one for each join.

The weights were fitted to half of the well-known anagrams in tools/benchmarks, and then rounded.
"""

from collections.abc import Sequence
from itertools import islice, permutations

from solver.letters import VOWELS
from solver.lexicon import Level, Lexicon
from solver.puzzles.anagram.counts import WordCounts
from solver.puzzles.anagram.lengths import orders_that_fit

Cost = float
EDGE = ""  # stands before a phrase's first word and after its last

_PER_SURPRISE = 0.4
_LEAST_SURPRISE = 8.5  # "the" and "of" are no better than any other plain word
_BY_LEVEL = {Level.EVERYDAY: 0.0, Level.COMMON: 1.6, Level.STANDARD: 2.4, Level.FULL: 3.2}
_ODD_SHORT_WORD = 1.5  # the counts of "re" and "la" are mostly of abbreviations and other languages
_FROM_THE_PHRASE = 1.6  # for a word whose letters have not moved

_SEEN_PAIR = -0.8
_PER_AFFINITY = -0.38
_PER_CLASS_AFFINITY = -0.035  # for a pair that was never seen
_AFTER_PLURAL = 0.5
_WRONG_ARTICLE = 4.0  # "an nomad", "a oral"; not fitted, but about what one more word costs
_GOOD_START, _BAD_START, _BAD_END = -1.0, 1.0, 1.8

_SHORT_WORDS = frozenset({
    "a", "am", "an", "as", "at", "be", "by", "do", "go", "he", "i", "if", "in", "is", "it", "me", "my", "no",
    "of", "oh", "on", "or", "so", "to", "up", "us", "we",
})  # fmt: skip
_GOOD_STARTS = frozenset({"a", "an", "i", "no", "the"})
_BAD_STARTS = frozenset({"and", "him", "me", "nor", "of", "or", "than", "them", "us"})
_BAD_ENDS = frozenset({
    "a", "am", "an", "and", "are", "as", "at", "be", "but", "by", "for", "from", "had", "has", "he", "i",
    "if", "in", "into", "is", "its", "my", "nor", "of", "on", "or", "our", "she", "than", "the", "their",
    "they", "to", "was", "we", "were", "with", "your",
})  # fmt: skip
_MOST_PERMUTED = 5  # words
_MOST_ORDERS = 120  # which is how many those have


class Costs:
    """The costs of words and phrases, as anagrams of the `typed` words."""

    def __init__(self, counts: WordCounts, lexicon: Lexicon, typed: Sequence[str]) -> None:
        self._counts = counts
        self._lexicon = lexicon
        self._typed = typed
        self._typed_letters = "".join(typed)
        self._words: dict[str, tuple[Cost, str]] = {}
        self._joins: dict[tuple[str, str], Cost] = {}

    def of_word(self, word: str) -> Cost:
        return self._cost_and_class(word)[0]

    def of_join(self, first: str, second: str) -> Cost:
        """What it costs for one word to follow another: below 0 if they go well together."""
        if (first, second) not in self._joins:
            self._joins[first, second] = self._find_join(first, second)
        return self._joins[first, second]

    def best_order(self, words: Sequence[str], lengths: Sequence[int] = ()) -> tuple[Cost, tuple[str, ...]]:
        """The cheapest order for some words, and what the phrase then costs.

        Every order of the first few is tried. Each further word goes in wherever it fits best. Where
        `lengths` are given, only words of one length may change places.
        """
        padded = [*words, EDGE]  # so that index -1 is the edge
        joins = [
            [0.0 if row == column else self.of_join(first, second) for column, second in enumerate(padded)]
            for row, first in enumerate(padded)
        ]

        def cost_of(order: Sequence[int]) -> Cost:
            cost, before = 0.0, -1
            for index in order:
                cost += joins[before][index]
                before = index
            return cost + joins[before][-1]

        if lengths:
            order = min(islice(orders_that_fit(words, lengths), _MOST_ORDERS), key=cost_of)
        else:
            order = min(permutations(range(min(len(words), _MOST_PERMUTED))), key=cost_of)
        for index in range(len(order), len(words)):
            order = min(((*order[:place], index, *order[place:]) for place in range(index + 1)), key=cost_of)
        return cost_of(order) + sum(map(self.of_word, words)), tuple(words[index] for index in order)

    def _cost_and_class(self, word: str) -> tuple[Cost, str]:
        if word not in self._words:
            surprise, kind = self._counts.entry(word)
            cost = _PER_SURPRISE * max(surprise, _LEAST_SURPRISE) + _BY_LEVEL[self._lexicon.commonness(word)]
            if len(word) < 3 and word not in _SHORT_WORDS:
                cost += _ODD_SHORT_WORD
            if word in self._typed or (len(word) > 3 and word in self._typed_letters):
                cost += _FROM_THE_PHRASE
            self._words[word] = cost, kind
        return self._words[word]

    def _find_join(self, first: str, second: str) -> Cost:
        if first == EDGE:
            return _GOOD_START if second in _GOOD_STARTS else _BAD_START if second in _BAD_STARTS else 0.0
        if second == EDGE:
            return _BAD_END if first in _BAD_ENDS else 0.0
        if first in ("a", "an") and first != self._article_for(second):
            return _WRONG_ARTICLE
        first_class, second_class = self._cost_and_class(first)[1], self._cost_and_class(second)[1]
        cost = _AFTER_PLURAL if first_class in ("S", "SZ") else 0.0
        affinity = self._counts.followers(first).get(second)
        if affinity is not None:
            return cost + _SEEN_PAIR + _PER_AFFINITY * affinity
        return cost + _PER_CLASS_AFFINITY * self._counts.followers(first_class).get(second_class, 0)

    def _article_for(self, word: str) -> str:
        """By its first letter, unless the other is well attested and likelier: "an hour", "a unit"."""
        usual, other = ("an", "a") if word[0] in VOWELS else ("a", "an")
        for_usual, for_other = (self._counts.followers(each).get(word, -1) for each in (usual, other))
        return other if for_other > max(for_usual, -1) else usual
