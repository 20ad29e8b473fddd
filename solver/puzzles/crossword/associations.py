"""The words that a clue points to, whatever their letters.

Each term of the clue is looked up, and every other word of the senses that mention it gains a score: more if
the term is rare, and more if the two stand close, as synonyms do. A word's evidence is the average of two
sums: of its best score from each term, and of its scores within its one best sense.

The weights here and in ranking.py were fitted to newspaper clues, and rounded. See docs/crossword.md.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from math import log
from operator import itemgetter
from typing import NamedTuple

from solver.cache import Cache
from solver.puzzles.crossword.clue import MOST_TERMS, STOP_WORDS, Clue
from solver.puzzles.crossword.entries import grid_letters, plain_words
from solver.puzzles.crossword.senses import Place, Role, Sense, Senses

NAME, PART, RELATED, GLOSS = Role
# How much a sense says for a word, by the role of the clue's term in it and then by the word's.
_CLOSENESS = {
    NAME: {NAME: 1.0, PART: 0.7, RELATED: 0.8, GLOSS: 0.8},
    PART: {NAME: 0.6, PART: 0.7, RELATED: 0.7, GLOSS: 0.4},
    RELATED: {NAME: 0.85, PART: 0.5, RELATED: 0.6, GLOSS: 0.1},
    GLOSS: {NAME: 0.85, PART: 0.2, RELATED: 0.35, GLOSS: 0.25},
}
_PER_RANK = 0.1  # lost for each commoner sense that a name has
# The more senses mention a term, the less it says and the longer they take to read.
_RARE_TERM = 150  # senses; up to here, all their words count, and beyond, only their names
_COMMON_TERM = 1200  # senses; beyond this, only the ones that are kinds of it count


class Evidence(NamedTuple):
    """What speaks for a word, and the sense that says most."""

    score: float
    place: Place


@dataclass(frozen=True)
class _Lookup:
    """What one term of a clue leads to."""

    rarity: float
    roles: dict[Place, Role]
    words: dict[str, Evidence]


class Associations:
    """It remembers recent terms, since a keystroke changes only one."""

    def __init__(self, senses: Senses, forms: Mapping[str, Sequence[str]], *, unfiltered: bool) -> None:
        self.bases = {form: base for base in forms for form in forms[base]}
        self._senses = senses
        self._forms = forms
        self._unfiltered = unfiltered
        self._cache = Cache()
        mentions: Counter[str] = Counter()
        for word, count in senses.word_counts().items():
            mentions[self.bases.get(word, word)] += count
        # A word that is in many senses, such as "body", is near every term by chance.
        self._discounts = {word: (1 + count / 100) ** -0.4 for word, count in mentions.items()}

    def of(self, clue: Clue) -> list[tuple[str, float, Place]]:
        """Base words as grid letters, best first, each with its evidence and the sense that says most."""
        lookups = [self._cache.call(self._look_up, term, keep=2 * MOST_TERMS) for term in clue.terms]
        over_terms: dict[str, float] = defaultdict(float)
        for lookup in lookups:
            for word, evidence in lookup.words.items():
                over_terms[word] += evidence.score
        in_one_sense: dict[str, Evidence] = {}
        for word, evidence in chain(*(lookup.words.items() for lookup in lookups), self._shared(lookups)):
            if word not in in_one_sense or evidence.score > in_one_sense[word].score:
                in_one_sense[word] = evidence
        scale = max(1, len(lookups)) ** -0.25  # in a long clue, each term matters less
        scored = [
            (word, scale * (max(over_terms[word], score) + score) / 2, place)
            for word, (score, place) in in_one_sense.items()
            if word not in clue.own_words
        ]
        return sorted(scored, key=itemgetter(1), reverse=True)

    def _look_up(self, term: str) -> _Lookup:
        regular_forms = (form for form in self._forms.get(term, ()) if form.startswith(term[:-1]))
        roles = self._senses.mentioning({term, *regular_forms}, unfiltered=self._unfiltered)
        rarity = log(len(self._senses) / (len(roles) + 10))
        words: dict[str, Evidence] = {}
        for place, term_role in roles.items():
            if len(roles) > _COMMON_TERM and term_role not in (NAME, RELATED):
                continue
            sense, closeness = self._senses[place], _CLOSENESS[term_role]
            strength = rarity * _weight_of(term, sense) if term_role is NAME else rarity
            found = self._names_in(sense)
            if term_role is NAME or len(roles) <= _RARE_TERM:
                found = chain(found, self._other_words_in(sense))
            for word, role, weight in found:
                score = strength * closeness[role] * weight
                if word not in words or score > words[word].score:
                    words[word] = Evidence(score, place)
        return _Lookup(rarity, roles, words)

    def _shared(self, lookups: list[_Lookup]) -> Iterator[tuple[str, Evidence]]:
        """The names of each sense that mentions several terms, scored by all of those together."""
        mentions = Counter(chain.from_iterable(lookup.roles for lookup in lookups))
        for place in [place for place, count in mentions.items() if count > 1]:
            terms = [(each.rarity, _CLOSENESS[each.roles[place]]) for each in lookups if place in each.roles]
            sense = self._senses[place]
            # The clue may be the whole of a short gloss: "a young kangaroo".
            bonus = 1 + len(terms) / (len(terms) + len(sense.gloss.split()))
            for word, role, weight in self._names_in(sense):
                score = sum(rarity * closeness[role] for rarity, closeness in terms)
                yield word, Evidence(score * weight * bonus, place)

    def _names_in(self, sense: Sense) -> Iterator[tuple[str, Role, float]]:
        """A sense's names and their parts as grid letters, each with its role and how fully it counts."""
        for name, rank in sense.names:
            yield grid_letters(name), NAME, _by_rank(rank)
            if not name.isalpha():
                for word in plain_words(name).split():
                    yield word, PART, self._discounts.get(word, 1)

    def _other_words_in(self, sense: Sense) -> Iterator[tuple[str, Role, float]]:
        for word in map(grid_letters, sense.related):
            yield word, RELATED, self._discounts.get(word, 1)
        for word in re.findall("[a-z]{3,}", sense.gloss.lower()):
            if word not in STOP_WORDS:
                base = self.bases.get(word, word)
                yield base, GLOSS, self._discounts.get(base, 1)


def _weight_of(term: str, sense: Sense) -> float:
    """How fully a sense counts for one of its own names."""
    return max((_by_rank(rank) for name, rank in sense.names if plain_words(name) == term), default=1)


def _by_rank(rank: int) -> float:
    return 1 - _PER_RANK * (rank - 1)
