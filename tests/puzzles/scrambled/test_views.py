"""Scrambled Scrabble's Solve view and command: pasted puzzles, and the filter."""

import json

import pytest

from solver.errors import InputError
from solver.lexicon.facts import Facts
from solver.puzzles.scrambled.views.solve import solve
from solver.web.markup import render
from solver.web.protocol import NotHereYetError
from tests.tab import Tab
from tests.views import request, searchable, text_of

EXAMPLE = {"target": "b-", "bank": "q"}


def paste(text):
    return solve(request(EXAMPLE, action="paste", inputs={"value": text}))


def tiles_of(reply):
    return "".join(tile.text or "-" for tile in searchable(reply.html).find(".//div[@class='tiles']")).lower()


@pytest.mark.parametrize(
    "text",
    [
        "a-eci-\nzyhdcb",
        "6\na-eci-\nzyhdcb\n",
        "\ufeff6\r\n\r\nA_ECI_\r\nZ,Y,H,D,C,B\r\n",
        "a - e c i -\nz y h d c b",
        "6\na-eci-\n",
        "abab\nz",
    ],
)
def test_every_paste_that_the_command_reads_gives_the_commands_answer(text, run, tmp_path):
    (tmp_path / "puzzle.txt").write_bytes(text.encode())
    expected = json.loads(run("scrambled", tmp_path / "puzzle.txt", "--json").out)
    reply = paste(text)
    assert (reply.fields["target"], reply.fields["bank"]) == (expected["target"], expected["bank"])
    assert searchable(reply.html).find(".//strong").text == str(expected["value"] or "Cannot be done!")


@pytest.mark.parametrize("box", ["target", "bank"])
@pytest.mark.parametrize(
    "text",
    [
        "a-eci- zyhdcb",
        "6 a-eci- zyhdcb",
        "b-6 a-eci- zyhdcb",
        "6 a - eci- z y h d c b",
        "6, a-eci-, zyhdcb",
        "6,A–ECI–,z,y,h,d,c,b",
        "a-eci-,zyhdcb",
        "a-eci-, z, y, h, d, c, b",
        "6a-eci-zyhdcb",
        "b-6a-eci-zyhdcb",
    ],
)
def test_a_paste_that_lost_its_line_ends_is_shared_out_too(box, text):
    reply = solve(request({"target": "b-", "bank": "o", box: text}))
    assert (reply.fields["target"], reply.fields["bank"], reply.say) == ("a-eci-", "zyhdcb", "Best value 69.")


@pytest.mark.parametrize("target", ["a - e c i -", "a- eci-", "a -eci-"])
def test_stray_spaces_in_a_target_are_no_paste(target):
    reply = solve(request({"target": target, "bank": "zyhdcb"}))
    assert (reply.fields, reply.say) == ({}, "Best value 69.")


@pytest.mark.parametrize("box", ["target", "bank"])
@pytest.mark.parametrize("text", ["a-3ci-", "a-2c-b", "a1-b", "ze2cb", "a-3 ci-"])
def test_a_stray_digit_is_named_and_not_taken_for_the_start_of_a_paste(box, text):
    with pytest.raises(InputError, match="character") as refusal:
        solve(request({"target": "b-", "bank": "o", box: text}))
    assert refusal.value.field == box


@pytest.mark.parametrize("bank", ["z, y, h, d, c, b", "zyh dcb", "zyh,dcb"])
def test_separators_in_a_bank_are_no_paste(bank):
    reply = solve(request({"target": "a-eci-", "bank": bank}))
    assert (reply.fields, reply.say) == ({}, "Best value 69.")


def test_a_lesson_takes_a_pasted_puzzle_too():
    tab = Tab("#/scrambled/explain?target=b-&bank=o&step=3").act("paste", value="6\na-eci-\nzyhdcb")
    assert tab.fields == {"target": "a-eci-", "bank": "zyhdcb"}


def test_a_wrong_length_is_named_beside_the_box_that_holds_it():
    with pytest.raises(InputError, match="N is 5") as refusal:
        solve(request({"target": "b-", "bank": "5, a-eci-, zyhdcb"}))
    assert refusal.value.field == "bank"


def test_a_bad_paste_is_explained_and_kept():
    reply = paste("5\na-eci-\nzyhdcb")
    assert "N is 5" in str(reply.error)
    assert reply.fields == {"target": "5 a-eci- zyhdcb"}
    with pytest.raises(InputError, match="N is 5"):
        solve(request(reply.fields))


def test_a_hidden_best_word_leaves_only_the_value():
    fields = {"target": "ra--", "bank": "pedcba"}
    reply = solve(request(fields))
    assert (reply.say, tiles_of(reply)) == ("Best value 40.", "ra--")
    assert "hides the best word" in text_of(reply.html)
    assert "rape" not in render(reply.html).lower().replace(" ", "")
    assert solve(request(fields, action="copy")).copy == "40"
    assert tiles_of(solve(request(fields | {"unfiltered": "1"}))) == "rape"


def test_a_hidden_best_word_gives_way_to_one_as_good():
    reply = solve(request({"target": "-a-e", "bank": "rp"}))
    assert tiles_of(reply) == "pare"
    assert "rape" not in text_of(reply.html)


def test_the_value_does_not_wait_for_the_filters_list_but_the_word_does():
    def read(name):
        raise NotHereYetError(name)

    reply = solve(request({"target": "ra--", "bank": "pedcba"}, facts=Facts(read)))
    assert (reply.say, tiles_of(reply), reply.awaits) == ("Best value 40.", "ra--", "offensive.txt")


def test_the_commands_json_honours_the_filter(run, tmp_path):
    (tmp_path / "puzzle.txt").write_text("ra--\npedcba")
    answer = json.loads(run("scrambled", tmp_path / "puzzle.txt", "--json").out)
    assert (answer["value"], answer["word"], answer["first_ties"]) == (40, None, [])
    assert (
        json.loads(run("scrambled", tmp_path / "puzzle.txt", "--json", "--unfiltered").out)["word"] == "rape"
    )
