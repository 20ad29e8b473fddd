"""Scrambled Scrabble, as the page plays it."""

import pytest

from tests.play.helpers import dialog_of
from tests.tab import Tab


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        (["place z", "place y", "check"], "That is the best!"),
        (["place z", "place b", "check", "finish"], "23 short of the best."),
        (["claim"], "It can be done."),
        (["place z", "check"], "Fill every slot first."),
        (["place z", "place z"], "The bank has no other Z."),
    ],
)
def test_scrambled_compares_with_the_best(moves, ending):
    tab = Tab("#/scrambled/play?target=a-eci-&bank=zyhdcb")
    for move in moves:
        action, _, value = move.partition(" ")
        tab.act(action, value=value)
    assert ending in tab.text


def test_neither_a_claim_nor_a_lesser_word_ends_the_game_unasked():
    tab = Tab("#/scrambled/play?target=a-eci-&bank=zyhdcb")
    assert "This ends the game" in dialog_of(tab.act("ask-claim"))
    assert "another is worth more" in dialog_of(
        tab.act("place", value="z").act("place", value="b").act("check")
    )
    assert "That is the best!" in tab.act("undo").act("place", value="y").act("check").text
    assert "Solved, after 1 other word" in tab.act("copy-result").reply["copy"]


def test_the_best_word_is_not_shown_if_the_filter_hides_it():
    text = Tab("#/scrambled/play?target=ra--&bank=pedcba").act("claim").text
    assert "The best: 40" in text
    assert "R A P E" not in text
