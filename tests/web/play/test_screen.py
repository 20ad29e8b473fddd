"""Play's views: clocks, dailies, links and the quiz."""

import re
from html import unescape

import pytest

from tests.tab import Tab

DEPOSIT = "#/wordgame/play?letters=deposit"


def links_of(tab):
    dialog = tab.act("game-link").reply["dialog"]
    return [unescape(link) for link in re.findall(r'data-copy="https://host/([^"]*)"', dialog)]


@pytest.mark.parametrize(
    ("query", "clock"),
    [
        ("letters=deposit", "60:00"),
        ("letters=gyhdnoeur&rules=countdown", "0:30"),
        ("letters=tide&time=90s", "1:30"),
    ],
)
def test_the_clock_suits_the_rules(query, clock):
    assert f" {clock} Start" in Tab(f"#/wordgame/play?{query}").text


def test_a_pause_hides_the_letters_everywhere():
    tab = Tab(DEPOSIT).guess("pose").act("pause")
    assert not re.search("deposit|pose", tab.text, re.IGNORECASE)
    assert "DEPOSIT" not in tab.open("#/wordgame/play?letters=manlier").text


def test_a_guess_after_the_bell_does_not_count():
    tab = Tab(DEPOSIT).guess("pose")
    tab.now += 3600
    assert re.search(r"not counted.* Time is up.* Your words \(1\)", tab.guess("side").text)


def test_one_puzzle_is_one_game_however_it_is_typed():
    tab = Tab(DEPOSIT).guess("pose")
    assert "Your words (1)" in tab.open("#/wordgame/play?letters= DePosit&rules=Classic&time=1 hour").text
    assert "Your words (0)" in tab.open(f"{DEPOSIT}&rules=plain").text


@pytest.mark.parametrize(
    "address",
    [
        DEPOSIT,
        "#/scrambled/play?target=a-e&bank=z",
        "#/names/play",
        "#/names/play?game=quiz&names=Al,Bo,Cy,Di",
    ],
)
@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_a_link_to_a_new_puzzle_carries_the_puzzle(address, difficulty):
    tab = Tab(address).act("new", value=difficulty)
    text = tab.text
    link, for_pupils = links_of(tab)
    assert Tab(link).text == text
    assert for_pupils == f"{link}&pupil=1"
    assert "New puzzle" not in Tab(for_pupils).text


def test_a_pupil_plays_with_the_built_in_words():
    saved = {"words-changes": '{"version": 1, "added": ["ptoe"], "banned": [], "list_set_aside": false}'}
    assert "Your words (1)" in Tab(DEPOSIT, saved).guess("ptoe").text
    assert "Your words (0)" in Tab(f"{DEPOSIT}&pupil=1", saved).guess("ptoe").text


def test_dailies_on_their_own_days_make_a_streak_and_the_result_spoils_nothing():
    tab = Tab("#/scrambled/play?daily=today")
    for tab.today in ("2027-01-15", "2027-01-16"):
        tab.open("#/scrambled/play?daily=today").act("claim")
    result = tab.act("result").reply["copy"]
    assert "daily 2027-01-16" in result
    assert "Streak: 2 days" in result
    assert tab.fields["bank"] not in result.lower()
    assert "cannot" not in result.lower()


def test_an_old_daily_can_be_played_but_joins_no_streak():
    tab = Tab("#/scrambled/play?daily=today")
    tab.today = "2027-01-16"
    assert "Daily puzzle · 15 January 2027" in tab.act("claim").text
    assert "days:scrambled" not in tab.saved


def test_other_letters_are_not_the_daily():
    assert "Daily puzzle ·" not in Tab(f"{DEPOSIT}&daily=2027-01-15").text


def test_a_quiz_shows_its_working_and_keeps_its_place_after_a_slip():
    tab = Tab("#/names/play?names=Zoe,Adam,Colin&ask=3")
    assert "Right: Colin is worth 3 + 15 + 12 + 9 + 14 = 53." in tab.guess("53").text
    assert "whole number" in tab.guess("second").error
    assert "Not 3: Colin is in place 2." in tab.guess("3").text
    assert "2 of 3 right." in tab.guess("106").text


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        (["place z", "place y", "check"], "That is the best!"),
        (["place z", "place b", "check"], "23 short of the best."),
        (["claim"], "It can be done."),
        (["place z", "check"], "Fill every slot first."),
        (["place z", "place z"], "The bank has no other Z."),
    ],
)
def test_scrambled_compares_with_the_best(moves, ending):
    tab = Tab("#/scrambled/play?target=a-eci-&bank=zyhdcb")
    for move in moves:
        action, _, value = move.partition(" ")
        tab.act(action, value=value)
    assert ending in tab.text
