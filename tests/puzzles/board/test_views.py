"""The solver's page, without a browser."""

import re

import pytest

from solver.puzzles.board.editor import Editor
from solver.puzzles.board.position import ACROSS, COORDINATES, DOWN, Board
from tests.puzzles.board.page import EXAMPLE, Page
from tests.puzzles.board.test_gcg import GAME, read

H8, I8, J8, H9 = 112, 113, 114, 127


def test_typing_across_and_down_with_a_blank_and_corrections():
    page = Page(rack="s?").act("cell", H8).act("type", "Cax").act("key", "Backspace").act("type", "t?")
    assert page.tiles == {H8: "C", I8: "A", J8: "t"}
    page.act("cell", H9).act("cell", H9).act("type", "ow")
    assert page.tiles == {H8: "C", I8: "A", J8: "t", H9: "O", 142: "W"}
    assert 'cursor down" data-cell="157"' in page.html
    assert "Searching" not in page.text


def test_a_blank_stays_one_when_a_word_is_typed_through_it():
    page = Page(rack="sainted", sort="score").act("cell", 109).act("type", "quiz?")
    page.act("cell", H8).act("cell", H8).act("type", "zone")
    assert "".join(page.tiles.values()) == "QUIzONE"


def test_blank_and_backspace_act_on_the_tile_just_typed_beside_a_crossing_word():
    page = Page(board=Board().with_tiles({J8: "T", J8 + DOWN: "O"}).compact()).act("cell", H8)
    assert page.act("type", "ca?").tiles == {H8: "C", I8: "a", J8: "T", J8 + DOWN: "O"}
    assert page.act("key", "Backspace").tiles == {H8: "C", J8: "T", J8 + DOWN: "O"}
    page.act("type", "ats").act("key", "Backspace").act("key", "Backspace")
    assert page.tiles == {H8: "C", I8: "A", J8: "T", J8 + DOWN: "O"}
    assert page.act("type", "x").act("key", "Backspace").tiles[J8] == "T"


def test_typing_stops_at_the_edge():
    page = Page().act("cell", 13).act("type", "ate")
    assert "edge" in page.reply["toast"]
    assert page.act("type", "s").act("type", "?").tiles == {13: "A", 14: "t"}
    assert page.act("key", "Backspace").tiles == {13: "A"}
    assert page.act("key", "ArrowRight").act("key", "ArrowUp").fields["at"] == "1O"


def test_a_tile_of_another_language_is_not_typed_as_an_english_one():
    page = Page().act("cell", H8).act("type", "año")
    assert page.tiles == {H8: "A"}
    assert "“ñ”" in page.reply["toast"]


def typed_in(game):
    """Each word in full, through the tiles that it crosses, with Blank after each new blank."""
    editor = Editor(Board())
    for turn in game.turns:
        if not turn.play or turn.withdrawn:
            continue
        editor = editor.tapped(turn.play.start)
        editor = editor if editor.step == turn.play.step else editor.turned()
        new = turn.board.new_tiles(turn.play)
        for square, tile in zip(turn.play.squares, turn.play.word, strict=True):
            editor = editor.typed(tile)
            editor = editor.typed("?") if tile.islower() and square in new else editor
    return editor.board


def test_each_sample_game_typed_in_playing_order_gives_its_board(cases):
    games = [read(path.read_text()) for path in cases.glob("games/*.gcg")]
    assert len(games) == 8
    for game in games:
        assert typed_in(game) == game.board


def test_a_game_with_crossed_blanks_and_words_at_the_edge_is_typed_in():
    game = read(">a: 8H JUGgLER +78\n>b: K7 E.G +3\n>a: N8 .OW +14\n>b: O10 SAFELy +9\n>a: 15M SA. +2\n")
    assert typed_in(game) == game.board
    assert game.board.squares[COORDINATES["K8"][0]] + game.board.squares[224] == "gy"


def test_one_tap_shows_the_working_a_second_plays_and_undo_goes_back_step_by_step():
    page = Page(rack="jogq").press("8G JOG 22")
    assert "(8 + 1 + 2) ×2" in page.text
    assert "keeps Q, −" in page.text
    assert page.tiles == {}
    page.press("8G JOG 22")
    assert (page.tiles, page.fields["rack"]) == ({111: "J", H8: "O", I8: "G"}, "Q")
    assert (page.press("Clear").tiles, page.fields["rack"]) == ({}, "")
    assert len(page.act("take-back").tiles) == 3
    assert (page.act("take-back").tiles, page.fields["rack"]) == ({}, "jogq")


def test_a_bad_rack_or_paste_keeps_the_board():
    page = Page(rack="a1").act("cell", H8).act("type", "go")
    assert "not a letter" in page.error
    assert "Line 2" in page.act("paste", ">a: - +0 0\n>b: nonsense").error
    assert len(page.tiles) == 2


def test_a_position_is_saved_as_it_is_typed_and_takes_the_examples_place():
    def from_home(page):
        return Page(saved=page.saved, **EXAMPLE)

    page = Page(**EXAMPLE)
    assert page.saved == {}
    page.press("Clear").act("cell", H8).act("type", "go").set(rack="s")
    assert (from_home(page).tiles, from_home(page).fields["rack"]) == ({H8: "G", I8: "O"}, "s")
    page.act("type", "d").set(rack="sx").act("take-back")
    assert from_home(page).tiles == {H8: "G", I8: "O"}
    typed_early = Page(saved=page.saved, **EXAMPLE | {"rack": "q"})
    assert (typed_early.tiles, typed_early.fields["rack"]) == (page.tiles, "q")
    assert from_home(Page(**EXAMPLE).set(rack="zed")).fields["rack"] == "zed"


def test_looking_at_a_link_or_a_game_leaves_the_saved_position_alone():
    page = Page().act("cell", H8).act("type", "go")
    other = (
        Page(saved=page.saved, rack="quiz").act("").act("paste", GAME).press("Previous turn").press("Close")
    )
    assert other.saved == page.saved
    assert other.set(rack="abc").saved != page.saved
    page.saved = other.saved
    assert page.act("").saved == other.saved


def test_the_list_is_a_new_one_for_a_new_rack_and_grows_on_request():
    def list_id():
        return re.search(r'<ol[^>]* id="(.*?)"', page.html)[1]

    page = Page(rack="retains")
    first = list_id()
    assert page.press("More").html.count("aria-pressed") == 48 + 2
    assert list_id() == first
    page.set(rack="retaind")
    assert list_id() != first


def test_strongest_is_the_default_and_highest_score_is_one_tap_away():
    page = Page(rack="?suunch")
    score = re.match(r"\w+ (\d+) at \w+, keeps \?\w*, \+\d+", page.text)[1]
    assert int(page.press("Highest score").text.split()[1]) > int(score)
    assert Page(rack="uuvvwii").text.startswith("Exchange IIUUVVW")


BOARD_WITH_A = Board().with_tiles({H8: "A"}).compact()


def test_familiar_words_only():
    assert "ZA" in Page(rack="z", board=BOARD_WITH_A, level="full").text
    assert "no legal play" in Page(rack="z", board=BOARD_WITH_A, level="full", familiar="1").text


def test_familiar_words_only_narrows_ones_own_list():
    page = Page()
    page.saved["words-list"] = '{"version":1,"name":"mine","summary":"","count":2,"words":"at za"}'
    assert {"AT", "ZA"} <= set(page.set(rack="ztn", board=BOARD_WITH_A).text.split())
    assert {"AT", "ZA", "AN"} & set(page.set(familiar="1").text.split()) == {"AT"}


def test_stepping_through_a_game():
    page = Page(sort="score").act("paste", GAME.replace("#rack1 AESTXYZ", ""))
    assert "Turn 1 of 6" in page.text
    assert "Zoë: 8F JOG for 22" in page.text
    best, missed = map(int, re.search(r"Best: \w+ \w+ for (\d+) (\d+) missed", page.text).groups())
    assert missed == best - 22 > 0
    page.press("Next turn").press("Next turn")
    assert "F8 JAXY, withdrawn" in page.text
    assert "Play it for 37" in page.text
    assert "Zoë scored 12" in page.press("bob I8 SeA").press("Next turn").text


def test_a_game_in_progress_opens_on_its_rack():
    page = Page().act("paste", GAME)
    assert "Zoë’s rack is AESTXYZ" in page.text
    assert (page.board, page.fields["rack"]) == (read(GAME).board, "AESTXYZ")
    assert "Play it for 22" in Page().act("paste", "#player1 a A\n#rack1 JOG\n").text


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("8F JOG +22", "has no rack"),
        ("GJO 8F JOG +22", "lacks some of this rack"),
        ("AEGJQXZ 8F JQXZ +72", "lacks JQXZ"),
        ("AEGIIOU 8F JOG +22", "rack lacks a tile"),
        ("?CHNSUU 8C CHUNkS +28", "keeps better tiles"),
    ],
)
def test_a_missing_or_lower_best_says_why(move, why):
    assert why in Page().act("paste", f">ann: {move}\n").text


def test_the_cursor_turns_where_it_stands():
    editor = Editor(Board()).typed("a").typed(" ")
    assert (editor.cursor, editor.step) == (H8 + ACROSS, DOWN)


def test_a_partial_rack_is_reviewed_by_score_as_its_leave_is_unknown():
    page = Page().act("paste", ">ann: ?JO 8G JOg +18 18\n")
    assert "keeps" not in re.search('id="board-review".*?</section>', page.html)[0]
    assert "nothing beats it" in page.text


def test_an_exchange_that_beats_every_play_leads_the_page():
    page = Page(rack="UUVWWIT")
    assert page.text.startswith("Exchange ")
    assert "Play it for" not in page.text
    assert "Stronger than any play" in page.press("WIT").text


def test_a_word_that_only_the_filter_hides_raises_no_doubt():
    assert "Not in this word list" not in Page(level="full").act("type", "shit").text
