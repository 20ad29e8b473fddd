"""Every play on a board, beside the plain trie generator that the tests use as their oracle.

Both have the same 170,000 words, indexed beforehand. The positions come from seeded games in which the best
play is always made. Each gets a rack of each kind. The contestants take turns at whole games, and must agree
on every play and score. The figures are the medians of the CPU time in CPython.

In the page, with the full list, a rack's second blank is typed on 12 of those positions, and the clock runs
from the key to the frame after the answer.

Then, in a new tab for each level, a game is played against the computer with the full list. Each turn takes
the hint, and the clock runs from Enter to the frame that shows the computer's reply. The first move counts.
"""

from collections.abc import Iterator
from statistics import median

from solver.lexicon import Lexicon
from solver.play.difficulty import Difficulty
from solver.puzzles.board.editions import EDITIONS
from solver.puzzles.board.position import Board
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


def run() -> str:
    lexicon = Lexicon.from_words(word_list())
    lexicon.matching("*q")  # index every length
    boards = list(_positions(lexicon))
    return "\n\n".join([_races(boards, lexicon), _in_the_page(boards[2::5]), _computer_moves()])


def _positions(lexicon: Lexicon) -> Iterator[Board]:
    board = Board()
    for turn, rack in enumerate(reversed(racks(GAMES * TURNS * 2, 7)[GAMES * TURNS :])):
        board = board if turn % TURNS else Board()
        yield board
        for play in legal_plays(board, rack.upper(), lexicon, SCRABBLE)[:1]:
            board = board.with_tiles(board.new_tiles(play))


def _races(boards: list[Board], lexicon: Lexicon) -> str:
    trie, races = make_trie(word_list()), []
    for kind, blanks in ("no blank", 0), ("one blank", 1):
        questions = list(zip(boards, map(str.upper, racks(len(boards), 7 - blanks, blanks)), strict=True))
        our_runs, their_runs = [], []
        for start in range(0, len(questions), TURNS):
            game = questions[start : start + TURNS]
            our_runs += [timed(legal_plays, board, rack, lexicon, SCRABBLE) for board, rack in game]
            their_runs += [timed(all_plays, board.rows, rack, trie, SCRABBLE) for board, rack in game]
        for (_, rack), (_, plays), (_, found) in zip(questions, our_runs, their_runs, strict=True):
            expected = (f"{at} {word} {score}" for (at, word), score in found.items())
            check_agreement(rack, (str(play).upper() for play in plays), expected)
        results = median(len(plays) for _, plays in our_runs)
        ours, theirs = (median(time for time, _ in runs) for runs in (our_runs, their_runs))
        races.append(Race(f"every play, {kind}", results, ours, theirs))
    return race_table("trie generator", races)


def _in_the_page(boards: list[Board]) -> str:
    times = []
    with browser_page(site(), "#/board/solve") as page:
        app = App(page, page.url.partition("#")[0]).settled()
        for board, rack in zip(boards, racks(len(boards), 5, 1), strict=True):
            app.open(address("board", "solve", {"rack": rack, "board": board.compact()}))
            app.field("rack").press("End")
            times.append(time_key(page, "?"))
    row = ["rack with two blanks", milliseconds(median(times)), milliseconds(max(times))]
    return table(["Keystroke to painted plays", "Median", "Slowest"], [row])


def _computer_moves() -> str:
    rows = []
    for level in Difficulty:
        times = _game_against(level)
        rows.append([f"{level}, {len(times)} moves", milliseconds(median(times)), milliseconds(max(times))])
    return table(["Enter to the computer's painted move", "Median", "Slowest"], rows)


def _game_against(level: Difficulty) -> list[float]:
    times = []
    with browser_page(site(), "#/board/play") as page:
        app = App(page, page.url.partition("#")[0]).settled()
        page.get_by_role("button", name=level).click()
        page.wait_for_selector("#scrabble-rack")
        while not app.settled().page.locator("#play-ending").count():
            if app.press("Hint").page.get_by_text("so pass").count():
                page.locator("#scrabble-pass").focus()
            times.append(time_key(page, "Enter"))
    return times
