"""What a tap, a key, a paste or a file does to the position, as changes to the address's fields."""

import json

from solver.errors import InputError
from solver.lists.files import decode
from solver.puzzles.board.editions import Edition, edition_named
from solver.puzzles.board.editor import Editor
from solver.puzzles.board.gcg import check_file_size, is_gcg, read_game
from solver.puzzles.board.position import COORDINATES, Board, coordinate, read_board
from solver.puzzles.board.views.review import fields_at
from solver.web.protocol import Request

FieldChanges = dict[str, str | None]

_POSITION = ("board", "rack", "gcg", "turn")


def edition_of(request: Request) -> Edition:
    return edition_named(request.text("edition", "scrabble").lower())


def editor_of(request: Request, board: Board) -> Editor | None:
    """The editor, if a square has been tapped. `at` is the cursor, written like a play's coordinate."""
    cursor = COORDINATES.get(request.text("at").upper())
    return Editor(board, *cursor) if cursor else None


def changes_for(request: Request) -> FieldChanges:
    value = request.inputs.get("value", "")
    match request.action:
        case "cell" | "type" | "key":
            return _edited(request, value)
        case "paste":
            check_file_size(len(value))
            return _opened(request, value)
        case "open":
            check_file_size(request.uploads["file"].size)
            return _opened(request, decode(request.uploads["file"].read())[0])
        case "move":
            moved: FieldChanges = json.loads(value)
            return moved
    return {}


def _edited(request: Request, value: str) -> FieldChanges:
    board = read_board(request.text("board"))
    editor = editor_of(request, board)
    if request.action == "cell":
        editor = editor.tapped(int(value)) if editor else Editor(board, int(value))
    else:
        editor = editor or Editor(board)
        editor = editor.typed(value) if request.action == "type" else editor.pressed(value)
    at = coordinate(editor.cursor, editor.step)
    return {"board": editor.board.compact(), "at": at, "play": None, "page": None}


def _opened(request: Request, text: str) -> FieldChanges:
    if not text.strip():
        raise InputError("That file is empty.", "file")
    if is_gcg(text):
        game = read_game(text, edition_of(request))
        return {"gcg": game.events, "page": None} | fields_at(game, 1)
    try:
        board = read_board(text)
    except InputError as error:
        raise InputError(f"That is neither a GCG game nor a board. {error}", "file") from None
    return {"board": board.compact()} | dict.fromkeys(["gcg", "turn", "play", "at", "page"])


def undo_step(request: Request, changes: FieldChanges) -> FieldChanges:
    """The changes with the rest of the position, so that Undo puts all of it back. Empty if no tile moves."""
    before, after = request.text("board"), changes.get("board")
    if after is None or after == before or (not before and not read_board(after).tiles):
        return {}
    return {name: request.fields.get(name) for name in _POSITION} | changes
