"""The board itself, and the buttons that edit it. static/js/page/grid.js sends its taps and keys."""

import json
from collections.abc import Mapping

from solver.puzzles.board.editions import Edition, Premium
from solver.puzzles.board.editor import Editor
from solver.puzzles.board.position import (
    ACROSS,
    CENTRE,
    COLUMNS,
    EMPTY,
    LINES,
    SIZE,
    Board,
    Square,
    coordinate,
)
from solver.web.markup import Child, Element, el
from solver.web.undo import TAKE_BACK
from solver.web.widgets import action_button


def premium_label(premium: Premium) -> str:
    """2L for a double letter, 3W for a triple word."""
    return f"{premium.word}W" if premium.word > 1 else f"{premium.letter}L" if premium.letter > 1 else ""


def grid(board: Board, edition: Edition, shown: Mapping[Square, str], editor: Editor | None) -> Element:
    """The position, with the `shown` tiles of a play laid over it."""

    def cell(square: Square) -> Element:
        tile = shown.get(square, board.squares[square])
        if tile == EMPTY:
            text = premium_label(edition.premiums[square])
            name = f"td.x{text.lower()}" if text else "td"
            text = "◆" if square == CENTRE else text
        else:
            text = tile.upper()
            name = "td.laid.new" if square in shown else "td.laid"
            if tile.islower():
                name += ".blank"
        if editor and square == editor.cursor:
            name += ".cursor.across" if editor.step == ACROSS else ".cursor.down"
        return el(name, text, data_cell=square)

    heading = el("tr", el("td"), [el("th", column, scope="col") for column in COLUMNS])
    rows = [el("tr", el("th", n, scope="row"), map(cell, row)) for n, row in enumerate(LINES[:SIZE], start=1)]
    keys = el(
        "input",
        id="board-keys",
        data_keys=True,
        aria_label="Type on the board. Arrow keys move, space turns, and a question mark makes a blank.",
        autocomplete="off",
        autocorrect="off",
        autocapitalize="characters",
        spellcheck="false",
    )
    table = el("table", el("thead", heading), el("tbody", rows), aria_label="Board")
    return el("div.board-grid", keys, table, id="board-grid", data_grid=True, data_repeats=True)


def move_button(
    label: Child, fields: Mapping[str, str | None], style: str = "", **attributes: object
) -> Element:
    """A button that changes the position. The view makes the change, so that Undo can take it back."""
    return action_button(label, "move", style, value=json.dumps(fields), **attributes)


def edit_buttons(board: Board, editor: Editor | None, can_undo: bool) -> Element:
    def key(label: str, text: str, name: str) -> Element:
        return el("button", label, type="button", data_types=text, id=f"board-{name}")

    cleared = {"board": "", "play": None, "at": None, "gcg": None, "turn": None}
    return el(
        "div.board-buttons",
        editor is not None and key("Across →" if editor.step == ACROSS else "Down ↓", " ", "turn"),
        editor is not None and key("Blank", "?", "blank"),
        not editor and el("span.note", "Tap a square to type."),
        action_button("Undo", TAKE_BACK, id="board-undo", aria_disabled=not can_undo and "true"),
        move_button("Clear", cleared, id="board-clear", aria_disabled=not board.tiles and "true"),
        id="board-buttons",
    )


def cursor_spoken(editor: Editor) -> str:
    tile = editor.board.squares[editor.cursor]
    holds = "empty" if tile == EMPTY else f"blank {tile.upper()}" if tile.islower() else tile
    return f"{coordinate(editor.cursor)}, {holds}, {'across' if editor.step == ACROSS else 'down'}"
