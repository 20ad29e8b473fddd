"""The game's page, without a browser."""

import json
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from solver import Lexicon
from solver.puzzles.board.game import GAMES, replayed
from solver.puzzles.board.position import DOWN
from tests.puzzles.board.page import Page
from tests.puzzles.board.test_gcg import read
from tests.tab import Tab

H8, I8, J8 = 112, 113, 114


class Table(Page):
    def __init__(self, **fields):
        super().__init__("play", **fields)

    @property
    def key(self):
        return GAMES.key(f"game={self.fields['game']}")

    @property
    def game(self):
        return GAMES.decode(self.saved[self.key]).game

    @property
    def state(self):
        return replayed(self.game.setup, self.game.moves)

    @property
    def laid(self):
        return self.game.draft.laid

    def tap(self, faces):
        for face in faces:
            tiles = self.game.draft.tiles
            self.act(
                "tile", next(n for n, tile in enumerate(tiles) if tile.face == face and tile.square is None)
            )
        return self


def dealt(wanted, **start):
    """A new game whose first rack has these tiles."""
    table = Table()
    setup = Table().act("start", "easy").game.setup
    for now in count(1_800_000_000):
        rack = replayed(replace(setup, seed=f"{now * 1000:x}"), ()).rack
        if all(rack.count(face) >= wanted.count(face) for face in wanted):
            table.now = now
            return table.act("start", "easy", **start)
    return None


def real_board(**fields):
    return Table(**fields).act("start", tiles="real", player1="Ann", player3="Bo")


def test_tiles_are_laid_by_square_first_by_tile_first_or_by_dragging_and_scored_before_the_move():
    table = dealt("CAT").act("cell", H8).act("cell", H8).tap("CAT")
    assert table.laid == {H8: "C", H8 + DOWN: "A", H8 + 2 * DOWN: "T"}
    assert "CAT 10" in table.text
    assert table.act("cell", H8 + DOWN).laid == {H8: "C", H8 + 2 * DOWN: "T"}
    assert "no gap" in table.text
    table.press("Recall").tap("A").act("cell", H8).act("drop", f"{table.game.draft.rack.index('T')} {I8}")
    assert (table.laid, table.game.moves) == ({H8: "A", I8: "T"}, ())
    table.press("Play 4")
    assert table.state.scores[0] == 4
    assert [turn.seat for turn in table.state.turns] == [0, 1]
    assert table.press("Undo").laid == {H8: "A", I8: "T"}
    assert table.game.moves == ()


def test_a_blank_asks_for_its_letter_and_typing_uses_it_only_when_it_must():
    table = dealt("?AT").act("cell", H8).tap("?")
    assert "Which letter" in table.text
    assert table.act("commit").game.moves == ()
    assert "Play 4" in table.act("type", "c").tap("AT").text
    table.act("key", "Escape").act("type", "at")
    assert table.act("type", "?").laid == {H8: "A", I8: "t"}
    assert table.act("type", "?").act("type", "z").laid == {H8: "A", I8: "T", J8: "z"}
    assert "has no Z left" in table.act("type", "z").text
    assert table.act("key", "Backspace").laid == {H8: "A", I8: "T"}


def test_the_rack_keeps_its_arrangement_through_an_exchange():
    table = dealt("")
    rack = table.game.draft.rack
    assert table.act("arrange", "0 6").game.draft.rack == rack[1:] + rack[0]
    table.press("Swap").act("tile", 0).act("tile", 1).press("Exchange 2")
    assert table.game.moves[0].exchanged == rack[1:3]
    assert table.game.draft.rack.startswith(rack[3:] + rack[0])


def test_a_whole_game_by_hints_is_counted_reviewed_and_exported():
    table = Table(level="common").act("start", "easy")
    while not table.game.over:
        table.press("Hint")
        table.act("pass" if "so pass" in table.text else "commit")
    state, everyday = table.state, Lexicon.builtin("everyday")
    assert all(turn.play.word in everyday for turn in state.turns[1::2] if turn.play)
    assert f"You win by {state.final_scores[0] - state.final_scores[1]}" in table.text
    record = read(table.press("Export GCG").reply["download"]["text"])
    assert list(record.totals.values()) == state.final_scores
    saved = dict(table.saved)
    assert f"Turn 1 of {len(state.turns)}" in table.press("Review").text
    assert "Best:" in table.press("Next turn").text
    assert table.press("Close").saved == saved
    assert table.press("Play again").game.moves == ()
    assert len(table.saved) == 2


def test_people_at_one_device_see_only_their_own_tiles():
    table = Table().act("start", tiles="dealt", player1="Ann", player2="Bo", player4="Cy")
    assert "Ann" not in str(table.fields)
    for name in ("Ann", "Bo", "Cy", "Ann", "Bo", "Cy"):
        assert "worth" not in table.act("hint").html
        assert table.press(f"Show {name}’s tiles").html.count("data-rack-slot") == 7
        table.press("Pass")
    assert table.game.over
    assert "Show Cy’s tiles" in table.press("Undo").text


def test_names_must_differ_and_may_be_left_out():
    assert "Two players are called" in Table().act("start", tiles="real", player1="Al", player2="al").error
    assert Table().act("start", tiles="real", player2="Al").game.setup.players == ("Player 1", "Al")


def test_keeping_score_of_a_real_board():
    table = real_board().act("cell", 109).act("type", "quiz?").press("Play 24")
    table.act("cell", H8).act("cell", H8).act("type", "zone").press("Play 3")
    assert "".join(table.state.board.tiles.values()) == "QUIzONE"
    assert "no Q left" in table.act("cell", 109 + DOWN).act("type", "q").text
    table.press("Finish").act("count", left0="", left1="x1")
    assert 'value="x1"' in table.reply["dialog"]
    assert "Ann wins by 37" in table.act("count", left0="", left1="x?").text
    assert read(table.press("Export GCG").reply["download"]["text"]).totals == {"Ann": 32, "Bo": -5}
    assert ">Ann: ?IQU 8E QUIz +24 24" in table.reply["download"]["text"]
    assert "lacks some of this rack" in table.press("Review").text
    assert len(table.press("Close").press("Undo").game.moves) == 2


@pytest.mark.parametrize(
    ("racks", "why"),
    [(("", "q", "a"), "the Q"), (("z", "z", ""), "the Z"), (("", "", "a"), "Only one player")],
)
def test_a_final_count_that_cannot_be_right_is_refused(racks, why):
    table = Table().act("start", tiles="real", player1="Ann", player2="Bo", player3="Mary Jo")
    table.act("type", "quit").act("commit")
    table.act("count", **{f"left{seat}": rack for seat, rack in enumerate(racks)})
    assert why in table.reply["dialog"]
    assert not table.game.over
    table.act("count", left0="z", left1="e", left2="").press("Export GCG")
    assert read(table.reply["download"]["text"]).totals == {"Ann": 16, "Bo": -1, "Mary Jo": 11}


def test_a_word_is_allowed_once():
    table = real_board().act("type", "zaa").act("allow").act("cell", H8).act("cell", H8).act("type", "zaa")
    assert table.act("commit").state.scores == [24, 12]


def test_a_word_that_we_lack_is_allowed_by_agreement_but_a_filtered_one_is_not():
    table = real_board().act("type", "zxa")
    assert "ZXA is not in our word list" in table.text
    assert table.press("Play 38").game.moves == ()
    assert table.press("Allow it").state.scores == [38, 0]
    table = real_board(level="full").act("type", "shit")
    assert "filter" in table.text
    assert table.act("allow").game.moves == ()
    assert real_board(level="full", unfiltered=1).act("type", "shit").act("commit").game.moves


def test_a_game_is_resumed_exported_and_put_away_with_its_player():
    table = dealt("AT").act("type", "at").act("commit").act("cell", 0)
    game, address = table.game, f"#/board/play?game={table.fields['game']}"
    assert "against the computer, easy" in Tab("#/home/solve", table.saved).text
    assert table.open("#/board/play").press("against the computer").game == game
    export = Tab("#/saved/solve", table.saved).act("export").reply["download"]["text"]
    assert Tab("#/saved/solve").import_file(export.encode()).saved == table.saved
    table.act("person", name="Bo")
    assert "not saved in this browser" in table.error
    assert table.act("person", returning="").open(address).game == game


def test_an_import_keeps_the_copy_that_carries_on():
    early = dealt("").act("pass").game
    late = replace(early, moves=(*early.moves, early.moves[0]))
    assert early.merged(late) == late.merged(early) == late
    assert early.merged(replace(early, moves=early.moves[::-1])) is None


@pytest.mark.parametrize(
    "damage",
    [{"moves": [{"tiles": [[999, "A"]]}]}, {"draft": {"tiles": [{"face": "Z"}]}}, {"racks_left": ["A"]}],
)
def test_a_damaged_game_is_left_alone(damage):
    table = dealt("")
    record = json.loads(table.saved[table.key])
    table.saved[table.key] = text = json.dumps(record | {"game": record["game"] | damage})
    assert "damaged" in table.act("pass").error
    assert table.saved[table.key] == text


def test_the_first_release_of_the_formats_opens():
    tab = Tab("#/saved/solve").import_file((Path(__file__).parent / "saved-scrabble-1.json").read_bytes())
    table = Page("play", tab.saved).press("Scrabble for Ann and Bo")
    assert "Ann 24" in table.text
    assert "Play 3" in table.text
    assert "Ann 24" not in table.open("#/board/play").press("against the computer").text
    assert table.open("#/board/solve?example=A&rack=A").fields["rack"] == "s"
