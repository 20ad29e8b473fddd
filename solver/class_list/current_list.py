"""The list that the page holds: its text, as the Names box shows it, and how that text is read.

static/js/page/class-list.js keeps these fields together, and out of the address. A change of `source` starts
a new list. A chosen file comes as the upload "file" and is turned into text once. It stays, as "original",
while it has more to give: another sheet, another encoding, or more text than the box can take.
"""

import re
from binascii import crc32
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace

from solver.errors import InputError
from solver.lists import AmbiguousListError, NameList, read_names
from solver.lists.files import check_size, decode, guess_encoding, is_zip
from solver.lists.name_list import choose_sheet
from solver.lists.sheets import sheets_of
from solver.lists.tables import Row, Table
from solver.web.protocol import Request, Upload

Changes = dict[str, str | None]

READING_FIELDS = ("column", "header", "rows")
LIST_FIELDS = ("names", *READING_FIELDS, "sheet", "encoding", "read-as", "source", "census", "shown")
TICK_PREFIX = "tick-"  # starts the field of a row that the user has ticked or unticked

_LONGEST_TEXT = 100_000  # a text box that holds more makes the whole page crawl
_SIZE_FOR_PROGRESS = 200_000  # bytes; a shorter list is done before a bar could be read
_PROGRESS_WHEN_READ = 0.5  # how far the progress bar has come when the list is read


def is_list_field(field: str) -> bool:
    return field in LIST_FIELDS or field.startswith(TICK_PREFIX)


def has_list(request: Request) -> bool:
    return "names" in request.fields or "source" in request.fields or "file" in request.uploads


def fields_for(names: Sequence[str]) -> dict[str, str]:
    """The fields of a list that has just these names, whatever they look like."""
    lines = ('"' + name.replace('"', '""') + '"' if name.startswith('"') else name for name in names)
    return {"names": "\n".join(lines), "column": "line", "header": "no", "rows": "1-"}


def list_key(request: Request) -> Hashable:
    """Everything that decides which names a request has."""
    original = request.uploads.get("original")
    fields = {name: text for name, text in request.fields.items() if is_list_field(name) and name != "shown"}
    return original and original.id, frozenset(fields.items())


def own_list(request: Request) -> NameList | None:
    """The user's list, if there is one, read once however often it is paged. May raise AmbiguousListError."""
    if not has_list(request):
        return None
    return request.cache.get(own_list, list_key(request), lambda: _read(request))


def _read(request: Request) -> NameList:
    text = request.fields["names"] if "names" in request.fields else _text_of_original(request)
    if not text.strip():
        raise InputError("The list is empty. Type or paste some names, or choose a file.", "names")
    ticks = {name: request.flag(name) for name in request.fields if name.startswith(TICK_PREFIX)}

    def ticks_by_index(table: Table) -> dict[int, bool]:
        return {index: ticks[field] for index, field in enumerate(tick_fields(table)) if field in ticks}

    return read_names(
        text,
        column=request.text("column"),
        header=_header_option(request),
        rows=request.text("rows"),
        progress=progress_stage(request, len(text), 0, _PROGRESS_WHEN_READ),
        _ticks=ticks_by_index if ticks else None,
    )


def _header_option(request: Request) -> bool | int | None:
    """The `header` field, which is yes, no or such as "row 3", as `read_names` takes it."""
    if row := re.fullmatch(r"row (\d{1,9})", request.text("header")):
        return int(row[1])
    return request.flag("header") if request.text("header") else None


def tick_fields(table: Table) -> Iterator[str]:
    """The field of each row's tick. It is made from the cells, so a tick follows its row through edits."""
    seen = Counter[Row]()
    for row in table.rows:
        seen[row] += 1
        yield f"{TICK_PREFIX}{crc32(repr(row).encode()):x}-{seen[row]}"


def progress_stage(request: Request, size: int, start: float, end: float) -> Callable[[float], None]:
    """What reports one stage of long work on the page's one bar."""
    return lambda done: request.progress(start + (end - start) * done) if size >= _SIZE_FOR_PROGRESS else None


def sheets_in(request: Request, upload: Upload, encoding: str) -> Mapping[str, str]:
    """The text of a file's sheets. An encoding that is not the first guess is applied to the whole file."""

    def read() -> Mapping[str, str]:
        check_size(upload.size)
        data, progress = upload.read(), progress_stage(request, upload.size, 0, _PROGRESS_WHEN_READ)
        guess = "" if is_zip(data) else guess_encoding(data)
        try:
            return sheets_of(data, None if encoding in ("", guess) else encoding, progress)[0]
        except InputError as error:
            if error.field != "encoding":
                raise
            return {"": decode(data, guess)[0]}  # the menu is there to put it right

    return request.cache.get(sheets_in, (upload.id, encoding), read, keep=2)


def _text_of_original(request: Request) -> str:
    if "original" not in request.uploads:
        problem = "was too large to keep through a reload. Choose it again."
        raise InputError(f"{request.text('source')} {problem}", "names")
    sheets = sheets_in(request, request.uploads["original"], request.text("encoding"))
    return sheets[choose_sheet(sheets, request.text("sheet"))]


def load_upload(request: Request) -> tuple[Request, Changes]:
    """The request with any new file, sheet or encoding turned into text, and those changes for the page."""
    changes: Changes = {}
    if upload := request.uploads.get("file"):
        try:
            sheets = sheets_in(request, upload, "")
        except InputError as error:
            raise InputError(f"{upload.name}: {error}", "names") from None
        guess = "" if "" not in sheets else guess_encoding(upload.read())
        if not any(map(str.strip, sheets.values())):
            raise InputError(f"{upload.name}: The list is empty.", "names")
        changes = {"source": upload.name, "encoding": guess or None, "read-as": guess or None}
        if not (guess or len(sheets) > 1 or sum(map(len, sheets.values())) > _LONGEST_TEXT):
            changes["file"] = None
        others = {name: text for name, text in request.fields.items() if not is_list_field(name)}
        request = replace(request, fields=others, uploads={"original": upload}).with_fields(changes)
    if "original" in request.uploads:
        changes |= _text_changes(request, request.uploads["original"])
    return request.with_fields(changes), changes


def _text_changes(request: Request, original: Upload) -> Changes:
    encoding, read_as = request.text("encoding"), request.text("read-as")
    if "names" not in request.fields:
        try:
            text = _text_of_original(request).rstrip("\n")
        except AmbiguousListError:
            return {}
        return {"names": text + "\n"} if len(text) <= _LONGEST_TEXT else {}
    if encoding == read_as:
        return {}
    # Line by line, so that whatever has been typed since stays as it is.
    before, after = (sheets_in(request, original, each)[""].split("\n") for each in (read_as, encoding))
    respelt = dict(zip(before, after, strict=False))
    lines = (respelt.get(line, line) for line in request.fields["names"].split("\n"))
    return {"names": "\n".join(lines), "read-as": encoding}
