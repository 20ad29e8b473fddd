"""A task in words that do not assume Python."""

import builtins
import itertools
import re
from dataclasses import replace

from solver.code.judge.tasks import Task

_PYTHON_NAMES = {
    *dir(builtins),
    *dir(str),
    *dir(list),
    *dir(dict),
    *dir(itertools),
    "or",
    "and",
    "in",
    "elif",
}
_CODE = re.compile(r"`([^`]*)`")
_SENTENCE = re.compile(r"(?:`[^`]*`|[^`])+?(?:[.?!]\s+|$)")


def for_any_language(task: Task) -> Task:
    """The task without the sentences of advice that only a Python programmer could follow."""
    mistakes = tuple(replace(each, hint=_without_python(each.hint, kept=1)) for each in task.mistakes)
    growth = task.growth and replace(task.growth, advice=_without_python(task.growth.advice))
    return replace(task, mistakes=mistakes, growth=growth)


def _without_python(text: str, kept: int = 0) -> str:
    """The first `kept` sentences, and the others that show no Python.

    >>> _without_python("Places start at 0. `range(1, n)` does not. `<` is not `<=`.")
    'Places start at 0. `<` is not `<=`.'
    """
    sentences = _SENTENCE.findall(text)
    return "".join([*sentences[:kept], *itertools.filterfalse(_shows_python, sentences[kept:])]).strip()


def _shows_python(sentence: str) -> bool:
    code = " ".join(_CODE.findall(sentence))
    return "Python" in sentence or not _PYTHON_NAMES.isdisjoint(re.findall(r"\w+", code))
