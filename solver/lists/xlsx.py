"""The cells of an Excel workbook, which is a zip file of XML parts."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from solver.errors import InputError
from solver.lists.files import COPY_OUT, SAVE_AS, UNPACK, check_size, decode, not_a_list
from solver.lists.tables import Progress, Row, Table

# A part that gives away some other kind of zip file, what that is, and what to do about it.
_OTHER_KINDS = (
    ("word/document.xml", "a Word document", COPY_OUT),
    ("ppt/presentation.xml", "a PowerPoint file", COPY_OUT),
    ("xl/workbook.bin", "a binary Excel (.xlsb) workbook", SAVE_AS),
    ("content.xml", "an OpenDocument (.ods or .odt) file", SAVE_AS),
    ("Index/Document.iwa", "an Apple Numbers or Pages file", "Export it as Excel or CSV."),
)
_WORKBOOK = "xl/workbook.xml"
_LAST_COLUMN = 16_384
_CHUNK = 1 << 16
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, ElementTree.ParseError, EOFError, OSError, LookupError, ValueError,
    RuntimeError, OverflowError,
)  # fmt: skip


def read_sheets(data: bytes, progress: Progress) -> list[Table]:
    """A table for each visible sheet, in the order of the tabs."""
    with _damage_reported():
        book = zipfile.ZipFile(io.BytesIO(data))
        _check_kind(book.namelist())
        # zipfile never unpacks more than a part declares, so the declared sizes can be trusted.
        parts = (part for part in book.infolist() if part.filename.endswith((".xml", ".rels")))
        check_size(sum(part.file_size for part in parts), "The workbook, once unpacked,")
        links = list(_elements(book, "xl/_rels/workbook.xml.rels", "Relationship"))
        paths = {link.get("Id"): posixpath.join("/xl", link.attrib["Target"]) for link in links}
        paths = {key: posixpath.normpath(path).lstrip("/") for key, path in paths.items()}
        strings = [
            _text(item)
            for link in links
            if link.get("Type", "").endswith("/sharedStrings")
            for item in _elements(book, paths[link.get("Id")], "si", lambda done: progress(done / 3))
        ]
        tables = []
        for sheet in _elements(book, _WORKBOOK, "sheet"):
            if sheet.get("state", "visible") == "visible":
                link_id = next((value for key, value in sheet.items() if key.endswith("}id")), "")
                rows = _rows(book, paths[link_id], strings, lambda done: progress((1 + 2 * done) / 3))
                tables.append(Table.of(rows, sheet=sheet.attrib["name"]))
        return tables


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _DAMAGE:
        raise InputError(f"This workbook or zip file is damaged or incomplete. {SAVE_AS}") from None


def _check_kind(parts: list[str]) -> None:
    if _WORKBOOK not in parts:
        known = (not_a_list(kind, advice) for part, kind, advice in _OTHER_KINDS if part in parts)
        raise next(known, not_a_list("a zip archive", UNPACK))


def _elements(
    book: zipfile.ZipFile, path: str, tag: str, progress: Progress | None = None
) -> Iterator[Element]:
    """Each element with this tag, in any namespace. It is dropped once used, as a sheet can be huge."""
    builder = _Collector(tag)
    parser = ElementTree.XMLParser(target=builder)
    with book.open(path) as part:
        while chunk := part.read(_CHUNK):
            parser.feed(chunk)
            yield from builder.take()
            if progress:
                progress(part.tell() / book.getinfo(path).file_size)
    parser.close()
    yield from builder.take()


class _Collector:
    """A parser's target that builds only the elements with one tag, and leaves namespaces out of tags."""

    def __init__(self, tag: str) -> None:
        self._tag = tag
        self._open: list[Element] = []
        self._whole: list[Element] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        if self._open:
            self._open.append(ElementTree.SubElement(self._open[-1], tag, attributes))
        elif tag == self._tag:
            self._open.append(Element(tag, attributes))

    def data(self, text: str) -> None:
        if self._open:
            self._open[-1].text = (self._open[-1].text or "") + text

    def end(self, _tag: str) -> None:
        if self._open:
            element = self._open.pop()
            if not self._open:
                self._whole.append(element)

    def doctype(self, *_details: str) -> None:
        raise ValueError("No workbook has a DOCTYPE, whose entities could expand without limit.")

    def take(self) -> list[Element]:
        """The elements completed since the last call."""
        whole, self._whole = self._whole, []
        return whole


def _rows(book: zipfile.ZipFile, path: str, strings: list[str], progress: Progress) -> Iterator[Row]:
    with _damage_reported():  # again, because most rows are read after read_sheets has returned
        previous = 0
        for row in _elements(book, path, "row", progress):
            number = int(row.get("r", previous + 1))
            if number > previous + 1:
                yield ()
            previous = number
            cells: list[str] = []
            column = -1
            for cell in row.findall("c"):
                column = _column_index(cell.attrib["r"]) if "r" in cell.attrib else column + 1
                if value := _value(cell, strings):
                    cells += [""] * (column - len(cells))
                    cells.append(value)
            yield cells


def _column_index(reference: str) -> int:
    """Where a cell stands in its row, from 0.

    >>> _column_index("A1"), _column_index("AB12")
    (0, 27)
    """
    number = 0
    for letter in reference.rstrip("0123456789"):
        number = number * 26 + ord(letter) - ord("A") + 1
        if not 0 < number <= _LAST_COLUMN:
            raise ValueError(reference)
    return number - 1


def _value(cell: Element, strings: list[str]) -> str:
    kind, value = cell.get("t"), cell.findtext("v")
    if (inline := cell.find("is")) is not None:
        return _text(inline)
    if not value:
        return "#UNCALCULATED" if kind != "str" and cell.find("f") is not None else ""
    if kind == "b":
        return "TRUE" if value == "1" else "FALSE"
    return strings[int(value)] if kind == "s" else _unescape(value)


def _text(item: Element) -> str:
    """A string's text: whole, or in runs of different styles. Pronunciation guides are not part of it."""
    return _unescape("".join(holder.findtext("t") or "" for holder in [item, *item.findall("r")]))


def _unescape(text: str) -> str:
    if "_x" in text:
        text = re.sub(r"_x([0-9A-Fa-f]{4})_", lambda found: chr(int(found[1], 16)), text)
    return text if text.isascii() and text.isprintable() else decode(text)[0]
