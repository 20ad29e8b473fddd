"""The Word Game puzzle that an address describes, for Solve, Play and Explain alike."""

from solver.letters import letters_of
from solver.puzzles.wordgame.rules import MAX_LETTERS, Puzzle, read_puzzle
from solver.web.protocol import Request

PUZZLE_FIELDS = ("letters", "rules", "centre", "min-length", "allow", "forbid")


def puzzle_from(request: Request) -> Puzzle:
    """The letters, rule set, switches and centre in a request's fields."""
    return read_puzzle(
        request.text("letters"),
        rules=request.text("rules", "classic"),
        centre=None if stray_centre(request) else request.text("centre"),
        min_length=request.number("min-length", least=1, most=MAX_LETTERS),
        allow=[request.text("allow")],
        forbid=[request.text("forbid")],
    )


def centre_tile(request: Request, puzzle: Puzzle) -> int:
    """Which tile to light, from 1; 0 if none. Of several with the centre letter, the one picked."""
    picked = request.number("tile") or 0
    is_valid = puzzle.centre and picked and puzzle.letters[picked - 1 : picked] == puzzle.centre
    return picked if is_valid else puzzle.centre_place


def stray_centre(request: Request) -> str:
    """A centre letter that is left over from earlier letters, if there is one.

    It is not an error, since it is picked from the tiles and an error would take those away.
    """
    centre = letters_of(request.text("centre"))
    return centre if len(centre) == 1 and centre not in letters_of(request.text("letters")) else ""
