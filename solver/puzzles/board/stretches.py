"""Where in one row or column a play could go, before any word is considered."""

from collections.abc import Iterator, Sequence

from solver.puzzles.board.position import EMPTY, SIZE

Conditions = list[tuple[int, str]]  # a place in the word, and the letters that may stand there
# Its first place in the line, its length, its tiles' letters, where they stand, and its cross-checks.
Stretch = tuple[int, int, str, Conditions, Conditions]


def stretches(
    text: str, cross: Sequence[str | None], anchors: Sequence[int], most_gaps: int
) -> Iterator[Stretch]:
    """Each stretch that covers an anchor, has no tile just beyond its ends, and has gaps that can be filled.

    `cross` gives the letters that make a cross word at each gap, or None where any letter will do.

    >>> line = "a" + "." * 14
    >>> [stretch[:3] for stretch in stretches(line, [None] * 15, anchors=[0], most_gaps=2)]
    [(0, 2, 'a'), (0, 3, 'a')]
    """
    text += EMPTY  # which is also text[-1], so both edges look like gaps
    for previous, anchor in zip([-1, *anchors], anchors, strict=False):
        for first in range(max(previous + 1, anchor - most_gaps), anchor + 1):
            if text[first - 1] != EMPTY:
                continue
            gaps, fixed = anchor - first, ""
            tiles: Conditions = []
            checks: Conditions = []
            for last in range(anchor, SIZE):
                if text[last] == EMPTY:
                    gaps += 1
                    allowed = cross[last]
                    if gaps > most_gaps or allowed == "":
                        break
                    if allowed:
                        checks = [*checks, (last - first, allowed)]
                else:
                    fixed += text[last]
                    tiles = [*tiles, (last - first, text[last])]
                if gaps and last > first and text[last + 1] == EMPTY:
                    yield first, last + 1 - first, fixed, tiles, checks
