"""What a puzzle provides so that it can be printed. solver/app/worksheets makes the sheets from it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from solver.lexicon import Lexicon
from solver.lexicon.facts import Read
from solver.play.difficulty import Difficulty
from solver.play.seeded_random import SeededRandom
from solver.web.markup import Child, Element, el


@dataclass(frozen=True)
class Order:
    """What a teacher asks for. The same order always gives the same sheets."""

    puzzle: str
    difficulty: Difficulty
    count: int | None  # puzzles on a sheet; None for a page's worth
    pupils: int  # different sheets
    set_number: int
    rules: str
    names: tuple[str, ...] = ()  # the teacher's own class, if the sheets are to use it


@dataclass(frozen=True)
class Problem:
    """One puzzle on a sheet."""

    identity: str  # equal for two problems that a pupil would call the same
    task: Callable[[int], Element]  # how it is printed, given its number on the sheet
    answer: Child


@dataclass(frozen=True)
class Worksheet:
    """How one puzzle goes on paper. `Tool.worksheet` names a mapping of these, by `Order.puzzle`."""

    title: str
    problems: Callable[[Order, SeededRandom, Lexicon, Read], Iterator[Problem]]
    instructions: Callable[[Order], str]
    usual_counts: Mapping[Difficulty, int]  # as many problems as fit on one side of A4 or Letter
    shows_values: bool = False  # print what each letter is worth
    key_note: str = ""  # stands at the top of the answer key
    rule_sets: Sequence[str] = ()  # the choices for `Order.rules`, the usual one first
    uses_names: bool = False  # so it can take `Order.names`
    uses_words: bool = False  # so the user's own words can change the sheets


def printed_tiles(letters: str, centre_place: int = 0) -> Element:
    """Letters in boxes. Anything but a letter is an empty box."""
    tiles = [
        el("span.sheet-slot")
        if not letter.isalpha()
        else el("span.sheet-centre" if place == centre_place else "span", letter.upper())
        for place, letter in enumerate(letters, start=1)
    ]
    spoken = " ".join("blank" if not letter.isalpha() else letter.upper() for letter in letters)
    return el("div.sheet-tiles", tiles, role="img", aria_label=spoken)
