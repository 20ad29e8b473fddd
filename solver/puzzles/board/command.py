"""List every legal play of a rack, best first: "8D WINDY 32" a line.

8D runs across from row 8, column D, and D8 runs down. A small letter is a blank.
FILE is a recorded game in GCG, or 15 lines of 15 characters: a dot for an empty
square, a capital for a tile and a small letter for a blank. With no FILE and
nothing piped in, the board is empty.

Best is the highest score or, with --sort strongest, the highest score plus the
worth of the tiles kept. If an exchange is stronger still, a notice says so.

The built-in words are not a tournament list; --words takes one. Scrabble and
Words With Friends are their owners' trade marks.

examples:
  letterbench board --rack JOG
  letterbench board position.txt --rack "aeirs??" --limit 10
  letterbench board position.txt --rack "quusie?" --sort strongest
  letterbench board game.gcg --turn 5
  letterbench board game.gcg --replay
"""

import argparse
import sys
from collections.abc import Sequence

from solver.console import add_json_option, add_word_options, lexicon_from, notice, print_json, read_file
from solver.errors import InputError
from solver.lists.files import decode
from solver.puzzles.board.analysis import analyse
from solver.puzzles.board.editions import EDITIONS
from solver.puzzles.board.gcg import RecordedGame, check_file_size, is_gcg, read_game
from solver.puzzles.board.position import Play, read_board, read_rack
from solver.puzzles.board.position_checks import notices
from solver.puzzles.board.strength import SORTS, Exchange

_JSON_VERSION = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a board or a GCG game; - for stdin")
    parser.add_argument("--rack", help="up to seven tiles, with ? for a blank (default: the game's own)")
    parser.add_argument(
        "--turn",
        type=int,
        metavar="N",
        help="the board before a game's Nth play, exchange or pass (default: its end)",
    )
    parser.add_argument("--limit", type=int, metavar="N", help="only the best N plays")
    parser.add_argument("--sort", type=str.lower, choices=SORTS, default="score", help="(default: score)")
    parser.add_argument("--replay", action="store_true", help="score each play of a game afresh, in order")
    parser.add_argument(
        "--edition", type=str.lower, choices=EDITIONS, default="scrabble", help="(default: scrabble)"
    )
    add_json_option(parser)
    add_word_options(parser, level="full")


def run(args: argparse.Namespace) -> None:
    if args.limit is not None and args.limit < 1:
        raise InputError(f"--limit must be 1 or more, not {args.limit}.")
    text = _text_of(args.file)
    game = read_game(text, EDITIONS[args.edition]) if is_gcg(text) else None
    if not game and (args.replay or args.turn is not None):
        raise InputError("--replay and --turn need a recorded game, in GCG.")
    plays = _replayed(game) if game and args.replay else _best_plays(args, game, text)
    if args.json:
        rows = [{"coordinate": p.coordinate, "word": p.word, "score": p.score} for p in plays[: args.limit]]
        print_json({"version": _JSON_VERSION, "count": len(plays), "plays": rows})
    else:
        sys.stdout.writelines(f"{play}\n" for play in plays[: args.limit])


def _text_of(file: str | None) -> str:
    if file is None and (sys.stdin is None or sys.stdin.isatty()):
        return ""
    data = read_file(file)
    check_file_size(len(data))
    text = decode(data)[0]
    if file not in (None, "-") and not text.strip():
        raise InputError(f"{file} is empty. For an empty board, name no file.")
    return text


def _replayed(game: RecordedGame) -> Sequence[Play]:
    for turn in game.turns:
        if turn.play and turn.play.score != turn.recorded_score:
            notice(f"Line {turn.line}: recorded as {turn.recorded_score}, but scores {turn.play.score}.")
    return [turn.play for turn in game.turns if turn.play]


def _best_plays(args: argparse.Namespace, game: RecordedGame | None, text: str) -> Sequence[Play]:
    if game:
        board, rack = game.position(len(game.turns) + 1 if args.turn is None else args.turn)
    else:
        board, rack = read_board(text), ""
    rack = read_rack(rack if args.rack is None else args.rack)
    if not rack and args.rack is None and args.turn is None:
        raise InputError("Give the tiles with --rack or, for a game, use --turn or --replay.")
    if not rack:
        raise InputError("The rack is empty. Give its tiles with --rack.")
    lexicon, edition = lexicon_from(args), EDITIONS[args.edition]
    for doubt in notices(board, rack, lexicon, edition):
        notice(doubt)
    analysis = analyse(board, rack, lexicon, edition, args.sort, max(2, len(game.totals)) if game else 2)
    if not analysis.plays:
        notice("This rack has no legal play.")
    if analysis.outlook and isinstance(analysis.best, Exchange):
        reason = analysis.outlook.reason(analysis.best.leave)
        notice(f"The strongest move is to exchange {analysis.best.tiles}, which {reason}.")
    return analysis.plays
