"""Scrambled Scrabble's moves."""

from collections import Counter
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from solver import solve_scrambled
from solver.puzzles.scrambled.game import Attempt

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
def test_any_moves_keep_an_attempt_honest_and_can_be_undone(target, moves):
    puzzle = solve_scrambled(target, "aeezyh")
    attempt = Attempt.of(puzzle)
    for name, *arguments in moves:
        before, attempt = attempt, getattr(attempt, name)(*arguments, puzzle)
        placed = [letter for letter, fixed in zip(attempt.word, target, strict=True) if letter != fixed]
        assert Counter(placed) + attempt.in_hand(puzzle) == Counter(puzzle.bank)
        assert attempt.word == before.word or attempt.undone().word == before.word
        alternates = all((left in "aeiou") != (right in "aeiou") for left, right in pairwise(attempt.word))
        assert attempt.handed_in(puzzle).over == ("-" not in attempt.word and alternates)
        assert not attempt.is_complete(puzzle) or attempt.value(puzzle) <= puzzle.value


def test_an_attempt_is_won_by_the_best_word_or_a_true_claim():
    possible, impossible = solve_scrambled("a-eci-", "zyhdcb"), solve_scrambled("--ap-", "ufdcb")

    def handed_in(first, second):
        return Attempt.of(possible).placed(first, possible).placed(second, possible).handed_in(possible)

    assert [handed_in(*pair).is_won(possible) for pair in ("zy", "yz", "zh")] == [True, True, False]
    assert not Attempt.of(possible).called_impossible().is_won(possible)
    assert Attempt.of(impossible).called_impossible().is_won(impossible)


def test_a_clash_is_seen_across_empty_slots():
    puzzle = solve_scrambled("a---", "bce")
    assert Attempt.of(puzzle).selected(2, puzzle).placed("b", puzzle).clashes(puzzle) == [(0, 2)]
