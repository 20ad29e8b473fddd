"""The sheets of an Excel workbook, as tables of the cells that it shows."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from solver.errors import InputError
from solver.lists.files import COPY_OUT, SAVE_AS, UNPACK, check_count, check_size, not_a_list, tidied
from solver.lists.tables import Progress, Table

# A part that gives away some other kind of zip file, what that is, and what to do about it.
_OTHER_KINDS = (
    ("word/document.xml", "a Word document", COPY_OUT),
    ("ppt/presentation.xml", "a PowerPoint file", COPY_OUT),
    ("xl/workbook.bin", "a binary Excel (.xlsb) workbook", SAVE_AS),
    ("content.xml", "an OpenDocument (.ods or .odt) file", SAVE_AS),
    ("Index/Document.iwa", "an Apple Numbers or Pages file", "Export it as Excel or CSV."),
)
# What openpyxl would refuse or lose, and what stands in for it.
_REWRITES = (
    (rb"purl.oclc.org/ooxml/(\w+)", rb"schemas.openxmlformats.org/\1/2006"),  # Excel's "Strict Open XML"
    (rb' rgb="(?![0-9A-Fa-f]{8}")[^"<>]*"', rb' rgb="FF000000"'),
    (rb"<fill ?/>|<fill></fill>", rb"<fill><patternFill/></fill>"),
    # A formula that no spreadsheet has worked out yet would pass for an empty cell.
    (
        rb'<((?:\w+:)?)c( r="\w+")?(?: s="\d+")?(?: t="n")?>'
        rb"<\1f\b[^<]*(?:</\1f>)?(?:<\1v ?/>|<\1v></\1v>)?</\1c>",
        rb'<\1c\2 t="e"><\1v>#UNCALCULATED</\1v></\1c>',
    ),
)
_UNPACKED = "The workbook, once unpacked,"


def read_sheets(data: bytes, progress: Progress) -> dict[str, Table]:
    """Each visible sheet that is not empty, in the order of the tabs."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that we do not use
            reader = _opened(_rewritten(zipfile.ZipFile(io.BytesIO(data))))
            tables = {
                sheet.name: _table(reader, part.target, progress)
                for sheet, part in reader.parser.find_sheets()
                if sheet.state == "visible" and part.Type.endswith("/worksheet")
            }
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file
        raise InputError(f"This workbook or zip file is damaged or incomplete. {SAVE_AS}") from error
    return {title: table for title, table in tables.items() if table.rows}


def _rewritten(archive: zipfile.ZipFile) -> io.BytesIO:
    """A copy that openpyxl can read. Refuses what is no workbook, or would unpack too large."""
    names = archive.namelist()
    for name, kind, advice in _OTHER_KINDS:
        if name in names:
            raise not_a_list(kind, advice)
    if "[Content_Types].xml" not in names:
        raise not_a_list("a zip archive", UNPACK)
    parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
    check_size(sum(part.file_size for part in parts), _UNPACKED)  # zipfile unpacks no more than is declared
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for part in parts:
            xml = archive.read(part)
            if b"<!DOCTYPE" in xml.replace(b"\0", b""):
                raise ValueError("No workbook has a DOCTYPE, whose entities could expand without limit.")
            for pattern, replacement in _REWRITES:
                xml = re.sub(pattern, replacement, xml)
            copy.writestr(part.filename, xml)
    return file


def _opened(file: io.BytesIO) -> ExcelReader:
    """The first steps of `openpyxl.load_workbook`, whose streamed sheets do not say what is hidden."""
    reader = ExcelReader(file, read_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    with suppress(TypeError, ValueError, LookupError):  # styles only tell dates from other numbers
        apply_stylesheet(reader.archive, reader.wb)
    return reader


def _table(reader: ExcelReader, part: str, progress: Progress) -> Table:
    source, size = reader.archive.open(part), reader.archive.getinfo(part).file_size
    parser = WorkSheetParser(
        source, reader.shared_strings, True, reader.wb.epoch, date_formats=reader.wb._date_formats
    )
    hidden_rows = set()

    def shown_rows() -> Iterator[tuple[int, list[str]]]:
        hidden_columns, characters = None, 0
        for count, (number, cells) in enumerate(parser.parse(), start=1):
            if hidden_columns is None:  # they are listed before the first row
                hidden_columns = _hidden_columns(parser.column_dimensions)
            texts = {cell["column"]: _text(cell["value"]) for cell in cells if cell["value"] is not None}
            shown = {column: text for column, text in texts.items() if column not in hidden_columns}
            row = [shown.get(column, "") for column in range(1, max(shown, default=0) + 1)]
            characters += len(row) + sum(map(len, row))
            check_size(characters, _UNPACKED)
            check_count(count, spare=100)
            if count % 1000 == 0:
                progress(source.tell() / size)
            if not _is_hidden(parser.row_dimensions.pop(str(number), {})):
                yield number, row
            elif any(row):
                hidden_rows.add(number)

    table = Table.of(shown_rows())
    has_columns = any(len(row) > 1 for row in table.rows)
    return replace(table, separator="\t" if has_columns else "", hidden=frozenset(hidden_rows))


def _hidden_columns(runs: Mapping[str, Mapping[str, str]]) -> set[int]:
    hidden = (range(int(run["min"]), int(run["max"]) + 1) for run in runs.values() if _is_hidden(run))
    return {column for columns in hidden for column in columns[:16_384]}  # as many as a sheet can have


def _is_hidden(attributes: Mapping[str, str]) -> bool:
    """Is a row or a column hidden, by a filter, by hand, or by being dragged shut?"""
    return attributes.get("hidden") in ("1", "true") or "0" in (attributes.get("ht"), attributes.get("width"))


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, float):
        return f"{value:.15g}"
    text = unescape(str(value))
    return str(text) if text.isascii() and text.isprintable() else tidied(text)
