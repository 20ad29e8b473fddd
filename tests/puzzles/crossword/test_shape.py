from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import InputError
from solver.puzzles.crossword.shape import read_shape


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("I?E ?R?A?", "i?e ?r?a?"),
        ("i.e-_r_a_", "i?e ?r?a?"),
        ("  i?e ,  ?r?a? ", "i?e ?r?a?"),
        ("i?e/?r?a?", "i?e ?r?a?"),
        ("i?e–?r?a?", "i?e ?r?a?"),
        ("i?e?r?a? (3,5)", "i?e ?r?a?"),
        ("i?e?r?a?(3-5)", "i?e ?r?a?"),
        ("i?e?r?a? 3, 5", "i?e ?r?a?"),
        ("i?e ?r?a? (3,5)", "i?e ?r?a?"),
        ("i*m (3,5)", "i?? ????m"),
        ("3,5", "??? ?????"),
        ("3 5", "??? ?????"),
        ("3.5", "??? ?????"),
        ("4 letters", "????"),
        ("c?o?s (5 letters)", "c?o?s"),
        ("(1-3)", "? ???"),
        ("4", "????"),
        ("c?o?s 5", "c?o?s"),
        ("c3s", "c???s"),
        ("ice 5", "ice ?????"),
        ("3 cream", "??? cream"),
        ("3,c????", "??? c????"),
        ("x-ray", "x ray"),
        ("?-ray", "? ray"),
        ("c-o-s", "c?o?s"),
        ("--oss", "??oss"),
        ("i-e -r-a-", "i?e ?r?a?"),
        ("c _ o _ s", "c?o?s"),
        ("c…s", "c???s"),
        ("o’clock", "oclock"),
        ("café", "cafe"),
        ("[a-c]at *", "[abc]at *"),
    ],
)
def test_a_pattern_is_read_however_it_is_typed(typed, read):
    assert str(read_shape(typed)) == read
    assert read_shape(read) == read_shape(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("i?e?r?a (3,5)", "7 letters, but its lengths add up to 8"),
        ("c?o?s (6)", "5 letters, but its lengths add up to 6"),
        ("*a* (3,5)", "only one *"),
        ("3,0", "0 letters"),
        ("9" * 100, "Too long"),
        ("40,40", "Too long"),
        ("a" * 5000, "Too long"),
        ("c(at", "Round brackets"),
        ("ice cr%am", "character 7"),
        ("[ab", "has no “]”"),
    ],
)
def test_a_bad_pattern_says_why(typed, cause):
    with pytest.raises(InputError) as refusal:
        read_shape(typed)
    assert cause in str(refusal.value)
    assert refusal.value.field == "pattern"


def test_an_empty_pattern_is_no_pattern():
    assert read_shape(" , ") is None


@given(st.text("ab?.*@[^]-, ()03", max_size=12))
def test_anything_typed_is_read_or_refused(typed):
    with suppress(InputError):
        shape = read_shape(typed)
        assert shape is None or (all(shape.words) and shape.phrase_regex())
