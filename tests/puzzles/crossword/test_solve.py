import random

import pytest

from solver import InputError, Lexicon, solve_crossword
from solver.lexicon.facts import builtin_facts
from solver.puzzles.crossword.entries import NAMES, Names, grid_letters, plain_words, read_packaged
from solver.puzzles.crossword.simple import simple_fits
from solver.puzzles.crossword.solve import packaged_solver, read_query

WORDS = Lexicon.builtin()
UNFILTERED = Lexicon.builtin(unfiltered=True)


def best(pattern, means):
    answers = packaged_solver().solve(read_query(pattern, means=means, anagram=""), WORDS)
    return answers.spelling(answers.letters[0]), str(answers.meaning(answers.letters[0]))


def test_what_fits_is_what_brute_force_finds():
    names = Names(read_packaged(NAMES)).spellings.values()
    everything = [*UNFILTERED.matching("???????"), *(name for name in names if len(grid_letters(name)) == 7)]
    everything = [plain_words(answer) for answer in everything]
    chance = random.Random(7)
    for answer in chance.sample(everything, 8) + chance.sample(
        [each for each in everything if " " in each], 8
    ):
        shown = answer if chance.random() < 0.7 else answer.replace(" ", "")
        pattern = "".join(letter if letter == " " or chance.random() < 0.3 else "?" for letter in shown)
        anagram = chance.choice(["", answer.replace(" ", "")[::-1]])
        found = [grid_letters(each) for each in solve_crossword(pattern, UNFILTERED, anagram=anagram)]
        assert sorted(found) == sorted(set(map(grid_letters, simple_fits(everything, pattern, anagram))))


@pytest.mark.parametrize(
    ("pattern", "answer"),
    [
        ("i?e ?r?a?", "ice cream"),
        ("i?e?r?a?", "ice cream"),
        ("* cream", "ice cream"),
        ("l?nd?n", "London"),
        ("m?nday", "Monday"),
        ("x?ay", "X-ray"),
        ("x-?a?", "X-ray"),
        ("n?w y?rk", "New York"),
        ("g?ide d?gs", "guide dogs"),
        ("g?ve ?p", "gave up"),
        ("?clock", "o'clock"),
        ("provenca?", "Provençal"),
    ],
)
def test_names_and_phrases_keep_their_capitals_and_spaces(pattern, answer):
    assert answer in solve_crossword(pattern, WORDS)[:5]
    assert grid_letters(answer) not in WORDS


def test_crossing_letters_are_part_of_the_anagram():
    assert solve_crossword("o?c?????a", WORDS, anagram="CART-HORSE") == ["orchestra"]
    assert solve_crossword("o?c?????a?", WORDS, anagram="carthorse") == []
    assert solve_crossword("o?c?????a", WORDS, anagram="carthor??")[0] == "orchestra"
    assert "ice cream" in solve_crossword("", WORDS, anagram="race mice")
    assert solve_crossword("", WORDS, anagram="listen")[-1] == "listen"


@pytest.mark.parametrize(
    ("pattern", "clue", "answer", "sense"),
    [
        ("3,5", "frozen dessert", "ice cream", "frozen dessert"),
        ("", "Frozen dessert (3,5)", "ice cream", "frozen dessert"),
        ("??????", "Capital of Portugal", "Lisbon", "Portugal"),
        ("c????", "Asian country", "China", "Asia"),
        ("c????", "porcelain", "china", "porcelain"),
        ("b???", "sloping land by a river", "bank", "beside a body of water"),
        ("b???", "financial institution", "bank", "deposits"),
        ("f???", "Ran away", "fled", "flee: "),
        ("f????", "Runs away", "flees", "flee: "),
        ("g????", "Farm birds with long necks", "geese", "goose: "),
        ("5,4", "Animals trained to lead the blind", "guide dogs", "guide dog: "),
        ("3,4", "Fled", "ran away", "run away: "),
        ("?o??", "Hong ___", "Kong", "Hong Kong: "),
        ("", "young kangaroo", "joey", "kangaroo"),
    ],
)
def test_the_clue_chooses_the_answer_its_form_and_its_sense(pattern, clue, answer, sense):
    spelling, meaning = best(pattern, clue)
    assert spelling == answer
    assert sense in meaning


def test_a_clue_reorders_the_answers_and_loses_none():
    plain = list(map(grid_letters, solve_crossword("s?a??", WORDS)))
    for clue in ("reptile", "qqq zzz", "the", "?!", "日本語"):
        assert sorted(map(grid_letters, solve_crossword("s?a??", WORDS, means=clue))) == sorted(plain)


def test_the_filter_hides_phrases_and_senses_too():
    for pattern in ("fuck ???", "hand j??", "white t?ash"):
        assert solve_crossword(pattern, UNFILTERED)
        assert solve_crossword(pattern, WORDS) == []
    assert "screw" in solve_crossword("s????", UNFILTERED, means="sexual intercourse")[:3]
    assert "screw" not in solve_crossword("s????", WORDS, means="sexual intercourse")[:10]


def test_my_words_apply():
    changed = Lexicon.assemble(builtin_facts(), added=["zorp"], banned=["london", "cream"])
    assert "zorp" in solve_crossword("z??p", changed)
    assert not {"London", "ice cream"} & {
        *solve_crossword("l?nd?n", changed),
        *solve_crossword("3,5", changed),
    }
    own = Lexicon.from_words(["linden", "lender"])
    assert solve_crossword("l?nd??", own) == ["lender", "linden"]
    assert solve_crossword("l?nd??", own, means="tree") == ["linden", "lender"]


@pytest.mark.parametrize(
    ("boxes", "field"),
    [
        ({}, "pattern"),
        ({"anagram": "ab1"}, "anagram"),
        ({"anagram": "?????"}, "anagram"),
        ({"means": "a" * 201}, "means"),
    ],
)
def test_bad_input_names_its_box(boxes, field):
    with pytest.raises(InputError) as refusal:
        solve_crossword("", WORDS, **boxes)
    assert refusal.value.field == field
