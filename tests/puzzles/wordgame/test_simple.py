"""The obvious versions and the product's solver agree."""

from hypothesis import given
from hypothesis import strategies as st

from solver.lexicon import Lexicon
from solver.puzzles.wordgame.simple import by_counting, by_permutations
from solver.puzzles.wordgame.solve import solve_wordgame


@given(st.text("aest", min_size=1, max_size=6), st.sets(st.text("aest", min_size=2, max_size=6), min_size=1))
def test_the_solver_agrees_with_both_obvious_versions(letters, words):
    answer = solve_wordgame(letters, Lexicon.from_words(words), rules="plain")
    assert list(answer.words) == by_counting(letters, words, 4) == by_permutations(letters, words, 4)
