"""The file that a pupil hands in."""

from pathlib import Path
from random import Random

import pytest

from solver.code.judge.hand_in import HandIn, Help, read_hand_in, write_hand_in
from solver.errors import InputError

VERSION_1 = Path(__file__).with_name("hand-in-1.txt").read_text(encoding="utf-8")  # never edit that file
VERSION_2 = Path(__file__).with_name("hand-in-2.txt").read_text(encoding="utf-8")  # nor that


def test_version_1_is_read_as_it_always_was_and_says_nothing_of_help():
    code = {
        "letter": "def letter_value(letter):\n    return ord(letter) - 64\n",
        "program": '#==== end ====\nprint("café")',
    }
    hand_in = HandIn("Zoë O'Neil", "names", code, "2026-03-09")
    assert read_hand_in(VERSION_1) == hand_in
    assert hand_in.help is None


def test_version_2_is_read_and_written_with_the_help_that_was_used():
    code = {"letter": "def letter_value(letter):\n    return ord(letter) - 64\n", "name": "# begun"}
    used = {"letter": Help(2, saw_lines=True), "name": Help(1)}
    edited = {"letter": 1800000000, "name": 1800000060}
    hand_in = HandIn("Zoë O'Neil", "names", code, "2027-01-15", used, edited, ("letter",))
    assert read_hand_in(VERSION_2) == hand_in
    assert write_hand_in(hand_in) == VERSION_2
    assert read_hand_in(VERSION_2.replace("Help with ", "Help\xa0with\xa0")) == hand_in


def test_any_code_comes_back_exactly():
    random = Random(1)
    pieces = [
        "#==== end ====",
        "#==== task name ====",
        "#",
        "\n",
        "\n",
        " ",
        "\t",
        "x",
        "Name: Eve",
        "\f",
        "é",
    ]
    for _ in range(500):
        code = {task: "".join(random.choices(pieces, k=random.randrange(8))) for task in ("letter", "name")}
        hand_in = HandIn("Al", "names", code, help={})
        assert read_hand_in(write_hand_in(hand_in)) == hand_in


def test_a_name_cannot_add_lines_to_the_file():
    text = write_hand_in(HandIn(" Al\nPuzzle: wordgame\u202e ", "names", {}))
    assert read_hand_in(text) == HandIn("Al Puzzle: wordgame", "names", {}, help={})


@pytest.mark.parametrize(("name", "message"), [(" \u200b", "Type your name"), ("x" * 61, "limit of 60")])
def test_a_name_is_needed(name, message):
    with pytest.raises(InputError, match=message):
        write_hand_in(HandIn(name, "names", {}))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("print(1)", "not a Letterbench hand-in"),
        (VERSION_1.replace("version 1", "version 3"), "newer Letterbench"),
        (VERSION_1[:-20], "cut short"),
        (VERSION_1 * 2, "damaged"),
        (VERSION_1.replace("Name:", "Nom:"), "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_hand_in(text)
