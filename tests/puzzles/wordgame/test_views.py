"""The Word Game's Solve view and the My words page, without a browser."""

import json

import pytest

from solver.app import my_words as own_words_page
from solver.lexicon.facts import STARTER_FILES, Facts, builtin_facts, read_packaged
from solver.lists import MAX_BYTES
from solver.puzzles.wordgame.views import solve as wordgame
from solver.web.own_words import CHANGES_KEY, LIST_KEY, lexicon_for, note
from solver.web.protocol import Request, Upload


def request(fields=None, facts=None, **more):
    return Request("wordgame", "solve", fields or {}, facts or builtin_facts(), read_packaged, **more)


def text_of(element):
    return "".join(element.itertext())


def words_in(reply):
    return [button.get("data-word") for button in reply.html.iterfind(".//div[@class='words']//button")]


def pressed(fields, button_id):
    """The fields after a button of the answer is pressed."""
    button = wordgame.solve(request(fields)).html.find(f".//*[@id='{button_id}']")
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
    assert "pose" in words_in(wordgame.solve(request({"letters": "deposit", "why": "posed"}, facts)))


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
        return wordgame.solve(request(fields)).html.find(f".//*[@id='rule-{rule}']").get("aria-checked")

    fields = {"letters": "jumpywalk", "rules": rules}
    flipped = pressed(fields, f"rule-{rule}")
    assert state(flipped) != state(fields)
    assert pressed(flipped, f"rule-{rule}") == pressed(flipped, "reset-rules") == fields


def test_a_tile_becomes_the_centre_even_if_the_rule_was_off():
    fields = {"letters": "jailhouse", "rules": "target"}
    assert pressed(fields | {"allow": "no-centre"}, "tile-8") == fields | {"centre": "s"}
    assert pressed({"letters": "deposit", "centre": "d"}, "tile-1") == {"letters": "deposit"}


class Browser:
    """Storage that outlives each request."""

    def __init__(self, saved=None):
        self.saved = saved or {}

    def do(self, action="", uploads=None, **inputs):
        reply = own_words_page.solve(
            request(action=action, inputs=inputs, uploads=uploads or {}, saved=self.saved)
        )
        self.saved = {key: text for key, text in (self.saved | reply.save).items() if text is not None}
        return reply

    def load(self, data, size=None):
        return self.do("load", {"list": Upload("1", "club.txt", size or len(data), lambda: data)})

    def lexicon(self, **fields):
        return lexicon_for(request(fields, saved=self.saved))

    def note(self):
        line = note(request(saved=self.saved))
        return "" if line is None else text_of(line)


def test_a_list_replaces_the_built_in_one_until_it_is_set_aside_or_removed():
    browser = Browser()
    reply = browser.load("POSE;50\r\nZZZZ;20\r\nSHIT;10\r\nPOSE;5\r\n".encode("utf-16"))
    assert "3 words read; 1 line skipped: 1 repeat" in text_of(reply.html)
    assert list(browser.lexicon()) == ["pose", "zzzz"]
    assert "shit" in browser.lexicon(unfiltered="1")
    assert "club.txt (3 words)" in browser.note()
    browser.do("toggle")
    assert ("tide" in browser.lexicon(), browser.note()) == (True, "")
    browser.do("toggle")
    assert "tide" not in browser.lexicon()
    browser.do("remove")
    assert "tide" in browser.lexicon()
    assert LIST_KEY not in browser.saved


def test_a_pasted_list():
    browser = Browser()
    browser.do("load", pasted="cat\ndog\nemu")
    assert list(browser.lexicon()) == ["cat", "dog", "emu"]


def test_adding_banning_and_undoing():
    browser = Browser()
    browser.do("add", add="Zzzz, crème zork ")
    browser.do("ban", ban="tide zork")
    lexicon = browser.lexicon(level="everyday")
    assert [word in lexicon for word in ("zzzz", "creme", "tide", "zork")] == [True, True, False, False]
    assert "2 words added and 2 words banned" in browser.note()
    for word in ("zzzz", "creme", "tide", "zork"):
        browser.do("undo", value=word)
    assert ("tide" in browser.lexicon(), "zzzz" in browser.lexicon(), browser.note()) == (True, False, "")


def test_refusals_change_nothing():
    browser = Browser()
    browser.load(b"cat\ndog\n")
    before = browser.saved
    many = " ".join(a + b + c for a in "abcdefghijklm" for b in "abcdefghijklm" for c in "abcdefghijklm")
    for reply, field, cause in [
        (browser.do("add", add="fine don't"), "add", "“don't” is not a word"),
        (browser.do("ban", ban=" "), "ban", "Type a word to ban"),
        (browser.do("add", add=many), "add", "limit is 2,000"),
        (browser.load(b"123\n456\n"), "list", "no words"),
        (browser.load(b"", size=MAX_BYTES + 1), "list", "limit"),
        (browser.do("load", pasted=""), "pasted", ""),
    ]:
        assert (reply.error.field, reply.html) == (field, None)
        assert cause in str(reply.error)
    assert browser.saved == before


@pytest.mark.parametrize("key", [LIST_KEY, CHANGES_KEY])
@pytest.mark.parametrize("stored", ["{", "[]", '{"version": 2}', '{"version": 1, "added": 3}'])
def test_unreadable_storage_is_announced_and_not_overwritten(key, stored):
    browser = Browser({key: stored})
    assert "could not be read" in browser.note()
    assert "tide" in browser.lexicon()
    assert "damaged" in text_of(browser.do("add", add="zork").html)
    assert browser.saved == {key: stored}
    browser.do("reset")
    assert browser.saved == {}
