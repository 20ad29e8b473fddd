"""Writing a game that was played here as GCG, which gcg.py describes."""

from collections.abc import Iterator, Sequence

from solver.puzzles.board.editions import EDITIONS
from solver.puzzles.board.position import EMPTY, as_racked, in_order
from solver.puzzles.board.rules import Seat, State, Turn


def write_game(state: State, players: Sequence[str], *, is_over: bool) -> str:
    nicknames = [name.replace(" ", "_") for name in players]
    lines = ["#character-encoding UTF-8"]
    if state.edition is not EDITIONS["scrabble"]:
        lines.append(f"#board-layout {state.edition.title.replace(' ', '')}")
    lines += [f"#player{seat + 1} {nicknames[seat]} {name}" for seat, name in enumerate(players)]
    events = [(turn.seat, _event(turn), turn.score) for turn in state.turns]
    totals = [0] * len(players)
    for seat, event, points in [*events, *_final_count(state)] if is_over else events:
        totals[seat] += points
        lines.append(f">{nicknames[seat]}: {event} {points:+} {totals[seat]}")
    if state.rack and not is_over:
        lines.append(f"#rack{state.seat + 1} {in_order(state.rack)}")
    return "\n".join(lines) + "\n"


def _event(turn: Turn) -> str:
    """Other programs need a rack with every play. At a real board, it is known as far as it was played."""
    tiles = dict(turn.move.tiles)
    rack = turn.rack or "".join(map(as_racked, tiles.values()))
    if turn.play:
        move = f"{turn.play.coordinate} {''.join(tiles.get(square, EMPTY) for square in turn.play.squares)}"
    else:
        move = f"-{in_order(turn.move.exchanged)}"
    return f"{in_order(rack)} {move}".strip()


def _final_count(state: State) -> Iterator[tuple[Seat, str, int]]:
    """The player who went out comes first."""
    for seat, rack in sorted(enumerate(map(in_order, state.racks)), key=lambda pair: bool(pair[1])):
        points = state.final_count[seat]
        if rack and points:
            yield seat, f"{rack} ({rack})", points
        elif points:
            yield seat, f"({in_order(''.join(state.racks))})", points
