"""Recorded games, and the command."""

import io
import json
import re

import pytest

from solver import InputError
from solver.puzzles.board.editions import EDITIONS
from solver.puzzles.board.gcg import read_game

GAME = """\
#character-encoding UTF-8
#player1 Zoë Zoë Lee
#player2 bob Bob
>Zoë: AEGJOST 8F JOG +22 22
#note A quiet start,
which runs on to a second line.
>bob: ?AEEIUV -IUV +0 0
>Zoë: AESTXYZ F8 .AXY +21 43
>Zoë: AESTXYZ --  -21 22
>bob: ?S 8f JOGS +12 12
>bob:  (challenge) +5 17
>Zoë: AESTXYZ - +0 22
>bob: I8 (S)eA +3 20
>bob: (QV) +28 48
>Zoë: QV (time) -10 12
#rack1 AESTXYZ
"""
PLAYS = ["8F JOG 22", "F8 JAXY 37", "8F JOGS 12", "I8 SeA 2"]


def read(text):
    return read_game(text, EDITIONS["scrabble"])


@pytest.fixture
def game_file(tmp_path):
    path = tmp_path / "game.gcg"
    path.write_text(GAME, encoding="utf-8")
    return path


def test_every_kind_of_line():
    game = read(GAME)
    assert [turn.description for turn in game.turns] == [
        *["8F JOG", "exchanged IUV", "F8 JAXY, withdrawn"],
        *["8F JOGS", "passed", "I8 SeA"],
    ]
    assert game.totals == {"Zoë": 12, "bob": 47}
    assert "".join(game.board.tiles.values()) == "JOGSeA"
    assert read(game.events).board == game.board


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (">b: A 8F A.G +1 1", "puts A on F8, which holds J"),
        (">b: A 9F .A +1 1", "plays through F9, which is empty"),
        (">b: ABC 8N ABC +1 1", "runs off the board"),
        (">b: AB 16A AB +1 1", "16A is not on the board"),
        (">b: A 8F JOG +1 1", "adds 0 tiles"),
        (">b: A -- -22 0", "b has no play to withdraw"),
        (">b: ABCDEFGH - +0 0", "A rack holds 7"),
        (">b: A 8F", "is not a move"),
        ("hello", "is not a move"),
    ],
)
def test_a_line_that_cannot_be_replayed_is_named(line, message):
    with pytest.raises(InputError, match=f"^Line 3: .*{message}"):
        read(f">a: JOG 8F JOG +22 22\n\n{line}")


def test_recorded_games_score_as_recorded(cases, run):
    paths = sorted(cases.glob("games/*.gcg"))
    assert len(paths) == 8
    for path in paths:
        text = path.read_text()
        recorded = re.findall(r" (\d+[A-O]|[A-O]\d+) \S+ \+(\d+)", text)
        printed = run("board", path, "--replay")
        assert [tuple(line.split()[::2]) for line in printed.out.splitlines()] == recorded
        assert printed.err == ""
        assert read(text).totals == {
            player: int(total) for player, total in re.findall(r">(\w+):.* (\d+)\s*\n", text + "\n")
        }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_replay_prints_our_scores_and_says_where_the_file_differs(run, game_file, encoding):
    game_file.write_text(GAME, encoding=encoding, newline="\r\n")
    printed = run("board", game_file, "--replay")
    assert printed.out.splitlines() == PLAYS
    assert "Line 8: recorded as 21, but scores 37." in printed.err


def test_a_turn_gives_the_board_before_it_and_its_rack(run, game_file, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("jog\njogs\n")
    assert run("board", game_file, "--turn", 1, "--limit", 1, "--words", words).out == "8E JOGS 24\n"
    assert run("board", game_file, "--turn", 4, "--rack", "?", "--words", words).out == "8F JOGs 11\n"
    words.write_text("")
    assert "is empty" in run("board", words, "--rack", "a", status=2).err
    assert "no turn 8" in run("board", game_file, "--turn", 8, status=2).err


def test_the_rack_pragma_of_the_player_to_move_is_solved(run, game_file, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("jog\njogs\n")
    players = "#player1 ann Ann\n#player2 bob Bob\n"
    game_file.write_text(f"{players}#rack1 GJO\n")
    assert run("board", game_file, "--limit", 1, "--words", words).out == "8F JOG 22\n"
    game_file.write_text(f"{players}#rack1 GJO\n>ann: 8F JOG +22 22\n#rack1 Q\n#rack2 S\n")
    assert run("board", game_file, "--words", words).out == "8F JOGS 12\n"
    assert read(game_file.read_text()).turns[0].rack == "GJO"
    assert read(f"{players}#rack1 GJO\n>ann: GJO 8F JOG +22 22\n").rack == ""


@pytest.mark.parametrize(
    ("names", "players"), [(("Ann", "Bo"), ("Ann", "Bo")), (("X", "X"), ("me 1", "me 2"))]
)
def test_equal_nicknames_stay_two_players(names, players):
    game = read(
        f"#player1 me {names[0]}\n#player2 me {names[1]}\n"
        ">me: GJO 8F JOG +22 22\n>me: AESX 8F ...S +12 12\n>me: (challenge) +5 17\n"
        ">me: AXY F8 .AXY +37 59\n>me: AXY -- -37 22\n>me: AEX - +0 17\n>me: AXY (time) -10 12\n"
    )
    assert game.totals == dict(zip(players, (12, 17), strict=True))
    assert read(game.events).totals == game.totals


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("#tile-distribution polish", "“polish” tiles"),
        ("#lexicon FRA24", "in French"),
        ("#lexicon RD28", "in German"),
        ("#board-layout SuperCrosswordGame", "“SuperCrosswordGame”"),
        ("#board-layout WordsWithFriends", "Words With Friends board"),
        ("#game-type wordsmog", "“wordsmog”"),
        ("#rack1 AÑO", "“Ñ” is a tile of another language"),
        (">a: ĆIKPST 8G STIĆ +46 46", "“Ć” is a tile of another language"),
        (">a: [CH]AO 8G [CH]AO +14 14", "“[CH]” is a tile of another language"),
        (">a: 8H GUM +9 9\n>b: 8H ...S +10 10", "those of Words With Friends"),
        (">a: 8H KA +22 22\n>b: H8 .I +11 11\n>a: 8H ..S +12 34\n>b: H8 ..F +15 26", "do not fit English"),
    ],
)
def test_other_tiles_and_boards_are_refused_by_name(text, named):
    with pytest.raises(InputError, match=re.escape(named)):
        read(text)


def test_a_player_whom_the_pragma_spells_differently_is_not_a_third():
    game = read("#player1 Ann Lee\n#player2 bo Bo\n>Ann Lee: 8F JOG +22 22\n>Bo: 8F ...S +12 12\n#rack1 A")
    assert (game.totals, game.rack_owner) == ({"Ann Lee": 22, "Bo": 12}, "Ann Lee")


def test_a_pragmas_name_in_another_case_keeps_its_seat_and_rack():
    game = read("#player1 Ann A\n#player2 Bo B\n>bo: 8F JOG +22 22\n#rack1 A\n#rack2 B")
    assert (game.totals, game.rack_owner, game.rack) == ({"Ann": 0, "bo": 22}, "Ann", "A")


@pytest.mark.parametrize(("moves", "owner"), [(0, "a"), (1, "b"), (2, "a")])
def test_an_incomplete_turn_gives_the_rack_of_whoever_is_to_play(moves, owner):
    events = [">a: 8F JOG +22 22", ">b: 8F ...S +12 12"][:moves]
    game = read("\n".join(["#player1 a A", "#player2 b B", *events, "#incomplete EIR"]))
    assert (game.rack_owner, game.rack) == (owner, "EIR")


def test_a_game_that_was_written_down_without_scores_is_scored():
    game = read(">a: 8H KA +0 0\n>b: H8 .I +0 0\n>a: 8H ..S +0 0\n>b: H8 ..F +0 0")
    assert game.totals == {"a": 19, "b": 16}


def test_english_pragmas_are_accepted():
    pragmas = "#lexicon CSW21\n#tile-distribution english\n#board-layout CrosswordGame\n#game-type classic\n"
    assert read(pragmas + GAME).totals == read(GAME).totals


def test_long_runs_of_spaces_are_read_as_one():
    spaces = " " * 50_000
    assert read(f">a:{spaces}JOG 8F JOG{spaces}+22 22").totals == {"a": 22}
    with pytest.raises(InputError, match="is not a move"):
        read(f">{spaces}a{spaces}b")


def test_a_board_on_stdin_or_none(run, monkeypatch):
    def pipe(text):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))

    pipe("")
    answer = json.loads(run("board", "--rack", "jog", "--limit", 1, "--json").out)
    assert answer["plays"] == [{"coordinate": "8F", "word": "JOG", "score": 22}]
    pipe("\n".join(["." * 15] * 7 + [".......I......."] + ["." * 15] * 7))
    assert run("board", "--rack", "q").out == "8G QI 11\nH7 QI 11\n"
    pipe(">a: - +0 0\n" * 30_000)
    assert "the limit is 200 KB" in run("board", "--replay", status=2).err
