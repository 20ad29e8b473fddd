"""Finding the game that an address names. Only its seed is in the address: the players' names are not."""

from typing import cast

from solver.errors import InputError
from solver.play.saved import game_name
from solver.play.views.screen import Screen, fields_named
from solver.puzzles.board.game import GAMES, Game, replayed
from solver.puzzles.board.gcg_writer import write_game
from solver.puzzles.board.rules import State
from solver.web.protocol import Request

WORD_SETTINGS = ("level", "unfiltered")


def saved_game(request: Request) -> Game:
    name = game_name({"game": request.text("game")})
    record = request.store.get(GAMES, name)
    if record is None and not request.store.is_unreadable(GAMES, name):
        raise InputError("That game is not saved in this browser, or it is someone else’s.", "game")
    game = cast("Game", record.game) if record else None
    if game is None or not _is_sound(request, game):
        raise InputError(
            "That game is damaged, or comes from a newer Letterbench. It is left as it is.", "game"
        )
    return game


def screen_for(request: Request, game: Game) -> Screen[Game]:
    setup = game.setup
    settings = fields_named(request, *WORD_SETTINGS)
    return Screen(request, GAMES, "Scrabble", setup.title, {"game": setup.seed}, game, extras=settings)


def state_of(request: Request, game: Game) -> State:
    return request.cache.call(replayed, game.setup, game.moves, game.racks_left)


def gcg_of(request: Request, game: Game) -> str:
    return write_game(state_of(request, game), game.setup.players, is_over=game.over)


def _is_sound(request: Request, game: Game) -> bool:
    try:
        return game.fits(state_of(request, game))
    except InputError:
        return False
