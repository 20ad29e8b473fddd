"""Entering a position as one fills in a crossword. Each key returns a new editor."""

from dataclasses import dataclass, replace

from solver.letters import ALPHABET, fold
from solver.puzzles.board.position import (
    ACROSS,
    CENTRE,
    DOWN,
    EMPTY,
    Board,
    Square,
    Step,
    crosswise,
    line_through,
)

_ARROWS = {
    "ArrowRight": (ACROSS, 1),
    "ArrowLeft": (ACROSS, -1),
    "ArrowDown": (DOWN, 1),
    "ArrowUp": (DOWN, -1),
}


@dataclass(frozen=True)
class Editor:
    board: Board
    cursor: Square = CENTRE
    step: Step = ACROSS

    def tapped(self, square: Square) -> "Editor":
        """Move the cursor or, if it is there already, turn it."""
        return self.turned() if square == self.cursor else replace(self, cursor=square)

    def turned(self) -> "Editor":
        return replace(self, step=crosswise(self.step))

    def typed(self, text: str) -> "Editor":
        """A letter is a tile, a dot empties a square, ? marks a blank and a space turns the cursor."""
        editor = self
        for character in fold(text):
            if character in ALPHABET or character == EMPTY:
                editor = editor._with(editor.cursor, character.upper())._moved(editor.step, 1)
            elif character == "?":
                editor = editor.blank_marked()
            elif character == " ":
                editor = editor.turned()
        return editor

    def pressed(self, key: str) -> "Editor":
        """A key by the browser's name for it."""
        if key in _ARROWS:
            return self._moved(*_ARROWS[key])
        if key == "Delete":
            return self._with(self.cursor, EMPTY)
        if key == "Backspace":
            return replace(self._with(self._latest, EMPTY), cursor=self._latest)
        return self

    def blank_marked(self) -> "Editor":
        """Make a tile a blank, or a blank a tile again."""
        return self._with(self._latest, self.board.squares[self._latest].swapcase())

    @property
    def _latest(self) -> Square:
        """The square that a correction is for: the cursor's if it has a tile, or else the one before."""
        return self.cursor if self.cursor in self.board.tiles else self._moved(self.step, -1).cursor

    def _with(self, square: Square, tile: str) -> "Editor":
        return replace(self, board=self.board.with_tiles({square: tile}))

    def _moved(self, step: Step, by: int) -> "Editor":
        square = self.cursor + step * by
        return replace(self, cursor=square) if square in line_through(self.cursor, step) else self
