"""New and daily Scrambled Scrabble can be solved as stated, and is fit for a classroom."""

from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.play.challenge import is_common
from solver.play.classroom import spells_offence
from solver.play.difficulty import EASY, Difficulty
from solver.play.seeded_random import SeededRandom
from solver.puzzles.scrambled.deal import daily_scrambled, new_scrambled
from solver.puzzles.scrambled.sources import ALTERNATING
from tests.play.helpers import LEXICON
from tests.puzzles.scrambled.test_solve import best_words_by_brute_force

FACTS = LEXICON.facts
SEEDS = st.integers(0, 10**6)


def test_every_source_is_a_common_and_harmless_word():
    assert [word for word in ALTERNATING if word not in LEXICON or not is_common(word, LEXICON)] == []


@pytest.mark.parametrize("difficulty", Difficulty)
@settings(max_examples=6)
@given(seed=SEEDS)
def test_a_new_scrambled_has_the_answer_that_brute_force_finds(difficulty, seed):
    puzzle = new_scrambled(SeededRandom(seed), FACTS, difficulty)
    best, words = best_words_by_brute_force(puzzle.target, puzzle.bank, False, "alphabet")
    assert puzzle.value == best
    assert best is not None or difficulty is not EASY
    assert not any(spells_offence(text, FACTS) for text in [puzzle.target, puzzle.bank, *words])


def test_some_hard_scrambled_puzzles_cannot_be_done():
    values = [new_scrambled(SeededRandom(seed), FACTS, Difficulty.HARD).value for seed in range(60)]
    assert 5 <= values.count(None) <= 25


def test_a_date_gives_the_same_puzzle_everywhere():
    scrambled = daily_scrambled(date(2027, 1, 1), FACTS)
    assert (scrambled.target, scrambled.bank) == ("-v----at-", "rpojfeeaa")


def test_two_years_of_dailies_have_no_repeat():
    puzzles = [daily_scrambled(date(2027, 1, 1) + timedelta(offset), FACTS) for offset in range(731)]
    assert len({(puzzle.target, puzzle.bank) for puzzle in puzzles}) == 731
