import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import InputError
from solver.letters import SCRABBLE_VALUES, word_value
from solver.lexicon import Lexicon
from solver.puzzles.finder.simple import as_regex, simple_find
from solver.puzzles.finder.solve import FoundWord, find_words
from tests.lexicon.test_lexicon import LETTERS, pattern_parts, racks

EVERY_SHORT_WORD = [""]
for _ in range(4):
    EVERY_SHORT_WORD = sorted({word + letter for word in EVERY_SHORT_WORD for letter in ["", *LETTERS]})
EVERY_SHORT_WORD.remove("")
LEXICON = Lexicon.from_words(EVERY_SHORT_WORD)
few_letters = st.text(LETTERS, max_size=2)


def words(found):
    return [row.word for row in found]


@settings(max_examples=300)
@given(racks, pattern_parts, few_letters, few_letters, st.integers(1, 2), st.integers(2, 5), st.booleans())
def test_any_mix_of_conditions_agrees_with_brute_force(rack, parts, include, exclude, least, most, exact):
    fixed = "".join(part for part in parts if part.isalpha())
    exact = exact and bool(rack)
    expected = [
        word
        for word in simple_find(
            EVERY_SHORT_WORD, rack=rack, pattern="".join(parts), include=include, exclude=exclude
        )
        if least <= len(word) <= most and (not exact or len(word) == len(rack + fixed))
    ]
    conditions = {
        "include": include,
        "exclude": exclude,
        "min_length": least,
        "max_length": most,
        "exact": exact,
    }
    assert (
        words(find_words(LEXICON, letters=rack, pattern="".join(parts), sort="alpha", **conditions))
        == expected
    )


@given(racks.filter(bool), pattern_parts)
def test_blanks_are_as_few_as_can_be_and_never_a_fixed_letter(rack, parts):
    fixed = "".join(part for part in parts if part.isalpha())
    # A capital marks a blank: a wildcard may match it, but a fixed letter may not.
    shape = "".join(part if part.isalpha() else f"(?i:{as_regex(part)})" for part in parts) or ".*"
    for row in find_words(LEXICON, letters=rack, pattern="".join(parts)):
        marked = "".join(
            letter.upper() if place in row.blanks else letter for place, letter in enumerate(row.word)
        )
        real = "".join(filter(str.islower, marked))
        assert re.fullmatch(shape, marked)
        assert Counter(real) == Counter(row.word) & Counter(rack + fixed)
        assert (row.value, row.score) == (word_value(row.word), word_value(real, SCRABBLE_VALUES))


@given(st.integers(1, 104))
def test_an_exact_value(value):
    expected = [word for word in EVERY_SHORT_WORD if word_value(word) == value]
    assert words(find_words(LEXICON, value=value, sort="alpha")) == expected


def test_dollar_words():
    assert {"attitude", "excellent", "wizards"} <= set(words(find_words(Lexicon.builtin(), value=100)))


def test_a_blank_does_not_take_the_place_of_a_letter_on_the_board():
    found = find_words(Lexicon.from_words(["pep"]), letters="e?", pattern="*p")
    assert found == [FoundWord("pep", blanks=(0,), value=37, score=4)]


@pytest.mark.parametrize(
    ("sort", "expected"),
    [
        ("length", "adze daze zed ad"),
        ("alpha", "ad adze daze zed"),
        ("value", "adze daze zed ad"),
        ("scrabble", "adze daze ad zed"),  # the z is a blank
    ],
)
def test_orders(sort, expected):
    lexicon = Lexicon.from_words(["zed", "daze", "ad", "adze"])
    assert words(find_words(lexicon, letters="ade?", sort=sort)) == expected.split()


def test_common_words_first_even_in_ones_own_list():
    lexicon = Lexicon.from_words(["aaeilmnr", "marline", "mineral"])
    assert words(find_words(lexicon, pattern="*", sort="common")) == ["mineral", "marline", "aaeilmnr"]


@pytest.mark.parametrize(
    ("conditions", "field", "cause"),
    [
        ({}, "letters", "Give some letters"),
        ({"pattern": "a*", "exact": True}, "letters", "need some letters"),
        ({"include": "a1"}, "include", "character 2 of the letters to include"),
        ({"exclude": "?"}, "exclude", "character 1"),
        ({"min_length": 5, "max_length": 4}, "min-length", "5, is more than"),
        ({"max_length": 0}, "max-length", "1 or more"),
        ({"value": -3}, "value", "1 or more"),
        ({"letters": "a", "sort": "best"}, "sort", "Choose length"),
    ],
)
def test_bad_conditions_name_the_cause(conditions, field, cause):
    with pytest.raises(InputError, match=cause) as caught:
        find_words(LEXICON, **conditions)
    assert caught.value.field == field


def test_a_play_through_a_pattern_places_a_tile():
    lexicon = Lexicon.from_words(["hello", "hellos"])
    assert words(find_words(lexicon, letters="abc", pattern="*hello*")) == []
    assert words(find_words(lexicon, letters="abs", pattern="*hello*")) == ["hellos"]
    assert words(find_words(lexicon, pattern="*hello*")) == ["hellos", "hello"]
