"""Telling a recorded game in another language, or on another board, so that it is not scored as ours."""

import re
from collections.abc import Sequence

from solver.errors import InputError
from solver.puzzles.board.editions import EDITIONS, Edition
from solver.puzzles.board.position import Board, Play
from solver.puzzles.board.scoring import working

RecordedPlay = tuple[Board, Play, int]  # the board before it, and the score that the record gives it

# How the names of word lists start, in lower case.
_FOREIGN_LEXICONS = {
    "Catalan": ("disc", "catalan"),
    "Dutch": ("dsw", "swl", "dutch"),
    "French": ("fra", "ods", "french"),
    "German": ("rd", "cgl", "deutsch", "german"),
    "Italian": ("zinga", "italian"),
    "Norwegian": ("nsf", "norwegian"),
    "Polish": ("osps", "polish"),
    "Portuguese": ("portug",),
    "Slovene": ("slv", "sloven"),
    "Spanish": ("fise", "file", "spanish"),
    "Swedish": ("saol", "swedish"),
}
_USUAL_BOARDS = ("crosswordgame", "standard", "standard15", "classic", "default")
# People miscount, so it takes this many wrong scores, and this share of them all, to refuse a game.
_FEWEST_DIFFERENCES = 4
_LEAST_SHARE = 0.25


def check_pragma(line: str, edition: Edition) -> None:
    """Refuse a pragma that names other tiles, another board or other rules."""
    pragma, _, value = line.partition(" ")
    name, shown = _squeezed(value), f"“{value[:30]}”"
    if not name:
        return
    match pragma.lower():
        case "#tile-distribution" | "#tile-set" if name not in ("english", "en", "standard", "default"):
            raise InputError(f"This game has the {shown} tiles. Only the usual English ones can be scored.")
        case "#lexicon":
            for language, starts in _FOREIGN_LEXICONS.items():
                if name.startswith(starts):
                    raise InputError(
                        f"This game is in {language} ({shown}). Only English tiles can be scored."
                    )
        case "#game-type" if name != "classic":
            raise InputError(f"This game is of the type {shown}. Only the classic game can be scored.")
        case "#board-layout" | "#game-board":
            boards = {_squeezed(each.title): each for each in EDITIONS.values()}
            named = EDITIONS["scrabble"] if name in _USUAL_BOARDS else boards.get(name)
            if named is None:
                raise InputError(f"This game is on the board {shown}, which is not one of ours.")
            if named is not edition:
                raise InputError(f"This game is on the {named.title} board. {_advice(named)}")


def check_scores(plays: Sequence[RecordedPlay], edition: Edition) -> None:
    """Refuse a game whose scores show other tiles or another board, though its file names none."""
    plays = [(board, play, recorded) for board, play, recorded in plays if recorded]  # +0 is left unscored
    differences = sum(play.score != recorded for _, play, recorded in plays)
    for other in EDITIONS.values():
        if differences > 1 and all(_score(board, play, other) == recorded for board, play, recorded in plays):
            raise InputError(f"The scores in this game are those of {other.title}. {_advice(other)}", "file")
    if differences >= max(_FEWEST_DIFFERENCES, _LEAST_SHARE * len(plays)):
        raise InputError(
            f"{differences} of this game’s {len(plays)} scores do not fit English {edition.title}. "
            "It seems to have another language’s tiles or another board.",
            "file",
        )


def _score(board: Board, play: Play, edition: Edition) -> int:
    return working(board, board.new_tiles(play), play.step, edition).score


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _advice(edition: Edition) -> str:
    return f"Choose the edition {edition.title}, and open it again."
