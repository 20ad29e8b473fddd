"""The board itself, and the buttons that edit it. static/js/page/grid.js sends its taps and keys."""

import json
from collections import Counter
from collections.abc import Mapping

from solver.prose import counted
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
    Step,
    coordinate,
)
from solver.web.markup import Child, Element, el
from solver.web.undo import TAKE_BACK
from solver.web.widgets import action_button, disclosure


def premium_label(premium: Premium) -> str:
    """2L for a double letter, 3W for a triple word."""
    return f"{premium.word}W" if premium.word > 1 else f"{premium.letter}L" if premium.letter > 1 else ""


def board_table(
    board: Board, edition: Edition, styles: Mapping[Square, str], *, slots: Mapping[Square, int] | None = None
) -> Element:
    """The squares and their tiles. `styles` gives some of them more classes, such as ".new".

    In a game, tiles show their values, and `slots` says where on the rack each of the player's came from.
    """

    def cell(square: Square) -> Element:
        tile, style = board.squares[square], styles.get(square, "")
        if tile == EMPTY:
            label = premium_label(edition.premiums[square])
            name = f"td.x{label.lower()}" if label else "td"
            return el(name + style, "◆" if square == CENTRE else label, data_cell=square)
        name = "td.laid.blank" if tile.islower() else "td.laid"
        if slots is None:
            return el(name + style, tile.upper(), data_cell=square)
        value = edition.values.get(tile) or None
        return el(
            name + style, tile.upper(), data_cell=square, data_value=value, data_rack_slot=slots.get(square)
        )

    heading = el("tr", el("td"), [el("th", column, scope="col") for column in COLUMNS])
    rows = [el("tr", el("th", n, scope="row"), map(cell, row)) for n, row in enumerate(LINES[:SIZE], start=1)]
    return el("table", el("thead", heading), el("tbody", rows), aria_label="Board")


def cursor_style(step: Step) -> str:
    return ".cursor.across" if step == ACROSS else ".cursor.down"


def editable_grid(
    board: Board, edition: Edition, shown: Mapping[Square, str], editor: Editor | None
) -> Element:
    """The position, with the `shown` tiles of a play laid over it."""
    styles = dict.fromkeys(shown, ".new")
    if editor:
        styles[editor.cursor] = styles.get(editor.cursor, "") + cursor_style(editor.step)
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
    table = board_table(board.with_tiles(shown), edition, styles)
    return el("div.board-grid", keys, table, id="board-grid", data_grid=True, data_repeats=True)


def move_button(
    label: Child, fields: Mapping[str, str | None], style: str = "", **attributes: object
) -> Element:
    """A button that changes the position. The view makes the change, so that Undo can take it back."""
    return action_button(label, "move", style, value=json.dumps(fields), **attributes)


def edit_buttons(editor: Editor | None, *, can_undo: bool, can_clear: bool) -> Element:
    def key(label: str, text: str, name: str) -> Element:
        return el("button", label, type="button", data_types=text, id=f"board-{name}")

    cleared = {"board": "", "rack": ""} | dict.fromkeys(["play", "at", "page", "gcg", "game", "turn"])
    return el(
        "div.board-buttons",
        editor is not None and key("Across →" if editor.step == ACROSS else "Down ↓", " ", "turn"),
        editor is not None and key("Blank", "?", "blank"),
        not editor and el("span.note", "Tap a square to type."),
        action_button("Undo", TAKE_BACK, id="board-undo", aria_disabled=not can_undo and "true"),
        move_button("Clear", cleared, id="board-clear", aria_disabled=not can_clear and "true"),
        id="board-buttons",
    )


def unseen_fold(unseen: Counter[str]) -> Element:
    tiles = [el("li", el("b", tile), f" ×{count}") for tile, count in unseen.items()]
    return disclosure("board-unseen", counted(unseen.total(), "unseen tile"), el("ul.plain-words", tiles))


def cursor_spoken(board: Board, cursor: Square, step: Step) -> str:
    tile = board.squares[cursor]
    holds = "empty" if tile == EMPTY else f"blank {tile.upper()}" if tile.islower() else tile
    return f"{coordinate(cursor)}, {holds}, {'across' if step == ACROSS else 'down'}"
