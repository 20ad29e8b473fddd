"""Functions that are right only the first time, as they keep values in a global or a default argument.

Each case imports the pupil's file afresh, so this shows only in a case that makes two calls.
"""

from collections.abc import Sequence
from itertools import pairwise

from solver.code.judge.reference.values import raising
from solver.code.judge.reference_requests import Sample
from solver.code.judge.tasks import Case
from solver.code.judge.verdicts import Verdict

_SIMPLEST, _OTHERS = 3, 4  # how many calls are paired

KEEPS_VALUES = Verdict(
    "wrong",
    "Wrong answer",
    "The last call is right by itself, but not after the one before it. Something is kept from one call to "
    "the next, in a global or a default such as `seen=[]`. Set your variables up inside the function.",
    ("keeps values between calls",),
)


def two_calls(samples: Sequence[Sample]) -> list[Sample]:
    """Cases that make one call after another. `samples` are single calls, simplest first."""
    calls = [sample for sample in samples if not sample.expected.startswith(raising(""))]
    chosen = calls[:_SIMPLEST] + calls[_SIMPLEST :: 1 + len(calls) // _OTHERS]
    pairs = [*zip(chosen, chosen, strict=True), *pairwise(chosen), *pairwise(reversed(chosen))]
    return [Sample(Case(call=f"{first.case.call}\n{last.case.call}"), last.expected) for first, last in pairs]
