"""A round of finding words, with the time handed in."""

import pytest

from solver.lexicon.definitions import Definition, Definitions, Sense
from solver.play.hints import Hint, clue_in
from solver.play.rounds import Round
from solver.play.stage import Stage
from solver.puzzles.names.game import ValueHunt
from tests.play.helpers import LEXICON, game_of, played
from tests.tab import read_data

DEFINE = Definitions(read_data, LEXICON.facts).of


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


def test_hints_give_the_grid_then_a_clue_then_all_but_the_last_letter():
    challenge = game_of("deposit")
    game = Round().hinted(challenge, DEFINE, 0)
    assert (game.grid, game.hints) == (True, ())
    game = game.hinted(challenge, DEFINE, 0)
    [hint] = game.hints
    assert (hint.letters, bool(hint.clue), hint.word in hint.clue) == (0, True, False)
    for letters in (count for count in range(1, len(hint.word)) if LEXICON.may_ask(hint.word[:count])):
        game = game.hinted(challenge, DEFINE, 0)
        assert [each.letters for each in game.hints] == [letters]
    assert len(game.hinted(challenge, DEFINE, 0).hints) == 2
    assert played(challenge, [hint.word], game).open_hints(challenge) == []


def test_two_copies_of_a_round_merge_with_the_words_of_both():
    challenge = game_of("deposit")
    ours = played(challenge, ["pose", "side"]).paused(5)
    merged = ours.merged(played(challenge, ["side", "tide"]))
    assert (merged.found, merged.clock) == (("pose", "side", "tide"), ours.clock)


@pytest.mark.parametrize("word", ["title", "assert", "analogy", "sextant", "cocktail", "butter"])
def test_no_letter_hint_spells_a_hidden_word_on_its_way(word):
    starts, hint = [], Hint(word, "", 0)
    while hint := hint.advanced(LEXICON):
        starts.append(word[: hint.letters])
    every_start = [word[:count] for count in range(1, len(word))]
    assert starts == list(filter(LEXICON.may_ask, every_start))
    assert all(LEXICON.may_ask(Hint(word, "", count).start(LEXICON)) for count in range(len(word)))


def test_a_clue_passes_over_a_meaning_with_a_mild_word_in_it():
    senses = (Sense("noun", "a bird with a moron for a mate"), Sense("noun", "a small bird; it sings"))
    assert clue_in(Definition("robin", senses), LEXICON) == "(noun) a small bird"
    assert clue_in(Definition("robin", senses[:1]), LEXICON) == ""
