"""Anagrams with the words' lengths given."""

from itertools import chain, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, Lexicon, anagrams
from solver.puzzles.anagram.counts import packaged_counts
from solver.puzzles.anagram.likely import likely_batches
from solver.puzzles.anagram.simple import simple_anagrams
from solver.puzzles.anagram.solve import read_query
from tests.puzzles.anagram.test_solve import LONG_PHRASE, STANDARD, as_sets
from tests.tab import Tab

COUNTS = packaged_counts()


@given(st.lists(st.text("aest", min_size=1, max_size=3), min_size=8, max_size=25, unique=True), st.data())
def test_both_orders_give_just_the_sets_with_those_lengths(words, data):
    answer = data.draw(st.lists(st.sampled_from(words), min_size=1, max_size=4))
    include = answer[len(answer) - data.draw(st.integers(0, 1)) :]
    letters, lengths, lexicon = "".join(answer), list(map(len, answer)), Lexicon.from_words(words)
    expected = sorted(
        each
        for each in simple_anagrams(letters, sorted(words), len(answer))
        if sorted(map(len, each)) == sorted(lengths) and set(include) <= set(each)
    )
    query = read_query(letters, max_words=None, min_length=1, include=include, exclude="", lengths=lengths)
    fewest = list(anagrams(letters, lexicon, lengths=lengths, include=include))
    likely = list(chain.from_iterable(likely_batches(query, lexicon, COUNTS)))
    assert as_sets(fewest) == expected
    assert as_sets(likely) == [each for each in expected if each != (letters,)]
    assert all(list(map(len, phrase.split())) == lengths for phrase in fewest + likely)


def test_a_long_phrase_soon_has_some():
    lengths = [4, 9, 2, 3, 8, 5, 7, 6, 3, 6]
    for phrase in islice(anagrams(LONG_PHRASE, STANDARD, lengths=lengths), 3):
        assert list(map(len, phrase.split())) == lengths


def test_a_jumble_reads_in_order(run):
    assert run("anagram", "teh ni kpni", "--lengths", "(2-3-4)", "--sort", "likely").out.startswith(
        "in the pink\n"
    )


def test_a_word_can_be_kept_only_while_it_has_a_place():
    tab = Tab("#/anagram/solve?phrase=tea seat&lengths=3,4&include=tea")
    assert "Keep it in" in tab.act("card", value="east").reply["dialog"]
    assert "Keep it in" not in tab.act("card", value="sat").reply["dialog"]


@pytest.mark.parametrize(
    ("options", "field", "cause"),
    [
        ({"lengths": "4,4"}, "lengths", "add up to 8, but the phrase has 9 letters"),
        ({"lengths": "4,five"}, "lengths", "“five”"),
        ({"lengths": [9, 0]}, "lengths", "“0”"),
        ({"lengths": "4,5", "max_words": 1}, "max-words", "2 lengths"),
        ({"lengths": "4,5", "min_length": 5}, "min-length", "is 4"),
        ({"lengths": "4,5", "include": "dry"}, "include", "“dry”"),
    ],
)
def test_lengths_that_cannot_be_met_are_refused(options, field, cause):
    with pytest.raises(InputError) as refusal:
        anagrams("dormitory", STANDARD, **options)
    assert refusal.value.field == field
    assert cause in str(refusal.value)
