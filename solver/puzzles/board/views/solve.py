"""The board's view: the position, every play on it, and the recorded game that it came from, if any."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from solver.errors import InputError
from solver.lexicon import Level, Lexicon
from solver.lexicon.queries import BLANK
from solver.prose import counted
from solver.puzzles.board.editions import Edition
from solver.puzzles.board.gcg import read_game
from solver.puzzles.board.position import Board, Play, read_board, read_rack
from solver.puzzles.board.position_checks import notices, unseen_tiles
from solver.puzzles.board.solve import legal_plays
from solver.puzzles.board.views.actions import changes_for, edition_of, editor_of, undo_step
from solver.puzzles.board.views.grid import cursor_spoken, edit_buttons, grid
from solver.puzzles.board.views.plays import name_of, play_list, play_working, spelt
from solver.puzzles.board.views.review import review
from solver.web.markup import Child, Element, el
from solver.web.own_words import lexicon_for, note
from solver.web.protocol import Reply, Request, address
from solver.web.undo import can_take_back
from solver.web.widgets import disclosure, headline, toolbar


def solve(request: Request) -> Iterator[Reply]:
    changes = changes_for(request)
    step = undo_step(request, changes)
    can_undo = bool(step) or can_take_back(request)
    change = Reply(fields=step or changes, undoable=bool(step))
    request = request.with_fields(changes)
    board, edition, lexicon = read_board(request.text("board")), edition_of(request), _lexicon(request)
    try:
        rack, error = read_rack(request.text("rack")), None
    except InputError as slip:  # the board must stay in view
        rack, error = "", slip
    question = board, rack, lexicon, edition

    if request.action == "copy":
        yield Reply(copy="\n".join(map(str, request.cache.call(legal_plays, *question))))
        return
    if request.action == "type" and BLANK in rack:  # a slow search must not hold up the letter just typed
        yield replace(change, html=_page(request, *question, None, can_undo), error=error)
        change = Reply()
    plays = request.cache.call(legal_plays, *question)
    html = _page(request, *question, plays, can_undo)
    editor = editor_of(request, board)
    said = cursor_spoken(editor) if editor else f"Best of {len(plays):,}: {plays[0]}" if plays else "No plays"
    yield replace(change, html=html, error=error, say=said)


def _lexicon(request: Request) -> Lexicon:
    """Unlike other tools, the widest list unless the address says otherwise."""
    level = str(Level.COMMON) if request.flag("familiar") else request.text("level", str(Level.FULL))
    return lexicon_for(replace(request, fields={**request.fields, "level": level}))


def _page(
    request: Request,
    board: Board,
    rack: str,
    lexicon: Lexicon,
    edition: Edition,
    plays: Sequence[Play] | None,
    can_undo: bool,
) -> Element:
    """`plays` is None while they are still being looked for."""
    doubts = notices(board, rack, lexicon, edition)
    editor, wanted = editor_of(request, board), request.text("play")
    picked = next((play for play in plays or () if name_of(play) == wanted), None) if wanted else None
    game_review = all_turns = None
    if request.text("gcg"):
        game = request.cache.call(read_game, request.text("gcg"), edition)
        number = request.number("turn", least=1, most=len(game.turns) + 1) or 1
        game_review, all_turns = review(request, game, number, lexicon, edition)
        for turn in game.turns[number - 1 : number]:  # its word may be one that our list lacks
            if turn.play and turn.board == board and name_of(turn.play) == wanted:
                picked = turn.play
    shown = picked or (plays[0] if plays and not editor else None)
    return el(
        "div.board",
        game_review or _headline(rack, plays, shown),
        el(
            "div.board-main",
            grid(board, edition, board.new_tiles(shown) if shown else {}, editor),
            edit_buttons(board, editor, can_undo),
            id="board-main",
        ),
        el(
            "div.board-side",
            [el("p.banner", doubt) for doubt in doubts],
            bool(plays) and play_list(request, plays or (), picked, board, rack),
            shown and play_working(shown, board, rack, edition),
            all_turns,
            _unseen(board, rack, edition),
            note(request) or _small_print(),
            toolbar(copy=bool(plays)),
            id="board-side",
        ),
    )


def _headline(rack: str, plays: Sequence[Play] | None, shown: Play | None) -> Element:
    if not rack:
        return headline("", "Type your rack to see every play.")
    if not plays:
        return headline("", "Searching…" if plays is None else "This rack has no legal play.")
    play = shown or plays[0]
    best = (
        f"best of {len(plays):,}"
        if play.score == plays[0].score
        else f"{plays[0].score - play.score} below the best"
    )
    return headline([spelt(play.word), f" {play.score}"], f"at {play.coordinate}, {best}")


def _unseen(board: Board, rack: str, edition: Edition) -> Element:
    unseen = unseen_tiles(board, rack, edition)
    tiles: Child = [el("li", el("b", tile), f" ×{count}") for tile, count in unseen.items()]
    return disclosure("board-unseen", counted(unseen.total(), "unseen tile"), el("ul.plain-words", tiles))


def _small_print() -> Element:
    link = el("a", "My words", href=address("words", "solve", {}))
    return el("p.note", "Our words are not a tournament list. If you have one, ", link, " will take it.")
