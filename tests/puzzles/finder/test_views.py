"""The Finder, Anagrams and the word card, without a browser."""

import json
from itertools import islice

import pytest

from solver.app import word_card
from solver.lexicon import Lexicon
from solver.lexicon.definitions import Entry
from solver.lexicon.facts import FORMAT_LINE, builtin_facts
from solver.puzzles.anagram.solve import anagrams
from solver.puzzles.anagram.views import solve as anagram
from solver.puzzles.finder.solve import SORTS, find_words
from solver.puzzles.finder.views import solve as finder
from solver.web.protocol import Request

STANDARD = Lexicon.builtin()


def read_definitions(_name):
    return f"{FORMAT_LINE}\n{Entry('hit', 'verb', 1, False, 'deal a <blow> to').line()}\n".encode()


def request(fields, mode="solve", **more):
    return Request("find", mode, fields, builtin_facts(), read_definitions, **more)


def text_of(element):
    return "".join(element.itertext())


def words_in(element):
    return [button.get("data-word") for button in element.iterfind(".//button[@data-word]")]


def phrases_in(reply):
    return [text_of(item).strip() for item in reply.html.iterfind(".//ul[@class='phrases']/li")]


def card_for(word, fields=None, mode="solve"):
    return word_card.card(request(fields or {}, mode, inputs={"value": word})).dialog


@pytest.mark.parametrize("sort", SORTS)
def test_the_pages_hold_every_word_once_in_order(sort):
    fields = {"letters": "manlie?", "min-length": "5", "sort": sort}
    expected = [row.word for row in find_words(STANDARD, letters="manlie?", min_length=5, sort=sort)]
    pages = [words_in(finder.solve(request(fields | {"page": str(page)})).html) for page in range(1, 9)]
    assert len(pages[0]) < len(expected)
    assert [word for page in dict.fromkeys(map(tuple, pages)) for word in page] == expected
    assert finder.solve(request(fields, action="copy")).copy.split() == expected


def test_blanks_are_marked_for_the_eye_and_the_ear_and_score_nothing():
    entry = finder.solve(request({"letters": "qui?", "pattern": "*z*"})).html.find(
        ".//*[@data-word='quiz']/.."
    )
    assert (entry.find(".//mark"), entry.find("sub").text) == (None, "22")
    entry = finder.solve(request({"letters": "qui?"})).html.find(".//*[@data-word='quiz']/..")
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
    buttons = finder.solve(request({})).html.findall(".//ul[@class='finder-examples']/li/button")
    assert len(buttons) >= 8
    for button in buttons:
        fields = {"letters": "zz", "value": "1", "length": "30"} | json.loads(button.get("data-set"))
        assert words_in(finder.solve(request({name: value for name, value in fields.items() if value})).html)


def final_reply(fields):
    *_, last = anagram.solve(request(fields))
    return last


def test_anagram_pages_follow_on_and_a_page_too_far_is_the_last():
    expected = list(anagrams("dormitory", STANDARD))
    pages = [phrases_in(final_reply({"phrase": "dormitory", "page": str(page)})) for page in range(1, 7)]
    assert [phrase for page in dict.fromkeys(map(tuple, pages)) for phrase in page] == expected
    assert pages[-1] == pages[-2]


def test_a_search_that_was_cut_short_says_so_and_only_then(monkeypatch):
    count = len(list(anagrams("dormitory", STANDARD)))
    assert final_reply({"phrase": "dormitory", "limit": str(count)}).say == f"{count} anagrams in all"
    cut = final_reply({"phrase": "dormitory", "limit": "7"})
    assert "cut short" in cut.say
    assert len(phrases_in(cut)) == 7
    assert "Find up to 70" in text_of(cut.html)

    monkeypatch.setattr(anagram, "_PAUSE_SECONDS", 0)
    monkeypatch.setattr(anagram, "PATIENCE_SECONDS", -1)
    assert "cut short" in final_reply({"phrase": "dormitory"}).say


def test_the_view_hands_back_control_while_it_finds_nothing(monkeypatch):
    monkeypatch.setattr(anagram, "_PAUSE_SECONDS", 0)
    replies = list(islice(anagram.solve(request({"phrase": "qzxjkvwy" * 7})), 5))
    assert len(replies) == 5
    assert "so far" in text_of(replies[0].html)


def test_a_card_has_the_meaning_base_worth_anagrams_and_hooks():
    card = card_for("hits")
    assert "of hit" in text_of(card)
    assert "deal a <blow> to" in text_of(card)
    assert "An everyday word · Alphabet value 56 · Scrabble score 7" in text_of(card)
    anagrams, front, _ = map(words_in, card.iterfind(".//dd"))
    assert "this" in anagrams
    assert "hits" not in anagrams
    assert "chits" in front
    assert {"hare", "harm"} <= set(words_in(card_for("har").findall(".//dd")[2]))


def test_a_card_shows_nothing_offensive_unless_unfiltered():
    assert "shit" not in words_in(card_for("hits")) + words_in(card_for("hit"))
    assert text_of(card_for("shit")) == "HiddenThe word filter hides this word."
    assert "shit" in words_in(card_for("hit", {"unfiltered": "1"}))


def test_a_card_gives_no_answers_away_in_a_game():
    assert words_in(card_for("hits", mode="play")) == ["hit"]
