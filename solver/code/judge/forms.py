"""Answers that are wrong in ways that no puzzle has to itself: empty, say, or lost among other text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from solver.code.judge.labelled_text import shape_of

_LONGEST_QUOTED = 60  # characters


@dataclass(frozen=True)
class Form:
    shows: Callable[[str, str], bool]  # given an answer and the expected one
    label: str
    hint: str


UNCALLED = Form(
    lambda answer, _: bool(re.search(r"<(built-in |bound )?(function|method) ", answer)),
    "brackets missing from a call",
    "Your answer has a function in it, and not its result. To call one, put `()` after its name.",
)


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+|[0-9]+", text.lower())


def _is_drawing(text: str) -> bool:
    """Whether it has a line of symbols alone, such as the top of a box. Those are no mere punctuation."""
    return any(line.strip() and not _words(line) for line in text.split("\n"))


def _has_within(answer: str, expected: str) -> bool:
    rest = iter(_words(answer))
    return all(word in rest for word in _words(expected)) and not _is_drawing(expected)


PRINTS_NOTHING = Form(
    lambda answer, _: not answer, "prints nothing", "Your program prints nothing. Does it reach a `print`?"
)
_PROGRAM_FORMS = [
    PRINTS_NOTHING,
    UNCALLED,
    Form(
        lambda answer, expected: _words(answer) == _words(expected) and not _is_drawing(expected),
        "capitals, spaces or punctuation",
        "It differs only in capitals, spaces, line ends or punctuation. Compare the two closely.",
    ),
    Form(
        lambda answer, expected: _has_within(answer, expected) and _is_decorated(answer, expected),
        "prints more than the answer",
        "The right answer is there, but among others that could be taken for it. Print it alone, or last.",
    ),
]


def _is_decorated(answer: str, expected: str) -> bool:
    """Whether the extra output looks like labels or workings, and not like more of the answer."""
    shapes = set(map(shape_of, expected.split("\n")))
    is_more = re.fullmatch(r"[a-z\n]*", answer) or shapes.issuperset(map(shape_of, answer.split("\n")))
    return expected.isdigit() or not is_more


def wrong_form(pairs: Sequence[tuple[str, str]]) -> Form | None:
    """The first form that shows in every pair of a printed answer and the expected one."""
    return next((form for form in _PROGRAM_FORMS if all(form.shows(*pair) for pair in pairs)), None)


def difference(answer: str, expected: str) -> str:
    """How a printed answer differs, if that is not plain to see.

    >>> difference("240", "245")
    'Your answer is 5 too low.'
    >>> difference("hhi", "hi")
    ''
    """
    if all(re.fullmatch(r"-?[0-9]{1,18}", each) for each in (answer, expected)):
        gap = int(answer) - int(expected)
        return f"Your answer is {abs(gap):,} too {'high' if gap > 0 else 'low'}." if gap else ""
    if all(re.fullmatch(r"-?[0-9]{1,15}\.[0-9]+", each) for each in (answer, expected)):
        return _rounding_difference(answer, expected)
    if "\n" in answer + expected and not re.fullmatch(r"[a-z\n]*", answer + expected):
        return _line_difference(answer.splitlines(), expected.splitlines())
    are_words = all(re.fullmatch(r"[a-z\n]*", each) for each in (answer, expected))
    is_word_for_word = len(answer.split()) == len(expected.split()) == 1  # which is plain to see
    return list_difference(answer.split(), expected.split()) if are_words and not is_word_for_word else ""


def _rounding_difference(answer: str, expected: str) -> str:
    places, wanted = (len(each.partition(".")[2]) for each in (answer, expected))
    if places > wanted and f"{float(answer):.{wanted}f}" == expected:
        return "Your answer is not rounded as the task asks."
    if places < wanted and f"{float(expected):.{places}f}" == answer:
        return "Your answer is rounded, and has too few decimal places."
    return ""


def _line_difference(got: Sequence[str], wanted: Sequence[str]) -> str:
    for number, (line, right) in enumerate(zip_longest(got, wanted), 1):
        if line is None:
            return f"Your output stops too soon: line {number} should be {_quoted(right)}."
        if right is None:
            return f"Your output goes on too long: line {number}, {_quoted(line)}, should not be there."
        if line != right:
            return f"Line {number} of your output should be {_quoted(right)}, and not {_quoted(line)}."
    return ""


def _quoted(line: str) -> str:
    return f"`{line[:_LONGEST_QUOTED]}`" if line else "empty"


def list_difference(got: Sequence[object], wanted: Sequence[object]) -> str:
    if missing := [item for item in wanted if item not in got]:
        return f"`{missing[0]}` is missing from your answer."
    if extra := [item for item in got if item not in wanted]:
        return f"`{str(extra[0])[:40] or repr(extra[0])}` should not be in your answer."
    if len(got) != len(wanted):
        return f"Something is in your answer too {'many' if len(got) > len(wanted) else 'few'} times."
    return "The right things are there, but not in the right order."
