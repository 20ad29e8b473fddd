"""Why a search found nothing, when the choice of words is the cause."""

from collections.abc import Callable
from dataclasses import dataclass

from solver.lexicon.levels import Level
from solver.lexicon.lexicon import Lexicon

Search = Callable[[Lexicon], object]  # repeats the search with other words; true if it finds anything


@dataclass(frozen=True)
class Obstacle:
    """What stands between the user and some results, and how a command can get round it."""

    cause: str
    option: str = ""
    level: Level | None = None  # the smallest built-in list that has results

    def __str__(self) -> str:
        return f"{self.cause} Add {self.option}." if self.option else self.cause


def find_obstacle(lexicon: Lexicon, search: Search) -> Obstacle | None:
    """The filter, a ban, an own list or the level, if lifting that alone would give results.

    >>> print(find_obstacle(Lexicon.builtin("everyday"), lambda words: words.matching("marline")))
    ... # doctest: +ELLIPSIS
    The everyday list has none, but the ... list has. Add --level ....
    """
    if lexicon.without_bans() is not lexicon and search(lexicon.without_bans()):
        return Obstacle("The words that you banned are the reason.")
    if lexicon.is_filtered and search(lexicon.without_filter()):
        return Obstacle("The filter for offensive words is the reason.", "--unfiltered")
    if lexicon.level is None:
        built_in = search(lexicon.at_level(Level.STANDARD))
        return Obstacle("Your own list has none, but the built-in list has.") if built_in else None
    for level in Level:
        if level > lexicon.level and search(lexicon.at_level(level)):
            cause = f"The {lexicon.level} list has none, but the {level} list has."
            return Obstacle(cause, f"--level {level}", level)
    return None
