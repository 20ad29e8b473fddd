"""A teacher's exercise file, as it is kept in the browser. docs/saved-data.md describes the format."""

from dataclasses import dataclass

from solver.store import Kind, Merged


@dataclass(frozen=True)
class SavedSet:
    title: str = "Untitled"
    source: str = ""  # the latest text that could be read as a set, so a half-made edit stops no marking
    draft: str | None = None  # what is in the editor, while that cannot be read
    updated: float = 0.0  # in seconds since 1970: the last edit or, if it came in a link, when that was made
    is_own: bool = False  # so it can be edited here. Any other was sent, and its text is never shown.

    @property
    def text(self) -> str:
        """The file as its author left it."""
        return self.source if self.draft is None else self.draft


def _merged(ours: SavedSet, theirs: SavedSet) -> Merged[SavedSet]:
    """The author's copy, or else the newer. An author's older copy that differs is set aside."""
    older, newer = sorted([theirs, ours], key=lambda each: (each.is_own, each.updated))
    return Merged(newer, older if older.is_own and older.text != newer.text else None)


SAVED_SETS = Kind(
    "exercises:",
    SavedSet,
    title=lambda _name, saved: (
        f"{'Your' if saved.is_own else 'A teacher’s'} exercise set “{saved.title[:80]}”"
    ),
    heading="Exercise sets",
    merge=_merged,
)
