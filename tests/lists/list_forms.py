"""Ways of writing a list down, shared by the tests of both readers."""

import csv
import io
import zipfile

import openpyxl

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
LINE_ENDS = ["\n", "\r\n", "\r"]


def delimited(rows, separator=",", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
    return text.getvalue()


def aligned(rows):
    widths = [max(len(str(cell)) for cell in column) + 2 for column in zip(*rows, strict=True)]
    return "\n".join("".join(map(str.ljust, map(str, row), widths)) for row in rows)


def workbook(*sheets, hidden=(), **named):
    """An .xlsx file, as openpyxl writes it, with these lists of rows as its sheets."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in {**{f"Sheet{n}": rows for n, rows in enumerate(sheets, start=1)}, **named}.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def with_sheet_xml(xml):
    """A workbook whose one sheet is this XML, for what other programs write and openpyxl does not."""
    with zipfile.ZipFile(io.BytesIO(workbook([["x"]]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    return zipped(parts | {"xl/worksheets/sheet1.xml": xml})
