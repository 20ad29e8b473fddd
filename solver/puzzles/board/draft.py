"""The move that a player is putting together: which tiles are on the board, and where the next will go.

Each step returns a new draft, or raises an InputError that says why it cannot be taken.
"""

from dataclasses import dataclass, replace

from solver.errors import InputError
from solver.letters import ALPHABET, fold
from solver.lexicon.queries import BLANK
from solver.puzzles.board.editions import RACK_SIZE
from solver.puzzles.board.position import (
    ACROSS,
    ARROWS,
    CENTRE,
    DOWN,
    EMPTY,
    Board,
    Square,
    Step,
    as_racked,
    check_english,
    crosswise,
    line_through,
    neighbour,
    squares_from,
)

Slot = int  # a tile's place on the rack


@dataclass(frozen=True)
class Tile:
    face: str  # a capital, or ? for a blank
    square: Square | None = None  # None while it is on the rack
    stands_for: str = ""  # a small letter, once a blank on the board has been given one
    is_picked: bool = False  # to be put on the next square that is tapped, or to be exchanged

    @property
    def letter(self) -> str:
        return self.stands_for or self.face


@dataclass(frozen=True)
class Draft:
    tiles: tuple[Tile, ...] = ()  # in the rack's order; a tile on the board keeps its slot
    has_rack: bool = True  # when keeping score there is none, and any letter can be typed
    cursor: Square | None = None
    step: Step = ACROSS
    is_exchange: bool = False

    @classmethod
    def of(cls, rack: str, order: str = "") -> "Draft":
        """A rack, of which the tiles that are in `order` come first, as they stand there."""
        arranged = ""
        for face in order + rack:
            if arranged.count(face) < rack.count(face):
                arranged += face
        return cls(tuple(map(Tile, arranged)), has_rack=bool(rack))

    @property
    def rack(self) -> str:
        return "".join(tile.face for tile in self.tiles)

    @property
    def laid(self) -> dict[Square, str]:
        return dict(sorted((tile.square, tile.letter) for tile in self.tiles if tile.square is not None))

    @property
    def picked(self) -> str:
        return "".join(tile.face for tile in self.tiles if tile.is_picked)

    @property
    def needs_letter(self) -> bool:
        """Whether a blank has been put down, and not yet said to be any letter."""
        return BLANK in self.laid.values()

    def slot_at(self, square: Square) -> Slot:
        return [tile.square for tile in self.tiles].index(square)

    def square_tapped(self, square: Square, board: Board) -> "Draft":
        """Take back the square's tile, or put the picked tile there, or else move or turn the cursor."""
        if square in self.laid:
            lifted = self.lifted(self.slot_at(square))
            return lifted if self.cursor is None else replace(lifted, cursor=square)
        if self.picked and not self.is_exchange:
            return self.dropped([tile.is_picked for tile in self.tiles].index(True), square, board)
        if square == self.cursor:
            return replace(self, step=crosswise(self.step))
        step = DOWN if self.laid and set(self.laid) <= set(line_through(square, DOWN)) else ACROSS
        return replace(self._unpicked(), cursor=square, step=step)

    def tile_tapped(self, slot: Slot, board: Board) -> "Draft":
        """Take the tile back, or put it at the cursor, or else pick it."""
        tile = self.tiles[slot]
        if tile.square is not None:
            return self.square_tapped(tile.square, board)
        if self.cursor is None:
            others = self if self.is_exchange else self._unpicked()
            return others._with(slot, replace(tile, is_picked=not tile.is_picked))
        square, *further = self._free_squares(board)
        return replace(self._with(slot, Tile(tile.face, square)), cursor=further[0] if further else square)

    def dropped(self, slot: Slot, square: Square, board: Board) -> "Draft":
        if board.squares[square] != EMPTY or (square in self.laid and self.slot_at(square) != slot):
            raise InputError("That square is taken.")
        moved = replace(self.tiles[slot], square=square)
        return replace(self._with(slot, moved)._unpicked(), cursor=None)

    def lifted(self, slot: Slot) -> "Draft":
        if self.has_rack:
            return self._with(slot, Tile(self.tiles[slot].face))
        return replace(self, tiles=self.tiles[:slot] + self.tiles[slot + 1 :])

    def rearranged(self, slot: Slot, to: Slot) -> "Draft":
        """Move a tile, from the rack or the board, to a place on the rack."""
        tiles = [*self.tiles]
        tiles.insert(to, Tile(tiles.pop(slot).face))
        return replace(self, tiles=tuple(tiles))

    def recalled(self) -> "Draft":
        """With every tile back on the rack."""
        return Draft.of(self.rack if self.has_rack else "")

    def showing(self, tiles: dict[Square, str]) -> "Draft":
        """With just these tiles on the board."""
        draft = self.recalled()
        for square, letter in tiles.items():
            draft = draft._laying(square, letter)
        return draft

    def exchanging(self, faces: str = "") -> "Draft":
        """Choosing tiles to exchange, with these picked already."""
        draft = replace(self.recalled(), is_exchange=True)
        for face in faces:
            draft = draft._with(draft.tiles.index(Tile(face)), Tile(face, is_picked=True))
        return draft

    def typed(self, character: str, board: Board) -> "Draft":
        """A letter is its tile or else a blank, ? makes the last a blank, and a space turns the cursor."""
        check_english(character, "")
        character = fold(character)
        draft = self if self.cursor is not None else replace(self, cursor=CENTRE)
        if self.is_exchange:
            return self._face_picked(character.upper())
        if character == " ":
            return replace(draft, step=crosswise(self.step))
        if character == BLANK and self.laid and not self.needs_letter:
            square = self._latest
            return self.lifted(self.slot_at(square))._laying(square, self.laid[square].swapcase())
        if character not in set(ALPHABET):
            return self
        if self.needs_letter:
            slot = self.slot_at(next(square for square, letter in self.laid.items() if letter == BLANK))
            return self._with(slot, replace(self.tiles[slot], stands_for=character))
        return draft._unpicked()._letter_typed(character, board)

    def pressed(self, key: str) -> "Draft":
        """A key by the browser's name for it."""
        if key in ARROWS:
            cursor = CENTRE if self.cursor is None else neighbour(self.cursor, *ARROWS[key])
            return replace(self._unpicked(), cursor=cursor)
        if key in ("Backspace", "Delete") and self.laid:
            lifted = self.lifted(self.slot_at(self._latest))
            return lifted if self.cursor is None else replace(lifted, cursor=self._latest)
        return self.recalled() if key == "Escape" else self

    def _letter_typed(self, letter: str, board: Board) -> "Draft":
        """A tile that the word passes through may be typed or left out."""
        if self.cursor is not None and board.squares[self.cursor].lower() == letter:
            return replace(self, cursor=neighbour(self.cursor, self.step, 1))
        square = self._free_squares(board)[0]
        needs_blank = self.has_rack and Tile(letter.upper()) not in self.tiles and Tile(BLANK) in self.tiles
        laid = self._laying(square, letter if needs_blank else letter.upper())
        return replace(laid, cursor=neighbour(square, self.step, 1))

    def _laying(self, square: Square, letter: str) -> "Draft":
        face = as_racked(letter)
        tile = Tile(face, square, stands_for=letter if face == BLANK else "")
        if not self.has_rack:
            if len(self.tiles) == RACK_SIZE:
                raise InputError(f"A play has {RACK_SIZE} tiles at most.")
            return replace(self, tiles=(*self.tiles, tile))
        if Tile(face) not in self.tiles:
            raise InputError(f"Your rack has no {'blank' if face == BLANK else face} left.")
        return self._with(self.tiles.index(Tile(face)), tile)

    def _face_picked(self, face: str) -> "Draft":
        """Pick one more tile with this face or, if they all are picked, none."""
        more = self.picked.count(face) < self.rack.count(face)
        return self.exchanging(self.picked + face if more else self.picked.replace(face, ""))

    def _free_squares(self, board: Board) -> list[Square]:
        """From the cursor on. There is at least one."""
        squares = squares_from(CENTRE if self.cursor is None else self.cursor, self.step)
        free = [square for square in squares if board.squares[square] == EMPTY and square not in self.laid]
        if not free:
            raise InputError("The word has reached the edge of the board.")
        return free

    @property
    def _latest(self) -> Square:
        """The tile that a correction is for: a blank with no letter, or else the last up to the cursor."""
        unnamed = [square for square, letter in self.laid.items() if letter == BLANK]
        before = [square for square in self.laid if self.cursor is not None and square <= self.cursor]
        return max(unnamed or before or self.laid)

    def _unpicked(self) -> "Draft":
        tiles = tuple(replace(tile, is_picked=False) for tile in self.tiles)
        return replace(self, tiles=tiles, is_exchange=False)

    def _with(self, slot: Slot, tile: Tile) -> "Draft":
        return replace(self, tiles=(*self.tiles[:slot], tile, *self.tiles[slot + 1 :]))
