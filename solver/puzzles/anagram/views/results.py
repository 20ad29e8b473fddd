"""What a search has found so far. The session keeps it, so a page turn or Copy does not search again."""

from collections.abc import Callable, Iterator
from time import monotonic

from solver.puzzles.anagram.pacing import Batch


class Results:
    """A search that can be carried on a little at a time."""

    def __init__(self, start: Callable[[], Iterator[Batch]]) -> None:
        self.phrases: list[str] = []
        self.is_complete = False
        self.seconds = 0.0  # spent searching, so a hidden tab or an open card costs it nothing
        self._start = start
        self._batches: Iterator[Batch] | None = None

    def search(self, enough: int, seconds: float) -> None:
        """Go on until there are enough phrases, there are no more, or that time is up."""
        # A generator that raised, for want of a file, looks finished: so keep it only if all goes well.
        batches, self._batches = self._batches, None
        if batches is None:
            batches, self.phrases = self._start(), []
        started = monotonic()
        for batch in batches:
            self.phrases += batch
            if len(self.phrases) >= enough or monotonic() - started >= seconds:
                break
        else:
            self.is_complete = True
        self.seconds += monotonic() - started
        self._batches = batches
