"""Saving the position as it is typed, and bringing it back in place of the worked example.

Merely opening a link must not write over it, and nor must a second tab that is only looking. So the address
carries `seen`, a checksum of its position at the last reply, and a position is saved when that changes.
"""

from solver.puzzles.board.saved_position import POSITION, Position
from solver.store import Writes
from solver.store.store import checksum
from solver.web.protocol import Request

FieldChanges = dict[str, str | None]


def restored(request: Request) -> FieldChanges:
    """The saved position, if the page has filled in the example, whose rack is the field `example`."""
    saved = request.store.get(POSITION)
    if not (saved and request.text("example")):
        return {}
    fields: FieldChanges = {"board": saved.board, "rack": saved.rack, "example": None}
    if saved.edition and not request.text("edition"):
        fields["edition"] = saved.edition
    if request.text("rack") != request.text("example"):  # it was typed while Python was starting
        del fields["rack"]
    return fields


def kept(before: Request, after: Request) -> tuple[FieldChanges, Writes]:
    """What to note in the address, and what to store, given a request before and after its action."""
    position = _position(after)
    example_rack = after.text("example")
    if example_rack and position == _position(before.with_fields({"rack": example_rack})):
        return {}, {}
    seen = before.text("seen", _checksum(_position(before)))
    has_changed = bool(example_rack) or seen != _checksum(position)
    is_only_reviewing = (after.text("gcg") or after.text("game")) and after.action not in ("type", "key")
    writes = after.store.put(POSITION, "", position) if has_changed and not is_only_reviewing else {}
    return {"example": None, "seen": _checksum(position)}, writes


def _position(request: Request) -> Position:
    return Position(request.text("board"), request.text("rack"), request.text("edition"))


def _checksum(position: Position) -> str:
    return checksum(repr(position))
