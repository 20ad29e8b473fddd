"""Everything that users make: typed values with versions, one codec, migrations and one undo.

A view reads `request.store`, and changes it only by returning writes in `Reply(save=…)`.
"""

from solver.store.kind import TAB, Kind, Merged
from solver.store.store import Entries, Store, Writes, is_aside, set_aside

__all__ = ["TAB", "Entries", "Kind", "Merged", "Store", "Writes", "is_aside", "set_aside"]
