"""The result that a pupil hands in, as text, and reading a class's results back from whatever was pasted."""

import re
from binascii import crc32
from dataclasses import astuple, dataclass
from itertools import pairwise

from solver.letters import fold

HEADING = "Letterbench result"
LABELS = ("Name", "Puzzle", "Score", "Words", "Hints", "Try", "Time")

_CHECK = re.compile(r" ?([0-9a-f]{6})")


@dataclass(frozen=True)
class Report:
    """One pupil's result, with a member for each label."""

    name: str
    puzzle: str
    score: str
    words: str
    hints: str
    attempt: str
    time: str

    @property
    def check(self) -> str:
        """A code that shows up a casual edit. It is no signature: anyone who reads this can make one."""
        text = "|".join(re.sub(r"\W", "", fold(value)) for value in astuple(self))
        return f"{crc32(text.encode(errors='replace')):08x}"[:6]

    def as_text(self) -> str:
        lines = [f"{label}: {value}" for label, value in zip(LABELS, astuple(self), strict=True)]
        return "\n".join([HEADING, *lines, f"Check: {self.check}"])


@dataclass(frozen=True)
class Pasted:
    reports: dict[Report, bool]  # whether each matches its check code
    unreadable: list[str]  # the start of each result that is cut short


def read_reports(text: str) -> Pasted:
    """Every result in a text, each once. Anything between them, even “Student Name: Ann”, is passed over.

    Mail and chat programs wrap lines, join them and quote them with >, so line breaks mean nothing here.
    """
    words = re.sub(r"^[> \t]+", "", text, flags=re.MULTILINE).split()
    checked: dict[Report, bool] = {}
    unreadable = []
    pieces = " ".join(words).split(f"{LABELS[0]}:")
    for before, piece in pairwise(pieces):
        values, rest = [], piece
        for label in [*LABELS[1:], "Check"]:
            value, _, rest = rest.partition(f"{label}:")
            values.append(value.strip())
        if check := _CHECK.match(rest):
            report = Report(*values)
            checked[report] = check[1] == report.check
        elif before.rstrip().endswith(HEADING) or all(f"{label}:" in piece for label in LABELS[1:3]):
            unreadable.append(f"{LABELS[0]}:{piece[:40]}")
    return Pasted(checked, unreadable)
