"""The names that a request is about: the user's own list, or else an example."""

from solver.class_list.current_list import has_list, list_key, own_list, progress_stage
from solver.letters import SCALES
from solver.lists import NameList, read_names
from solver.puzzles.names.solve import EXAMPLE, NameScores, score_names
from solver.web.protocol import Request

_CENSUS_FILE = "census-names.txt"


def is_example(request: Request) -> bool:
    return not has_list(request)


def list_for(request: Request) -> NameList:
    """The user's list; else the census names, if they were asked for; else the small example."""
    if found := own_list(request):
        return found
    return _census(request) if request.flag("census") else request.cache.call(read_names, EXAMPLE)


def names_for(request: Request) -> tuple[str, ...]:
    """The names to draw a game from: the user's, or else the census names."""
    return (own_list(request) or _census(request)).names


def source_of(request: Request) -> str:
    """Where the names come from: a file's or class's name, or the text itself."""
    example = "the 1990 US census" if request.flag("census") else EXAMPLE
    return request.text("source") or request.text("names", example)


def scores_for(request: Request) -> NameScores:
    names, scale = list_for(request).names, request.choice("scale", *SCALES)
    progress = progress_stage(request, 10 * len(names), 0.5, 0.95)
    return request.cache.get(
        scores_for, (list_key(request), scale), lambda: score_names(names, scale=scale, progress=progress)
    )


def _census(request: Request) -> NameList:
    return request.cache.get(_census, None, lambda: read_names(request.read(_CENSUS_FILE)))
