from solver.app import word_card
from solver.lexicon.definitions import Entry
from solver.lexicon.facts import FORMAT_LINE
from tests.views import request, searchable, text_of, words_in


def read_definitions(_name):
    return f"{FORMAT_LINE}\n{Entry('hit', 'verb', 1, False, 'deal a <blow> to').line()}\n".encode()


def card_for(word, fields=None, mode="solve"):
    return searchable(
        word_card.card(request(fields, mode=mode, read=read_definitions, inputs={"value": word})).dialog
    )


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
