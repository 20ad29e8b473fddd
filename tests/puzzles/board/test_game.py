"""Whole games: the rules, the computer, and their GCG."""

import io
from collections import Counter
from dataclasses import replace

import pytest

from solver import InputError, Lexicon, find_plays
from solver.lexicon import Level
from solver.play.difficulty import EASY, HARD, MEDIUM
from solver.puzzles.board.computer import computer_move, strongest_move
from solver.puzzles.board.editions import EDITIONS
from solver.puzzles.board.familiar import known_words
from solver.puzzles.board.gcg import read_game
from solver.puzzles.board.gcg_writer import write_game
from solver.puzzles.board.leaves import leave_worth
from solver.puzzles.board.position import Board, as_racked
from solver.puzzles.board.rules import PASS, Move, State
from solver.puzzles.board.strength import Exchange, Outlook
from tests.puzzles.board.test_solve import SCRABBLE, WORDS, board_with
from tests.puzzles.board.test_views import typed_in

NAMES = ("Zoë Ng", "Al", "#3", "Bo")


def tiles_in(state):
    return Counter("".join(state.racks) + state.bag) + Counter(map(as_racked, state.board.tiles.values()))


def holding(rack, *placements):
    return replace(State.new(SCRABBLE, "any", 2), racks=(rack, "AEINRST"), board=board_with(*placements))


@pytest.mark.parametrize(
    ("players", "edition"), [(2, "scrabble"), (2, "friends"), (3, "scrabble"), (4, "friends")]
)
@pytest.mark.parametrize("seed", "ab")
def test_seeded_games_conserve_the_tiles_and_replay_from_their_own_gcg(seed, players, edition):
    edition, names = EDITIONS[edition], NAMES[:players]
    state = State.new(edition, seed, players)
    while not state.is_over:
        move = {2: Move(exchanged=state.rack[:3]), 5: PASS}.get(len(state.turns))
        state = state.after(move or computer_move(state, WORDS, [HARD, EASY, MEDIUM, HARD][state.seat]))
        assert tiles_in(state) == edition.bag
        assert not state.bag or {len(rack) for rack in state.racks} == {7}
        if len(state.turns) == 4:
            assert read_game(write_game(state, names, is_over=False), edition).rack == "".join(
                sorted(state.rack)
            )
    assert len(state.board.tiles) > 80
    assert all(state.board.text_of(run) in WORDS for run in state.board.words())
    record = read_game(write_game(state, names, is_over=True), edition)
    assert list(record.totals.values()) == state.final_scores
    assert [turn.recorded_score for turn in record.turns] == [turn.score for turn in record.turns]
    assert record.board == state.board == typed_in(record)


@pytest.mark.parametrize(
    ("tiles", "placements", "message"),
    [
        ({0: "A", 1: "T"}, [], "cover the centre"),
        ({112: "A"}, [], "two letters"),
        ({112: "A", 128: "T"}, [], "one row or one column"),
        ({112: "A", 114: "T"}, [], "no gap"),
        ({14: "A", 15: "T"}, ["8H GO"], "one row or one column"),
        ({0: "A", 1: "T"}, ["8H GO"], "must join"),
        ({113: "A"}, ["8H GO"], "taken"),
        ({114: "D"}, ["8H GO"], "no D left"),
        ({114: "d"}, ["8H GO"], "no blank left"),
    ],
)
def test_a_move_against_the_rules_says_why(tiles, placements, message):
    with pytest.raises(InputError, match=message):
        holding("AT", *placements).after(Move(tuple(tiles.items())))


def test_an_exchange_needs_seven_in_the_bag_and_draws_before_it_returns():
    state = replace(holding("QVVWWZX"), bag="AEIOUAE")
    assert state.after(Move(exchanged="QVV")).racks[0] == "WWZXAEI"
    with pytest.raises(InputError, match="7 tiles in the bag"):
        replace(state, bag="AEIOUA").after(Move(exchanged="Q"))


def test_the_final_count():
    out = replace(holding("D", "8H GO"), bag="", racks=("D", "Q?", "AX")).after(Move(((114, "D"),)))
    assert (out.is_over, out.final_scores) == (True, [5 + 19, -10, -9])
    stuck = holding("Q").after(PASS).after(PASS).after(PASS)
    assert not stuck.is_over
    assert (stuck.after(PASS).is_over, stuck.after(PASS).final_scores) == (True, [-10, -7])


def test_the_learnt_values_agree_with_what_every_player_knows():
    best_first = ["?", "ERS", "S", "", "U", "Q", "UUV"]
    assert sorted(best_first, key=leave_worth, reverse=True) == best_first
    assert leave_worth("QU") > leave_worth("Q") + leave_worth("U")


def test_strongest_reorders_the_same_plays_and_keeps_the_blank(run, monkeypatch):
    by_score, strongest = (find_plays("QUIZES?", WORDS, sort=sort) for sort in ("score", "strongest"))
    assert sorted(by_score) == sorted(strongest)
    strengths = [play.score + round(leave_worth(play.leave)) for play in strongest]
    assert strengths == sorted(strengths, reverse=True)
    assert "?" not in find_plays("?SUUNCH", WORDS)[0].leave
    assert "?" in find_plays("?SUUNCH", WORDS, sort="strongest")[0].leave
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    printed = run("board", "--rack", "QUIZES?", "--sort", "strongest", "--level", "everyday")
    assert printed.out.splitlines() == list(map(str, strongest))
    with pytest.raises(InputError, match="no order called"):
        find_plays("A", WORDS, sort="best")


def test_a_bad_rack_is_exchanged_while_the_bag_allows():
    assert isinstance(strongest_move(holding("UUVVWII"), WORDS), Exchange)
    nearly_full = Board("".join(Counter(SCRABBLE.bag).elements()).replace("?", "")[:85].ljust(225, "."))
    assert Outlook(nearly_full, "UUVVWYZ", SCRABBLE).best_exchange() is None


def test_with_the_bag_empty_going_out_is_worth_more_than_keeping_a_blank():
    tiles = (Counter(SCRABBLE.bag) - Counter("??SQ")).elements()
    outlook = Outlook(Board("".join(tiles).ljust(225, ".")), "?S", SCRABBLE)
    assert outlook.worth("") == 20
    assert outlook.worth("?") < 0


def test_the_computer_offers_no_mild_word_while_the_filter_is_on():
    def word(unfiltered):
        lexicon = Lexicon.assemble(WORDS.facts, own=["moron", "on"], unfiltered=unfiltered)
        return "".join(tile for _, tile in computer_move(holding("MORON"), lexicon, HARD).tiles)

    assert (word(unfiltered=False), word(unfiltered=True)) == ("ON", "MORON")


def test_known_words_of_ones_own_list():
    assert list(known_words(Lexicon.from_words(["cat", "qat"]), Level.EVERYDAY)) == ["cat"]
