"""Restarting the worker changes nothing but speed.

Each visit is made twice: to one session, and to a new session for every request. To cover a new feature,
add a function to VISITS that does its main job, and asserts that it got to the end.
"""

import json
from functools import cache
from pathlib import Path

import pytest

from solver.app.session import Session
from solver.code.judge.subprocesses import lines_for
from solver.job import Job
from tests.code.authoring.teaching import SHOUT
from tests.code.marking.classwork import FROM_0, LETTER, PROGRAM, hand_in, zipped
from tests.tab import Tab, read_data

_lines_once = cache(lines_for)  # so that both visits see the same timings


class Visitor(Tab):
    def __init__(self, restarts):
        self.restarts, self.replies = restarts, []
        self._session = Session(progress=lambda _fraction: None)
        super().__init__("#/saved/solve")

    def act(self, *arguments, **inputs):
        super().act(*arguments, **inputs)
        self.replies.append((self._last_reply(), self.fields.copy(), self.saved | self.saved_in_tab))
        if self.restarts:
            self._session = Session(progress=lambda _fraction: None)
        return self

    def _last_reply(self):
        """Those that a view shows while it is still working or waiting for a file do depend on speed."""
        last = reply = self.reply
        while reply.get("more"):
            reply = json.loads(self._session.more())
            if "needs" in reply:
                self._session.provide(reply["needs"], read_data(reply["needs"]))
                reply = super().act("").reply
            last = reply if reply.get("html") else last
        return last

    def run_job(self):
        return self.act("ran", ran=_lines_once(Job(**self.reply["job"])))

    def run_jobs(self):
        while self.reply["job"]:
            self.run_job()
        return self

    def choose(self, action, field, name, data):
        return self.act(action, {field: (name, data)})

    def set(self, **fields):
        self.fields |= fields
        return self.act("")


def solve(tab):
    assert "despot" in tab.open("#/wordgame/solve?letters=deposit").act("copy").reply["copy"]
    assert tab.open("#/scrambled/solve?target=a-eci-&bank=zyhdcb").act("copy").reply["copy"]
    assert tab.open("#/find/solve?letters=retain?").set(page="2").act("copy").reply["copy"]
    assert "crane" in str(tab.open("#/wordle/solve").act("add-guess", next="crane").fields)
    assert "dirty room" in tab.open("#/anagram/solve?phrase=dormitory").act("copy").reply["copy"]
    assert "ice cream" in tab.open("#/crossword/solve?pattern=3,5&means=frozen dessert").text


def play(tab):
    tab.open("#/wordgame/play?letters=deposit").act("start").guess("pose", "zzzz").act("hint").act("finish")
    assert "pose" in tab.text.lower()
    tab.open("#/names/play?names=Colin,Ann").act("pass").act("take-back").act("").guess("53")
    assert len([key for key in tab.saved if key.startswith("game:")]) == 2


def explain(tab):
    for puzzle in ("scrambled/explain?target=a-eci-&bank=zyhdcb", "names/explain?names=Bo,Al"):
        assert "Step 3 of" in tab.open(f"#/{puzzle}").set(step="2").set(step="3").text
    assert "Step 3 of" in tab.open("#/wordgame/explain?letters=stop").set(step="3").text


def code(tab):
    unsorted = PROGRAM.replace("sorted", "list")
    tab.open("#/names/code?task=program").act("edit", task="program", code=unsorted).act("check").run_job()
    job = tab.reply["job"]
    assert "Finding the smallest" in tab.act("hint").text
    tab.reply = {"job": job}  # which the page is still running
    assert "Expected 5 Got 4" in tab.run_jobs().text
    assert "Step 2 of" in tab.act("step", value="failing").run_jobs().set(step="2").text
    tab.open("#/names/code?task=program").act("edit", task="program", before=unsorted, code=PROGRAM)
    assert "Finished 5 Expected 5" in tab.act("run").run_jobs().act("").text
    assert "Passed all" in tab.act("check").run_jobs().act("").text


def authoring(tab):
    tab.open("#/exercises/solve").choose("open-set", "exercise-file", "noise.py", SHOUT.encode())
    assert "No problems" in tab.act("check").run_jobs().act("").text
    assert "Write your code here" in tab.act("try").reply["html"]


def marking(tab):
    files = {"al.txt": hand_in("Al", letter=LETTER), "bo.txt": hand_in("Bo", program=FROM_0), "cy.png": "x"}
    tab.open("#/marking/solve").choose("add", "work", "9A.zip", zipped(files)).act("mark").run_jobs()
    assert "1 of 2 answers passed" in tab.act("").text
    assert "places start at 0" in tab.act("csv").reply["download"]["text"]


def board(tab):
    tab.open("#/board/solve?rack=s&level=everyday").act("cell", value="112").act("type", value="cat")
    position = tab.fields["board"]
    assert tab.act("type", value="s").act("take-back").act("").fields["board"] == position
    tab.open("#/board/play?level=everyday").act("start", value="easy").act("hint").act("commit")
    assert "Computer" in tab.act("finish").act("export").reply["download"]["text"]


def class_list(tab):
    tab.open("#/names/solve?names=Name,Form%0AZoë,9A%0AAl,9B").set(column="Name")
    tab.act("list-add", value="Bo").act("list-remove", value="0/3").act("take-back").set(choosing="1")
    assert "Zoë" in tab.act("copy").reply["copy"]


def my_words(tab):
    tab.open("#/words/solve").act("add", add="zzyzx")
    assert "zzyzx" in tab.open("#/find/solve?letters=zzyzx").text.lower()


def saved_data(tab):
    export = (Path(__file__).parent / "saved-data-2.json").read_bytes()
    key, *_ = tab.choose("import", "export", "saved.json", export).saved
    assert key in tab.act("delete", value=key).act("take-back").act("export").reply["download"]["text"]


VISITS = [solve, play, explain, code, authoring, marking, board, class_list, my_words, saved_data]


@pytest.mark.parametrize("visit", VISITS)
def test_a_new_worker_for_every_request_gives_the_same_replies(visit):
    steady, restarted = Visitor(restarts=False), Visitor(restarts=True)
    visit(steady)
    visit(restarted)
    assert restarted.replies == steady.replies
