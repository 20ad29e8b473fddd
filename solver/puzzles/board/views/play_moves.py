"""What a tap, a drag or a key does to a game. One that is not allowed raises an InputError that says why."""

from dataclasses import replace
from functools import reduce

from solver.errors import InputError
from solver.lexicon import Level
from solver.play.difficulty import HARD
from solver.play.seeded_random import SeededRandom
from solver.prose import listed
from solver.puzzles.board.computer import VOCABULARY, computer_move, strongest_move
from solver.puzzles.board.draft import Draft
from solver.puzzles.board.editions import RACK_SIZE
from solver.puzzles.board.game import Game
from solver.puzzles.board.position import Play
from solver.puzzles.board.rules import PASS, Move, State
from solver.puzzles.board.scoring import words_made
from solver.puzzles.board.views.request import lexicon_of
from solver.web.protocol import Request


def acted(request: Request, game: Game, state: State) -> Game:
    if request.action == "undo":
        return game.undone()
    if game.over:
        return game
    if request.action == "finish":
        return game.finished()
    if game.is_rack_hidden:
        return replace(game, is_rack_hidden=request.action not in ("show", "commit"))
    match request.action:
        case "commit" | "allow":
            return _after_move(request, game, state, _drafted_move(request, game.draft, state))
        case "pass":
            return _after_move(request, replace(game, draft=game.draft.recalled()), state, PASS)
        case "hint" if state.is_dealt:
            return replace(game, draft=_hint(request, game, state), hints=game.hints + 1)
    return replace(game, draft=_edited(request, game.draft, state))


def unlisted_words(request: Request, state: State, play: Play) -> list[str]:
    """The words of a play that the list lacks and that are not on the board already, in capitals.

    The filter and a ban cannot be overruled.
    """
    lexicon = lexicon_of(request)
    words = [word for word in dict.fromkeys(words_made(state.board, play)) if word not in lexicon]
    if lexicon.is_filtered and any(map(lexicon.facts.is_offensive, words)):
        raise InputError("The filter keeps that word out.")
    if any(map(lexicon.is_banned, words)):
        raise InputError("That word is banned in My words.")
    allowed = {state.board.text_of(run).lower() for run in state.board.words()}
    return [word.upper() for word in words if word not in allowed]


def not_listed(words: list[str]) -> str:
    return f"{listed(words)} {'are' if len(words) > 1 else 'is'} not in our word list."


class UnlistedWordError(InputError):
    """A play that can still be allowed by agreement."""


def _drafted_move(request: Request, draft: Draft, state: State) -> Move:
    if draft.is_exchange:
        if not draft.picked:
            raise InputError("Tap the tiles to exchange.")
        return Move(exchanged=draft.picked)
    if not draft.laid:
        raise InputError("Put some tiles on the board first.")
    words = unlisted_words(request, state, state.play_with(draft.laid))
    if words and request.action != "allow":
        raise UnlistedWordError(not_listed(words))
    return Move(tuple(draft.laid.items()))


def _after_move(request: Request, game: Game, state: State, move: Move) -> Game:
    """The computer answers in the same step, so that no reload can fall between the two moves."""
    game, state = game.moved(move, state)
    difficulty = game.setup.computer
    if difficulty and not game.over:
        lexicon = lexicon_of(request, VOCABULARY[difficulty])
        game, state = game.moved(computer_move(state, lexicon, difficulty), state)
    return game


def _hint(request: Request, game: Game, state: State) -> Draft:
    """The strongest move among common words, unless the computer plays hard or there is none."""
    words = Level.FULL if game.setup.computer is HARD else Level.COMMON
    move = strongest_move(state, lexicon_of(request, words)) or strongest_move(state, lexicon_of(request))
    if move is None:
        raise InputError("These tiles have no play, so pass.")
    if isinstance(move, Play):
        return game.draft.showing(state.board.new_tiles(move))
    return game.draft.exchanging(move.tiles)


def _edited(request: Request, draft: Draft, state: State) -> Draft:
    value, board = request.inputs.get("value", ""), state.board
    match [request.action, *value.split()]:
        case ["type", *_]:
            return reduce(lambda draft, character: draft.typed(character, board), value, draft)
        case ["key", key]:
            return draft.pressed(key)
        case ["cell", square]:
            return draft.square_tapped(int(square), board)
        case ["tile" | "drop" | "arrange", slot, *_] if int(slot) >= len(draft.tiles):
            return draft  # a quick tap can be on a rack that has since shrunk
        case ["tile", slot]:
            return draft.tile_tapped(int(slot), board)
        case ["drop", slot, square]:
            return draft.dropped(int(slot), int(square), board)
        case ["drop", slot]:
            return draft.lifted(int(slot))
        case ["arrange", slot, to]:
            return draft.rearranged(int(slot), int(to))
        case ["recall"]:
            return draft.recalled()
        case ["shuffle"]:
            return replace(draft, tiles=tuple(SeededRandom(request.now, draft.rack).shuffled(draft.tiles)))
        case ["exchange"]:
            if len(state.bag) < RACK_SIZE:
                raise InputError(f"An exchange needs {RACK_SIZE} tiles in the bag.")
            return draft.exchanging()
    return draft
