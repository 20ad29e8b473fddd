"""The file or text that a list is read from. The page holds it in memory, and only this package sees it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from solver.lists import NameList, read_names
from solver.lists.files import check_size
from solver.store.store import checksum
from solver.web.protocol import Request

OPTIONS = ("column", "header", "rows", "sheet", "encoding")

# A tool's form lists all of these as data-transient, which keeps them out of the address and of storage.
BOX = "names"  # the text in the Names box, or a link's
SEEN = "names-seen"  # its checksum when it last agreed with the list, so a difference is the user's doing
PASTED = "pasted"  # a table that has been taken out of the box
READ = "source-read"  # the id of the file or table that has been read already
CHOOSING = "choosing"  # a switch: the table is on show
SHOWN = "names-shown"  # how many names of a long list are on show
FIELDS = (BOX, SEEN, PASTED, READ, CHOOSING, SHOWN, *OPTIONS)
FILE = "file"

_SIZE_FOR_PROGRESS = 200_000  # bytes; a shorter list is done before a bar could be read
_PROGRESS_WHEN_READ = 0.5  # how far the progress bar has come when the list is read


@dataclass(frozen=True)
class Source:
    id: str
    title: str
    size: int
    read: Callable[[], bytes | str]

    @classmethod
    def of_text(cls, text: str) -> "Source":
        return cls(checksum(text), "", len(text), lambda: text)


def source_in(request: Request) -> Source | None:
    if upload := request.uploads.get(FILE):
        return Source(upload.id, upload.name, upload.size, upload.read)
    return Source.of_text(request.fields[PASTED]) if PASTED in request.fields else None


def without_sources(request: Request) -> Request:
    """The request as a tool's view gets it, so that no view can pass on more than the names."""
    return replace(request.with_fields(dict.fromkeys(FIELDS)), uploads={})


def options_in(fields: Mapping[str, str]) -> dict[str, str]:
    return {name: fields[name].strip() for name in OPTIONS if fields.get(name, "").strip()}


def reading_of(request: Request, source: Source, options: Mapping[str, str]) -> NameList:
    """May raise AmbiguousListError."""

    def read() -> NameList:
        check_size(source.size)
        return read_names(
            source.read(),
            column=options.get("column"),
            header=_header(options.get("header", "")),
            rows=options.get("rows"),
            sheet=options.get("sheet"),
            encoding=options.get("encoding"),
            progress=progress_stage(request, source.size, 0, _PROGRESS_WHEN_READ),
        )

    return request.cache.get(reading_of, (source.id, frozenset(options.items())), read)


def _header(option: str) -> bool | int | None:
    """The `header` field, which is yes, no or such as "row 3", as `read_names` takes it."""
    if row := re.fullmatch(r"row (\d{1,9})", option):
        return int(row[1])
    return option.lower() not in ("0", "false", "no", "off") if option else None


def progress_stage(request: Request, size: int, start: float, end: float) -> Callable[[float], None]:
    """What reports one stage of long work on the page's one bar."""
    return lambda done: request.progress(start + (end - start) * done) if size >= _SIZE_FOR_PROGRESS else None
