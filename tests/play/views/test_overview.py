"""Lists of games work each status out, and agree with the game itself."""

import json
import re
from pathlib import Path

import pytest

from solver.app.session import Session
from solver.lexicon.facts import STARTER_FILES
from solver.play.challenge import wanted
from solver.puzzles.names.game import ValueHunt
from tests.play.helpers import DEPOSIT, LEXICON, links_of, started
from tests.tab import Tab, read_data

HOME = "#/home/solve"


def merged(here, there):
    export = there.open("#/saved/solve").act("export").reply["download"]["text"]
    return here.open("#/saved/solve").import_file(export.encode())


def resume_link(tab):
    return re.search(r'href="([^"]*resume=[^"]*)"', tab.open(HOME).reply["html"])[1]


def test_a_goal_that_is_reached_by_an_import_shows_on_home_and_in_the_calendar():
    daily = "#/names/play?daily=today"
    value, letter = re.search(r"value=(\d+)&letter=(\w)", links_of(Tab(daily))[0]).groups()
    words = wanted(ValueHunt(int(value), LEXICON, letter=letter), [])
    tab = merged(Tab(daily).guess(*words[:2]), Tab(daily).guess(*words[2:5]))
    assert "5 of 5 words" in tab.open(HOME).text
    assert 'class="daily done"' in tab.reply["html"]
    assert "Goals reached 1" in tab.open(f"{daily}&panel=calendar").text


@pytest.mark.parametrize(
    ("query", "ours", "theirs"),
    [
        ("letters=deposit", "pose side", "posed tide"),
        ("letters=deposit&rules=plain", "pose", "posed"),
        ("letters=manlier&goal=full", "mail", "aniler"),
        ("letters=eaclnow&rules=bee", "lace", "allowance"),
        ("letters=gyhdnoeur&rules=countdown", "hound", "dog"),
    ],
)
def test_home_gives_a_merged_game_its_true_score_and_fetches_nothing_more(query, ours, theirs):
    address = f"#/wordgame/play?{query}&time=none"
    tab = merged(Tab(address).guess(*ours.split()), Tab(address).guess(*theirs.split()))
    status = re.search(r"\d+ of \d+ (word|point)s", tab.open(address).text)[0]
    assert f"rules {status}" in tab.open(HOME).text

    session = Session(progress=lambda _fraction: None)
    for name in STARTER_FILES:
        session.provide(name, read_data(name))
    for key, text in tab.saved.items():
        session.remember(key, text)
    reply = session.ask(json.dumps({"tool": "home", "mode": "solve", "fields": {}, "now": tab.now}))
    assert status in json.loads(reply)["html"]


def test_a_game_whose_time_ran_out_while_closed_is_finished_everywhere():
    tab = started(f"{DEPOSIT}&time=5").guess("pose").open("#/wordgame/play?daily=today").act("start")
    tab.now += 299
    assert "Carry on" in tab.open(HOME).text
    tab.now += 3600
    assert "Carry on" not in tab.open(HOME).text
    assert 'class="daily done"' in tab.reply["html"]
    assert "2 finished games, and 0 unfinished" in tab.open("#/saved/solve").text


def test_home_does_not_send_a_teacher_back_into_the_pupils_page():
    tab = started(f"{DEPOSIT}&pupil=1&answers=1").guess("pose")
    assert "pupil" not in tab.open(resume_link(tab)).fields


def test_a_game_of_version_2_keeps_its_goal_and_forgets_the_pupils_link():
    tab = Tab(HOME, json.loads((Path(__file__).parents[2] / "app/saved-data-2.json").read_bytes())["entries"])
    for status in ("9 of 152 points", "Solved", "1 of 5 words", "1 of 40 words"):
        assert status in tab.text
    tab.open("#/wordgame/play?resume=game:wordgame?letters=deposit%26rules=classic%26time=60")
    assert tab.fields == {"letters": "deposit", "rules": "classic", "time": "60"}
