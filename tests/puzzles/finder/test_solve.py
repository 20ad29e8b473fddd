import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import InputError
from solver.letters import SCALES, SCRABBLE_VALUES, word_value
from solver.lexicon import Lexicon
from solver.puzzles.finder.solve import FoundWord, find_words
from solver.puzzles.scrambled.real_words import best_real_words
from tests.lexicon.test_lexicon import LETTERS, pattern_parts, rack_makes, racks, regex_of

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
        for word in EVERY_SHORT_WORD
        if least <= len(word) <= most
        and (not parts or re.fullmatch(regex_of(parts), word))
        and not set(word) & set(exclude)
        and Counter(include) <= Counter(word)
        and (not rack or rack_makes(rack + fixed, word))
        and (not exact or len(word) == len(rack + fixed))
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
    shape = "".join(part if part.isalpha() else f"(?i:{regex_of([part])})" for part in parts) or ".*"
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


@given(
    st.text(LETTERS + "------", min_size=1, max_size=4),
    st.text(LETTERS, max_size=8),
    st.booleans(),
    st.booleans(),
    st.sampled_from(sorted(SCALES)),
)
def test_real_words_for_scrambled_scrabble_agree_with_brute_force(target, bank, alternate, y_vowel, scale):
    vowels = "aey" if y_vowel else "ae"
    expected = sorted(
        (-word_value(word, SCALES[scale]), word)
        for word in EVERY_SHORT_WORD
        if re.fullmatch(target.replace("-", "."), word)
        and rack_makes(
            bank, "".join(letter for letter, slot in zip(word, target, strict=True) if slot == "-")
        )
        and not (alternate and re.search(f"[{vowels}]{{2}}|[^{vowels}]{{2}}", word))
    )
    rows = best_real_words(target, bank, LEXICON, alternate=alternate, y_vowel=y_vowel, scale=scale)
    assert [(-row.value, row.word) for row in rows] == expected


def test_the_longest_scrambled_target_has_no_real_word():
    assert best_real_words("-" * 1024, "ab" * 512, LEXICON) == []
