"""The words that one rack can finish, with the help of tiles on the board."""

from functools import cached_property
from itertools import pairwise

from solver.lexicon.index import Rack, WordIndex, WordSet, in_more_than


class RackWords:
    """For one rack and one length of word."""

    def __init__(self, index: WordIndex, letters: str, blanks: int) -> None:
        self.index, self.letters, self.blanks = index, letters, blanks

    def through(self, fixed: str) -> WordSet:
        """Of the words that contain the `fixed` letters, those whose other letters the rack supplies."""
        if not self.blanks:
            return self.index.makeable(Rack(self.letters + fixed))
        within = self._within[self.blanks : self.blanks + len(fixed) + 1]
        supply = self.letters
        for letter in fixed:  # each brings a word one tile nearer, if the rack had too few of that letter
            supply += letter
            if letter in self.letters:
                helped = self.index.having(letter, supply.count(letter))
                within = [near | (further & helped) for near, further in pairwise(within)]
            else:
                del within[0]
        return within[0]

    @cached_property
    def _within(self) -> list[WordSet]:
        """Item n is the words for which the rack is at most n tiles short. All stretches share it."""
        index, letters = self.index, self.letters
        # It is one short for each letter that it lacks, and for each repeat beyond its supply.
        shortages = [index.everything ^ index.having_at(place, letters) for place in range(index.length)]
        for letter in set(letters):
            shortages += index.more_than[letter][letters.count(letter) :]
        within = [index.everything ^ words for words in in_more_than(shortages)]
        return within + [index.everything] * (index.length + self.blanks + 1)
