"""What Python adds to the home page."""

import re

import pytest

from solver.app.home.view import solve
from solver.app.tools import TOOLS
from solver.errors import InputError
from solver.web.own_words import OWN_LIST, WORD_EDITS, OwnList, WordEdits
from solver.web.protocol import address
from tests.tab import Tab
from tests.views import request, searchable, text_of, words_in


def home(letters, words=None):
    saved = (
        {OWN_LIST.key(): OWN_LIST.encode(OwnList("mine.txt", "", len(words.split()), words))} if words else {}
    )
    return searchable(solve(request({"letters": letters}, tool="home", tools=TOOLS, saved=saved)).html)


def links_in(html):
    return [link.replace("&amp;", "&") for link in re.findall('href="(.*?)"', html)]


def test_the_longest_and_most_familiar_words_lead_but_not_the_one_typed():
    html = home("Listen", "lit elints silent listen nest zebra")
    assert words_in(html) == ["silent", "elints", "listen", "nest", "lit"]
    assert "5 words" in text_of(html)


def test_a_blank_shows_as_one():
    tiles = home("to?", "too").findall(".//button/span")
    assert [(tile.text, "blank" in tile.get("class")) for tile in tiles] == [
        ("T", False),
        ("O", False),
        ("O", True),
    ]


def test_a_mild_word_is_counted_but_not_shown():
    html = home("moron", "moron room")
    assert words_in(html) == ["room"]
    assert "2 words" in text_of(html)


@pytest.mark.parametrize("letters", ["Dépôt s", "retin_", "c?o?s", "#@@@#"])
def test_every_onward_link_is_answered_and_the_finder_agrees(letters):
    tab = Tab(f"#/home/solve?letters={letters}")
    onward = [link for link in links_in(tab.reply["html"]) if "/solve?" in link]
    assert [Tab(link).error for link in onward] == [None] * len(onward)
    [finder] = [link for link in onward if link.startswith("#/find/")]
    assert tab.reply["say"].removesuffix(" fit") in Tab(finder).text


@pytest.mark.parametrize("pattern", ["c?o?s", "C_O_S", "c.o.s", "c-o-s", "c _ o _ s", "c?o*s", "c[h-r]o#s"])
def test_a_pattern_is_not_taken_for_a_rack(pattern):
    html = home(pattern, "blocs chops cross")
    assert sorted(words_in(html)) == ["chops", "cross"]
    assert "2 words fit" in text_of(html)


@pytest.mark.parametrize("pattern", ["c?o?s", "i?e ?r?a?", "?ondon", "x-r?y", "3,5", "i??????m (3,5)"])
def test_a_pattern_leads_to_the_crossword_solver_by_a_link_and_by_enter(pattern):
    tab = Tab(address("home", "solve", {"letters": pattern}))
    assert address("crossword", "solve", {"pattern": pattern}) in links_in(tab.reply["html"])
    assert (tab.act("enter").tool, tab.fields, tab.error) == ("crossword", {"pattern": pattern}, None)
    assert Tab("#/home/solve?letters=retina?").act("enter").tool == "home"


def test_a_rack_that_could_be_a_pattern_leads_with_the_words_that_fit_both():
    assert words_in(home("cro??", "actor crown or")) == ["crown", "actor", "or"]


def test_a_bad_pattern_is_explained_beside_the_box():
    with pytest.raises(InputError, match="to close it") as refusal:
        home("c[ab")
    assert refusal.value.field == "letters"


def test_an_empty_box_invites_and_bad_letters_are_named():
    assert text_of(home("")) == "The longest words appear here."
    assert text_of(home("zq")) == "No word to show from these letters."
    with pytest.raises(InputError, match="“3”") as refusal:
        home("ab3")
    assert refusal.value.field == "letters"


def test_a_daily_shows_its_streak_and_another_game_can_be_resumed():
    tab = Tab("#/home/solve")
    assert "Friday 15 January" in tab.text
    assert "streak" not in tab.text
    assert "Carry on" not in tab.text

    [key] = tab.open("#/wordgame/play?daily=today").act("start").saved
    letters = re.search("letters=([a-z]+)", key)[1]
    answers = Tab(f"#/wordgame/solve?letters={letters}&level=everyday").act("copy").reply["copy"].split()
    tab.guess(*answers[:3]).open("#/wordgame/play?letters=deposit&time=none").guess("poet").open(
        "#/home/solve"
    )
    assert "1-day streak" in tab.text
    [resume] = [link for link in links_in(tab.reply["html"]) if "resume=" in link]
    assert "poet" in tab.open(resume).text


@pytest.mark.parametrize("address", ["#/wordgame/explain?letters=tea&step=3", "#/anagram/solve?phrase=tea"])
def test_an_own_list_overrules_the_level_unless_it_is_set_aside(address):
    saved = {OWN_LIST.key(): OWN_LIST.encode(OwnList("mine.txt", "", 2, "eat tea"))}
    assert Tab(address, saved).reply["overruled"] == {"level": "Your own list"}
    saved[WORD_EDITS.key()] = WORD_EDITS.encode(WordEdits(list_set_aside=True))
    assert Tab(address, saved).reply["overruled"] == {}
