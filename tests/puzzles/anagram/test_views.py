import itertools
import json

import pytest

from solver.app.tools import TOOLS
from solver.app.word_card import card
from solver.cache import Cache
from solver.lexicon import Lexicon
from solver.puzzles.anagram.solve import anagrams
from solver.puzzles.anagram.views import solve as anagram
from solver.puzzles.anagram.views.results import Results
from solver.web.protocol import NotHereYetError
from tests.app.test_word_card import read_definitions
from tests.views import request, searchable, text_of

STANDARD = Lexicon.builtin()


def phrases_in(reply):
    return [text_of(item).strip() for item in searchable(reply.html).iterfind(".//ul[@class='phrases']/li")]


def final_reply(fields):
    *_, last = anagram.solve(request(fields, cache=Cache()))
    return last


def slow_clock(monkeypatch, seconds):
    """Make each step of a search seem to take so long."""
    ticks = itertools.count(step=seconds)
    monkeypatch.setattr("solver.puzzles.anagram.views.results.monotonic", lambda: next(ticks))


def test_anagram_pages_follow_on_and_a_page_too_far_is_the_last():
    expected = list(anagrams("dormitory", STANDARD))
    pages = [
        phrases_in(final_reply({"phrase": "dormitory", "sort": "fewest", "page": str(page)}))
        for page in range(1, len(expected) // 40 + 4)
    ]
    assert [phrase for page in dict.fromkeys(map(tuple, pages)) for phrase in page] == expected
    assert pages[-1] == pages[-2]


def test_a_search_that_was_cut_short_says_so_and_only_then(monkeypatch):
    count = len(list(anagrams("dormitory", STANDARD)))
    assert (
        final_reply({"phrase": "dormitory", "sort": "fewest", "limit": str(count)}).say
        == f"{count} anagrams in all"
    )
    cut = final_reply({"phrase": "dormitory", "limit": "7"})
    assert "cut short" in cut.say
    assert len(phrases_in(cut)) == 7
    assert "Find up to 70" in text_of(cut.html)

    slow_clock(monkeypatch, anagram.TIMEOUT_SECONDS)
    assert "cut short" in final_reply({"phrase": "dormitory"}).say


def test_the_view_hands_back_control_while_it_finds_nothing(monkeypatch):
    slow_clock(monkeypatch, 0.5)
    replies = list(itertools.islice(anagram.solve(request({"phrase": "qzxjkvwy" * 7, "sort": "fewest"})), 5))
    assert len(replies) == 5
    assert "so far" in text_of(replies[0].html)


def test_the_page_leads_with_the_likeliest():
    assert phrases_in(final_reply({"phrase": "debit card"}))[0] == "bad credit"


@pytest.mark.parametrize("sort", ["likely", "fewest"])
def test_one_search_serves_every_page_and_copy_takes_them_all(sort, monkeypatch):
    fields, cache = {"phrase": "dormitory", "sort": sort}, Cache()
    list(anagram.solve(request(fields, cache=cache)))
    monkeypatch.setattr(Results, "search", lambda *_: pytest.fail("searched again"))
    copied = anagram.solve(request(fields, action="copy", cache=cache)).copy.splitlines()
    pages = [
        anagram.solve(request(fields | {"page": str(n + 1)}, cache=cache))
        for n in range(-(-len(copied) // 40))
    ]
    assert len(pages) > 1
    assert [phrase for [reply] in pages for phrase in phrases_in(reply)] == copied


def test_a_higher_limit_carries_on_from_the_lower():
    cache = Cache()
    for limit in "50", "5000":
        fields = {"phrase": "astronomer", "limit": limit}
        list(anagram.solve(request(fields, cache=cache)))
    carried_on, afresh = (
        anagram.solve(request(fields, action="copy", cache=each)) for each in (cache, Cache())
    )
    assert carried_on.copy == afresh.copy


def test_a_search_that_stopped_for_a_download_starts_again():
    downloaded = []

    def start():
        yield ["one"]
        if not downloaded:
            raise NotHereYetError("words-full.txt")
        yield ["two"]

    results = Results(start)
    with pytest.raises(NotHereYetError):
        results.search(10, 1)
    downloaded.append(True)
    results.search(10, 1)
    assert (results.phrases, results.is_complete) == (["one", "two"], True)


def choices(word, **fields):
    """What each button on a word's card would set."""
    asked = request(
        {"phrase": "debit card", **fields},
        tool="anagram",
        tools=TOOLS,
        read=read_definitions,
        inputs={"value": word},
    )
    return {
        text_of(each): json.loads(each.get("data-set"))
        for each in searchable(card(asked).dialog).iterfind(".//*[@data-set]")
    }


def test_a_card_keeps_or_drops_its_word_and_undoes_either():
    assert choices("bad", exclude="bid") == {
        "Keep it in": {"include": "bad", "exclude": "bid"},
        "Leave it out": {"include": "", "exclude": "bid bad"},
    }
    assert choices("bad", include="bad it") == {
        "Stop keeping it": {"include": "it", "exclude": ""},
        "Leave it out": {"include": "it", "exclude": "bad"},
    }
    assert choices("bad", exclude="bad")["Allow it again"] == {"include": "", "exclude": ""}


def test_a_card_offers_nothing_that_would_be_refused():
    assert choices("zebra") == choices("bad", include="bid") == {}
    assert "Keep it in" not in choices("bad", **{"include": "credit", "max-words": "1"})
