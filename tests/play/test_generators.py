"""New and daily puzzles can be solved as stated, and are fit for a classroom."""

from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Lexicon
from solver.play.challenges import is_common, wanted
from solver.play.classroom import spells_offence
from solver.play.daily import daily_hunt, daily_scrambled, daily_wordgame, streak
from solver.play.dice import Dice
from solver.play.generators import EASY, WORDS_TO_FIND, Difficulty, new_hunt, new_scrambled, new_wordgames
from solver.play.rounds import Round
from solver.play.sources import ALTERNATING, RACKS
from solver.puzzles.wordgame.rules import RULE_SETS
from tests.puzzles.scrambled.test_solve import best_words_by_brute_force

LEXICON = Lexicon.builtin()
FACTS = LEXICON.facts
SEEDS = st.integers(0, 10**6)


def test_every_source_is_a_common_and_harmless_word():
    sources = [*RACKS, *ALTERNATING]
    assert [word for word in sources if word not in LEXICON or not is_common(word, LEXICON)] == []


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("difficulty", Difficulty)
@settings(max_examples=4)
@given(seed=SEEDS)
def test_a_new_word_game_is_won_with_common_words(rules, difficulty, seed):
    challenge = next(new_wordgames(Dice(seed), LEXICON, difficulty, rules=rules))
    words = wanted(challenge, ())
    game = Round()
    for word in words:
        game, _ = game.guessed(word, challenge, 0)
    assert challenge.score(game.found) == challenge.goal > 0
    assert rules == "countdown" or len(words) in WORDS_TO_FIND[difficulty]
    assert not any(map(FACTS.is_offensive, challenge.playable))
    letters = challenge.puzzle.letters
    assert letters in RACKS or not spells_offence(letters, FACTS)


@pytest.mark.parametrize("difficulty", Difficulty)
@settings(max_examples=6)
@given(seed=SEEDS)
def test_a_new_scrambled_has_the_answer_that_brute_force_finds(difficulty, seed):
    puzzle = new_scrambled(Dice(seed), FACTS, difficulty)
    best, words = best_words_by_brute_force(puzzle.target, puzzle.bank, False, "alphabet")
    assert puzzle.value == best
    assert best is not None or difficulty is not EASY
    assert not any(spells_offence(text, FACTS) for text in [puzzle.target, puzzle.bank, *words])


def test_some_hard_scrambled_puzzles_cannot_be_done():
    values = [new_scrambled(Dice(seed), FACTS, Difficulty.HARD).value for seed in range(60)]
    assert 5 <= values.count(None) <= 25


@pytest.mark.parametrize("scale", ["alphabet", "scrabble"])
@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_new_hunt_has_five_common_words(difficulty, scale):
    hunt = new_hunt(Dice(7), LEXICON, difficulty, scale=scale)
    words = wanted(hunt, ())[:5]
    assert [hunt.judge(word, []).accepted for word in words] == [True] * hunt.goal == [True] * 5


def test_a_date_gives_the_same_puzzles_everywhere():
    day = date(2027, 1, 1)
    scrambled = daily_scrambled(day, FACTS)
    assert daily_wordgame(day, LEXICON).puzzle.letters == "village"
    assert (scrambled.target, scrambled.bank) == ("r--o----", "vtsnfeea")
    assert daily_hunt(day, LEXICON).value == 90


def test_a_month_of_daily_word_games_has_no_repeat():
    days = [date(2027, 1, 1) + timedelta(offset) for offset in range(31)]
    assert len({daily_wordgame(day, LEXICON).puzzle.letters for day in days}) == 31


@pytest.mark.parametrize(("today", "length"), [(1, 2), (2, 2), (3, 0)])
def test_a_streak_crosses_a_new_year_and_ends_with_a_missed_day(today, length):
    assert streak({"2026-12-29", "2026-12-31", "2027-01-01"}, date(2027, 1, today)) == length
