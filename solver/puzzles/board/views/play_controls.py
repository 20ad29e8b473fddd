"""What is under the player's thumb: the rack or the letter keys, and a row of buttons."""

from solver.lexicon.queries import BLANK
from solver.play.views import parts
from solver.puzzles.board.draft import Tile
from solver.puzzles.board.editions import RACK_SIZE, Edition
from solver.puzzles.board.game import Game
from solver.puzzles.board.rules import State
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button

_KEY_ROWS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_ICONS = {
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
    "pass": "M6 5l9 7-9 7zM19 5v14",
    "exchange": "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
    "hint": "M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
    "shuffle": "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
    "recall": "M12 3v13M6 10l6 6 6-6M4 21h16",
    "ask-finish": "M6 21V4h13l-3 4 3 4H6",
}


def controls(game: Game, state: State, score: int | None) -> Child:
    """`score` is that of the tiles laid, if they make a play."""
    draft = game.draft
    undo = _tool("Undo", "undo", is_on=bool(game.moves))
    if game.is_rack_hidden:
        backs = el("div.scrabble-rack.play-backs", [el("span.tile") for _ in state.rack], aria_hidden="true")
        label = f"Show {game.setup.players[state.seat]}’s tiles"
        return [backs, _row(undo, action_button(label, "show", "primary", id="scrabble-show"))]
    if draft.needs_letter:
        return _keys(with_blank=False)
    if draft.is_exchange:
        cancel = action_button("Cancel", "recall", id="scrabble-cancel")
        return [
            _rack(game, state),
            _row(cancel, _commit(f"Exchange {len(draft.picked)}", bool(draft.picked))),
        ]
    commit = _commit("Play" if score is None else f"Play {score}", score is not None)
    if not state.is_dealt:
        tools = [_tool("Pass", "pass"), _tool("Finish", "ask-finish")]
        return [
            _keys(with_blank=True),
            _row(undo, tools, _tool("Recall", "recall", is_on=bool(draft.laid)), commit),
        ]
    tools = [
        _tool("Pass", "pass"),
        _tool("Swap", "exchange", is_on=len(state.bag) >= RACK_SIZE),
        _tool("Hint", "hint"),
        _tool("Recall", "recall") if draft.laid else _tool("Shuffle", "shuffle"),
    ]
    return [_rack(game, state), _row(undo, tools, commit)]


def _rack(game: Game, state: State) -> Element:
    tiles = [_tile(slot, tile, state.edition) for slot, tile in enumerate(game.draft.tiles)]
    return el(
        "div.scrabble-rack",
        tiles,
        role="group",
        aria_label="Your tiles",
        id="scrabble-rack",
        data_repeats=True,
    )


def _tile(slot: int, tile: Tile, edition: Edition) -> Element:
    """A tile that is on the board leaves its slot empty, so that the others stay under the finger."""
    is_blank, is_laid = tile.face == BLANK, tile.square is not None
    name = "Blank" if is_blank else f"{tile.face}, worth {edition.values[tile.face]}"
    return action_button(
        "" if is_blank else tile.face,
        "tile",
        "tile.spent" if is_laid else "tile.placed" if tile.is_picked else "tile",
        value=slot,
        id=f"scrabble-slot-{slot}",
        data_rack_slot=slot,
        data_value=None if is_laid else edition.face_value(tile.face),
        aria_label=f"Take back {name}" if is_laid else name,
        aria_pressed=tile.is_picked and "true",
    )


def _keys(*, with_blank: bool) -> Element:
    """The page's own keyboard, since a phone's would cover the board."""
    rows = [[action_button(letter, "type", value=letter) for letter in row] for row in _KEY_ROWS]
    if with_blank:
        rows[-1].insert(0, action_button("Blank", "type", "wide", value=BLANK))
    rows[-1].append(
        action_button(parts.icon("delete"), "key", "wide", value="Backspace", aria_label="Delete")
    )
    keys = [el("div", row) for row in rows]
    return el(
        "div.scrabble-keys", keys, role="group", aria_label="Letters", id="scrabble-keys", data_repeats=True
    )


def _tool(label: str, action: str, *, is_on: bool = True) -> Element:
    icon = el("svg.play-icon", el("path", d=_ICONS[action]), viewBox="0 0 24 24", aria_hidden="true")
    return action_button(
        [icon, label],
        action,
        "scrabble-tool",
        id=f"scrabble-{action}",
        aria_disabled=not is_on and "true",
        data_repeats=action == "shuffle",
    )


def _commit(label: str, is_on: bool) -> Element:
    return action_button(label, "commit", "primary", id="scrabble-commit", aria_disabled=not is_on and "true")


def _row(*buttons: Child) -> Element:
    return el("div.scrabble-buttons", buttons, id="scrabble-buttons")
