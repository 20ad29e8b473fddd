"""The Word Game's Solve view, without a browser."""

import json

import pytest

from solver.lexicon.facts import STARTER_FILES, Facts, read_packaged
from solver.puzzles.wordgame.views import solve as wordgame
from tests.views import request, searchable, text_of


def words_in(reply):
    return [
        button.get("data-word")
        for button in searchable(reply.html).iterfind(".//div[@class='words']//button")
    ]


def pressed(fields, button_id):
    """The fields after a button of the answer is pressed."""
    button = searchable(wordgame.solve(request(fields)).html).find(f".//*[@id='{button_id}']")
    return {name: value for name, value in (fields | json.loads(button.get("data-set"))).items() if value}


def test_the_count_then_the_words_longest_first():
    reply = wordgame.solve(request({"letters": "deposit"}))
    words = words_in(reply)
    assert reply.say.strip() == f"{len(words)} words"
    assert words == sorted(words, key=lambda word: (-len(word), word))
    assert "poseor posed" in text_of(reply.html)
    assert "tops reaches four letters only by adding s" in text_of(reply.html)
    assert wordgame.solve(request({"letters": "deposit"}, action="copy")).copy.split() == sorted(words)


def test_a_first_answer_needs_no_further_download():
    facts = Facts(lambda name: read_packaged(name) if name in STARTER_FILES else pytest.fail(name))
    assert "pose" in words_in(wordgame.solve(request({"letters": "deposit", "why": "posed"}, facts=facts)))


def test_pages_hold_every_word_once():
    fields = {"letters": "uncopyrightable", "level": "everyday"}
    everything = wordgame.solve(request(fields, action="copy")).copy.split()
    pages = [
        words_in(wordgame.solve(request(fields | {"page": str(n + 1)})))
        for n in range(-(-len(everything) // 400))
    ]
    assert len(pages) > 1
    assert sorted(word for page in pages for word in page) == everything


def test_a_slip_in_the_word_to_check_keeps_the_answer():
    reply = wordgame.solve(request({"letters": "deposit", "why": "p0se"}))
    assert reply.error.field == "why"
    assert "pose" in words_in(reply)


def test_a_centre_left_over_from_other_letters_is_set_aside_aloud():
    reply = wordgame.solve(request({"letters": "deposit", "centre": "z"}))
    assert "Z is not among these letters" in text_of(reply.html)
    assert "pose" in words_in(reply)


@pytest.mark.parametrize("rules", ["classic", "syndicated", "target", "countdown", "plain"])
@pytest.mark.parametrize("rule", ["repeats", "no-centre", "proper-nouns", "slang", "verb-forms", "s-endings"])
def test_a_switch_flips_and_flips_back(rules, rule):
    def state(fields):
        return (
            searchable(wordgame.solve(request(fields)).html)
            .find(f".//*[@id='rule-{rule}']")
            .get("aria-checked")
        )

    fields = {"letters": "jumpywalk", "rules": rules}
    flipped = pressed(fields, f"rule-{rule}")
    assert state(flipped) != state(fields)
    assert pressed(flipped, f"rule-{rule}") == pressed(flipped, "reset-rules") == fields


def test_a_tile_becomes_the_centre_even_if_the_rule_was_off():
    fields = {"letters": "jailhouse", "rules": "target"}
    assert pressed(fields | {"allow": "no-centre"}, "tile-8") == fields | {"centre": "s"}
    assert pressed({"letters": "deposit", "centre": "d"}, "tile-1") == {"letters": "deposit"}


@pytest.mark.parametrize("place", range(1, 10))
def test_of_two_tiles_with_one_letter_the_one_picked_lights(place):
    fields = pressed({"letters": "assassins", "rules": "target"}, f"tile-{place}")
    lit = searchable(wordgame.solve(request(fields)).html).findall(".//button[@aria-pressed='true']")
    assert [button.get("id") for button in lit] == [f"tile-{place}"]


@pytest.mark.parametrize(
    ("word", "start", "is_red"),
    [("pose", "Yes: ", False), ("posed", "Yes, in place of pose: ", False), ("tops", "No: ", True)],
)
def test_a_check_says_whether_a_player_may_write_the_word(word, start, is_red):
    banner = searchable(wordgame.solve(request({"letters": "deposit", "why": word})).html)[0]
    assert text_of(banner).startswith(start)
    assert ("problem" in banner.get("class")) == is_red
    assert ("a verb counts once" in text_of(banner)) == (word == "posed")


def test_countdown_says_what_all_nine_letters_score():
    assert "scores 18" in wordgame.solve(request({"letters": "education", "rules": "countdown"})).say


def test_mild_words_are_listed():
    assert "moron" in words_in(wordgame.solve(request({"letters": "moron"})))
