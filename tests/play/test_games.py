"""The games' rules, with the time handed in."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import InputError, Lexicon, solve_scrambled
from solver.lexicon.definitions import Definitions
from solver.play.challenges import ValueHunt, WordGame, is_common, wanted
from solver.play.clock import limit_field, read_limit
from solver.play.rounds import Round
from solver.play.stage import Stage
from solver.puzzles.names.quiz import Quiz, questions_on, read_number
from solver.puzzles.scrambled.game import Attempt
from solver.puzzles.wordgame.rules import read_puzzle
from tests.tab import read_data

LEXICON = Lexicon.builtin()
DEFINE = Definitions(read_data, LEXICON.facts).of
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


@cache
def game_of(letters, rules="classic"):
    return WordGame(read_puzzle(letters, rules=rules), LEXICON)


def played(challenge, guesses, game=None):
    game = game or Round()
    for guess in guesses:
        game, _ = game.guessed(guess, challenge, 0)
    return game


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


def test_an_offensive_guess_is_neither_counted_nor_repeated():
    for challenge in (game_of("thistle"), ValueHunt(56, LEXICON)):
        game, verdict = Round().guessed("shit", challenge, 0)
        assert game.found == ()
        assert "shit" not in verdict.reason + verdict.word


def test_the_clock_starts_with_the_first_guess_and_rests_in_a_pause():
    challenge = game_of("deposit")
    assert Round().at(10_000, 60).stage is Stage.NEW
    game = Round().guessed("pose", challenge, 100)[0].paused(120)
    assert game.at(10_000, 60).stage is Stage.PAUSED
    assert game.guessed("side", challenge, 130)[0] == game
    resumed = game.started(500)
    assert resumed.at(539, 60).stage is Stage.PLAYING
    after_a_long_sleep = resumed.at(90_000, 60)
    assert (after_a_long_sleep.stage, after_a_long_sleep.clock.spent) == (Stage.OVER, 60)
    assert resumed.at(90_000, None).stage is Stage.PLAYING


def test_a_clock_that_is_put_back_spends_no_time():
    assert Round().started(100).paused(40).clock.spent == 0


@given(st.none() | st.integers(1, 24 * 3600))
def test_a_limit_survives_its_address(limit):
    assert read_limit(limit_field(limit)) == limit


@pytest.mark.parametrize("typed", ["soon", "-5", "25 hours", "1:75", "0.001s"])
def test_a_bad_limit_is_refused(typed):
    with pytest.raises(InputError, match="time"):
        read_limit(typed)


def test_hints_give_the_grid_then_a_clue_then_all_but_the_last_letter():
    challenge = game_of("deposit")
    game = Round().hinted(challenge, DEFINE, 0)
    assert (game.grid, game.hints) == (True, ())
    game = game.hinted(challenge, DEFINE, 0)
    [hint] = game.hints
    assert (hint.letters, bool(hint.clue), hint.word in hint.clue) == (0, True, False)
    for letters in range(1, len(hint.word)):
        game = game.hinted(challenge, DEFINE, 0)
        assert [each.letters for each in game.hints] == [letters]
    assert len(game.hinted(challenge, DEFINE, 0).hints) == 2
    assert played(challenge, [hint.word], game).open_hints(challenge) == []


def test_two_copies_of_a_round_merge_with_the_words_of_both():
    challenge = game_of("deposit")
    merged = played(challenge, ["pose", "side"]).merged(played(challenge, ["side", "tide"]).finished(5))
    assert (merged.found, merged.over) == (("pose", "side", "tide"), True)


def test_a_hunt_takes_the_words_of_its_value_and_values_the_rest():
    hunt = ValueHunt(100, LEXICON)
    assert hunt.playable == {word for word in LEXICON if sum(ord(letter) - 96 for letter in word) == 100}
    assert played(hunt, ["Wizards", "wizard", "wizards", "zzzv", "attitude"]).found == ("wizards", "attitude")
    assert hunt.judge("zzzv", []).reason == "zzzv is worth 100, but is not in the word list"
    assert hunt.judge("attitudes", []).reason == "attitudes is worth 119: 19 too many"


PLACES = st.integers(0, 5)
MOVES = st.one_of(
    st.tuples(st.just("placed"), st.sampled_from("aezyhq")),
    st.tuples(st.sampled_from(["lifted", "selected"]), PLACES),
    st.tuples(st.just("swapped"), PLACES, PLACES),
    st.tuples(st.just("stepped"), st.sampled_from([1, -1])),
    st.tuples(st.just("erased")),
)


@settings(max_examples=200)
@given(target=st.sampled_from(["a-eci-", "------", "-b--a-"]), moves=st.lists(MOVES, max_size=25))
def test_any_moves_keep_a_board_honest_and_can_be_undone(target, moves):
    puzzle = solve_scrambled(target, "aeezyh")
    board = Attempt.of(puzzle)
    for name, *arguments in moves:
        before, board = board, getattr(board, name)(*arguments, puzzle)
        placed = [letter for letter, fixed in zip(board.word, target, strict=True) if letter != fixed]
        assert Counter(placed) + board.in_hand(puzzle) == Counter(puzzle.bank)
        assert board.word == before.word or board.undone().word == before.word
        alternates = all((left in "aeiou") != (right in "aeiou") for left, right in pairwise(board.word))
        assert board.handed_in(puzzle).over == ("-" not in board.word and alternates)
        assert not board.is_complete(puzzle) or board.value(puzzle) <= puzzle.value


def test_a_board_is_won_by_the_best_word_or_a_true_claim():
    possible, impossible = solve_scrambled("a-eci-", "zyhdcb"), solve_scrambled("--ap-", "ufdcb")

    def handed_in(first, second):
        return Attempt.of(possible).placed(first, possible).placed(second, possible).handed_in(possible)

    assert [handed_in(*pair).is_won(possible) for pair in ("zy", "yz", "zh")] == [True, True, False]
    assert not Attempt.of(possible).called_impossible().is_won(possible)
    assert Attempt.of(impossible).called_impossible().is_won(impossible)


def test_a_clash_is_seen_across_empty_slots():
    puzzle = solve_scrambled("a---", "bce")
    assert Attempt.of(puzzle).selected(2, puzzle).placed("b", puzzle).clashes(puzzle) == [(0, 2)]


def test_a_quiz_takes_either_place_of_a_name_that_is_there_twice():
    questions = questions_on(["Bo", "Al", "Bo"], ["Bo"])
    assert Quiz(3, (17, 3, 34)).marks(questions) == [True, True, True]
    assert Quiz(3, (None, 1, 17)).marks(questions) == [False, False, False]


@pytest.mark.parametrize("typed", ["", "1.5", "1,06", "ten", "-3"])
def test_a_quiz_answer_must_be_a_whole_number(typed):
    with pytest.raises(InputError, match="whole number"):
        read_number(typed)
