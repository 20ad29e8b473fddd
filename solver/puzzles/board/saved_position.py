"""The position that was typed last, which is kept so that the board opens on it."""

from dataclasses import dataclass

from solver.store import Kind


@dataclass(frozen=True)
class Position:
    """Each member is a field of the address."""

    board: str = ""
    rack: str = ""
    edition: str = ""


POSITION = Kind(
    "board-position",
    Position,
    title=lambda _name, position: f"A Scrabble position, with the rack {position.rack.upper() or 'empty'}",
    heading="Positions",
    is_personal=True,
)
