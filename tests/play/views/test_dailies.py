"""Daily puzzles: one game a day, streaks, yesterday and the calendar."""

import re

import pytest

from tests.play.helpers import DEPOSIT, dialog_of, links_of, started
from tests.tab import Tab

DAILIES = ["#/wordgame/play", "#/wordgame/play?rules=bee", "#/scrambled/play", "#/names/play"]


@pytest.mark.parametrize("address", DAILIES)
def test_play_opens_on_todays_puzzle_and_midnight_offers_the_next(address):
    tab = started(address)
    assert re.match(r"Daily \w+ Today", tab.text)
    assert not {"letters", "target", "value"} & tab.fields.keys()
    game = re.search('data-game="[^"]*"', tab.reply["html"])[0]
    tab.today = "2027-01-16"
    assert "A new day has begun. Play today’s puzzle" in tab.act("").text
    assert game in tab.reply["html"]
    assert game not in tab.open(address).reply["html"]


@pytest.mark.parametrize("address", DAILIES)
def test_a_dailys_link_holds_the_puzzle_and_is_still_the_daily(address):
    link = links_of(Tab(address))[0]
    assert re.search("letters=|target=|value=", link)
    assert Tab(link).text == Tab(address).text


def test_dailies_on_their_own_days_make_a_streak_and_the_result_spoils_nothing():
    tab = Tab("#/scrambled/play?daily=today")
    for tab.today in ("2027-01-15", "2027-01-16"):
        tab.open("#/scrambled/play?daily=today").act("claim")
    result = tab.act("copy-result").reply["copy"]
    assert "daily 2027-01-16" in result
    assert "Streak: 2 days" in result
    assert re.search("bank=(\\w+)", links_of(tab)[0])[1] not in result.lower()
    assert "cannot" not in result.lower()


def test_an_old_daily_can_be_played_but_joins_no_streak():
    tab = Tab("#/scrambled/play?daily=today")
    tab.today = "2027-01-16"
    assert "Daily Scrambled 15 January 2027" in tab.act("claim").text
    assert "Streak" not in tab.text
    assert "Played 1 Goals reached 0 Streak 0" in tab.open("#/scrambled/play?panel=calendar").text


def test_other_letters_are_not_the_daily():
    assert "Daily" not in Tab(f"{DEPOSIT}&daily=2027-01-15").text


def a_word_of(tab):
    """One of the answers, which another browser sees by giving up."""
    other = Tab(links_of(tab)[0]).act("finish")
    return re.search(r'data-word="(\w+)"', other.reply["html"])[1]


def test_a_day_has_one_game_whatever_the_clock():
    tab = started("#/wordgame/play")
    tab.guess(a_word_of(tab)).act("clock", value="none")
    tab.now += 7200
    for query in ("daily=today", "daily=today&time=5", "daily=2027-01-15&time=none"):
        assert "Your words (1)" in tab.open(f"#/wordgame/play?{query}").text
        assert 'data-stage="playing"' in tab.reply["html"]
    assert len([key for key in tab.saved if key.startswith("game:")]) == 1
    assert "would end the game" in tab.act("clock", minutes="15").error


def test_the_bee_is_untimed_has_its_own_streak_and_hints_at_pangrams_and_starts():
    tab = Tab("#/wordgame/play?rules=bee")
    assert "timer" not in tab.reply["html"]
    assert "Streak: 1 day" in tab.guess(a_word_of(tab)).text
    assert re.search(r"words left, with \d pangram", tab.act("hint").text)
    sheet = dialog_of(tab.act("hint-sheet"))
    starts = re.findall(r"[A-Z]{2} (\d+)", sheet.partition("First two letters")[2])
    assert sum(map(int, starts)) == int(re.search(r"(\d+) words left", sheet)[1])
    assert "Streak" not in tab.open("#/wordgame/play").text


def test_yesterdays_answers_tick_the_words_found():
    tab = started("#/wordgame/play")
    word = a_word_of(tab)
    tab.guess(word).today = "2027-01-16"
    answers = dialog_of(tab.open("#/wordgame/play").act("yesterday", value="wordgame"))
    assert answers.startswith("Answers for 15 January 2027")
    assert (answers.count("(found)"), f"{word} (found)" in answers) == (1, True)
    assert re.search(r"\d = \d", dialog_of(tab.open("#/names/play").act("yesterday", value="names")))
    assert "The bank" in dialog_of(tab.open("#/scrambled/play").act("yesterday", value="scrambled"))


def test_the_calendar_links_to_past_days_only_and_marks_those_played():
    tab = Tab("#/scrambled/play").act("claim").open("#/scrambled/play?panel=calendar")
    days = re.findall(r'href="#/scrambled/play\?daily=([-\d]+)"', tab.reply["html"])
    assert days == [f"2027-01-{day:02}" for day in range(1, 16)]
    assert re.findall(r'aria-label="([^"]*), (?:played|won)"', tab.reply["html"]) == ["15 January 2027"]
    assert "Streak 1 Best streak 1" in tab.text
    assert "December 2026" in tab.open("#/scrambled/play?panel=calendar&month=2026-12").text
