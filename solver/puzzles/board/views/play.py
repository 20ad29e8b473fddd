"""The game's view: the set-up, or the saved game that the address names."""

from collections.abc import Iterator
from dataclasses import replace

from solver.errors import InputError
from solver.lexicon import Level, Lexicon
from solver.play.saved import Record
from solver.play.views.screen import Screen
from solver.puzzles.board.computer import VOCABULARY
from solver.puzzles.board.game import Game
from solver.puzzles.board.position import SIZE, read_rack
from solver.puzzles.board.views import play_panels
from solver.puzzles.board.views.play_moves import UnlistedWordError, acted
from solver.puzzles.board.views.play_page import game_page
from solver.puzzles.board.views.play_setup import new_seed, opened, setup_page, started
from solver.puzzles.board.views.request import lexicon_of
from solver.puzzles.board.views.saved_game import gcg_of, saved_game, screen_for, state_of
from solver.web.protocol import Download, Reply, Request
from solver.web.undo import confirmation

_WHILE_THINKING = ("", "cell", "tile", "drop", "type", "shuffle")


def play(request: Request) -> Iterator[Reply]:
    if request.action == "start":
        yield started(request)
        return
    try:
        changes = _resumed(request)
        request = request.with_fields(changes)
        game = saved_game(request) if request.text("game") else None
    except InputError as error:
        yield Reply(setup_page(request), error=error)
        return
    if game is None:
        yield Reply(setup_page(request))
        return
    reply = _reply(screen_for(request, game))
    yield replace(reply, fields={**changes, **reply.fields})
    if request.action in _WHILE_THINKING and not game.over:
        yield from _indexing(request, game)


def _resumed(request: Request) -> dict[str, str | None]:
    """The fields of the game that a list of unfinished games links to."""
    if not request.text("resume"):
        return {}
    record = request.store.read(request.text("resume"))
    if not isinstance(record, Record) or record.tool != request.tool:
        raise InputError("That game is not saved in this browser.", "resume")
    return {"resume": None, **record.fields}


def _reply(screen: Screen[Game]) -> Reply:
    request, game = screen.request, screen.game
    state, setup = state_of(request, game), game.setup
    match request.action:
        case "menu":
            return Reply(dialog=play_panels.menu(request, game, state))
        case "export":
            name = f"{setup.edition}-{request.today}.gcg"
            return Reply(download=Download(name, "text/plain", gcg_of(request, game)))
        case "again":  # among people, the next one starts
            players = setup.players if setup.computer else (*setup.players[1:], setup.players[0])
            return opened(request, replace(setup, seed=new_seed(request), players=players))
        case "ask-finish" if setup.is_dealt:
            text = "Each player loses the value of the tiles on their rack."
            return Reply(dialog=confirmation("End the game now?", text, "End it", "finish", "Keep playing"))
        case "ask-finish":
            return Reply(dialog=play_panels.count_form(game, state))
        case "count":
            return _counted(screen)
    try:
        return _shown(screen, acted(request, game, state))
    except UnlistedWordError as doubt:
        text = f"{doubt} You can allow the play by agreement."
        return Reply(dialog=confirmation("Allow it?", text, "Allow it", "allow", "Try another"))
    except InputError as refusal:
        return _shown(screen, game, str(refusal))


def _counted(screen: Screen[Game]) -> Reply:
    """Finish a game on a real board, given the tiles that are left on each rack."""
    request, game = screen.request, screen.game
    typed = [request.inputs.get(f"left{seat}", "") for seat in range(len(game.setup.players))]
    state = state_of(request, game)
    try:
        racks = tuple(map(_rack_left, game.setup.players, typed))
        state.with_racks_left(racks)
    except InputError as error:
        return Reply(dialog=play_panels.count_form(game, state, typed, str(error)))
    return _shown(screen, game.finished(racks))


def _rack_left(player: str, typed: str) -> str:
    try:
        return read_rack(typed)
    except InputError as error:
        raise InputError(f"{player}: {error}") from None


def _shown(screen: Screen[Game], game: Game, refusal: str = "") -> Reply:
    request, before = screen.request, screen.game
    html, say = game_page(screen, game, state_of(request, game), refusal)
    return Reply(
        html,
        save=screen.stored(game=game) if game != before else {},
        say=say if request.action else "",
        focus="#play-ending" if game.over and not before.over else "",
    )


def _indexing(request: Request, game: Game) -> Iterator[Reply]:
    """Get the words ready, a length at a time, while the player thinks. The computer then answers at once."""
    ready = request.cache.get(_indexing, lexicon_of(request), set[tuple[Lexicon, int]])
    vocabulary = VOCABULARY[game.setup.computer] if game.setup.computer else Level.COMMON
    for lexicon in lexicon_of(request, vocabulary), lexicon_of(request):
        for length in range(2, SIZE + 1):
            if (lexicon, length) not in ready:
                lexicon.index_for(length)
                ready.add((lexicon, length))
                yield Reply()
