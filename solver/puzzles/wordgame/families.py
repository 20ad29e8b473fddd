"""One form of each verb: the most words that can be listed when a verb's family counts once.

Think of each family as one seat. Most words can take only one seat: pose, posed and posing all want "pose".
Some have a choice: "found" can sit as the past of find, or as the verb to found. A list is legal when every
word in it can be given a seat of its own, which is a matching in a bipartite graph. A newcomer may ask
others to move along to their second choices, and because of that no order of arrival seats fewer words.
"""

from collections.abc import Iterable
from functools import lru_cache

from solver.lexicon.facts import Facts

Word = str
Family = str  # named by its base; a word that is no form of a verb is a family of one

# One verb with two spellings is one family, or axe and axed (from ax) would both count.
_MAIN_SPELLINGS = {
    "adz": "adze", "appall": "appal", "ax": "axe", "caddy": "caddie", "chaperon": "chaperone",
    "deprogramme": "deprogram", "distill": "distil", "enroll": "enrol",
    "enthrall": "enthral", "fulfill": "fulfil", "instal": "install", "instill": "instil",
    "lambast": "lambaste", "pickax": "pickaxe", "poleax": "poleaxe", "programme": "program",
    "reprogramme": "reprogram", "whirr": "whir", "whiz": "whizz",
}  # fmt: skip


@lru_cache(maxsize=20_000)  # each keystroke asks about most of the same words again
def families_of(word: Word, facts: Facts) -> tuple[Family, ...]:
    """The families that a spelling can count for, its own first."""
    inflections = facts.bases(word)
    if not inflections:
        return (_MAIN_SPELLINGS.get(word, word),)
    verbs = {inflection.base for inflection in inflections if inflection.form.is_verb}
    # "edits" is the same word as a noun and as a verb, but "leaves" is also the plural of leaf.
    unrelated = any(inflection.base not in verbs for inflection in inflections)
    own = [word] if not verbs or unrelated or facts.stands_alone(word) else []
    return tuple(dict.fromkeys(_MAIN_SPELLINGS.get(base, base) for base in [*own, *sorted(verbs)]))


class Seating:
    """Which word stands for each family, so far."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self.holders: dict[Family, Word] = {}

    def seat_if_free(self, word: Word) -> bool:
        """Give a word the first of its families that has no word yet, if there is one."""
        for family in families_of(word, self._facts):
            if family not in self.holders:
                self.holders[family] = word
                return True
        return False

    def seat(self, word: Word) -> bool:
        """Give a word a family, moving others if need be. False, and nothing moves, if it cannot be done."""
        return self._seat(word, tried=set())

    def _seat(self, word: Word, tried: set[Family]) -> bool:
        if self.seat_if_free(word):
            return True
        for family in families_of(word, self._facts):
            if family not in tried:
                tried.add(family)
                if self._seat(self.holders[family], tried):
                    self.holders[family] = word
                    return True
        return False

    def rival(self, word: Word) -> tuple[Family, Word]:
        """For a word that could not be seated, its family and the word that stands for it."""
        family = families_of(word, self._facts)[0]
        return family, self.holders[family]


def seat_most(words: Iterable[Word], facts: Facts) -> Seating:
    """Seat as many of these distinct words as can be: bases first, then the shortest forms, then A to Z."""
    seating = Seating(facts)
    queue = sorted(words, key=lambda word: (families_of(word, facts)[0] != word, len(word), word))
    # Nobody is moved until the free seats are gone, so that "lay" stays the verb to lay where it can.
    standing = [word for word in queue if not seating.seat_if_free(word)]
    for word in standing:
        seating.seat(word)
    return seating
