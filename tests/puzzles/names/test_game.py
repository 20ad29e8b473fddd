"""The word hunt."""

from collections import Counter
from datetime import date, timedelta

import pytest

from solver import Lexicon
from solver.letters import word_value
from solver.play.challenge import wanted
from solver.play.difficulty import Difficulty
from solver.play.seeded_random import SeededRandom
from solver.puzzles.names.game import HUNT_GOAL, ValueHunt, daily_hunt, new_hunt
from tests.play.helpers import LEXICON, played


def test_a_hunt_takes_the_words_of_its_value_and_values_the_rest():
    hunt = ValueHunt(100, LEXICON)
    assert hunt.playable == {word for word in LEXICON if sum(ord(letter) - 96 for letter in word) == 100}
    assert played(hunt, ["Wizards", "wizard", "wizards", "zzzv", "attitude"]).found == ("wizards", "attitude")
    assert hunt.judge("zzzv", []).reason == "zzzv is worth 100, but is not in the word list"
    assert hunt.judge("attitudes", []).reason == "attitudes is worth 119: 19 too many"


@pytest.mark.parametrize("scale", ["alphabet", "scrabble"])
@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_new_hunt_has_five_common_words(difficulty, scale):
    hunt = new_hunt(SeededRandom(7), LEXICON, difficulty, scale=scale)
    words = wanted(hunt, ())[:5]
    assert [hunt.judge(word, []).accepted for word in words] == [True] * hunt.goal == [True] * 5


def test_a_date_gives_the_same_hunt_everywhere():
    assert daily_hunt(date(2027, 1, 1)) == (98, "r")


def test_two_years_of_daily_hunts_have_no_repeat_and_each_has_words_to_spare():
    hunts = {daily_hunt(date(2027, 1, 1) + timedelta(offset)) for offset in range(731)}
    assert len(hunts) == 731
    counts = Counter(
        (word_value(word), letter) for word in Lexicon.builtin("everyday") for letter in set(word)
    )
    assert min(counts[hunt] for hunt in hunts) >= 3 * HUNT_GOAL


def test_a_hunt_with_a_letter_needs_it_and_takes_any_word_that_we_know():
    hunt = ValueHunt(100, LEXICON, letter="z")
    assert hunt.judge("attitude", []).reason == "attitude is worth 100, but has no Z"
    rare = ValueHunt(100, Lexicon.builtin("full"), letter="z").playable - hunt.playable
    assert {hunt.judge(word, []).accepted for word in ["wizards", *rare]} == {True}
    assert rare
