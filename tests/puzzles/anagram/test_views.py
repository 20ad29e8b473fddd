from itertools import islice

from solver.lexicon import Lexicon
from solver.puzzles.anagram.solve import anagrams
from solver.puzzles.anagram.views import solve as anagram
from tests.views import request, text_of

STANDARD = Lexicon.builtin()


def phrases_in(reply):
    return [text_of(item).strip() for item in reply.html.iterfind(".//ul[@class='phrases']/li")]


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
