"""Entering a position as one fills in a crossword. Each key returns a new editor."""

from dataclasses import dataclass, replace

from solver.errors import InputError
from solver.letters import ALPHABET, fold
from solver.puzzles.board.position import (
    ACROSS,
    ARROWS,
    CENTRE,
    EMPTY,
    Board,
    Square,
    Step,
    check_english,
    crosswise,
    neighbour,
    squares_from,
)


@dataclass(frozen=True)
class Editor:
    """A board, and the word that is being typed on it."""

    board: Board
    start: Square = CENTRE  # of that word
    step: Step = ACROSS
    covered: str = ""  # what each of its squares held before, for Backspace to put back

    @property
    def cursor(self) -> Square:
        """The square after the last letter typed or, at the edge, that letter's own."""
        return self._squares[: len(self.covered) + 1][-1]

    def tapped(self, square: Square) -> "Editor":
        """Move the cursor or, if it is there already, turn it."""
        return self.turned() if square == self.cursor else Editor(self.board, square, self.step)

    def turned(self) -> "Editor":
        return Editor(self.board, self.cursor, crosswise(self.step))

    def typed(self, character: str) -> "Editor":
        """A letter is a tile, a dot empties a square, ? marks a blank and a space turns the cursor."""
        check_english(character, "board")
        character = fold(character)
        if character == "?":
            return self._with(self._latest, self.board.squares[self._latest].swapcase())
        if character == " ":
            return self.turned()
        if character not in {*ALPHABET, EMPTY}:
            return self
        if len(self.covered) >= len(self._squares):
            raise InputError("The word has reached the edge of the board.", "board")
        there = self.board.squares[self.cursor]
        tile = there if there.lower() == character else character.upper()  # a blank that is crossed stays one
        return replace(self._with(self.cursor, tile), covered=self.covered + there)

    def pressed(self, key: str) -> "Editor":
        """A key by the browser's name for it."""
        if key in ARROWS:
            return Editor(self.board, neighbour(self.cursor, *ARROWS[key]), self.step)
        if key == "Delete":
            return self._with(self.cursor, EMPTY)
        if key == "Backspace" and self.covered:
            return replace(self._with(self._latest, self.covered[-1]), covered=self.covered[:-1])
        if key == "Backspace":
            return replace(self._with(self._latest, EMPTY), start=self._latest)
        return self

    @property
    def _squares(self) -> range:
        return squares_from(self.start, self.step)

    @property
    def _latest(self) -> Square:
        """What a correction is for: the square just typed, or else the cursor's tile, or the one before."""
        if self.covered:
            return self._squares[: len(self.covered)][-1]
        return self.start if self.start in self.board.tiles else neighbour(self.start, self.step, -1)

    def _with(self, square: Square, tile: str) -> "Editor":
        return replace(self, board=self.board.with_tiles({square: tile}))
