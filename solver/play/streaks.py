"""The run of days on which a daily puzzle was played."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta


def streak(days: Collection[str], today: date) -> int:
    """How many days in a row have been played. A streak lives until a whole day has been missed.

    >>> streak({"2027-02-28", "2027-03-01"}, date(2027, 3, 2))
    2
    """
    last = today if str(today) in days else today - timedelta(1)
    length = 0
    while str(last - timedelta(length)) in days:
        length += 1
    return length


def longest_streak(days: Collection[str]) -> int:
    """The most days in a row that have ever been played.

    >>> longest_streak({"2027-02-28", "2027-03-01", "2027-03-03"})
    2
    """
    played = set()
    for day in days:
        with suppress(ValueError):  # a damaged date is no day
            played.add(date.fromisoformat(day).toordinal())
    runs: dict[int, int] = {}
    for number in sorted(played):
        runs[number] = runs.get(number - 1, 0) + 1
    return max(runs.values(), default=0)
