"""The summary of a list that has been read, in parts, so that a page can leave out what it shows anyway."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple


class Topic(Enum):
    ROWS = auto()  # which rows were skipped, doubted or taken for a heading
    ENCODING = auto()  # which code page was guessed


class Remark(NamedTuple):
    text: str
    topic: Topic | None = None


def summary_of(description: str, remarks: Iterable[Remark], *, without: Topic | None = None) -> str:
    """One line that says what was read.

    >>> remarks = [Remark("skipped “Total”", Topic.ROWS), Remark("1 left out")]
    >>> summary_of("2 names", remarks), summary_of("2 names", remarks, without=Topic.ROWS)
    ('2 names; skipped “Total”; 1 left out', '2 names; 1 left out')
    """
    wanted = [remark.text for remark in remarks if without is None or remark.topic is not without]
    return "; ".join([description, *wanted])
