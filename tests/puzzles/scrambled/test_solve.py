from itertools import islice, pairwise, permutations
from math import factorial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import InputError, solve_scrambled
from solver.letters import SCALES
from solver.puzzles.scrambled.solve import parse_exercise_input
from solver.puzzles.scrambled.ties import count_ties, tied_words


def best_words_by_brute_force(target, bank, y_vowel, scale):
    vowels = "aeiouy" if y_vowel else "aeiou"
    words = {target.replace("-", "{}").format(*letters) for letters in permutations(bank, target.count("-"))}
    values = {
        word: sum(SCALES[scale][letter] for letter in word)
        for word in words
        if all((left in vowels) != (right in vowels) for left, right in pairwise(word))
    }
    best = max(values.values(), default=None)
    return best, sorted(word for word in values if values[word] == best)


@settings(max_examples=600)
@given(
    target=st.lists(st.sampled_from("------aeybt"), min_size=1, max_size=6).map("".join),
    bank=st.lists(st.sampled_from("aeiuybctnz"), max_size=7).map("".join),
    y_vowel=st.booleans(),
    scale=st.sampled_from(list(SCALES)),
)
def test_agrees_with_brute_force(target, bank, y_vowel, scale):
    best, words = best_words_by_brute_force(target, bank, y_vowel, scale)
    answer = solve_scrambled(target, bank, y_vowel=y_vowel, scale=scale)
    assert answer.value == best
    assert list(tied_words(answer)) == words
    assert count_ties(answer) == len(words)
    assert answer.word in (words or [None])
    assert bool(answer.reason) == (best is None)


def test_the_worked_example():
    answer = solve_scrambled("a-eci-", "bcdhyz")
    assert (str(answer), answer.word, answer.unused) == ("69", "azeciy", "hdcb")


@pytest.mark.parametrize(
    ("target", "bank", "reason"),
    [
        ("--ap-", "ufdcb", "needs 2 vowels, the bank has 1"),
        ("a-", "", "needs 1 consonant, the bank has none"),
        ("abcd", "zyxa", "after B in place 2, place 3 needs a vowel, but C is a consonant"),
        ("a-b", "zea", "after A in place 1, place 3 needs a vowel, but B is a consonant"),
        ("a--a", "zzee", "place 4 needs a consonant, but A is a vowel"),
        ("---", "ab", "Starting with a consonant, it needs 2 consonants, the bank has 1"),
    ],
)
def test_says_why_it_cannot_be_done(target, bank, reason):
    answer = solve_scrambled(target, bank)
    assert str(answer) == "Cannot be done!"
    assert reason in answer.reason


@pytest.mark.parametrize("typed", ["—ap-", " __AP_ ", "??ap?", "..ap.", "- - a p –", "−‐ap-"])
def test_gaps_as_people_type_them(typed):
    assert solve_scrambled(typed, "u").target == "--ap-"


def test_an_ellipsis_is_three_gaps():
    assert solve_scrambled("a…", "b").target == "a---"


def test_the_longest_target():
    answer = solve_scrambled("-" * 1024, "zy" * 256 + "u" * 512)
    assert answer.value == 256 * (26 + 25) + 512 * 21
    assert count_ties(answer) == 2 * factorial(512) // factorial(256) ** 2
    assert next(islice(tied_words(answer), 1)) == "uy" * 256 + "uz" * 256


@pytest.mark.parametrize(
    "text",
    ["6\na-eci-\nzyhdcb", "\n6 \r\n\r\nA-ECI-\r\nZ Y H D C B\r\n", "6 a-eci- zyhdcb", "a-eci-\nzyhdcb"],
)
def test_the_three_line_form(text):
    assert parse_exercise_input(text) == ("a-eci-", "zyhdcb")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5\na-eci-\nzyhdcb", "N is 5 on line 1, but the target has 6 characters"),
        ("6\na-3ci-\nzyhdcb", "“3” \\(character 3 of the target\\)"),
        ("6\na-eci-\nzy-dcb", "“-” \\(character 3 of the bank\\)"),
        ("", "found 0 lines"),
        ("2\na-\nb\nc", "found 4 lines"),
        ("1025\n" + "-" * 1025 + "\na", "limit for the target is 1,024"),
    ],
)
def test_bad_puzzles_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_exercise_input(text)
