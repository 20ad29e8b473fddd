"""Answers that are wrong in ways that no puzzle has to itself: right in substance, say, but not in form."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Form:
    shows: Callable[[str, str], bool]  # given an answer and the expected one
    label: str
    hint: str


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+|[0-9]+", text.lower())


def _has_within(answer: str, expected: str) -> bool:
    rest = iter(_words(answer))
    return all(word in rest for word in _words(expected))


_PROGRAM_FORMS = [
    Form(
        lambda answer, _: not answer,
        "prints nothing",
        "Your program prints nothing. Does it `print` its answer, and is the function that does so called?",
    ),
    Form(
        lambda answer, expected: answer.removesuffix("None").strip() == expected,
        "prints None",
        "The answer is right, but `None` is printed too. That is what a function with no `return` gives.",
    ),
    Form(
        lambda answer, expected: (
            answer == expected or (not (expected or answer.isalpha()) and "\n" not in answer)
        ),
        "a message when there is no answer",
        "Your answers are right. When there is nothing to list, print nothing at all.",
    ),
    Form(
        lambda answer, expected: answer.replace(",", "").removesuffix(".0") == expected,
        "number written another way",
        "The number is right, but write it in plain digits, with no commas or decimal point.",
    ),
    Form(
        lambda answer, expected: answer[:1] in ("[", "{", "(") and _words(answer) == _words(expected),
        "prints a list",
        "The answer is right, but a whole list is printed. Print each item on a line of its own.",
    ),
    Form(
        lambda answer, expected: _words(answer) == _words(expected),
        "capitals, spaces or punctuation",
        "The answer is right but for capitals, spaces, line ends or punctuation. Copy its form exactly.",
    ),
    Form(
        lambda answer, expected: _has_within(answer, expected) and _is_decorated(answer, expected),
        "prints more than the answer",
        "The right answer is there, but so is other text. Print it alone, with no labels or workings.",
    ),
]


def _is_decorated(answer: str, expected: str) -> bool:
    """Whether the extra output looks like labels or workings, and not like more of the answer."""
    return expected.isdigit() or not re.fullmatch(r"[a-z\n]*", answer)


def wrong_form(pairs: Sequence[tuple[str, str]]) -> Form | None:
    """The first form that shows in every pair of a printed answer and the expected one."""
    return next((form for form in _PROGRAM_FORMS if all(form.shows(*pair) for pair in pairs)), None)


def difference(answer: str, expected: str) -> str:
    """How a printed answer differs, if that is not plain to see.

    >>> difference("240", "245")
    'Your answer is 5 too low.'
    """
    if all(re.fullmatch(r"-?[0-9]{1,18}", each) for each in (answer, expected)):
        gap = int(answer) - int(expected)
        return f"Your answer is {abs(gap):,} too {'high' if gap > 0 else 'low'}." if gap else ""
    are_words = all(re.fullmatch(r"[a-z\n]*", each) for each in (answer, expected))
    return list_difference(answer.split(), expected.split()) if are_words else ""


def list_difference(got: Sequence[object], wanted: Sequence[object]) -> str:
    if missing := [item for item in wanted if item not in got]:
        return f"`{missing[0]}` is missing from your answer."
    if extra := [item for item in got if item not in wanted]:
        return f"`{str(extra[0])[:40] or repr(extra[0])}` should not be in your answer."
    if len(got) != len(wanted):
        return f"Something is in your answer too {'many' if len(got) > len(wanted) else 'few'} times."
    return "The right things are there, but not in the right order."
