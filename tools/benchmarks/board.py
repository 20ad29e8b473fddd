"""Every play on a board, beside the plain trie generator that the tests use as their oracle.

Both have the same 170,000 words, indexed beforehand. The positions come from seeded games in which the best
play is always made. On each, the contestants take turns with one rack of each kind, and must agree on every
play and score. The figures are the medians of the CPU time in CPython.

In the page, with the full list, a rack's second blank is typed on 12 of those positions, and the clock runs
from the key to the frame after the answer.
"""

from collections.abc import Iterator
from statistics import median

from solver.lexicon import Lexicon
from solver.puzzles.board.editions import EDITIONS
from solver.puzzles.board.position import LINES, SIZE, Board
from solver.puzzles.board.simple import all_plays, make_trie
from solver.puzzles.board.solve import legal_plays
from solver.web.protocol import address
from tools.benchmarks._browser import browser_page, site, time_key
from tools.benchmarks._shared import (
    Race,
    check_agreement,
    milliseconds,
    race_table,
    racks,
    table,
    timed,
    word_list,
)
from tools.harness.driver import App

SCRABBLE = EDITIONS["scrabble"]
GAMES, TURNS = 3, 20
PAGE_TARGET_MS = 500


def run() -> str:
    lexicon = Lexicon.from_words(word_list())
    lexicon.matching("*q")  # index every length
    boards = list(_positions(lexicon))
    return f"{_races(boards, lexicon)}\n\n{_in_the_page(boards[2::5])}"


def _positions(lexicon: Lexicon) -> Iterator[Board]:
    board = Board()
    for turn, rack in enumerate(reversed(racks(GAMES * TURNS * 2, 7)[GAMES * TURNS :])):
        board = board if turn % TURNS else Board()
        yield board
        for play in legal_plays(board, rack.upper(), lexicon, SCRABBLE)[:1]:
            board = board.with_tiles(board.new_tiles(play))


def _races(boards: list[Board], lexicon: Lexicon) -> str:
    trie, races = make_trie(word_list()), []
    for kind, blanks, target in ("no blank", 0, 4), ("one blank", 1, 8):
        runs = []
        for board, rack in zip(boards, racks(len(boards), 7 - blanks, blanks), strict=True):
            rows = [board.text_of(line) for line in LINES[:SIZE]]
            ours, plays = timed(legal_plays, board, rack.upper(), lexicon, SCRABBLE)
            theirs, found = timed(all_plays, rows, rack.upper(), trie, SCRABBLE)
            expected = (f"{at} {word} {score}" for (at, word), score in found.items())
            check_agreement(rack, (str(play).upper() for play in plays), expected)
            runs.append((len(plays), ours, theirs))
        results, ours, theirs = map(median, zip(*runs, strict=True))
        races.append(Race(f"every play, {kind}", results, ours, theirs, target))
    return race_table("trie generator", races)


def _in_the_page(boards: list[Board]) -> str:
    times = []
    with browser_page(site(), "#/board/solve") as page:
        app = App(page, page.url.partition("#")[0]).settled()
        for board, rack in zip(boards, racks(len(boards), 5, 1), strict=True):
            app.open(address("board", "solve", {"rack": rack, "board": board.compact()}))
            app.field("rack").press("End")
            times.append(time_key(page, "?"))
    verdict = f"median under {PAGE_TARGET_MS} ms: {'met' if median(times) < PAGE_TARGET_MS else 'missed'}"
    row = ["rack with two blanks", milliseconds(median(times)), milliseconds(max(times)), verdict]
    return table(["Keystroke to painted plays", "Median", "Slowest", "Target"], [row])
