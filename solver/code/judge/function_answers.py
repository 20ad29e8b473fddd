"""What a function returned, and what can be said of a wrong value whatever the task."""

import re
from collections.abc import Sequence

from solver.code.judge.forms import UNCALLED, Form, difference, list_difference
from solver.code.judge.reference.values import is_same, value_of

_LONGEST_COMPARED = 2000  # items
_KINDS = {
    type(None): "`None`",
    bool: "`True` or `False`",
    int: "a number",
    float: "a number",
    str: "a string",
    list: "a list",
    tuple: "a tuple",
    set: "a set",
    dict: "a dictionary",
}
_FORMS = [
    UNCALLED,
    Form(
        lambda answer, _: answer == "None",
        "returns nothing",
        "Your function gives back `None`, as one does that ends without a `return`.",
    ),
    Form(
        lambda answer, expected: answer == "None" or is_same(answer, expected),
        "a missing return",
        "On this input your function ends without reaching a `return`, so it gives back `None`.",
    ),
    Form(
        lambda answer, expected: value_of(answer) == expected,
        "returns text",
        "The answer is right, but it is in quotes: your function returns it as text.",
    ),
    Form(
        lambda answer, expected: (
            answer == expected or (_parts(answer) == _parts(expected) and _marks(answer) != _marks(expected))
        ),
        "returns the wrong type",
        "The right things are there, but in the wrong type of value. Compare the brackets and quotes: `[…]` "
        "is a list, `(…)` a tuple, `{…}` a set or a dictionary, and `'…'` a string.",
    ),
]


def is_left_alone(call: str, answer: str) -> bool:
    r"""Whether a call is judged on what it does to its argument, and has done nothing.

    >>> is_left_alone("items = [2, 1]\nsort(items)\nitems", "[2, 1]")
    True
    """
    found = re.fullmatch(r"(\w+) = (.*)\n.*\n\1", call)
    return bool(found and is_same(answer, found[2]))


def wrong_value_form(pairs: Sequence[tuple[str, str]]) -> Form | None:
    """The first form that shows in every pair of a returned value and the expected one."""
    return next((form for form in _FORMS if all(form.shows(*pair) for pair in pairs)), None)


def value_difference(answer: str, expected: str) -> str:
    """How a value differs, if that is not plain to see.

    >>> value_difference("{'a': 1, 'b': 1}", "{'a': 1, 'b': 2}")
    "The value for `'b'` should be `2`."
    """
    if expected.startswith("raises "):
        return f"On this input your function should raise `{expected.removeprefix('raises ')}`."
    got, wanted = value_of(answer), value_of(expected)
    if _kind(got) != _kind(wanted):
        return f"Your function returns {_kind(got)}, and it should return {_kind(wanted)}."
    if isinstance(got, dict) and isinstance(wanted, dict):
        if got.keys() != wanted.keys():
            return _items_difference([*got], [*wanted])
        wrong = [key for key in wanted if not is_same(repr(got[key]), repr(wanted[key]))]
        return f"The value for `{wrong[0]!r}` should be `{wanted[wrong[0]]!r}`." if wrong else ""
    if isinstance(got, set) and isinstance(wanted, set):
        return _items_difference(sorted(got, key=repr), sorted(wanted, key=repr))
    if isinstance(got, list) and isinstance(wanted, list):
        return _items_difference(got, wanted)
    return difference(answer, expected) if isinstance(wanted, int | float) else ""


def is_of_another_type(answer: str, expected: str) -> bool:
    """Whether a right answer only equals the model's, as 1 does True, and 2.0 does 2."""
    if answer == expected:
        return False
    types = type(value_of(answer)), type(value_of(expected))
    return types == (float, int) or types.count(bool) == 1


def _items_difference(got: Sequence[object], wanted: Sequence[object]) -> str:
    if max(len(got), len(wanted)) > _LONGEST_COMPARED or any(isinstance(it, float) for it in wanted):
        return ""
    return list_difference(got, wanted)


def _kind(value: object) -> str:
    return _KINDS.get(type(value), "another kind of value")


def _parts(text: str) -> list[str]:
    return re.findall(r"[-\w.]+", text)


def _marks(text: str) -> list[str]:
    """The brackets and quotes of a value, but not those inside its strings."""
    return [mark[0] for mark in re.findall(r"""'[^']*'|"[^"]*"|[][(){}]""", text.replace("\\'", ""))]
