"""Workbooks as spreadsheets show them, whatever program wrote them."""

import datetime
import io
import zipfile

import openpyxl
import pytest

from solver import InputError, read_names, read_words
from tests.lists.list_forms import workbook, zipped

ROWS = [["Name", "Born"], ["Ida", datetime.date(2015, 3, 4)], ["Ugo", datetime.date(2015, 5, 6)]]


def rewritten(data, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    assert any(old in xml for xml in parts.values())
    return zipped({name.replace(old, new): xml.replace(old, new) for name, xml in parts.items()})


def test_hidden_rows_are_counted_and_hidden_columns_never_offered():
    book = openpyxl.Workbook()
    for row in [
        ["Name", "Surname", "Nickname"],
        *([name, "Moss", "Mo"] for name in ("Al", "Bo", "Cy", "Di", "Ed")),
    ]:
        book.active.append(row)
    book.active.row_dimensions[3].hidden = book.active.row_dimensions[5].hidden = True
    book.active.column_dimensions.group("B", "C", hidden=True)
    book.save(file := io.BytesIO())
    found = read_names(file.getvalue())
    assert found.summary == "3 names from column 'Name'; 2 hidden rows left out"
    assert found.table.rows == [("Name",), ("Al",), ("Cy",), ("Ed",)]
    assert "2 hidden rows left out" in read_words(file.getvalue()).summary
    with pytest.raises(InputError, match="no column “Surname”"):
        read_names(file.getvalue(), column="Surname")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("</fills>", "<fill/></fills>"),
        ('<color theme="1"', '<color rgb="FFF"'),
        ("<outlinePr", '<tabColor rgb="FFF"/><outlinePr'),
        ("workbook.xml", "main.xml"),
    ],
)
def test_what_openpyxl_dislikes_is_no_damage(old, new):
    assert read_names(rewritten(workbook(ROWS), old, new)).table.rows[1] == ("Ida", "2015-03-04")


def test_styles_that_cannot_be_read_are_done_without():
    assert read_names(rewritten(workbook(ROWS), '<family val="2"', '<family val="99"')).names == (
        "Ida",
        "Ugo",
    )


@pytest.mark.parametrize("names", [("Moss: Ida", "Bell: Ugo"), ("[Ida", "Ugo]"), ("sep=;", "Ida;Ugo")])
def test_cells_are_not_split_again(names):
    assert read_names(workbook([[name] for name in names]), header=False).names == names
