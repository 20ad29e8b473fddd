"""The Wordle helper, held to a plain reading of the game's rule."""

import json
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import InputError, Lexicon, find_words
from solver.puzzles.finder.wordle import view
from solver.puzzles.finder.wordle.advice import suggestions
from solver.puzzles.finder.wordle.colours import (
    Guess,
    candidates,
    clash,
    colours_of,
    expected_colours,
    read_guesses,
)
from tests.tab import Tab
from tests.views import request, searchable

STANDARD = Lexicon.builtin()
WORDS = ["".join(letters) for letters in product("abez", repeat=4)]  # most of them repeat a letter
LEXICON = Lexicon.from_words(WORDS)
words = st.sampled_from(WORDS)
any_guesses = st.lists(
    st.builds(Guess, words, st.text("gy--", min_size=4, max_size=4)), min_size=1, max_size=2
)


@pytest.mark.parametrize(
    ("guess", "answer", "colours"),
    [
        ("speed", "abide", "--y-y"),
        ("speed", "erase", "y-yy-"),
        ("speed", "steal", "g-g--"),
        ("speed", "crepe", "-ygy-"),
        ("geese", "those", "---gg"),  # the green e comes last, and still takes the only copy
        ("allee", "label", "yyyg-"),
    ],
)
def test_repeated_letters_are_coloured_as_in_the_game(guess, answer, colours):
    assert colours_of(guess, answer) == colours


@given(words, st.lists(words, min_size=1, max_size=3))
def test_the_candidates_are_the_words_that_would_give_the_same_colours(answer, played):
    guesses = [Guess(word, colours_of(word, answer)) for word in played]
    assert candidates(guesses, LEXICON) == [word for word in WORDS if all(g.fits(word) for g in guesses)]
    assert not clash(guesses)


@settings(max_examples=300)
@given(any_guesses)
def test_colours_that_may_be_mistaken_are_read_exactly_too(guesses):
    expected = [word for word in WORDS if all(guess.fits(word) for guess in guesses)]
    assert candidates(guesses, LEXICON) == expected
    assert not (expected and clash(guesses))


@given(words, words, words)
def test_a_new_guess_starts_with_no_colour_that_it_cannot_have(answer, first, second):
    offered = expected_colours(second, [Guess(first, colours_of(first, answer))])
    real = Guess(second, colours_of(second, answer))
    assert Guess(second, offered).found <= real.found
    assert all(truth == "g" for colour, truth in zip(offered, real.colours, strict=True) if colour == "g")


def groups_left(guess, left):
    return Counter(colours_of(guess, word) for word in left if word != guess).values()


def average_left(guess, left):
    return sum(size * size for size in groups_left(guess, left)) / len(left)


@given(st.lists(words, min_size=3, max_size=30, unique=True))
def test_the_first_suggestion_leaves_fewest_and_one_could_win(left):
    best = suggestions(left, Lexicon.from_words(left))
    assert best[0].average == min(average_left(guess, left) for guess in left)
    for each in best:
        assert (each.average, each.worst) == (
            average_left(each.word, left),
            max(groups_left(each.word, left)),
        )


def test_a_word_that_cannot_win_may_be_the_best_guess():
    left = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
    first, *_, last = suggestions(left, STANDARD)
    assert (first.could_win, last.could_win) == (False, True)
    assert first.average < last.average / 2


def test_the_shortlist_keeps_close_to_the_best_guess():
    left = candidates(read_guesses("crane:-y---"), STANDARD)
    best = min(average_left(guess, left) for guess in Lexicon.builtin("everyday").matching("?????"))
    assert suggestions(left, STANDARD)[0].average <= best * 1.02


def test_a_mild_word_is_a_candidate_but_never_a_suggestion():
    left = ["baron", "boron", "heron", "moron"]
    assert "moron" in candidates(read_guesses("boron:-gggg"), STANDARD)
    assert "moron" not in [each.word for each in suggestions(left, STANDARD, most=10_000)]


@pytest.mark.parametrize(
    "typed", ["crane:-y--g", "CRANE : -Y—G", "crane:.y__g", "crane:⬛🟨⬜⬛️🟩", " crâne:-y--g,"]
)
def test_guesses_as_people_type_them(typed):
    assert read_guesses(typed) == (Guess("crane", "-y--g"),)


@pytest.mark.parametrize(
    ("guesses", "cause"),
    [
        (["crane"], "needs a colon and then 5 colours"),
        (["crane:-y-g"], "5 colours"),
        (["crane:by--g"], "g for green"),
        (["cr4ne:-----"], "character 3 of the guess"),
        ([":-----"], "Type the word"),
        (["crane:-----", "cart:----"], "CART has 4 letters, but CRANE has 5"),
        (["crane:-----"] * 21, "limit is 20"),
    ],
)
def test_bad_guesses_name_the_cause(guesses, cause):
    with pytest.raises(InputError, match=cause) as caught:
        find_words(STANDARD, guesses=guesses)
    assert caught.value.field == "guess"


def test_the_command_prints_only_words_and_the_familiar_first(run):
    printed = run("find", "--guess", "crane:-y--g", "--guess", "sword:--yy-")
    listed = printed.out.split()
    fitting = [word for word in STANDARD.matching("?????") if colours_of("crane", word) == "-y--g"]
    assert sorted(listed) == [word for word in fitting if colours_of("sword", word) == "--yy-"]
    assert listed == sorted(listed, key=lambda word: (STANDARD.commonness(word), word))
    assert "Guess next" in printed.err
    assert len(json.loads(run("find", "--guess", "crane:-y--g", "--json").out)["next_guesses"]) == 3


def test_guesses_mix_with_other_conditions(run):
    assert run("find", "--guess", "crane:-y--g", "--pattern", "ho*", "--exclude", "dm").out == "horse\n"


@pytest.mark.parametrize(
    ("guesses", "reason"),
    [
        ("speed:---y-", "a yellow E cannot follow a grey one"),
        ("crane:----- crisp:g----", "CRANE and CRISP disagree about C"),
        ("crane:g---- moist:g----", "disagree about place 1"),
    ],
)
def test_impossible_colours_are_explained(run, guesses, reason):
    printed = run("find", "--guess", guesses)
    assert printed.out == ""
    assert reason in printed.err


def test_a_game_in_the_page():
    tab = Tab("#/wordle/solve").act("add-guess", next="Crane ")
    for place in "1", "4", "4":
        tab.act("recolour", value=f"0 {place}")
    assert tab.fields == {"guess": "crane:-y--g"}
    assert "horse" in tab.text
    assert tab.act("add-guess", value="route").fields == {"guess": "crane:-y--g,route:y---g"}
    assert "CRANE has 5" in tab.act("add-guess", next="cart").error
    assert tab.act("remove-guess", value="0").fields == {"guess": "route:y---g"}
    assert tab.act("remove-guess", value="0").fields == {}


def test_a_new_game_keeps_the_settings_and_can_be_undone():
    tab = Tab("#/wordle/solve?guess=crane:-y--g&hard=1").act("new-game")
    assert (tab.fields, bool(tab.reply["undo"])) == ({"hard": "1"}, True)
    assert tab.act("take-back").fields == {"guess": "crane:-y--g", "hard": "1"}


def test_the_true_answer_asks_for_its_colours_until_it_is_all_green():
    tab = Tab("#/wordle/solve?guess=crane:-y--g,shore:yyyyg").act("add-guess", next="horse")
    assert "Colour HORSE" in tab.text
    assert "Colour HORSE" in tab.act("recolour", value="2 0").text
    assert "Solved in 3 guesses" in tab.act("all-green").text
    assert "No words" in tab.open("#/wordle/solve?guess=crane:-y--g,crisp:g----").text


def test_a_link_with_the_finders_conditions_says_so():
    tab = Tab("#/wordle/solve?guess=crane:-y--g&pattern=ho*&exclude=dm")
    assert "1 word" in tab.text
    assert "other conditions" in tab.text


def hard_mode_allows(word, guess):
    spare = list(word)
    for place, (letter, colour) in enumerate(zip(guess.word, guess.colours, strict=True)):
        if (colour == "g" and word[place] != letter) or (colour != "-" and letter not in spare):
            return False
        if colour != "-":
            spare.remove(letter)
    return True


@given(words, words, words)
def test_hard_mode_is_the_games_rule(answer, played, word):
    guess = Guess(played, colours_of(played, answer))
    assert guess.hints_are_used_by(word) == hard_mode_allows(word, guess)
    assert guess.hints_are_used_by(answer)


@pytest.mark.parametrize("guesses", ["light:-gggg", "crane:-y--g", "speed:--yy-", "crane:--y--,salty:-y---"])
def test_hard_mode_offers_only_what_it_allows(run, guesses):
    printed = json.loads(run("find", "--guess", guesses, "--hard", "--json").out)
    offered = [each["word"] for each in printed["next_guesses"]]
    assert len(offered) == 3
    assert all(hard_mode_allows(word, guess) for word in offered for guess in read_guesses(guesses))
    assert printed["words"] == json.loads(run("find", "--guess", guesses, "--json").out)["words"]


def test_the_switch_changes_the_advice_in_the_page():
    def advice(**fields):
        *_, last = view.solve(request({"guess": "light:-gggg", **fields}))
        return [
            each.get("value") for each in searchable(last.html).findall(".//*[@class='next-guesses']//button")
        ]

    assert not all(word.endswith("ight") for word in advice())
    assert [word[1:] for word in advice(hard="1")] == ["ight"] * 3
