"""Ranking answers by a clue: by what it points to, and by what a setter would choose for it."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from solver.cache import Cache
from solver.letters import SCRABBLE_VALUES, word_value
from solver.lexicon.levels import Level
from solver.puzzles.crossword.associations import Associations
from solver.puzzles.crossword.clue import Clue, forms_of
from solver.puzzles.crossword.entries import Entries
from solver.puzzles.crossword.senses import Place, Senses

Fitting = Mapping[str, int]  # the familiarity of each answer, by its grid letters, best known first

_PER_FAMILIARITY = 0.2
_PER_SCRABBLE_POINT = -0.75  # for the average letter: words with awkward letters are hard to cross
_LACKS_ENDING = -2.0
_NEEDLESS_ENDING = -2.0
_SAME_KIND = 1.8  # a name for a clue with a name in it, or an abbreviation for one with an abbreviation

_LEAST_EVIDENCE = 1.0
_MOST_MATCHES = 300
_MOST_GUESSES = 1500  # of the best known answers: they may outrank a weak match


class Match(NamedTuple):
    """Why an answer suits a clue."""

    base: str  # the word that was found, of which the answer may be a form
    sense: Place


class Ranker:
    """Ranks the answers of one lexicon."""

    def __init__(self, senses: Senses, entries: Entries) -> None:
        lexicon = entries.lexicon
        self._entries = entries
        self._facts = lexicon.facts
        self._names, self._phrases = entries.names.spellings, entries.names.phrases
        self._forms = self._facts.forms_by_base(max(Level.STANDARD, lexicon.level or Level.STANDARD))
        self._associations = Associations(senses, self._forms, unfiltered=not lexicon.is_filtered)
        self._cache = Cache()

    def ranked(self, clue: Clue, fitting: Fitting | None) -> tuple[list[str], dict[str, Match]]:
        """The likeliest of the answers that fit, best first, and the match of each that has one.

        If `fitting` is None, any answer will do, and only those that match are given.
        """
        bases = self._associations.bases
        scores = {
            letters: self._plausibility(letters, bases.get(letters, letters), familiarity, clue)
            for letters, familiarity in islice((fitting or {}).items(), _MOST_GUESSES)
        }
        familiarity_of = self._entries.familiarity if fitting is None else fitting.get
        matches: dict[str, Match] = {}
        for base, evidence, place in self._cache.call(self._associations.of, clue):
            if evidence < _LEAST_EVIDENCE or len(matches) >= _MOST_MATCHES:
                break
            for letters in (base, *self._inflections(base)):
                if (familiarity := familiarity_of(letters)) is not None:
                    score = evidence + self._plausibility(letters, base, familiarity, clue)
                    if letters not in matches or score > scores[letters]:
                        scores[letters], matches[letters] = score, Match(base, place)
        return sorted(scores, key=scores.__getitem__, reverse=True), matches

    def _inflections(self, base: str) -> Iterator[str]:
        """A word's forms, and all that might be a phrase's: its first word may change, or its last."""
        yield from self._forms.get(base, ())
        if base in self._phrases:
            first, *_, last = self._phrases[base].split()
            yield from (form + base.removeprefix(first) for form in self._forms.get(first, ()))
            yield from (base.removesuffix(last) + form for form in self._forms.get(last, ()))

    def _agrees(self, letters: str, clue: Clue) -> bool:
        first, *rest = self._phrases.get(letters, letters).split()
        return any(clue.forms & forms_of(word, self._facts) for word in [first, *rest[-1:]])

    def _plausibility(self, letters: str, base: str, familiarity: int, clue: Clue) -> float:
        """What speaks for an answer apart from its meaning."""
        score = _PER_FAMILIARITY * familiarity
        score += _PER_SCRABBLE_POINT * word_value(letters, SCRABBLE_VALUES) / len(letters)
        if not (clue.forms and self._agrees(letters, clue)):
            score += _LACKS_ENDING * bool(clue.forms) + _NEEDLESS_ENDING * (letters != base)
        if name := self._names.get(letters):
            is_abbreviation = " " not in name and "-" not in name and not name.istitle()
            score += _SAME_KIND * (
                clue.is_abbreviated if is_abbreviation else clue.has_name and name.istitle()
            )
        return score
