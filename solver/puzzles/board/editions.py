"""What differs from one crossword tile game to another: premium squares, tiles and the bonus."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from solver.errors import InputError
from solver.letters import ALPHABET, SCRABBLE_VALUES, Scale
from solver.lexicon.queries import BLANK
from solver.prose import listed

RACK_SIZE = 7
BLANKS = 2


class Premium(NamedTuple):
    """How many times a square counts the letter that is put on it, and any word through it."""

    letter: int = 1
    word: int = 1


@dataclass(frozen=True, eq=False)
class Edition:
    """One game's equipment. Tiles are capitals here, as they are on the board."""

    title: str
    premiums: tuple[Premium, ...]  # for each square, row by row
    values: Mapping[str, int]  # a small letter is a blank, and is worth 0
    bag: Mapping[str, int]  # how many there are of each tile, with ? for the blanks
    bingo: int  # the bonus for playing a whole rack

    def face_value(self, tiles: Iterable[str]) -> int:
        """What some tiles from a rack are worth, with no premium."""
        return sum(self.values[tile] for tile in tiles if tile != BLANK)


def _edition(title: str, corner: str, values: Scale, bag: str, bingo: int) -> Edition:
    """The board is symmetric, so its top left `corner`, up to the centre square, describes all of it."""
    marks = {".": Premium(), "d": Premium(2, 1), "t": Premium(3, 1), "D": Premium(1, 2), "T": Premium(1, 3)}
    top = [row + row[-2::-1] for row in corner.split()]
    return Edition(
        title,
        premiums=tuple(marks[mark] for row in top + top[-2::-1] for mark in row),
        values={letter.upper(): values[letter] for letter in ALPHABET} | dict.fromkeys(ALPHABET, 0),
        bag={part[0]: int(part[1:]) for part in bag.split()} | {BLANK: BLANKS},
        bingo=bingo,
    )


_FRIENDS_TILES = {1: "aeiorst", 2: "dlnu", 3: "ghy", 4: "bcfmpw", 5: "kv", 8: "x", 10: "jqz"}

EDITIONS = {
    "scrabble": _edition(
        "Scrabble",
        corner="""
            T..d...T
            .D...t..
            ..D...d.
            d..D...d
            ....D...
            .t...t..
            ..d...d.
            T..d...D
        """,
        values=SCRABBLE_VALUES,
        bag="A9 B2 C2 D4 E12 F2 G3 H2 I9 J1 K1 L4 M2 N6 O8 P2 Q1 R6 S4 T6 U4 V2 W2 X1 Y2 Z1",
        bingo=50,
    ),
    "friends": _edition(
        "Words With Friends",
        corner="""
            ...T..t.
            ..d..D..
            .d..d...
            T..t...D
            ..d...d.
            .D...t..
            t...d...
            ...D....
        """,
        values={letter: points for points, letters in _FRIENDS_TILES.items() for letter in letters},
        bag="A9 B2 C2 D5 E13 F2 G3 H4 I8 J1 K1 L4 M2 N5 O8 P2 Q1 R6 S5 T7 U4 V2 W2 X1 Y2 Z1",
        bingo=35,
    ),
}


def edition_named(name: str) -> Edition:
    if name not in EDITIONS:
        raise InputError(
            f"There is no edition called “{name[:20]}”: choose {listed(EDITIONS, 'or')}.", "edition"
        )
    return EDITIONS[name]
