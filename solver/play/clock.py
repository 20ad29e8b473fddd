"""A game's clock. It stores when it was started, so it is still right after a reload or a sleep."""

import re
from dataclasses import dataclass

from solver.errors import InputError
from solver.prose import counted

Timestamp = float  # seconds since 1970
Limit = int | None  # seconds to play for; None for no clock

_LONGEST_HOURS = 24
_UNITS = {"h": 3600, "m": 60, "s": 1}
_AMOUNT = r"(\d{1,5}(?:\.\d{1,3})?) ?(h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)?"


@dataclass(frozen=True)
class Clock:
    """The seconds `spent` before the last stop, and the moment `since` which it has run, if it is running.

    >>> Clock().started(100).stopped(130).started(500).elapsed(510)
    40.0
    """

    spent: float = 0.0
    since: Timestamp | None = None

    def elapsed(self, now: Timestamp) -> float:
        # A device's clock can be put back, which must not make the time spent negative.
        return self.spent + (0 if self.since is None else max(0, now - self.since))

    def started(self, now: Timestamp) -> "Clock":
        return Clock(self.spent, now) if self.since is None else self

    def stopped(self, now: Timestamp) -> "Clock":
        return Clock(self.elapsed(now))

    def deadline(self, limit: Limit) -> Timestamp | None:
        """When the time will run out, if the clock is running and has a limit."""
        return None if limit is None or self.since is None else self.since + limit - self.spent


def read_limit(typed: str) -> Limit:
    """A time limit as people type it. A bare number is minutes.

    >>> [read_limit(typed) for typed in ["10", "1.5", "45 s", "2:30", "1 hour", "None"]]
    [600, 90, 45, 150, 3600, None]
    """
    text = " ".join(typed.lower().split())
    if text in ("none", "no", "off", "0"):
        return None
    if match := re.fullmatch(r"(\d{1,4}):([0-5]\d)", text):
        seconds = int(match[1]) * 60 + int(match[2])
    elif match := re.fullmatch(_AMOUNT, text):
        seconds = round(float(match[1]) * _UNITS[(match[2] or "m")[0]])
    else:
        raise InputError(f"“{typed[:20]}” is not a time. Type minutes (10), seconds (45s) or none.", "time")
    if not 1 <= seconds <= _LONGEST_HOURS * 3600:
        raise InputError(f"The time must be from 1 second to {_LONGEST_HOURS} hours, or none.", "time")
    return seconds


def limit_field(limit: Limit) -> str:
    """The one way in which an address writes a limit.

    >>> limit_field(3600), limit_field(90), limit_field(None)
    ('60', '90s', 'none')
    """
    if limit is None:
        return "none"
    return f"{limit}s" if limit % 60 else str(limit // 60)


def in_words(seconds: int) -> str:
    """A length of time, for a sentence.

    >>> in_words(3600), in_words(61), in_words(0)
    ('60 minutes', '1 minute 1 second', '0 seconds')
    """
    minutes, rest = divmod(seconds, 60)
    parts = [counted(minutes, "minute")] if minutes else []
    return " ".join([*parts, counted(rest, "second")] if rest or not minutes else parts)
