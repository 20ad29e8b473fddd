import re

from hypothesis import given
from hypothesis import strategies as st

from solver.letters import SCALES, word_value
from solver.puzzles.finder.simple import rack_makes
from solver.puzzles.scrambled.real_words import best_real_words
from tests.puzzles.finder.test_solve import EVERY_SHORT_WORD, LETTERS, LEXICON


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
