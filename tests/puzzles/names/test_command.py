"""The names command."""

import csv
import io
import json

import pytest

from solver.lists import read_names


@pytest.fixture
def run(run, monkeypatch):
    def names(text, *arguments, status=0):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return run("names", *arguments, status=status)

    return names


def test_the_total_goes_to_stdout_and_what_was_understood_to_stderr(run):
    assert run("Zoe, adam, Émile, 李") == ("245\n", "3 names; 1 left out: 李\n")


def test_the_table_has_the_well_known_format(run):
    assert run("Zoe\nadam\nÉmile", "--table").out == "1 adam 19\n2 Émile 88\n3 Zoe 138\nscore sum = 245\n"


def test_a_name_has_a_score_for_each_time_it_is_listed(run):
    assert run("Bo, Al, Bo", "--name", "al ").out == "13\n"
    assert run("Bo, Al, Bo", "--name", "BO").out == "34\n51\n"
    assert (
        "“Ann” is not in the list. Nearest in order: Al and Bo." in run("Bo, Al", "--name=Ann", status=2).err
    )


def test_scrabble_values(run):
    assert run("Zoe, Al", "--scale", "scrabble").out == "26\n"


def test_json(run):
    answer = json.loads(run("Bo, Abe, Tyra Ann G, Ada, 李", "--json").out)
    assert answer["names"][0] == {"place": 1, "name": "Abe", "value": 8, "score": 8}
    assert (answer["total"], answer["left_out"]) == (471, ["李"])
    assert (answer["dollar_words"], answer["triangle_words"]) == (1, 1)


def test_csv_keeps_accents_and_runs_no_formula(run):
    names = ["=Al", "+Bo", "-Cy", "@Di", "Lee, Zoë"]
    text = run(json.dumps(names), "--csv").out
    assert text.startswith("\ufeffPlace,Name,Value,Score\r\n")
    assert [row[1] for row in csv.reader(io.StringIO(text))][1:] == [
        "'=Al",
        "'+Bo",
        "'-Cy",
        "'@Di",
        "Lee, Zoë",
    ]
    assert list(read_names(text).names) == names


def test_a_question_names_the_option_and_its_choices(run):
    both = "First name,Last name\nAl,Lee"
    assert run(both, status=2) == (
        "",
        "letterbench: Which column has the names? "
        "Give --column 1 (First name), 2 (Last name) or 1+2 (First name + Last name).\n",
    )
    assert run(both, "--column", "First name+Last name").out == "35\n"
    assert "Give --header yes" in run("Anna List\nAl", status=2).err
    assert run("Anna List\nAl", "--header", "yes").out == "13\n"


def test_bad_input_is_one_line(run, tmp_path):
    assert run("", status=2).err == "letterbench: The list is empty.\n"
    assert "gone.csv: No such file" in run("", tmp_path / "gone.csv", status=2).err


def test_eulers_file(run, cases):
    path = cases / "euler/p022_names.txt"
    assert run("", path).out == "871198282\n"
    assert run("", path, "--name", "COLIN").out == "49714\n"
    lines = run("", path, "--table").out.splitlines()
    assert (lines[937], lines[-1]) == ("938 COLIN 49714", "score sum = 871198282")


def test_doubtful_rows_are_named_and_rows_overrules_them(run, tmp_path):
    marks = "Name,Mark\nAl,4\nBo,6\n\nAverage,5"
    assert "row 5, “Average”. Left out" in run(marks).err
    assert run(marks, "--rows", "3").out == "17\n"
    assert run(marks, "--rows", "2,5", "--csv", "--out", tmp_path / "scores.csv").out == ""
    assert (tmp_path / "scores.csv").read_bytes().endswith(b"1,Al,13,13\r\n2,Average,59,118\r\n")
