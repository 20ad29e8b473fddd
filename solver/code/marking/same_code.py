"""Telling when two programs are the same apart from names, spacing and comments."""

import builtins
import keyword
import re
from functools import lru_cache

from solver.code.judge.tasks import Task
from solver.code.marking.works import own_lines

# Shorter answers come out the same by chance.
_SHORTEST_TASK = 60  # tokens in the model answer
_SHORTEST_ANSWER = 45
_LEAST_ADDED = 25  # to the starter
_WORDS_OF_C = "int char long void double const struct switch case do printf scanf main include std cin cout"
_FIXED_WORDS = frozenset([*keyword.kwlist, *dir(builtins), *_WORDS_OF_C.split()])
_STRING = r""" "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' """
_TOKEN = rf"(?P<string>{_STRING}) | (?P<attribute>\.\s*\w+) | (?P<name>[^\W\d]\w*) | \d+ | \S"
_PYTHON = re.compile(
    rf"(?P<comment>\#.* | ^[ \t]*(?s:\"{{3}}.*?\"{{3}} | '{{3}}.*?'{{3}})) | {_TOKEN}", re.X | re.M
)
_C = re.compile(rf"(?P<comment>//.* | /\*(?s:.*?)(?:\*/|\Z)) | {_TOKEN}", re.X)


def shape_of(source: str, *, is_c: bool = False) -> tuple[str, ...]:
    """The code's tokens, with each of the author's own names replaced by its number.

    >>> shape_of("total = len(a)  # sum") == shape_of("n=len( word )") != shape_of("n = len(n)")
    True
    """
    numbers: dict[str, int] = {}
    tokens = []
    for found in (_C if is_c else _PYTHON).finditer(source):
        if found.lastgroup == "name" and found[0] not in _FIXED_WORDS:
            tokens.append(f"name {numbers.setdefault(found[0], len(numbers))}")
        elif found.lastgroup == "string":
            tokens.append(f"string {found[0][1:-1]}")
        elif found.lastgroup != "comment":
            tokens.append("".join(found[0].split()))
    return tuple(tokens)


def telling_shape(source: str, task: Task, *, is_c: bool = False) -> tuple[str, ...] | None:
    """The code's shape, or None if the task or the code is so short that many answers would share it."""
    model, starter = _lengths(task.model, task.starter)
    if model < _SHORTEST_TASK:
        return None
    shape = shape_of(source if is_c else own_lines(source), is_c=is_c)
    return shape if len(shape) >= max(_SHORTEST_ANSWER, starter + _LEAST_ADDED) else None


@lru_cache(maxsize=128)
def _lengths(model: str, starter: str) -> tuple[int, int]:
    return len(shape_of(model)), len(shape_of(starter))
