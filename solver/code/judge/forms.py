"""Answers that are wrong in ways that no puzzle has to itself: right in substance, say, but not in form."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solver.code.judge.answers import value_of
from solver.code.judge.tasks import Task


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
_FUNCTION_FORMS = [
    Form(
        lambda answer, _: answer == "None",
        "returns nothing",
        "Your function gives back `None`, as one does that ends without a `return`.",
    ),
    Form(
        lambda answer, expected: answer == "None" or answer == expected,
        "a missing return",
        "On this input your function ends without reaching a `return`, so it gives back `None`.",
    ),
    Form(
        lambda answer, expected: value_of(answer) == expected,
        "returns text",
        "The answer is right, but it is in quotes: your function returns it as text.",
    ),
    Form(
        lambda answer, expected: _words(answer) == _words(expected),
        "returns the wrong type",
        "The right things are there, but not in the form that the task asks for. Compare the two closely.",
    ),
]
_KINDS = {
    bool: "`True` or `False`",
    int: "a number",
    float: "a number",
    str: "a string",
    list: "a list",
    set: "a set",
}


def _is_decorated(answer: str, expected: str) -> bool:
    """Whether the extra output looks like labels or workings, and not like more of the answer."""
    return expected.isdigit() or not re.fullmatch(r"[a-z\n]*", answer)


def wrong_form(task: Task, pairs: Sequence[tuple[str, str]]) -> Form | None:
    """The first form that shows in every pair of an answer and the expected one."""
    forms = _FUNCTION_FORMS if task.function else _PROGRAM_FORMS
    return next((form for form in forms if all(form.shows(*pair) for pair in pairs)), None)


def difference(answer: str, expected: str, *, is_value: bool = False) -> str:
    """How an answer differs, if that is not plain to see. `is_value` says that a function returned it.

    >>> difference("240", "245")
    'Your answer is 5 too low.'
    """
    if all(re.fullmatch(r"-?[0-9]{1,18}", each) for each in (answer, expected)):
        gap = int(answer) - int(expected)
        return f"Your answer is {abs(gap):,} too {'high' if gap > 0 else 'low'}." if gap else ""
    if not is_value:
        are_words = all(re.fullmatch(r"[a-z\n]*", each) for each in (answer, expected))
        return _list_difference(answer.split(), expected.split()) if are_words else ""
    got, wanted = value_of(answer), value_of(expected)
    kind = "`None`" if got is None else _KINDS.get(type(got), "another kind of value")
    if kind != _KINDS[type(wanted)]:
        return f"Your function returns {kind}, and it should return {_KINDS[type(wanted)]}."
    return _list_difference(got, wanted) if isinstance(got, list) and isinstance(wanted, list) else ""


def _list_difference(got: Sequence[object], wanted: Sequence[object]) -> str:
    if missing := [item for item in wanted if item not in got]:
        return f"`{missing[0]}` is missing from your answer."
    if extra := [item for item in got if item not in wanted]:
        return f"`{str(extra[0])[:40] or repr(extra[0])}` should not be in your answer."
    if len(got) != len(wanted):
        return f"Something is in your answer too {'many' if len(got) > len(wanted) else 'few'} times."
    return "The right things are there, but not in the right order."
