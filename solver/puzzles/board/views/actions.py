"""What a tap, a key, a paste or a file does to the position, as changes to the address's fields."""

import json
import re

from solver.errors import InputError
from solver.lists.files import decode
from solver.puzzles.board.editor import Editor
from solver.puzzles.board.gcg import check_file_size, is_gcg, read_game
from solver.puzzles.board.position import COORDINATES, Board, coordinate, read_board
from solver.puzzles.board.views.keeping import FieldChanges
from solver.puzzles.board.views.request import edition_of
from solver.puzzles.board.views.review import NO_GAME, fields_at
from solver.web.protocol import Request

_POSITION = ("board", "rack", "gcg", "game", "turn")


def editor_of(request: Request, board: Board) -> Editor | None:
    """The editor, if a square has been tapped. `at` is that square, written like a play's coordinate."""
    start = COORDINATES.get(request.text("at").upper())
    return Editor(board, *start, re.sub("[^A-Za-z.]", "", request.text("covered"))) if start else None


def changes_for(request: Request) -> tuple[FieldChanges, str]:
    """The changes and, if a key was refused, why."""
    value = request.inputs.get("value", "")
    match request.action:
        case "cell" | "type" | "key":
            return _edited(request, value)
        case "paste":
            check_file_size(len(value))
            return _opened(request, value), ""
        case "open":
            check_file_size(request.uploads["file"].size)
            return _opened(request, decode(request.uploads["file"].read())[0]), ""
        case "move":
            return json.loads(value), ""
    return {}, ""


def _edited(request: Request, value: str) -> tuple[FieldChanges, str]:
    board, refusal = read_board(request.text("board")), ""
    editor = editor_of(request, board)
    if request.action == "cell":
        editor = editor.tapped(int(value)) if editor else Editor(board, int(value))
    elif request.action == "key":
        editor = (editor or Editor(board)).pressed(value)
    else:
        editor = editor or Editor(board)
        for character in value:
            try:
                editor = editor.typed(character)
            except InputError as error:
                refusal = str(error)
                break
    cursor = {"at": coordinate(editor.start, editor.step), "covered": editor.covered or None}
    return {"board": editor.board.compact(), **cursor, "play": None, "page": None}, refusal


def _opened(request: Request, text: str) -> FieldChanges:
    if not text.strip():
        raise InputError("That file is empty.", "file")
    if is_gcg(text):
        game = read_game(text, edition_of(request))
        number = len(game.turns) + 1 if game.rack else 1  # a game in progress opens on the rack to play
        return NO_GAME | {"gcg": game.events} | fields_at(game, number)
    try:
        board = read_board(text)
    except InputError as error:
        raise InputError(f"That is neither a GCG game nor a board. {error}", "file") from None
    return NO_GAME | {"board": board.compact()} | dict.fromkeys(["play", "at", "page"])


def undo_step(request: Request, changes: FieldChanges) -> FieldChanges:
    """The changes with the rest of the position, so that Undo puts all of it back. Empty if no tile moves."""
    after = request.with_fields(changes)
    if all(after.text(name) == request.text(name) for name in ("board", "rack")):
        return {}
    return {name: request.fields.get(name) for name in _POSITION} | changes
