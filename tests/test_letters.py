import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import InputError
from solver.letters import ALPHABET, SCRABBLE_VALUES, letters_of, read_letters, word_value


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        ("Manlier ", "manlier"),
        ("crème", "creme"),
        (unicodedata.normalize("NFD", "crème"), "creme"),
        ("ßøłæÉ ẞØŁÆ", "ssolaeessolae"),
        ("\ufeffa\u200bb\u00a0c", "abc"),
        ("ＡＢＣ", "abc"),
        ("İı", "ii"),
        ("a, b, c", "abc"),
    ],
)
def test_typed_text_is_folded(typed, letters):
    assert read_letters(typed, "letters") == letters_of(typed) == letters


@pytest.mark.parametrize(("typed", "shown"), [("ab3", "“3”"), ("ab李", "“李”"), ("ab\0", "U+0000")])
def test_anything_else_is_refused_with_its_place(typed, shown):
    with pytest.raises(InputError) as refusal:
        read_letters(typed, "bank")
    assert f"{shown} (character 3 of the bank)" in str(refusal.value)
    assert refusal.value.field == "bank"


def test_the_limit_counts_letters_not_spaces():
    assert read_letters("a b c ", "rack", limit=3) == "abc"
    with pytest.raises(InputError, match="limit for the rack is 3"):
        read_letters("abcd", "rack", limit=3)


@given(st.text())
def test_any_text_folds_to_the_alphabet(text):
    assert set(letters_of(text)) <= set(ALPHABET)


def test_scrabble_values():
    assert sorted(SCRABBLE_VALUES) == list(ALPHABET)
    assert word_value(ALPHABET, SCRABBLE_VALUES) == 87
    assert word_value("quiz", SCRABBLE_VALUES) == 22
