"""Around the game: the turns so far, the menu, the count of a real board's racks, and the result."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.play.views import parts
from solver.play.views.screen import fields_named
from solver.prose import counted, listed
from solver.puzzles.board.editions import RACK_SIZE
from solver.puzzles.board.game import COMPUTER_SEAT, Game
from solver.puzzles.board.gcg import read_game
from solver.puzzles.board.position import in_order
from solver.puzzles.board.position_checks import unseen_tiles
from solver.puzzles.board.rules import State, Turn
from solver.puzzles.board.strength import signed
from solver.puzzles.board.views.grid import unseen_fold
from solver.puzzles.board.views.review import fields_at
from solver.puzzles.board.views.saved_game import WORD_SETTINGS, gcg_of
from solver.web.markup import Child, Element, el
from solver.web.people import switch_button
from solver.web.protocol import Request, address
from solver.web.widgets import action_button, word_button


class TurnSummary(NamedTuple):
    html: Element
    spoken: str


def latest_turns(game: Game, state: State) -> list[TurnSummary]:
    """The last two, each with its player's name."""
    summaries = []
    for turn in state.turns[-2:]:
        name = game.setup.players[turn.seat]
        html = el("span.scrabble-turn", el("small", name), " ", _move(turn))
        summaries.append(TurnSummary(html, f"{name}: {turn.play or _without_play(turn)}"))
    return summaries


def notes(game: Game, state: State) -> Child:
    """The score sheet, a row for each round, and the tiles that the player has not seen."""
    players = game.setup.players
    rounds = [state.turns[first : first + len(players)] for first in range(0, len(state.turns), len(players))]
    rows = [el("tr", [el("td", _move(turn)) for turn in turns]) for turns in rounds]
    headings = el("tr", [el("th", name, scope="col") for name in players])
    rack = "" if game.is_rack_hidden else state.rack
    return [
        not game.over and unseen_fold(unseen_tiles(state.board, rack, state.edition)),
        bool(rows)
        and el("table.scrabble-sheet", el("thead", headings), el("tbody", rows), aria_label="Turns"),
    ]


def menu(request: Request, game: Game, state: State) -> Element:
    buttons = [
        el("a.button", "New game", href=address(request.tool, "play", fields_named(request, *WORD_SETTINGS))),
        not game.over and action_button("End this game", "ask-finish"),
        bool(game.moves) and action_button("Export GCG", "export"),
        switch_button(request),
    ]
    return el(
        "div.scrabble-menu",
        el("h2", game.setup.title),
        el("p.note", "Every move is saved, so you can leave and carry on later."),
        el("div.play-controls", buttons),
        notes(game, state),
    )


def count_form(game: Game, state: State, typed: Sequence[str] = (), problem: str = "") -> Element:
    boxes = [
        el(
            "label",
            name,
            el(
                "input.letters",
                type="text",
                name=f"left{seat}",
                value=typed[seat] if typed else None,
                spellcheck="false",
                autocapitalize="characters",
            ),
        )
        for seat, name in enumerate(game.setup.players)
    ]
    unplayed = in_order(unseen_tiles(state.board, "", state.edition).elements())
    return el(
        "form",
        el("h2", "The final count"),
        el("p", "Type the tiles that each player still holds, with ? for a blank. Leave it empty for none."),
        0 < len(unplayed) <= RACK_SIZE * len(boxes) and el("p.note", f"Not on the board: {unplayed}"),
        el("div.fields", boxes),
        bool(problem) and el("p.error", problem, role="alert"),
        el("p", el("button.primary", "Finish the game", data_closes=True)),
        data_action="count",
        autocomplete="off",
    )


def ending(request: Request, game: Game, state: State) -> tuple[Child, str]:
    """The result with its working and the ways on, and the result in words."""
    players, totals = game.setup.players, state.final_scores
    winners = [name for name, total in zip(players, totals, strict=True) if total == max(totals)]
    margin = max(totals) - sorted(totals)[-2]
    if len(winners) > 1:
        verdict = "A tie" if len(winners) == len(players) else f"{listed(winners)} tie"
    else:
        verdict = f"{winners[0]} {'win' if winners == ['You'] else 'wins'} by {margin}"
    has_lost = bool(game.setup.computer) and totals[COMPUTER_SEAT] == max(totals)
    rows = [
        el(
            "tr",
            el("th", name, scope="row"),
            el("td.number", state.scores[seat]),
            el("td", signed(state.final_count[seat]), " ", el("small", in_order(state.racks[seat]))),
            el("td.number", el("b", totals[seat])),
        )
        for seat, name in enumerate(players)
    ]
    buttons = [
        bool(game.moves) and el("a.button.primary", "Review", href=_review_address(request, game, state)),
        action_button("Play again", "again"),
        bool(game.moves) and action_button("Export GCG", "export"),
        action_button("Undo", "undo"),
    ]
    html = [
        parts.ending(
            verdict, f"with {counted(game.hints, 'hint')}" if game.hints else "", is_won=not has_lost
        ),
        el("table.scrabble-count", el("tbody", rows), aria_label="Points played, tiles left, and the total"),
        el("div.play-controls", buttons),
    ]
    return html, verdict


def _review_address(request: Request, game: Game, state: State) -> str:
    first_turn = fields_at(request.cache.call(read_game, gcg_of(request, game), state.edition), 1)
    fields = {"game": game.setup.seed, "edition": game.setup.edition, **fields_named(request, *WORD_SETTINGS)}
    return address(
        request.tool, "solve", fields | {name: text for name, text in first_turn.items() if text is not None}
    )


def _move(turn: Turn) -> Child:
    if not turn.play:
        return el("span", _without_play(turn))
    return [word_button(turn.play.word.lower(), turn.play.word.upper()), " ", el("b", turn.score)]


def _without_play(turn: Turn) -> str:
    return f"swapped {len(turn.move.exchanged)}" if turn.move.exchanged else "passed"
