"""The run of days on which a daily puzzle was played."""

from collections.abc import Collection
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
