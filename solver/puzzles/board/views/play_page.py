"""The game's screen: the scores, the board, a line of feedback, and the rack with its buttons."""

from typing import NamedTuple

from solver.errors import InputError
from solver.play.views import parts
from solver.play.views.screen import Screen
from solver.prose import counted
from solver.puzzles.board.computer import outlook_in
from solver.puzzles.board.draft import Draft
from solver.puzzles.board.game import Game
from solver.puzzles.board.position import in_order, without
from solver.puzzles.board.rules import State
from solver.puzzles.board.scoring import working
from solver.puzzles.board.views import play_controls, play_panels
from solver.puzzles.board.views.grid import board_table, cursor_spoken, cursor_style
from solver.puzzles.board.views.play_moves import not_listed, unlisted_words
from solver.web.markup import Element, el
from solver.web.protocol import Request
from solver.web.widgets import action_button

_KEYS = "Arrows move, space turns, letters lay tiles, ? makes a blank, Enter plays and Escape recalls."


class _Feedback(NamedTuple):
    text: str
    is_good: bool | None = None
    score: int | None = None  # of the tiles that are laid, if they make a play


def game_page(screen: Screen[Game], game: Game, state: State, refusal: str) -> tuple[Element, str]:
    """The page, and what a screen reader should say of it."""
    request, draft = screen.request, game.draft
    if game.over:
        under_board, say = play_panels.ending(request, game, state)
    else:
        feedback = _feedback(request, game, state)
        if refusal:
            feedback = feedback._replace(text=refusal, is_good=False)
        latest = play_panels.latest_turns(game, state)
        line = parts.feedback(
            feedback.text or [turn.html for turn in latest], feedback.is_good, len(state.turns)
        )
        under_board = [line, play_controls.controls(game, state, feedback.score)]
        say = feedback.text or ". ".join(turn.spoken for turn in latest)
        if request.action in ("key", "cell") and draft.cursor is not None:
            cursor = cursor_spoken(state.board.with_tiles(draft.laid), draft.cursor, draft.step)
            say = f"{cursor}. {feedback.text if draft.laid else ''}"
    page = el(
        "div.play.play-game.scrabble" + ("" if state.is_dealt else ".scrabble-real"),
        _bar(game, state),
        _board(game, state),
        el("div.scrabble-desk.play-main", under_board, id="scrabble-desk"),
        el(
            "div.scrabble-notes",
            el("p.note.play-keys", _KEYS),
            play_panels.notes(game, state),
            id="scrabble-notes",
        ),
        data_stage="over" if game.over else "playing",
        data_game=screen.key,
    )
    return page, say


def _bar(game: Game, state: State) -> Element:
    scores = state.final_scores if game.over else state.scores
    players = [
        el(
            "li",
            el("span", name),
            " ",
            el("b", score),
            aria_current=seat == state.seat and not game.over and "true",
        )
        for seat, (name, score) in enumerate(zip(game.setup.players, scores, strict=True))
    ]
    bag = state.is_dealt and el("li.scrabble-bag", el("span", "Bag"), " ", el("b", len(state.bag)))
    return el(
        "div.play-bar",
        el("a.button", parts.icon("back"), href="#/", aria_label="Home"),
        el("h2.visually-hidden", game.setup.title),
        el("ul.scrabble-scores", players, bag, aria_label="Scores"),
        action_button(parts.icon("more"), "menu", id="scrabble-menu", aria_label="Game menu"),
        id="play-bar",
    )


def _board(game: Game, state: State) -> Element:
    draft = Draft() if game.over or game.is_rack_hidden else game.draft
    styles = {square: ".latest" for turn in state.turns[-1:] for square, _ in turn.move.tiles}
    styles |= dict.fromkeys(draft.laid, ".new")
    if draft.cursor is not None:
        styles[draft.cursor] = styles.get(draft.cursor, "") + cursor_style(draft.step)
    slots = {square: draft.slot_at(square) for square in draft.laid}
    table = board_table(state.board.with_tiles(draft.laid), state.edition, styles, slots=slots)
    return el(
        "div.board-grid",
        table,
        id="scrabble-board",
        role="application",
        aria_label=f"Board. {_KEYS}",
        tabindex=0,
        data_repeats=True,
    )


def _feedback(request: Request, game: Game, state: State) -> _Feedback:
    """With no text, the latest turns are shown instead."""
    draft = game.draft
    if game.is_rack_hidden:
        return _Feedback("" if state.turns else "Only the player whose turn it is should look.")
    if draft.is_exchange:
        hint = request.action == "hint" and f"Exchange these. That {_kept(state, draft.picked)}."
        return _Feedback(hint or "Tap the tiles to exchange. It takes your turn.")
    if draft.needs_letter:
        return _Feedback("Which letter is the blank?")
    if draft.laid:
        return _judged(request, draft, state)
    if draft.picked:
        return _Feedback("Now tap its square.")
    tiles = "tiles" if state.is_dealt else "letters"
    if draft.cursor is not None:
        return _Feedback(f"Tap your {tiles} in order. Tap the square again to turn the arrow.")
    if not state.turns:
        return _Feedback(f"Tap a square and then your {tiles}. The first word covers the centre.")
    return _Feedback("")


def _judged(request: Request, draft: Draft, state: State) -> _Feedback:
    """The words that the laid tiles make and their scores, or why they make no play."""
    try:
        play = state.play_with(draft.laid)
        unlisted = unlisted_words(request, state, play)
    except InputError as error:
        return _Feedback(str(error))
    if unlisted:
        return _Feedback(not_listed(unlisted), score=play.score)
    sums = working(state.board, draft.laid, play.step, state.edition)
    terms = [f"{word.word.upper()} {word.score}" for word in sums.words]
    terms += [f"{sums.bingo} for all {counted(len(draft.laid), 'tile')}"] if sums.bingo else []
    hint = f". It {_kept(state, ''.join(draft.laid.values()))}." if request.action == "hint" else ""
    return _Feedback(" + ".join(terms) + hint, True, play.score)


def _kept(state: State, used: str) -> str:
    return outlook_in(state).reason(in_order(without(state.rack, used)))
