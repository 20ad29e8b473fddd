"""What a position shows besides its plays: the tiles still unseen, and anything that cannot be right."""

from collections import Counter

from solver.lexicon import Lexicon
from solver.lexicon.queries import BLANK
from solver.prose import listed
from solver.puzzles.board.editions import Edition
from solver.puzzles.board.position import ACROSS, CENTRE, DOWN, Board, Square, as_racked, coordinate

_MOST_NAMED = 6


def unseen_tiles(board: Board, rack: str, edition: Edition) -> Counter[str]:
    """The tiles in the bag or on another player's rack."""
    return Counter(edition.bag) - _seen_tiles(board, rack)


def notices(board: Board, rack: str, lexicon: Lexicon, edition: Edition) -> list[str]:
    """A sentence for each doubt. None of them stops the search, since the board may be half entered."""
    found = []
    if board.tiles and CENTRE not in board.tiles:
        found.append(f"No tile covers the centre square, {coordinate(CENTRE)}.")
    if unconnected := [coordinate(min(group)) for group in _connected_groups(board)[1:]]:
        found.append(f"The tiles at {_first_few(unconnected)} are not connected to the rest.")
    for tile, count in sorted(_seen_tiles(board, rack).items()):
        if count > edition.bag[tile]:
            name = "blanks (small letters)" if tile == BLANK else f"{tile} tiles"
            found.append(f"The board and rack have {count} {name}, but the game has {edition.bag[tile]}.")
    unknown = [
        f"{board.text_of(run).upper()} at {coordinate(run.start, run.step)}"
        for run in board.words()
        if board.text_of(run) not in lexicon and board.text_of(run) not in lexicon.without_filter()
    ]
    if unknown:
        found.append(f"Not in this word list, but left on the board: {_first_few(unknown)}.")
    return found


def _seen_tiles(board: Board, rack: str) -> Counter[str]:
    return Counter(rack) + Counter(map(as_racked, board.tiles.values()))


def _connected_groups(board: Board) -> list[set[Square]]:
    """The tiles that touch, by flood fill. The group on the centre comes first, or else the largest."""
    groups, unvisited = [], set(board.tiles)
    while unvisited:
        group, frontier = set[Square](), {min(unvisited)}
        while frontier:
            square = frontier.pop()
            group.add(square)
            frontier |= {*board.word_through(square, ACROSS), *board.word_through(square, DOWN)} - group
        groups.append(group)
        unvisited -= group
    return sorted(groups, key=lambda group: (CENTRE not in group, -len(group)))


def _first_few(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed(names[:_MOST_NAMED] + ([f"{more} more"] if more > 0 else []))
