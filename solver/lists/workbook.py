"""The sheets of an Excel workbook, as the text that copying their cells would give."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl

from solver.errors import InputError
from solver.lists.files import COPY_OUT, SAVE_AS, UNPACK, check_count, check_size, decode, not_a_list
from solver.lists.tables import Progress

# A part that gives away some other kind of zip file, what that is, and what to do about it.
_OTHER_KINDS = (
    ("word/document.xml", "a Word document", COPY_OUT),
    ("ppt/presentation.xml", "a PowerPoint file", COPY_OUT),
    ("xl/workbook.bin", "a binary Excel (.xlsb) workbook", SAVE_AS),
    ("content.xml", "an OpenDocument (.ods or .odt) file", SAVE_AS),
    ("Index/Document.iwa", "an Apple Numbers or Pages file", "Export it as Excel or CSV."),
)
_STRICT = rb"purl.oclc.org/ooxml/(\w+)"


def read_sheets(data: bytes, progress: Progress) -> dict[str, str]:
    """The text of each visible sheet that is not empty, in the order of the tabs."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        has_formulas = _check(archive)
        data = _transitional(archive) if b"purl.oclc.org" in archive.read("xl/workbook.xml") else data
        with warnings.catch_warnings(action="ignore"):  # about styles and features that we do not use
            values = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            formulas = openpyxl.load_workbook(io.BytesIO(data), read_only=True) if has_formulas else None
            sheets = {
                sheet.title: decode("\n".join(_lines(sheet, formulas and formulas[sheet.title], progress)))[0]
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            }
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file
        raise InputError(f"This workbook or zip file is damaged or incomplete. {SAVE_AS}") from error
    return {title: text for title, text in sheets.items() if text.strip()} or {"": ""}


def _check(archive: zipfile.ZipFile) -> bool:
    """Refuse what is no workbook or would unpack too large. Say whether it has formulas."""
    parts = archive.namelist()
    if "xl/workbook.xml" not in parts:
        known = (not_a_list(kind, advice) for part, kind, advice in _OTHER_KINDS if part in parts)
        raise next(known, not_a_list("a zip archive", UNPACK))
    # zipfile never unpacks more than a part declares, so the declared sizes can be trusted.
    cells = [part for part in archive.infolist() if not re.search(r"/media/.*\.(?!xml)\w+$", part.filename)]
    check_size(sum(part.file_size for part in cells), "The workbook, once unpacked,")
    if any(
        b"<!DOCTYPE" in archive.read(part).replace(b"\0", b"") for part in cells if ".xml" in part.filename
    ):
        raise ValueError("No workbook has a DOCTYPE, whose entities could expand without limit.")
    return any(re.search(rb"[<:]f[ >]", archive.read(part)) for part in cells if "sheet" in part.filename)


def _transitional(strict: zipfile.ZipFile) -> bytes:
    """Excel's "Strict Open XML" under the usual namespaces, which are all that openpyxl knows."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as usual:
        for name in filter(re.compile(r".*\.(xml|rels)$").match, strict.namelist()):
            usual.writestr(name, re.sub(_STRICT, rb"schemas.openxmlformats.org/\1/2006", strict.read(name)))
    return file.getvalue()


def _lines(sheet: Any, formulas: Any, progress: Progress) -> Iterator[str]:  # noqa: ANN401
    height, size = sheet.max_row or 0, 0
    for each in filter(None, (sheet, formulas)):
        each.reset_dimensions()  # some programs write a wrong size
    written = formulas.iter_rows() if formulas else iter(())
    for number, row in enumerate(sheet.iter_rows(), start=1):
        cells = [_text(cell.value) for cell in row]
        for column, cell in enumerate(next(written, ())):
            if cell.data_type == "f" and row[column].value is None and row[column].data_type == "n":
                cells[column] = "#UNCALCULATED"
        line = "\t".join(cells).rstrip("\t")
        check_count(number, spare=100)
        check_size(size := size + len(cells) + len(line), "The workbook, once unpacked,")
        if number % 1000 == 0:
            progress(number / max(height, number + 1000))
        yield line


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, float):
        return f"{value:.15g}"
    if not isinstance(value, str):
        return "" if value is None else str(value)
    text = " ".join(openpyxl.utils.escape.unescape(value).split())
    return '"' + text.replace('"', '""') + '"' if re.search('[",;|]', text) else text
