"""New and daily Word Games can be solved as stated, and are fit for a classroom."""

from datetime import date, timedelta
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.play.challenge import is_bonus, is_common, wanted
from solver.play.classroom import spells_offence
from solver.play.difficulty import Difficulty
from solver.play.rounds import Round
from solver.play.seeded_random import SeededRandom
from solver.puzzles.wordgame.deal import WORDS_TO_FIND, daily_bee, daily_wordgame, new_wordgames
from solver.puzzles.wordgame.rules import RULE_SETS
from solver.puzzles.wordgame.sources import RACKS
from tests.play.helpers import LEXICON

FACTS = LEXICON.facts
SEEDS = st.integers(0, 10**6)


def test_every_source_is_a_common_and_harmless_word():
    assert [word for word in RACKS if word not in LEXICON or not is_common(word, LEXICON)] == []


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("difficulty", Difficulty)
@settings(max_examples=4)
@given(seed=SEEDS)
def test_a_new_word_game_is_won_with_common_words(rules, difficulty, seed):
    challenge = next(new_wordgames(SeededRandom(seed), LEXICON, difficulty, rules=rules))
    words = wanted(challenge, ())
    game = Round()
    for word in words:
        game, _ = game.guessed(word, challenge, 0)
    assert challenge.score(game.found) == challenge.goal > 0
    assert rules == "countdown" or len(words) in WORDS_TO_FIND[difficulty]
    assert not any(map(FACTS.is_offensive, challenge.playable))
    letters = challenge.puzzle.letters
    assert letters in RACKS or not spells_offence(letters, FACTS)


def test_a_date_gives_the_same_puzzle_everywhere():
    day = date(2027, 1, 1)
    assert daily_wordgame(day, LEXICON).puzzle.letters == "volatile"
    assert "".join(sorted(daily_bee(day, LEXICON).puzzle.letters)) == "acilprt"


@pytest.mark.parametrize("daily", [daily_wordgame, daily_bee])
def test_two_years_of_dailies_have_no_repeat_and_each_is_a_fair_game(daily):
    days = [date(2027, 1, 1) + timedelta(offset) for offset in range(731)]
    games = [daily(day, LEXICON) for day in days]
    assert len({"".join(sorted(game.puzzle.letters)) for game in games}) == len(days)
    unfair = [game.puzzle.letters for game in games if len(wanted(game, ())) not in range(8, 100)]
    assert unfair == []
    for game in games:
        assert any(game.is_pangram(word) and not is_bonus(word, game) for word in game.playable)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_countdown_rack_has_three_vowels_and_four_consonants(difficulty):
    for game in islice(new_wordgames(SeededRandom(1), LEXICON, difficulty, rules="countdown"), 25):
        vowels = sum(letter in "aeiou" for letter in game.puzzle.letters)
        assert vowels >= 3
        assert 9 - vowels >= 4
