"""The names that a request is about: the user's own list, or else an example."""

from collections.abc import Hashable

from solver.class_list.current_list import ClassList, current_list, list_from, list_key
from solver.class_list.sources import progress_stage
from solver.letters import SCALES
from solver.lists import read_names
from solver.puzzles.names.solve import EXAMPLE, NameScores, score_names
from solver.web.protocol import Request

_CENSUS_FILE = "census-names.txt"


def _own_list(request: Request) -> ClassList | None:
    return None if request.flag("census") else current_list(request.store)


def is_example(request: Request) -> bool:
    return _own_list(request) is None


def names_key(request: Request) -> Hashable:
    """Everything that decides which names a request has."""
    return request.flag("census") or list_key(request.store)


def list_for(request: Request) -> ClassList:
    """The census names, if they were asked for; else the user's list; else the small example."""
    if request.flag("census"):
        return _census(request)
    return _own_list(request) or request.cache.get(list_for, None, lambda: list_from(read_names(EXAMPLE)))


def names_for(request: Request) -> tuple[str, ...]:
    """The names to draw a game from: the user's, or else the census names."""
    return (_own_list(request) or _census(request)).names


def scores_for(request: Request) -> NameScores:
    names, scale = list_for(request).names, request.choice("scale", *SCALES)
    progress = progress_stage(request, 10 * len(names), 0.5, 0.95)
    return request.cache.get(
        scores_for, (names_key(request), scale), lambda: score_names(names, scale=scale, progress=progress)
    )


def _census(request: Request) -> ClassList:
    return request.cache.get(
        _census, None, lambda: list_from(read_names(request.read(_CENSUS_FILE)), "the 1990 US census")
    )
