"""The board's view: the position, every play on it, and the recorded game that it came from, if any."""

from collections.abc import Iterator
from dataclasses import replace

from solver.errors import InputError
from solver.lexicon import Level, Lexicon
from solver.lexicon.queries import BLANK
from solver.puzzles.board.analysis import Analysis, analyse
from solver.puzzles.board.editions import Edition
from solver.puzzles.board.gcg import read_game
from solver.puzzles.board.position import Board, Play, read_board, read_rack
from solver.puzzles.board.position_checks import notices, unseen_tiles
from solver.puzzles.board.strength import Exchange
from solver.puzzles.board.views import keeping
from solver.puzzles.board.views.actions import changes_for, editor_of, undo_step
from solver.puzzles.board.views.grid import cursor_spoken, edit_buttons, editable_grid, unseen_fold
from solver.puzzles.board.views.plays import (
    exchange_advice,
    name_of,
    play_list,
    play_working,
    sort_buttons,
    spelt,
)
from solver.puzzles.board.views.request import edition_of, lexicon_of
from solver.puzzles.board.views.review import review
from solver.puzzles.board.views.saved_game import gcg_of, saved_game
from solver.web.markup import Child, Element, el
from solver.web.own_words import note
from solver.web.protocol import Reply, Request, address
from solver.web.undo import can_take_back, with_step_recorded
from solver.web.widgets import headline, toolbar


def solve(request: Request) -> Iterator[Reply]:
    request, change = _changed(request)
    board, edition = read_board(request.text("board")), edition_of(request)
    lexicon = lexicon_of(request, Level.COMMON if request.flag("familiar") else Level.FULL)
    try:
        rack, error = read_rack(request.text("rack")), None
    except InputError as slip:  # the board must stay in view
        rack, error = "", slip
    question = board, rack, lexicon, edition

    if request.action == "type" and BLANK in rack:  # a slow search must not hold up the letter just typed
        yield replace(change, html=_page(request, *question, None), error=error)
        change = Reply()
    analysis = request.cache.call(analyse, *question, _sort(request))
    plays = analysis.plays
    if request.action == "copy":
        yield Reply(copy="\n".join(map(str, plays)))
        return
    if editor := editor_of(request, board):
        said = cursor_spoken(board, editor.cursor, editor.step)
    elif isinstance(analysis.best, Exchange):
        said = f"Best: exchange {analysis.best.tiles}"
    else:
        said = f"Best of {len(plays):,}: {plays[0]}" if plays else "No plays"
    yield replace(change, html=_page(request, *question, analysis), error=error, say=said)


def _changed(request: Request) -> tuple[Request, Reply]:
    """The request once its action is done, and the part of the reply that does it."""
    restored = keeping.restored(request)
    before = request.with_fields(restored)
    changes, refusal = changes_for(before)
    after = before.with_fields(changes)
    noted, writes = keeping.kept(before, after)
    # Undo puts back the fields alone. The position that they make is then saved like any other.
    step = undo_step(before, changes)
    writes |= with_step_recorded(before, Reply(fields=step, undoable=bool(step))).save
    return after.after(writes), Reply(fields=restored | changes | noted, save=writes, toast=refusal)


def _sort(request: Request) -> str:
    return request.choice("sort", "strongest", "score")


def _page(
    request: Request, board: Board, rack: str, lexicon: Lexicon, edition: Edition, analysis: Analysis | None
) -> Element:
    """`analysis` is None while the plays are still being looked for."""
    plays = analysis.plays if analysis else ()
    editor, wanted = editor_of(request, board), request.text("play")
    picked = next((play for play in plays if name_of(play) == wanted), None) if wanted else None
    game_review = all_turns = None
    if record := gcg_of(request, saved_game(request)) if request.text("game") else request.text("gcg"):
        game = request.cache.call(read_game, record, edition)
        number = request.number("turn", least=1, most=len(game.turns) + 1) or 1
        game_review, all_turns = review(request, game, number, lexicon, edition, _sort(request))
        for turn in game.turns[number - 1 : number]:  # its word may be one that our list lacks
            if turn.play and turn.board == board and name_of(turn.play) == wanted:
                picked = picked or turn.play
    best = analysis.best if analysis else None
    shown = picked or (best if isinstance(best, Play) and not editor else None)
    results: Child = analysis is not None and [
        bool(picked or game_review) and exchange_advice(analysis),  # otherwise it is the headline
        bool(plays) and [play_list(request, analysis, picked, board, rack), sort_buttons(_sort(request))],
        shown and play_working(shown, analysis, board, rack, edition),
    ]
    return el(
        "div.board",
        game_review or _headline(rack, analysis, shown),
        el(
            "div.board-main",
            editable_grid(board, edition, board.new_tiles(shown) if shown else {}, editor),
            edit_buttons(editor, can_undo=can_take_back(request), can_clear=bool(board.tiles or rack)),
            id="board-main",
        ),
        el(
            "div.board-side",
            [el("p.banner", doubt) for doubt in notices(board, rack, lexicon, edition)],
            results,
            all_turns,
            unseen_fold(unseen_tiles(board, rack, edition)),
            note(request) or _small_print(),
            toolbar(copy=bool(plays)),
            id="board-side",
        ),
    )


def _headline(rack: str, analysis: Analysis | None, shown: Play | None) -> Element:
    if not rack:
        return headline("", "Type your rack to see every play.")
    if analysis and analysis.outlook and isinstance(analysis.best, Exchange) and not shown:
        return headline(f"Exchange {analysis.best.tiles}", analysis.outlook.reason(analysis.best.leave))
    if not (analysis and analysis.plays):
        return headline("", "This rack has no legal play." if analysis else "Searching…")
    first = analysis.plays[0]
    play = shown or first
    behind = first.score - play.score
    if analysis.outlook:
        standing = analysis.outlook.reason(play.leave)
    else:
        standing = f"{behind} below the best" if behind else f"best of {len(analysis.plays):,}"
    return headline([spelt(play.word), f" {play.score}"], f"at {play.coordinate}, {standing}")


def _small_print() -> Element:
    link = el("a", "My words", href=address("words", "solve", {}))
    return el("p.note", "Our words are not a tournament list. If you have one, ", link, " will take it.")
