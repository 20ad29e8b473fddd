"""The Scrambled Scrabble lesson."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import InputError
from solver.puzzles.scrambled import lesson as scrambled
from solver.puzzles.scrambled.solve import CANNOT, solve_scrambled
from tests.explain.lesson_pages import pages, replies
from tests.views import searchable, text_of


@settings(max_examples=150)
@given(
    st.text("--aetz", min_size=1, max_size=24), st.text("aeuybkz", max_size=24), st.booleans(), st.booleans()
)
def test_scrambled_traced_and_untraced_agree(target, bank, y_vowel, scrabble):
    answer = solve_scrambled(target, bank, y_vowel=y_vowel, scale="scrabble" if scrabble else "alphabet")
    assert scrambled.trace_scrambled(answer).result == answer.word
    last = scrambled.scrambled_lesson(answer)[-1]
    assert str(answer) in last.caption
    assert last.scene.word == (answer.word or target)
    assert bool(last.scene.wrong) == (answer.word is None)


@settings(max_examples=25)
@given(st.text("--aetz", min_size=1, max_size=20), st.text("aeuybz", max_size=20))
def test_every_scrambled_step_can_be_drawn_and_no_tile_is_drawn_twice(target, bank):
    for reply in pages("scrambled", target=target, bank=bank, pauses=1):
        ids = [element.get("id") for element in searchable(reply.html).iter() if element.get("id")]
        assert len(ids) == len(set(ids))


def test_scrambled_shows_why_no_swap_helps():
    captions = [slide.caption for slide in scrambled.scrambled_lesson(solve_scrambled("a-eci-", "bhzcyd"))]
    assert "Place 2 needs a consonant, so be greedy and take the best one left: Z (26)." in captions
    assert any("H (8)" in caption and "Y (25)" in caption and "loses 17" in caption for caption in captions)


@pytest.mark.parametrize(("target", "bank", "places"), [("--ap-", "ufdcb", (4,)), ("ma--e", "zutb", (1, 4))])
def test_scrambled_shows_where_it_fails(target, bank, places):
    last = scrambled.scrambled_lesson(solve_scrambled(target, bank))[-1]
    assert (last.scene.verdict, last.scene.wrong) == (CANNOT, places)


def test_the_longest_target_is_capped_and_ends_on_the_answer():
    shown = pages("scrambled", target="-" * 1024, bank="zu" * 512)
    assert len(shown) < 40
    assert any("Capped: 1,016 more gaps" in text_of(reply.html) for reply in shown)
    assert shown[-1].say.endswith(f"the answer is {512 * (26 + 21)}.")


def test_scrambled_does_not_spell_out_an_offensive_word():
    with pytest.raises(InputError, match="The answer is “37”"):
        replies("scrambled", target="-a-i", bank="kp")
    assert pages("scrambled", target="-a-i", bank="kp", unfiltered=1)[-1].say.endswith("37.")
