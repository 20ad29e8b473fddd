"""The reading that comes with every view of a list."""

from solver import read_names
from solver.class_list.views.box import list_reading
from tests.views import request, searchable, text_of


def test_the_summary_leaves_to_the_table_only_what_the_table_shows():
    text = "Name\nAnn\n李\nBob\n\nTotal: 2"
    assert "skipped" in read_names(text).summary
    reading = searchable(list_reading(request({"names": text})))
    assert text_of(reading.find(".//p[@class='understood']")) == "2 names from column 'Name'; 1 left out: 李"
    assert "Total: 2" in text_of(reading.find(".//table"))


def test_a_pupil_is_not_shown_the_reading():
    assert list_reading(request({"names": "Ann\nBob", "pupil": "1"})) is None
