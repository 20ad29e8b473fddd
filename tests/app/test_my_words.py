import pytest

from solver.app import my_words
from solver.lists import MAX_BYTES
from solver.web.own_words import OWN_LIST, WORD_EDITS, lexicon_for, note
from solver.web.protocol import Upload
from tests.views import request, searchable, text_of


class Browser:
    """Storage that outlives each request."""

    def __init__(self, saved=None):
        self.saved = saved or {}

    def do(self, action="", uploads=None, **inputs):
        reply = my_words.solve(request(action=action, inputs=inputs, uploads=uploads or {}, saved=self.saved))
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
    assert OWN_LIST.key() not in browser.saved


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


@pytest.mark.parametrize("key", [OWN_LIST.key(), WORD_EDITS.key()])
@pytest.mark.parametrize("stored", ["{", "[]", '{"version": 2}', '{"version": 1, "added": 3}'])
def test_unreadable_storage_is_announced_and_not_overwritten(key, stored):
    browser = Browser({key: stored})
    assert "could not be read" in browser.note()
    assert "tide" in browser.lexicon()
    assert "damaged" in text_of(browser.do("add", add="zork").html)
    assert browser.saved == {key: stored}
    browser.do("reset")
    assert browser.saved == {}


def test_the_guesses_are_shown_and_can_be_overruled_on_a_later_visit():
    browser = Browser()
    html = searchable(browser.load("ant mravenec\nbee včela\ncod treska\nŘím Rome".encode("cp1250")).html)
    assert [box.get("name") for box in html.iter("input") if box.get("type") == "checkbox"] == [
        "first-word-only",
        "capitals-are-names",
    ]
    assert "vèela" in text_of(html)

    def switch(name, value):
        reply = my_words.solve(request({name: value}, saved=browser.saved))
        browser.saved |= reply.save
        assert reply.fields == {name: None}
        return [item.text for item in searchable(reply.html).find(".//ul[@class='words-read']")]

    assert switch("encoding", "cp1250") == ["ant", "mravenec", "bee", "vcela", "cod", "treska"]
    assert switch("first-word-only", "yes") == ["ant", "bee", "cod"]
    assert switch("capitals-are-names", "no") == list(browser.lexicon()) == ["ant", "bee", "cod", "rim"]


def test_replacing_or_removing_a_list_can_be_undone():
    browser = Browser()
    assert browser.load(b"cat\ndog").undo == ""
    assert browser.load(b"emu").undo == "1 word read, in place of club.txt."
    assert browser.do("remove").undo.startswith("Removed.")
