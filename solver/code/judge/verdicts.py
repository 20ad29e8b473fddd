"""The judge's last word on a piece of code."""

from dataclasses import dataclass
from typing import Literal

from solver.code.judge.tasks import Case


@dataclass(frozen=True)
class Verdict:
    # A remark goes with a pass. Form is a right answer in the wrong form. Broken is said of the exercise.
    kind: Literal["passed", "remark", "form", "slow", "wrong", "error", "stuck", "broken"]
    headline: str
    hint: str = ""  # backticks mark code
    mistakes: tuple[str, ...] = ()  # a few words for each, for a class's tally
    case: Case | None = None  # the smallest that fails
    expected: str = ""
    got: str = ""
    line: int | None = None
    error: str = ""  # as Python itself puts it
    timings: tuple[tuple[str, str], ...] = ()  # sizes and times, if it is too slow
    cases_run: int = 0

    @property
    def passed(self) -> bool:
        return self.kind in ("passed", "remark")
