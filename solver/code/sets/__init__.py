"""The built-in exercise sets. Each is one file in this folder, in the form that docs/exercises.md teaches.

The files are read as text, and never imported. In the page each comes in a download of its own.
"""

from functools import cache
from importlib.util import find_spec

from solver.code.judge.set_file import read_set
from solver.code.judge.tasks import ExerciseSet
from solver.code.set_list import TITLES

NAMES = tuple(TITLES)  # in the order of the course


@cache
def built_in(name: str) -> ExerciseSet:
    module = f"{__name__}.{name}"
    spec = find_spec(module)
    assert spec
    return read_set(spec.loader.get_source(module), name, is_built_in=True)  # type: ignore[union-attr]
