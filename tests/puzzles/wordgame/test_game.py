"""The Word Game as a game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Lexicon
from solver.play.challenge import is_bonus, is_common, wanted
from solver.play.stage import Stage
from tests.play.helpers import LEXICON, game_of, played

EVERY_WORD = Lexicon.builtin("full", unfiltered=True)
# Racks that are rich in forms shared between verbs: saw, lay, rose, found, bore, wound.
PUZZLES = [
    ("deposit", "classic"),
    ("lawyerside", "classic"),
    ("foundries", "classic"),
    ("browsed", "classic"),
    ("breakings", "syndicated"),
    ("tranigles", "target"),
    ("eaclnow", "bee"),
    ("gyhdnoeur", "countdown"),
    ("manlier", "plain"),
]


@pytest.mark.parametrize("puzzle", PUZZLES)
@settings(max_examples=8)
@given(random=st.randoms(use_true_random=True))
def test_the_order_of_guesses_never_changes_the_top_score(puzzle, random):
    challenge = game_of(*puzzle, Lexicon.from_words(game_of(*puzzle).playable))  # so no rarer word is left
    game = played(challenge, random.sample(sorted(challenge.playable), len(challenge.playable)))
    assert challenge.score(game.found) == challenge.top > 0
    assert game.stage is Stage.OVER


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_common_words_alone_reach_the_goal(puzzle):
    challenge = game_of(*puzzle)
    words = wanted(challenge, ())
    assert all(is_common(word, LEXICON) for word in words)
    assert challenge.score(played(challenge, words).found) == challenge.goal


@pytest.mark.parametrize(
    ("guess", "reason"),
    [
        ("POSE ", "you already have pose"),
        ("posed", "you already have pose"),
        ("tops", "only by adding s"),
        ("steep", "needs two e"),
        ("top", "letters"),
        ("tpoi", "not in any of our word lists"),
    ],
)
def test_a_refused_guess_has_its_reason(guess, reason):
    challenge = game_of("deposit")
    game, verdict = played(challenge, ["pose"]).guessed(guess, challenge, 0)
    assert (game.found, verdict.accepted) == (("pose",), False)
    assert reason in verdict.reason


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_any_word_that_we_know_counts_as_a_bonus(puzzle):
    challenge = game_of(*puzzle)
    rare = game_of(*puzzle, Lexicon.builtin("full")).playable - challenge.playable
    assert rare
    assert all(challenge.judge(word, ()).accepted and is_bonus(word, challenge) for word in rare)


def test_a_mild_word_counts_when_typed_but_is_never_asked_for():
    filtered, unfiltered = (game_of("monorail", "plain", words) for words in (LEXICON, EVERY_WORD))
    assert filtered.judge("moron", ()).accepted
    assert "moron" not in filtered.missing(())
    assert "moron" in wanted(unfiltered, ())
    assert filtered.goal == len(wanted(filtered, ())) < unfiltered.goal


def test_a_refusal_names_no_answer_that_is_still_to_be_found():
    assert "bake " not in game_of("breakdown", "syndicated").judge("baked", ()).reason.replace(",", " ")


def test_nine_letters_score_eighteen_in_countdown():
    challenge = game_of("gyhdnoeur", "countdown")
    assert (challenge.goal, challenge.score(["greyhound"]), challenge.score(["hound"])) == (18, 18, 5)
    assert played(challenge, ["hound", "greyhound"]).over
