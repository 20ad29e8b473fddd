import json

import pytest

from solver.lexicon import Lexicon
from solver.puzzles.finder.solve import SORTS, find_words
from solver.puzzles.finder.views import solve as finder
from tests.views import request, searchable, text_of, words_in

STANDARD = Lexicon.builtin()


@pytest.mark.parametrize("sort", SORTS)
def test_the_pages_hold_every_word_once_in_order(sort):
    fields = {"letters": "manlie?", "min-length": "5", "sort": sort}
    expected = [row.word for row in find_words(STANDARD, letters="manlie?", min_length=5, sort=sort)]
    pages = [words_in(finder.solve(request(fields | {"page": str(page)})).html) for page in range(1, 9)]
    assert len(pages[0]) < len(expected)
    assert [word for page in dict.fromkeys(map(tuple, pages)) for word in page] == expected
    assert finder.solve(request(fields, action="copy")).copy.split() == expected


def test_blanks_are_marked_for_the_eye_and_the_ear_and_score_nothing():
    entry = searchable(finder.solve(request({"letters": "qui?", "pattern": "*z*"})).html).find(
        ".//*[@data-word='quiz']/.."
    )
    assert (entry.find(".//mark"), entry.find("sub").text) == (None, "22")
    entry = searchable(finder.solve(request({"letters": "qui?"})).html).find(".//*[@data-word='quiz']/..")
    assert (entry.find(".//mark").text, entry.find("sub").text) == ("z", "12")
    assert entry.find("button").get("aria-label") == "quiz, with a blank for Z"


def test_conditions_that_may_be_folded_away_are_stated():
    fields = {
        "letters": "stare",
        "length": "5",
        "exact": "1",
        "include": "st",
        "exclude": "xy",
        "value": "63",
    }
    stated = "of 5 letters, using the whole rack, with S and T, without X or Y, worth 63"
    assert stated in text_of(finder.solve(request(fields)).html)


def test_every_example_finds_words_whatever_was_typed_before():
    buttons = searchable(finder.solve(request({})).html).findall(".//ul[@class='finder-examples']/li/button")
    assert len(buttons) >= 8
    for button in buttons:
        fields = {"letters": "zz", "value": "1", "length": "30"} | json.loads(button.get("data-set"))
        assert words_in(finder.solve(request({name: value for name, value in fields.items() if value})).html)
