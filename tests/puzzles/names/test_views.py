"""The Solve view of name scores, without a browser."""

import json
from dataclasses import replace
from urllib.parse import parse_qsl
from uuid import uuid4

import pytest

from solver.lexicon.facts import builtin_facts
from solver.lists import MAX_BYTES
from solver.puzzles.names.views.request import names_for
from solver.puzzles.names.views.solve import solve
from solver.web.markup import render
from solver.web.protocol import Request, Upload
from tests.views import searchable, text_of
from tools.build_names import OUT

CLASS = "First name,Last name,Born\nAnn,Lee,2015-01-02\nBo,Ray,2015-03-04"


def request(action="", file=None, **fields):
    uploads = {"file": Upload(uuid4().hex, "7B.csv", len(file), lambda: file)} if file else {}
    return Request(
        "names", "solve", fields, builtin_facts(), lambda _: OUT.read_bytes(), action, uploads=uploads
    )


def shown(**fields):
    return text_of(solve(request(**fields)).html)


def rows(**fields):
    table = searchable(solve(request(**fields)).html).iterfind(".//table[@class='scores']/tbody/tr")
    return [" ".join(cell.text for cell in row) for row in table]


def pressed(label, **fields):
    """The fields after the first button whose name starts with this label is pressed."""
    buttons = searchable(solve(request(**fields)).html).iter("button")
    button = next(each for each in buttons if each.get("aria-label", text_of(each)).startswith(label))
    return {name: value for name, value in (fields | json.loads(button.get("data-set"))).items() if value}


def test_the_example_gives_no_homework_away():
    assert shown().startswith("815 is the total")
    assert pressed("Project Euler’s 5,163 names") == {"census": "1"}


def test_the_census_names_lead_with_their_total_and_work_colin_out():
    text = shown(census="1")
    assert text.startswith("871198282 is the total")
    assert "COLIN: 3+15+12+9+14 = 53, × 938 = 49714" in text
    assert "938 COLIN 53 49714" in rows(**pressed("Show in the table", census="1"))


def test_an_emptied_list_is_not_the_example():
    assert "empty" in str(solve(request(names=" ")).error)


def test_looking_up_a_name_that_is_absent_repeated_or_no_name():
    assert "not in the list. It would take place 2, next to Al and Cy" in shown(names="Cy,Al", name="Bo")
    assert "listed 2 times, and also scores 51 at place 3" in shown(names="Bo,Al,Bo", name="bo")
    reply = solve(request(names="Al", name="李"))
    assert reply.error.field == "name"
    assert text_of(reply.html).startswith("13 ")


def test_the_chart_marks_the_name_and_has_a_table_of_the_same_figures():
    html = searchable(solve(request(name="colin", census="1")).html)
    assert text_of(html.find(".//rect[@class='marked']")).startswith("50 to 54")
    assert "COLIN is at 53" in html.find(".//svg").get("aria-label")
    counts = [int(row[1].text) for row in html.iterfind(".//*[@id='fold-chart']//tbody/tr")]
    assert (sum(counts), len(counts)) == (5163, len(html.findall(".//rect")))
    assert 400 < max(counts) < 600
    assert [label.text for label in html.iterfind(".//text[@class='count']")] == ["Names", "0", "200", "400"]


def test_records_ties_dollar_words_and_triangle_numbers():
    names = "Amy,May,Ada,Tyra Ann G,Bo"
    lines = {
        text_of(line[0]): text_of(line[1][0])
        for line in searchable(solve(request(names=names)).html).find(".//dl")
    }
    assert list(lines.values()) == [
        "500 Tyra Ann G",
        "6 Ada",
        "100 Tyra Ann G",
        "6 Ada",
        "2 names: Amy and May",
        "1 name: Tyra Ann G",
        "1 name: Ada",
    ]
    assert rows(**pressed("Show: Biggest tie", names=names)) == ["2 Amy 39 78", "4 May 39 156"]
    assert rows(names=names, show="dollar") == ["5 Tyra Ann G 100 500"]


def test_eulers_triangle_words(cases):
    words = (cases / "euler/p042_words.txt").read_bytes()
    assert "162 names with a triangle-number value" in shown(file=words, show="triangle")


@pytest.mark.parametrize(
    ("fields", "order"),
    [
        ({}, "Ab Bz Ca Éd"),
        ({"sort": "-name"}, "Éd Ca Bz Ab"),
        ({"sort": "-value"}, "Bz Éd Ca Ab"),
        ({"sort": "score"}, "Ab Ca Éd Bz"),
        ({"search": "ED"}, "Éd"),
        ({"search": "a", "sort": "-score"}, "Ca Ab"),
        ({"search": "4"}, "Ca Éd"),
        ({"search": "<"}, ""),
    ],
)
def test_the_table_sorts_and_searches(fields, order):
    assert [row.split()[1] for row in rows(names="Éd,Bz,Ab,Ca", **fields)] == order.split()


def test_a_heading_sorts_and_then_reverses():
    assert pressed("Score") == {"sort": "-score"}
    assert pressed("Score", sort="-score") == {"sort": "score"}


def test_the_pages_hold_every_name_once():
    names = ",".join(["Al"] * 85)
    places = [int(row.split()[0]) for page in "123" for row in rows(names=names, page=page)]
    assert places == list(range(1, 86))


def test_questions_are_answered_by_buttons():
    assert shown(names=CLASS).startswith("Which column has the names?")
    assert rows(**pressed("First name + Last name", names=CLASS)) == ["1 Ann Lee 51 51", "2 Bo Ray 61 122"]
    assert rows(**pressed("A name", names="Anna List\nAl")) == ["1 Al 13 13", "2 Anna List 90 180"]


def test_other_modes_get_the_names():
    assert names_for(request().after(solve(request(names="Zoe,Al")).save)) == ("Zoe", "Al")
    assert len(names_for(request())) == 5163


def test_markup_in_a_list_stays_text():
    fields = {"names": "<b>Ann</b>\nBo", "name": "<b>Ann</b>", "search": "<b>"}
    assert rows(**fields)[0] == "1 <b>Ann</b> 33 33"
    assert "<b>Ann" not in render(solve(request(**fields)).html)


def test_copy_and_csv_hold_every_page_of_the_table_as_shown():
    assert len(solve(request("copy", census="1")).copy.splitlines()) == 1 + 5163
    assert solve(request("copy", names="=Al,Bo", sort="-place")).copy == (
        "Place\tName\tValue\tScore\n2\tBo\t17\t34\n1\t'=Al\t13\t13\n"
    )
    assert (
        solve(request("csv", names="Zoë")).download.text == "\ufeffPlace,Name,Value,Score\r\n1,Zoë,46,46\r\n"
    )


@pytest.mark.parametrize("column", ["1", "1+2"])
def test_a_link_holds_the_names_and_no_other_column(column):
    link = (
        searchable(solve(request("link-names", names=CLASS, column=column)).dialog)
        .find(".//input")
        .get("value")
    )
    assert "2015" not in link
    assert rows(**dict(parse_qsl(link.partition("?")[2]))) == rows(names=CLASS, column=column)


def test_a_file_past_the_limit_is_refused_unread():
    upload = Upload("huge", "huge.csv", MAX_BYTES + 1, lambda: pytest.fail("It was read."))
    error = str(solve(replace(request(), uploads={"file": upload})).error)
    assert error == "huge.csv: The list is larger than the limit of 50 MB."


def test_long_work_reports_progress():
    reports = []
    solve(replace(request(file=b"Mary Ann\n" * 45_000), progress=reports.append))
    assert len(set(reports)) > 4
    assert reports == sorted(reports)
