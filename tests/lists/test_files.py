"""Encodings, workbooks, other kinds of file, limits, and the properties that hold for any input."""

import csv
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.xml.constants import SHEET_MAIN_NS

from solver.errors import InputError
from solver.letters import letters_of
from solver.lists import MAX_BYTES, read_names, read_words
from solver.puzzles.names.solve import score_names
from tests.lists.list_forms import ENCODINGS, LINE_ENDS, aligned, delimited, with_sheet_xml, workbook, zipped
from tools.build_names import census_names

TESTS = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Zoë Renée Søren Šimon O’Neil Þórður"),
        ("cp1252", "ÉMILE JOÃO"),
        ("cp1252", "Adam Chloé"),
        ("cp1252", "Zoë André José"),
        ("cp1251", "Иван/Ivan Мария/Maria"),
        ("iso8859-2", "Łukasz Wiśniewski Dąbrowski"),
        ("cp1250", "Michał Łucja Paweł"),
        ("cp1250", "Přemysl Věra Jiří Lukáš"),
        ("cp1254", "Çağla Barış Ayşe Oğuz Mehmet Yılmaz Zeynep Şahin Elif Doğan"),
        ("mac_roman", "Zoë Renée Jürgen"),
        ("utf-16-le", "Zoë Ann"),
        ("utf-32", "Zoë Ann"),
    ],
)
def test_old_encodings_are_told_apart(encoding, names):
    assert list(read_names(names.replace(" ", "\r\n").encode(encoding)).names) == names.split()


@pytest.mark.parametrize(
    "text", ["Class 7B – autumn\nName\nAl\nO’Neil", "Name,Fee\nAl,£5\nO’Neil,—", "Al\xa0\nO’Neil"]
)
def test_windows_punctuation_is_not_taken_for_letters(text):
    assert read_names(text.replace("\n", "\r\n").encode("cp1252")).names == ("Al", "O’Neil")


def test_accents_far_into_a_file_count():
    assert read_names(("Ann Lee\n" * 30_000 + "Zoë Renée").encode("cp1252")).names[-1] == "Zoë Renée"


def test_the_notice_quotes_only_names():
    summary = read_names("Name,Notes\nZoë,céliaque 2\nAnn,3".encode("cp1252")).summary
    assert summary.endswith("check the accents in Zoë")


def test_colour_codes_are_not_part_of_a_name():
    assert read_names(b"\x1b[1;32mAnn\x1b[0m\nBob\n\x1a").names == ("Ann", "Bob")


def test_letters_lost_earlier_are_pointed_out():
    assert "letters were lost" in read_names("Zo\ufffd\nAnn").summary


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\x89PNG\r\n\x1a\n", "a picture.*Type or paste"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\x01\x70meta", "a picture"),
        (b"%PDF-1.7\n", "a PDF.*Copy the list"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"old Excel \(.xls\).*save it as .xlsx"),
        (b"{\\rtf1\\ansi Ann}", "rich text"),
        (b"<html><table><tr><td>Ann", "a web page"),
        (b"\x1f\x8b\x08\0", "compressed archive"),
        (bytes(range(256)), "binary file"),
        ((TESTS / "app/saved-data-2.json").read_bytes(), "an export.*Saved data"),
        ((TESTS / "code/judge/hand-in-1.txt").read_bytes(), "hand-in.*Marking"),
        (zipped({"word/document.xml": ""}), "a Word document"),
        (zipped({"content.xml": ""}), "OpenDocument"),
        (zipped({"names.csv": "Ann"}), "a zip archive.*Unpack"),
        (workbook([["Ann"]])[:900], "damaged"),
        (with_sheet_xml("<worksheet><row>"), "damaged"),
        (with_sheet_xml('<!DOCTYPE w [<!ENTITY a "Ann">]><worksheet>&a;</worksheet>'), "damaged"),
        (b"<div>\n\t<table border=1><tr><td>Ann", "a web page"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("read", [read_names, read_words])
def test_other_files_are_named_with_what_to_do(read, data, message):
    with pytest.raises(InputError, match=message):
        read(data)


def test_workbook_cells_as_other_programs_write_them():
    cells = [
        '<x:c t="inlineStr"><x:is><x:r><x:t>Zo</x:t></x:r><x:r><x:t>ë</x:t></x:r></x:is></x:c>',
        '<x:c t="inlineStr"><x:is><x:t>Mary_x000D_Ann</x:t>'
        '<x:rPh sb="0" eb="1"><x:t>m</x:t></x:rPh></x:is></x:c>',
        '<x:c t="str"><x:f>B1</x:f><x:v>Bo</x:v></x:c>',
        '<x:c t="e"><x:v>#REF!</x:v></x:c>',
        "<x:c><x:f>B1</x:f></x:c>",
    ]
    rows = "".join(f"<x:row>{cell}</x:row>" for cell in cells)
    found = read_names(with_sheet_xml(f'<x:worksheet xmlns:x="{SHEET_MAIN_NS}">{rows}</x:worksheet>'))
    assert found.names == ("Zoë", "Mary Ann", "Bo")
    assert found.left_out == ("#REF!", "#UNCALCULATED")


@pytest.mark.parametrize("read", [read_names, read_words])
def test_limits_are_named(read):
    with pytest.raises(InputError, match="limit of 50 MB"):
        read(bytes(MAX_BYTES + 1))
    with pytest.raises(InputError, match="once unpacked, is larger than the limit of 50 MB"):
        read(with_sheet_xml(bytes(MAX_BYTES)))
    for separator in "\n, ":
        with pytest.raises(InputError, match="limit of 2,000,000 entries"):
            read(f"Al{separator}" * 2_100_000)


def test_the_entry_limit_is_exact(monkeypatch):
    monkeypatch.setattr("solver.lists.files.MAX_ENTRIES", 3)
    assert len(read_names("Name\nAl\nBo\nCy").names) == 3
    with pytest.raises(InputError, match="limit of 3 entries"):
        read_names("Al\nBo\nCy\nDi")


FRAGMENTS = [
    *"\n\n\r\t,,;|\"\"' #-[]{}:=+/.1\0é李\ud800", "  ", "Ann", "bob", "Name", "word",
    "Total", "Class 7", "sep=", "1. ", "```", "Jr", "“", "\ufeff",
]  # fmt: skip
messy_text = st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join)
WORKBOOK = workbook([["Name", "Age"], ["Ann", 9]])
damaged_workbooks = st.builds(
    lambda at, junk: WORKBOOK[:at] + junk + WORKBOOK[at + len(junk) :],
    st.integers(4, len(WORKBOOK)),
    st.binary(min_size=1, max_size=4),
)


@settings(max_examples=600)
@given(
    st.binary() | messy_text | messy_text.map(lambda text: text.encode(errors="replace")) | damaged_workbooks,
    st.sampled_from([None, None, "1", "2+1", "all", "line", "Name"]),
    st.sampled_from([None, None, True, False]),
)
def test_any_input_gives_a_result_or_an_input_error(data, column, header):
    with suppress(InputError):
        found = read_names(data, column=column, header=header)
        assert score_names(found.names).left_out == ()
        assert found.summary.encode()
    with suppress(InputError):
        words = read_words(data).words
        assert all(word == letters_of(word) != "" for word in words)
        assert len(set(words)) == len(words)


given_names = st.sampled_from([name.title() for name in census_names()] + ["Zoë", "Émile", "Søren"] * 500)
people = given_names | st.builds(
    "{}{}{}".format, given_names, st.sampled_from([" ", "-", " O'", " de "]), given_names
)


def headed(names):
    return [["No", "Student name", "Town"], *([n, name, "Leeds"] for n, name in enumerate(names, start=1))]


def bare(names):
    return [[name, "F", 10 + n] for n, name in enumerate(names)]


FORMS = {
    "euler": lambda names: ",".join(f'"{name}"' for name in names),
    "euler with spaces": lambda names: " ".join(f'"{name}"' for name in names),
    "commas": ", ".join,
    "lines": "\n".join,
    "double spaced": "\n\n".join,
    "titled": lambda names: "\n".join(["Class 7B", "", *names]),
    "numbered": lambda names: "\n".join(f"{n}. {name}" for n, name in enumerate(names, start=1)),
    "bulleted": lambda names: "\n".join(f"• {name}" for name in names),
    "json": json.dumps,
    "python": repr,
    "csv": lambda names: delimited(headed(names)),
    "bare csv": lambda names: delimited(bare(names)),
    "quoted csv": lambda names: delimited([["Oak Lane"], [], *headed(names)], quoting=csv.QUOTE_ALL),
    "sep line": lambda names: "sep=;\n" + delimited(headed(names), ";"),
    "pasted cells": lambda names: delimited(bare(names), "\t"),
    "aligned": lambda names: aligned(headed(names)),
    "bare aligned": lambda names: aligned(bare(names)),
}


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=30)
@given(st.lists(people, min_size=2, max_size=12), st.sampled_from(ENCODINGS), st.sampled_from(LINE_ENDS))
def test_any_names_in_any_form_read_back_the_same(form, names, encoding, line_end):
    data = FORMS[form](names).replace("\n", line_end).encode(encoding)
    assert list(read_names(data, encoding="cp1252").names) == names  # which Unicode overrules


@settings(max_examples=15)
@given(st.lists(people, min_size=2, max_size=12), st.sampled_from([headed, bare, zip]))
def test_any_names_in_a_workbook_read_back_the_same(names, layout):
    assert list(read_names(workbook(list(layout(names)))).names) == names


def test_no_census_name_is_ever_taken_for_a_header():
    for name in map(str.title, census_names()):
        assert read_names(f"{name}\nBo\nCy").names[0] == name
