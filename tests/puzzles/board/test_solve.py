"""Plays and scores, against the trie generator and against positions worked by eye."""

import random

import pytest

from solver import InputError, Lexicon, find_plays
from solver.puzzles.board.editions import EDITIONS
from solver.puzzles.board.gcg import read_game
from solver.puzzles.board.position import ACROSS, COORDINATES, Board, in_order, read_board, without
from solver.puzzles.board.position_checks import notices, unseen_tiles
from solver.puzzles.board.scoring import working
from solver.puzzles.board.simple import all_plays, make_trie
from solver.puzzles.board.solve import legal_plays

SCRABBLE = EDITIONS["scrabble"]
WORDS = Lexicon.builtin("everyday")


@pytest.fixture(scope="module")
def trie():
    return make_trie(list(WORDS))


def board_with(*placements):
    tiles = {}
    for at, word in map(str.split, placements):
        start, step = COORDINATES[at]
        tiles |= {start + place * step: tile for place, tile in enumerate(word)}
    return Board().with_tiles(tiles)


def listed(rack, words, *placements, **options):
    board = "\n".join(board_with(*placements).rows)
    return list(map(str, find_plays(rack, Lexicon.from_words(words.split()), board, **options)))


def agreed_plays(board, rack, trie, edition):
    plays = legal_plays(board, rack, WORDS, edition)
    ours = {(play.coordinate, play.word.upper()): play.score for play in plays}
    assert len(ours) == len(plays)
    assert ours == all_plays(board.rows, rack, trie, edition)
    assert [play.score for play in plays] == sorted(ours.values(), reverse=True)
    for play in plays[:: len(plays) // 10 + 1]:
        tiles = board.new_tiles(play)
        assert working(board, tiles, play.step, edition).score == play.score
        assert play.leave == in_order(without(rack, tiles.values()))
        assert len(play.leave) == len(rack) - len(tiles)
    return plays


@pytest.mark.parametrize("seed", range(4))
def test_random_games_agree_with_the_trie(trie, seed):
    chance, edition = random.Random(seed), list(EDITIONS.values())[seed % 2]
    bag = [tile for tile, count in edition.bag.items() for _ in range(count)]
    board = Board()
    for turn in range(18):
        rack = "".join(chance.sample(bag, chance.choice([1, 3, 7, 7, 7])))
        rack = rack[:3].replace("?", "") + "??" if turn == 9 else rack
        if plays := agreed_plays(board, rack, trie, edition):
            board = board.with_tiles(board.new_tiles(chance.choice(plays[:20])))
    assert len(board.tiles) > 20


def test_scattered_tiles_agree_with_the_trie(trie):
    chance = random.Random(0)
    for _ in range(15):
        board = Board().with_tiles({chance.randrange(225): chance.choice("AEIOSTRNdle") for _ in range(35)})
        agreed_plays(board, "".join(chance.choices("AEIOSTRNLD", k=5)), trie, SCRABBLE)


def test_recorded_positions_agree_with_the_trie(trie, cases):
    turns = [
        turn for path in cases.glob("games/*.gcg") for turn in read_game(path.read_text(), SCRABBLE).turns
    ]
    assert len(turns) > 200
    for turn in turns:
        agreed_plays(turn.board, turn.rack, trie, SCRABBLE)


def test_the_first_play_covers_the_centre():
    across = ["8F JOG 22", "8G JOG 22", "8H JOG 22"]
    assert listed("JOG", "jog") == [*across, "H6 JOG 22", "H7 JOG 22", "H8 JOG 22"]
    assert listed("JOG", "jog", edition="friends")[0] == "8F JOG 14"


def test_a_premium_counts_once_and_in_the_cross_word_too():
    # X on the double letter at I9 counts twice over in both OX and XI; the centre is used up.
    assert "9I XI 34" in listed("XI", "ox xi", "8H GO")
    assert listed("D", "god", "8H GO") == ["8H GOD 5"]


def test_a_whole_rack_earns_the_bonus():
    assert listed("RETAINS", "retains")[0] == "8B RETAINS 66"
    assert listed("RETAINS", "retains", edition="friends")[0] == "8B RETAINS 51"


def test_a_blank_scores_nothing_and_goes_where_it_costs_least():
    plays = listed("PIZA?", "pizza")
    assert plays[0] in ("8D PIZzA 36", "8D PIzZA 36")
    assert "8D TOAsT 10" in listed("TOAT?", "toast")
    assert {"8D KAYAk 32", "8H kAYAK 32"} <= set(listed("KAYA?", "kayak"))
    assert listed("S", "gos", "8H gO") == ["8H gOS 2"]


def test_one_tile_that_makes_two_words_is_listed_once():
    plays = listed("T", "at it", "8G A", "7H I")
    assert [play for play in plays if play.startswith(("8G", "H7"))] == ["8G AT 8"]


@pytest.mark.parametrize(
    ("placements", "rack", "notice"),
    [
        (["8H GO", "2B AT"], "", "The tiles at B2 are not connected to the rest."),
        (["2B AT"], "", "No tile covers the centre square, H8."),
        (["8H ZOO"], "Z", "The board and rack have 2 Z tiles, but the game has 1."),
        (["8H zoo"], "", "The board and rack have 3 blanks (small letters), but the game has 2."),
        (["8H QWERT"], "", "Not in this word list, but left on the board: QWERT at 8H."),
    ],
)
def test_each_doubt_names_its_square_or_letter(placements, rack, notice):
    assert notices(board_with(*placements), rack, WORDS, SCRABBLE) == [notice]


def test_a_word_that_the_list_lacks_can_still_be_played_from():
    assert listed("O", "to", "8H QWERT") == ["L8 TO 2"]


def test_unseen_tiles():
    unseen = unseen_tiles(board_with("8H ZOo"), "Q?", SCRABBLE)
    assert (unseen.total(), unseen["O"], unseen["Z"], unseen["?"]) == (95, 7, 0, 0)
    assert sum(EDITIONS["friends"].bag.values()) == 104


@pytest.mark.parametrize("separator", ["\n", "\r\n\r\n", "/", ",", " ", ""])
def test_a_board_is_read_however_its_rows_are_joined(separator):
    board = board_with("8H GoAT", "A1 ZIP", "15N AT")
    assert read_board(separator.join(board.rows)) == board
    assert read_board("\n".join(" ".join(row) for row in board.rows)) == board
    assert read_board(board.compact()) == board
    assert board.word_through(224, ACROSS) == range(223, 225)


@pytest.mark.parametrize(
    ("rack", "board", "message"),
    [
        ("abcdefgh", "", "holds 7 tiles"),
        ("a???", "", "2 blanks"),
        ("año", "", "“ñ” is a tile of another language"),
        ("a1", "", "not a letter"),
        ("a", "15/15", "15 rows, but this has 2"),
        ("a", "15/" * 14 + "14", "Row 15 of the board has 14 squares"),
        ("a", "15/7*7/" + "15/" * 13, "Row 2 of the board has “\\*”"),
    ],
)
def test_bad_input_names_its_cause(rack, board, message):
    with pytest.raises(InputError, match=message):
        find_plays(rack, WORDS, board)
