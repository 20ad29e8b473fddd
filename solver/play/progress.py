"""How far a game has got. It is worked out from the game each time, and never stored."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.prose import counted


@dataclass(frozen=True)
class Progress:
    """In terms that every game shares. Only `words` may give an answer away."""

    status: str  # "7 of 12 words"
    fraction: float  # of the goal
    summary: str = ""  # for a result, where there is more to say than the status
    words: Sequence[str] = ()
    hints: int = 0
    time: str = ""

    @property
    def is_won(self) -> bool:
        return self.fraction >= 1


def towards(score: int, goal: int | None, unit: str) -> Progress:
    """The progress of a score towards a goal, which is None if it is not known.

    >>> [towards(7, goal, "word").status for goal in (12, 0, None)]
    ['7 of 12 words', '7 bonus words', '7 words']
    """
    if goal is None:
        return Progress(counted(score, unit), 0)
    return Progress(f"{score:,} {out_of(score, goal, unit)}", score / max(goal, 1))


def out_of(score: int, goal: int, unit: str) -> str:
    """What follows a score.

    >>> out_of(1, 12, "word"), out_of(1, 0, "word")
    ('of 12 words', 'bonus word')
    """
    return f"of {counted(goal, unit)}" if goal else f"bonus {unit}{'' if score == 1 else 's'}"
