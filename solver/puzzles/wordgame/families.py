"""One form of each verb: the most words that can be listed when a verb's family counts once.

Most words belong to one family: pose, posed and posing all belong to "pose". Some belong to several: "found"
is the past of find, and also the verb to found. A list is legal when each of its words can be matched with a
family of its own, so the longest legal list is a maximum matching between words and families.

Words are added one at a time. If a word's families are all taken, earlier words are moved to other families
of theirs to make room (an augmenting path). So the order of adding never changes how many are matched.
"""

from collections.abc import Iterable

from solver.lexicon.facts import Facts

Word = str
Family = str  # named by its base; a word that is no form of a verb is a family of one


class Matching:
    """Which word stands for each family, so far."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._word_for: dict[Family, Word] = {}

    @property
    def words(self) -> set[Word]:
        """The words that have a family."""
        return set(self._word_for.values())

    def add_if_free(self, word: Word) -> bool:
        """Give a word the first of its families that has no word yet, if there is one."""
        for family in self._facts.families(word):
            if family not in self._word_for:
                self._word_for[family] = word
                return True
        return False

    def add(self, word: Word) -> bool:
        """Give a word a family, moving others if need be. False, and nothing moves, if it cannot be done."""
        return self._augment(word, tried=set())

    def _augment(self, word: Word, tried: set[Family]) -> bool:
        if self.add_if_free(word):
            return True
        for family in self._facts.families(word):
            if family not in tried:
                tried.add(family)
                if self._augment(self._word_for[family], tried):
                    self._word_for[family] = word
                    return True
        return False

    def rival(self, word: Word) -> tuple[Family, Word]:
        """For a word that could not be added, its family and the word that stands for it."""
        family = self._facts.families(word)[0]
        return family, self._word_for[family]


def maximum_matching(words: Iterable[Word], facts: Facts) -> Matching:
    """Match as many of these distinct words as can be: bases first, then the shortest forms, then A to Z."""
    matching = Matching(facts)
    queue = sorted(words, key=lambda word: (facts.families(word)[0] != word, len(word), word))
    # No word is moved until the free families are gone, so that "lay" stays the verb to lay where it can.
    unmatched = [word for word in queue if not matching.add_if_free(word)]
    for word in unmatched:
        matching.add(word)
    return matching
