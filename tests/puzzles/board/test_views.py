"""The board's page, without a browser."""

import json
import re
from html import unescape

from solver.app.session import Session
from solver.puzzles.board.position import read_board
from tests.puzzles.board.test_gcg import GAME
from tests.tab import ask


class Page:
    def __init__(self, **fields):
        self.session, self.fields = Session(lambda _fraction: None), {"level": "everyday", **fields}
        self.act("")

    def act(self, action, value=""):
        reply = ask(self.session, "board", fields=self.fields, action=action, inputs={"value": value})
        self.error = reply["error"] and reply["error"]["message"]
        for key, text in reply["save"].items():
            self.session.remember(key, text)
        if reply["stale"]:
            self._change(reply["fields"])
            return self.act("")
        while reply.get("html"):
            self.html = reply["html"]
            self._change(reply["fields"])
            reply = json.loads(self.session.more())
        self.text = " ".join(unescape(re.sub("<[^>]*>", "", self.html)).split())
        return self

    def press(self, label):
        for how, changes, contents in re.findall(
            '<button[^>]* (data-set|value)="(.*?)"(.*?)</button>', self.html
        ):
            if label in contents or label in re.sub("<[^>]*>", "", contents):
                if how == "value":
                    return self.act("move", unescape(changes))
                self._change(json.loads(unescape(changes)))
                return self.act("")
        raise AssertionError(f"no button {label}")

    def _change(self, changes):
        self.fields = {name: text for name, text in (self.fields | changes).items() if text is not None}

    @property
    def tiles(self):
        return read_board(self.fields.get("board", "")).tiles


def test_typing_across_and_down_with_a_blank_and_corrections():
    page = Page(rack="s?").act("cell", "112").act("type", "Cax").act("key", "Backspace").act("type", "t?")
    assert page.tiles == {112: "C", 113: "A", 114: "t"}
    page.act("cell", "127").act("cell", "127").act("type", "ow")
    assert page.tiles == {112: "C", 113: "A", 114: "t", 127: "O", 142: "W"}
    assert page.fields["at"] == "H11"
    assert "Searching" not in page.text


def test_the_cursor_stops_at_the_edge():
    page = Page().act("cell", "13").act("type", "at").act("key", "ArrowRight").act("key", "ArrowUp")
    assert (page.tiles, page.fields["at"]) == ({13: "A", 14: "T"}, "1O")


def test_one_tap_shows_the_working_a_second_plays_and_undo_goes_back_step_by_step():
    page = Page(rack="jogq").press("8G JOG 22")
    assert "(8 + 1 + 2) ×2" in page.text
    assert "Leaves Q" in page.text
    assert page.tiles == {}
    page.press("8G JOG 22")
    assert (page.tiles, page.fields["rack"]) == ({111: "J", 112: "O", 113: "G"}, "Q")
    assert page.press("Clear").tiles == {}
    assert len(page.act("take-back").tiles) == 3
    assert (page.act("take-back").tiles, page.fields["rack"]) == ({}, "jogq")


def test_a_bad_rack_or_paste_keeps_the_board():
    page = Page(rack="a1").act("cell", "112").act("type", "go")
    assert "not a letter" in page.error
    assert "Line 2" in page.act("paste", ">a: - +0 0\n>b: nonsense").error
    assert len(page.tiles) == 2


def test_familiar_words_only():
    board = "15/" * 7 + "7A7" + "/15" * 7
    assert "ZA" in Page(rack="z", board=board, level="full").text
    assert "no legal play" in Page(rack="z", board=board, level="full", familiar="1").text


def test_stepping_through_a_game():
    page = Page().act("paste", GAME)
    assert "Turn 1 of 6" in page.text
    assert "Zoë: 8F JOG for 22" in page.text
    best, missed = map(int, re.search(r"Best: \w+ \w+ for (\d+) (\d+) missed", page.text).groups())
    assert missed == best - 22 > 0
    page.press("Next turn").press("Next turn")
    assert "F8 JAXY, withdrawn" in page.text
    assert "Play it for 37" in page.text
    assert "lacks some of this rack" in page.press("Next turn").text
    assert "Zoë scored 12" in page.press("Turn 6").press("Next turn").text
