"""The words that one rack can finish, with the help of tiles on the board."""

from functools import cached_property

from solver.lexicon.index import NO_WORDS, Rack, Shelf, WordSet, tally


class RackWords:
    """For one rack and one length of word."""

    def __init__(self, shelf: Shelf, letters: str, blanks: int) -> None:
        self.shelf, self.letters, self.blanks = shelf, letters, blanks

    def through(self, fixed: str) -> WordSet:
        """Of the words that contain the `fixed` letters, those whose other letters the rack supplies."""
        supply = self.letters + fixed
        if not self.blanks:
            return self.shelf.makeable(Rack(supply))
        # A blank is needed for each letter that the rack lacks, and for each repeat beyond its supply.
        covered = sum([letter not in self.letters for letter in fixed])
        short = self._lacking[covered : covered + self.blanks + 1]  # short[n]: more than n letters short
        for letter in set(self.letters):
            for one_more_short in self.shelf.more_than[letter][supply.count(letter) :]:
                for n in range(self.blanks, 0, -1):
                    short[n] |= short[n - 1] & one_more_short
                short[0] |= one_more_short
        return self.shelf.everything ^ short[-1]

    @cached_property
    def _lacking(self) -> list[WordSet]:
        """Item n is the words with more than n letters that the rack lacks. All stretches share it."""
        shelf = self.shelf
        by_place = (shelf.everything ^ shelf.having_at(place, self.letters) for place in range(shelf.length))
        return tally(by_place) + [NO_WORDS] * (shelf.length + self.blanks + 1)
