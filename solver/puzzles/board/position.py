"""The board, a play on it, and how both are written down."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from string import ascii_letters
from typing import NamedTuple

from solver.errors import InputError
from solver.letters import read_letters
from solver.lexicon.queries import BLANK
from solver.prose import counted
from solver.puzzles.board.editions import BLANKS, RACK_SIZE

SIZE = 15
COLUMNS = "ABCDEFGHIJKLMNO"
EMPTY = "."

Square = int  # 0 to 224, row by row
Step = int  # from one square of a word to the next
ACROSS, DOWN = 1, SIZE
SQUARES = range(SIZE * SIZE)
CENTRE: Square = SIZE * SIZE // 2
# By the browser's name for each key.
ARROWS = {"ArrowRight": (ACROSS, 1), "ArrowLeft": (ACROSS, -1), "ArrowDown": (DOWN, 1), "ArrowUp": (DOWN, -1)}


def line_through(square: Square, step: Step) -> range:
    """The squares of a whole row or column."""
    first = square - square % SIZE if step == ACROSS else square % SIZE
    return range(first, first + SIZE * step, step)


def squares_from(square: Square, step: Step) -> range:
    """A square, and those after it as far as the edge."""
    return range(square, line_through(square, step).stop, step)


def neighbour(square: Square, step: Step, by: int) -> Square:
    """The next square (`by` 1) or the one before (-1). At the edge, it is the square itself."""
    return square + step * by if square + step * by in line_through(square, step) else square


def crosswise(step: Step) -> Step:
    return DOWN if step == ACROSS else ACROSS


def coordinate(square: Square, step: Step = DOWN) -> str:
    """Where a word starts. The row comes first if it runs across, and the column if it runs down.

    >>> coordinate(CENTRE, ACROSS), coordinate(CENTRE, DOWN)
    ('8H', 'H8')
    """
    row, column = square // SIZE + 1, COLUMNS[square % SIZE]
    return f"{row}{column}" if step == ACROSS else f"{column}{row}"


COORDINATES = {coordinate(square, step): (square, step) for square in SQUARES for step in (ACROSS, DOWN)}
LINES = [line_through(n * SIZE, ACROSS) for n in range(SIZE)] + [line_through(n, DOWN) for n in range(SIZE)]


class Play(NamedTuple):
    """A word in its place, spelt in full: a capital for a tile, and a small letter for a blank."""

    score: int
    word: str
    start: Square
    step: Step
    leave: str = ""  # the tiles that stay on the rack, in order, with blanks first

    @property
    def coordinate(self) -> str:
        return coordinate(self.start, self.step)

    @property
    def squares(self) -> range:
        return range(self.start, self.start + len(self.word) * self.step, self.step)

    def __str__(self) -> str:
        return f"{self.coordinate} {self.word} {self.score}"


@dataclass(frozen=True)
class Board:
    """A character for each square: a dot, a capital for a tile, or a small letter for a blank."""

    squares: str = EMPTY * SIZE * SIZE

    @property
    def tiles(self) -> dict[Square, str]:
        return {square: tile for square, tile in enumerate(self.squares) if tile != EMPTY}

    @property
    def rows(self) -> list[str]:
        return [self.text_of(line) for line in LINES[:SIZE]]

    def text_of(self, squares: range) -> str:
        return self.squares[squares.start : squares.stop : squares.step]

    def with_tiles(self, tiles: Mapping[Square, str]) -> "Board":
        squares = list(self.squares)
        for square, tile in tiles.items():
            squares[square] = tile
        return Board("".join(squares))

    def new_tiles(self, play: Play) -> dict[Square, str]:
        """The tiles that a play adds."""
        spelt = zip(play.squares, play.word, strict=True)
        return {square: tile for square, tile in spelt if self.squares[square] == EMPTY}

    def word_through(self, square: Square, step: Step) -> range:
        """The unbroken run of tiles that a square's tile is part of."""
        line = line_through(square, step)
        text, place = self.text_of(line), line.index(square)
        return line[text.rfind(EMPTY, 0, place) + 1 : (text + EMPTY).find(EMPTY, place)]

    def words(self) -> Iterator[range]:
        """Every run of two tiles or more."""
        for line in LINES:
            for run in re.finditer(r"\w{2,}", self.text_of(line)):
                yield line[run.start() : run.end()]

    def compact(self) -> str:
        """One line for an address: rows between slashes, and a number for each run of empty squares.

        >>> Board().with_tiles({1: "H", 2: "i"}).compact()[:14]
        '1Hi12/15/15/15'
        """
        return re.sub(r"\.+", lambda run: str(len(run[0])), "/".join(self.rows)) if self.tiles else ""


def read_board(text: str) -> Board:
    """A board from 15 lines of 15 characters, or from its compact form. No text is an empty board."""
    rows = re.split(r"[/,]", text) if len(text.strip().splitlines()) == 1 else text.splitlines()
    rows = ["".join(row.split()).replace("…", "...") for row in rows if row.strip()]
    if len(rows) == 1 and len(rows[0]) == SIZE * SIZE:
        rows = re.findall(f".{{{SIZE}}}", rows[0])
    elif len(rows) == 1 and len(text.split()) == SIZE:  # a text box turns line ends into spaces
        rows = text.split()
    if len(rows) not in (0, SIZE):
        raise InputError(f"A board has {SIZE} rows, but this has {len(rows):,}.", "board")
    return Board("".join(_read_row(row, number) for number, row in enumerate(rows, 1))) if rows else Board()


def _read_row(row: str, number: int) -> str:
    row = re.sub("[0-9]{1,2}", lambda run: EMPTY * int(run[0]), re.sub("[-_]", EMPTY, row))
    for character in row:
        if character != EMPTY and character not in ascii_letters:
            raise InputError(
                f"Row {number} of the board has “{character}”. Use a dot for an empty square, "
                "a capital for a tile and a small letter for a blank.",
                "board",
            )
    if len(row) != SIZE:
        raise InputError(f"Row {number} of the board has {counted(len(row), 'square')}, not {SIZE}.", "board")
    return row


def read_rack(text: str) -> str:
    """A rack in capitals, with ? for each blank, which may also be typed as _ or *.

    >>> read_rack("Retin _")
    'RETIN?'
    """
    check_english(text, "rack")
    rack = re.sub("[_*]", BLANK, read_letters(text, "rack", also="?_*", limit=100)).upper()
    if len(rack) > RACK_SIZE:
        raise InputError(f"A rack holds {RACK_SIZE} tiles, but this has {len(rack)}.", "rack")
    if rack.count(BLANK) > BLANKS:
        raise InputError(f"The game has {BLANKS} blanks, but this rack has {rack.count(BLANK)}.", "rack")
    return rack


def check_english(tiles: str, field: str) -> None:
    """Refuse a tile such as Ñ, Ł or [CH]. It is not an N or an L with an accent, and has another value."""
    foreign = re.search(r"\[\w[\w·]{1,2}\]|[^\W\d_A-Za-z]", unicodedata.normalize("NFKC", tiles))
    if foreign:
        raise InputError(
            f"“{foreign[0]}” is a tile of another language. Only the English tiles, A to Z, can be scored.",
            field,
        )


def as_racked(tile: str) -> str:
    """A tile from the board as it looks on a rack."""
    return BLANK if tile.islower() else tile


def without(rack: str, tiles: Iterable[str]) -> str:
    """What is left of a rack when some tiles have gone from it. A small letter takes a blank.

    >>> without("TEA?ET", "Ts")
    'EAET'
    """
    for tile in tiles:
        rack = rack.replace(as_racked(tile), "", 1)
    return rack


def in_order(tiles: Iterable[str]) -> str:
    """A to Z, after any blanks."""
    return "".join(sorted(tiles))
