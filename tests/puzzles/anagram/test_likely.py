"""Anagrams, likeliest first."""

from itertools import chain, islice, pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Lexicon, anagrams
from solver.puzzles.anagram import likely
from solver.puzzles.anagram.beam import Beam
from solver.puzzles.anagram.costs import EDGE, Costs
from solver.puzzles.anagram.counts import packaged_counts
from solver.puzzles.anagram.simple import simple_anagrams
from solver.puzzles.anagram.solve import read_query
from tests.puzzles.anagram.test_solve import LONG_PHRASE, as_sets

STANDARD = Lexicon.builtin()
phrases = st.text("aest", min_size=1, max_size=9)
word_lists = st.lists(st.text("aest", min_size=1, max_size=4), min_size=10, max_size=40, unique=True)


@pytest.fixture(scope="module")
def counts():
    return packaged_counts()


@pytest.fixture(scope="module")
def likeliest(counts):
    def search(phrase, lexicon=STANDARD, **options):
        query = read_query(
            phrase, **{"max_words": None, "min_length": 1, "include": "", "exclude": ""} | options
        )
        return chain.from_iterable(likely.likely_batches(query, lexicon, counts))

    return search


@given(phrases, word_lists, st.integers(1, 9), st.randoms())
def test_a_whole_beam_gives_every_set_cheapest_first(phrase, words, max_words, random):
    costs = {word: random.randint(1, 9) for word in Lexicon.from_words(words).makeable(phrase)}
    beam = Beam(phrase, costs, max_words)
    list(beam.explore(10_000))
    found = list(beam.cheapest_first())
    totals = [sum(map(costs.get, each)) for each in found]
    assert beam.is_exhaustive
    assert totals == sorted(totals)
    assert as_sets(map(" ".join, found)) == sorted(simple_anagrams(phrase, sorted(words), max_words))


@settings(max_examples=150)
@given(phrases, word_lists, st.none() | st.integers(1, 4), st.booleans())
def test_each_set_comes_once_however_narrow_the_first_beams(likeliest, phrase, words, max_words, narrow):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("_FIRST_WIDTH", "_FIRST_WORDS", "_FIRST_PHRASES", "_TOO_FEW") if narrow else ():
            patch.setattr(likely, name, 2)
        found = as_sets(likeliest(phrase, Lexicon.from_words(words), max_words=max_words))
    expected = simple_anagrams(phrase, sorted(words), max_words or len(phrase))
    assert found == sorted(each for each in expected if each != (phrase,))


@given(
    st.lists(
        st.sampled_from(["the", "a", "of", "bad", "credit", "room", "no", "more", "stars"]),
        min_size=1,
        max_size=5,
    )
)
def test_no_other_order_costs_less(counts, words):
    costs = Costs(counts, STANDARD, [])

    def joins(order):
        return sum(costs.of_join(*pair) for pair in pairwise([EDGE, *order, EDGE]))

    _, best = costs.best_order(words)
    assert sorted(best) == sorted(words)
    assert joins(best) == pytest.approx(min(map(joins, permutations(words))))


@pytest.mark.parametrize(
    ("phrase", "first"), [("debit card", "bad credit"), ("Dormitory", "dirty room"), ("The eyes", "they see")]
)
def test_the_well_known_anagram_leads(likeliest, phrase, first):
    assert next(likeliest(phrase)) == first


@pytest.mark.parametrize("noun", ["nomad", "grace", "hour", "oral", "igloo", "unit", "hundred"])
def test_an_article_must_suit_the_next_word(counts, noun):
    right, wrong = ("an", "a") if noun in ("hour", "oral", "igloo") else ("a", "an")
    costs = Costs(counts, STANDARD, [])
    assert costs.of_join(right, noun) + 2 < costs.of_join(wrong, noun)


@pytest.mark.parametrize("typed", ["debit card", "Card, DEBIT!", "debit-card"])
def test_only_the_phrase_itself_is_left_out(likeliest, typed):
    expected = [each for each in as_sets(anagrams(typed, STANDARD)) if each != ("card", "debit")]
    assert as_sets(likeliest(typed)) == expected


def test_a_kept_word_takes_its_best_place_and_need_not_be_known(likeliest):
    assert next(likeliest("debit card", include="credit")) == "bad credit"
    assert as_sets(likeliest("Tom Riddle", include="mot reddil")) == [("mot", "reddil")]


def test_the_longest_phrase_has_anagrams(likeliest):
    for phrase in islice(likeliest(LONG_PHRASE), 3):
        assert sorted(phrase.replace(" ", "")) == sorted(LONG_PHRASE.lower().replace(" ", ""))


def test_a_mild_word_is_in_no_phrase_of_either_order_unless_unfiltered(likeliest):
    for search in anagrams, likeliest:
        assert "moron" not in " ".join(search("a norm o", STANDARD)).split()
        assert "moron" in " ".join(search("a norm o", Lexicon.builtin(unfiltered=True))).split()


def test_the_command_keeps_its_order_unless_asked(run):
    assert run("anagram", "debit card", "--sort", "likely", "--limit", 1).out == "bad credit\n"
    assert run("anagram", "debit card", "--limit", 5).out.splitlines() == list(
        islice(anagrams("debit card", STANDARD), 5)
    )
