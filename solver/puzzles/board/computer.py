"""The computer's moves, and hints."""

from collections.abc import Iterable

from solver.lexicon import Level, Lexicon
from solver.play.difficulty import EASY, HARD, MEDIUM, Difficulty
from solver.play.seeded_random import SeededRandom
from solver.puzzles.board.position import Board, Play
from solver.puzzles.board.rules import Move, State
from solver.puzzles.board.scoring import words_made
from solver.puzzles.board.solve import legal_plays
from solver.puzzles.board.strength import Exchange, Outlook

VOCABULARY = {EASY: Level.EVERYDAY, MEDIUM: Level.COMMON, HARD: Level.FULL}
_AIMS = {EASY: range(8, 19), MEDIUM: range(16, 37)}  # each turn, it aims at one of these scores


def outlook_in(state: State) -> Outlook:
    """It sees the board and one rack, as a person would: not the bag, and no other rack."""
    return Outlook(state.board, state.rack, state.edition, len(state.racks))


def strongest_move(state: State, lexicon: Lexicon) -> Play | Exchange | None:
    outlook = outlook_in(state)
    plays = outlook.ranked(legal_plays(state.board, state.rack, lexicon, state.edition))
    play = _first_fit_to_show(plays, state.board, lexicon)
    return outlook.strongest([play] if play else [])


def computer_move(state: State, lexicon: Lexicon, difficulty: Difficulty) -> Move:
    """The lexicon is the difficulty's vocabulary."""
    if difficulty is HARD:
        return Move.of(strongest_move(state, lexicon), state.board)
    aim = SeededRandom(state.seed, "aim", len(state.turns)).pick(_AIMS[difficulty])
    plays = legal_plays(state.board, state.rack, lexicon, state.edition)
    plays.sort(key=lambda play: abs(play.score - aim) + len(play.leave))  # long words keep the board open
    play = _first_fit_to_show(plays, state.board, lexicon)
    return Move.of(play or outlook_in(state).best_exchange(), state.board)


def _first_fit_to_show(plays: Iterable[Play], board: Board, lexicon: Lexicon) -> Play | None:
    """While the filter is on, a mild word counts if a person plays it, but we never offer one."""
    return next((play for play in plays if all(map(lexicon.may_ask, words_made(board, play)))), None)
