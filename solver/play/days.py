"""The days on which each daily puzzle was played, as they are stored."""

from dataclasses import astuple, dataclass

from solver.store import Kind, Merged, Store, Writes
from solver.store.kind import unchanged


@dataclass(frozen=True)
class Days:
    """The dates of one daily puzzle. They outlast the games themselves, which are pruned."""

    days: tuple[str, ...] = ()  # played on the day itself: these make the streak
    late: tuple[str, ...] = ()  # played on another day
    won: tuple[str, ...] = ()

    @property
    def played(self) -> set[str]:
        return {*self.days, *self.late}

    def joined(self, other: "Days") -> "Days":
        pairs = zip(astuple(self), astuple(other), strict=True)
        return Days(*(tuple(sorted({*ours, *theirs})) for ours, theirs in pairs))


DAYS = Kind(
    "days:",
    Days,
    (unchanged,),
    title=lambda daily, _days: f"The days played of the daily puzzle “{daily[:40]}”",
    merge=lambda ours, theirs: Merged(ours.joined(theirs)),
    is_personal=True,
)


def days_played(store: Store, daily: str) -> Days:
    return store.get(DAYS, daily) or Days()


def days_added(store: Store, daily: str, more: Days) -> Writes:
    return store.put(DAYS, daily, days_played(store, daily).joined(more))
