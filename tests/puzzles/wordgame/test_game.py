"""The Word Game as a game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.play.challenge import is_common, wanted
from solver.play.stage import Stage
from tests.play.helpers import LEXICON, game_of, played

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
    challenge = game_of(*puzzle)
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
