"""The names that a request is about: a chosen file, typed text, or else the built-in example."""

from collections.abc import Callable, Hashable

from solver.errors import InputError
from solver.letters import SCALES
from solver.lists import AmbiguousListError, NameList, read_names
from solver.lists.files import check_size
from solver.puzzles.names.solve import NameScores, score_names
from solver.web.protocol import Request

_EXAMPLE_FILE = "census-names.txt"
_READ = 0.35  # how far the progress bar has come after each stage
_SCORED = 0.95
_LONG_WORK = 200_000  # bytes; a shorter list is done before a bar could be read


def names_for(request: Request) -> tuple[str, ...]:
    """The request's names as typed, in the list's order, for modes that cannot ask about columns."""
    try:
        return list_for(request).names
    except AmbiguousListError as error:
        raise InputError(f"{error.question} Answer that under Solve first.", "names") from None


def is_example(request: Request) -> bool:
    return "file" not in request.uploads and "names" not in request.fields


def list_for(request: Request) -> NameList:
    """The request's list, read once however often it is paged. May raise AmbiguousListError."""
    return request.cache.get(list_for, list_key(request), lambda: _read(request))


def scores_for(request: Request) -> NameScores:
    names, scale = list_for(request).names, request.choice("scale", *SCALES)
    return request.cache.get(
        scores_for,
        (list_key(request), scale),
        lambda: score_names(names, scale=scale, progress=_progress(request, _READ, _SCORED)),
    )


def list_key(request: Request) -> Hashable:
    """Everything that decides which names a request has."""
    upload = request.uploads.get("file")
    source = (upload.id, upload.name) if upload else request.fields.get("names")
    return source, *map(request.text, ("column", "header", "sheet"))


def _read(request: Request) -> NameList:
    if is_example(request):
        return read_names(request.read(_EXAMPLE_FILE))
    upload = request.uploads.get("file")
    if not upload and not request.text("names"):
        raise InputError("The list is empty. Type or paste some names, or choose a file.", "names")
    try:
        check_size(upload.size if upload else 0)
        return read_names(
            upload.read() if upload else request.fields["names"],
            column=request.text("column"),
            header=request.flag("header") if request.text("header") else None,
            sheet=request.text("sheet"),
            progress=_progress(request, 0, _READ),
        )
    except AmbiguousListError:
        raise
    except InputError as error:
        raise InputError(f"{upload.name}: {error}" if upload else str(error), "names") from None


def _progress(request: Request, start: float, end: float) -> Callable[[float], None] | None:
    """What reports one stage of long work on the page's one bar."""
    upload = request.uploads.get("file")
    if (upload.size if upload else len(request.text("names"))) < _LONG_WORK:
        return None
    request.progress(start)
    return lambda done: request.progress(start + (end - start) * done)
