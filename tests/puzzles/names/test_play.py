"""The hunt and the quiz, as the page plays them."""

import re

import pytest

from tests.tab import Tab

HUNT = "#/names/play?game=hunt"
QUIZ = "#/names/play?names=Zoe,Adam,Colin&ask=3"


def test_a_hunt_shows_its_working_and_keeps_near_misses_in_order():
    tab = Tab(HUNT).guess("attitudes", "wizard", "shit", "wizards", "cat")
    assert "c + a + t = 3 + 1 + 20 = 24" in tab.text
    assert "Near misses cat 24 wizard 81 Target 100 attitudes 119" in tab.text


@pytest.mark.parametrize(
    ("money", "shown"),
    [
        ("pence", "attitudes is worth £1.19: 19p too much"),
        ("cents", "attitudes is worth $1.19: 19¢ too much"),
    ],
)
def test_a_hunt_can_count_in_money_and_is_the_same_game(money, shown):
    tab = Tab(HUNT).guess("wizards").open(f"{HUNT}&money={money}").guess("attitudes")
    assert shown in tab.text
    assert "Your words (1)" in tab.text


def test_a_hunt_has_no_grid_and_ends_on_a_few_examples():
    html = Tab(HUNT).act("hint").reply["html"]
    assert ("play-pattern" in html, "play-grid" in html) == (True, False)
    text = Tab(HUNT).act("finish").text
    assert (text.count("= 100"), "missed" in text) == (5, False)


def test_a_quiz_shows_its_working_and_keeps_its_place_after_a_slip():
    tab = Tab(QUIZ)
    assert "Right: Colin is worth 3 + 15 + 12 + 9 + 14 = 53." in tab.guess("53").text
    assert "whole number" in tab.guess("second").error
    assert "Not 3: Colin is in place 2." in tab.guess("3").text
    assert "2 of 3 right." in tab.guess("106").text


def test_a_quiz_can_ask_for_values_alone():
    tab = Tab(f"{QUIZ},1&topics=value")
    assert "What is Zoe’s value?" in tab.guess("53").text
    assert "2 of 2 right." in tab.guess("46").text


def test_a_pass_can_be_undone():
    assert "What is Colin’s value?" in Tab(QUIZ).act("pass").act("take-back").act("").text


def test_resuming_a_quiz_leaves_the_class_alone():
    tab = Tab(QUIZ).guess("53").open("#/names/play?names=Ann,Bob&panel=setup")
    [link] = re.findall(r'href="(#/names/play\?resume=[^"]*)"', tab.reply["html"])
    assert "Colin" not in link
    assert "value 53 × place 2" in tab.open(link).guess("2").text
    assert tab.fields["names"] == "Ann\nBob\n"
    assert len(tab.saved) == 1
