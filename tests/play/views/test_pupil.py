"""A pupil's link keeps its word."""

import re
from copy import copy
from html import unescape

import pytest

from solver.play.reports import read_reports
from tests.play.helpers import DEPOSIT, game_of, links_of, started
from tests.tab import Tab

SCRAMBLED = "#/scrambled/play?target=a-eci-&bank=zyhdcb"
QUIZ = "#/names/play?game=quiz&names=Zoe,Adam,Colin&ask=3"
HUNT = "#/names/play?game=hunt&value=100"
_INPUTS = {"guess": "1", "player": "Ann"}


def everything_reachable(address, depth, but=None):
    """All that is shown, said or copied by pressing any `depth` controls in turn, `but` one of that value."""
    tabs, seen, shown = [Tab(address)], set(), []
    for _ in range(depth + 1):
        reached, tabs = tabs, []
        for tab in reached:
            html = (tab.reply["html"] or "") + (tab.reply["dialog"] or "")
            assert not re.search("href=|data-set=|data-word=", html)
            shown += [html, tab.reply["say"], tab.reply["copy"] or ""]
            for action, rest in re.findall(r'data-action="([^"]*)"([^>]*)>', html):
                value = "".join(re.findall(r' value="([^"]*)"', rest))
                if value == but:
                    continue
                after = copy(tab).act(action, value=unescape(value), **_INPUTS)
                if (state := str([after.saved, after.reply["dialog"]])) not in seen:
                    seen.add(state)
                    tabs.append(after)
    assert any("play-ending" in each for each in shown)
    return unescape(re.sub("<[^>]*>", " ", " ".join(shown)))


def test_no_control_of_a_word_game_leads_to_an_answer():
    text = everything_reachable("#/wordgame/play?letters=mvaizeg&rules=plain&time=5&pupil=1", 5)
    answers = game_of("mvaizeg", "plain").playable - {"game", "give"}  # "this game" is no leak
    assert len(answers) > 4
    assert answers.isdisjoint(re.findall("[a-z]+", text.lower()))


def test_no_control_of_a_hunt_leads_to_an_answer():
    assert "= 100" not in everything_reachable(f"{HUNT}&pupil=1", 4)


def test_no_control_of_scrambled_leads_to_the_best_value():
    text = everything_reachable("#/scrambled/play?target=a-e&bank=zb&pupil=1", 5, but="z")
    assert "Not this time" in text
    assert not re.search(r"\b(32|24)\b|A Z E", text)  # the best, or how far short B falls


def test_no_control_of_a_quiz_leads_to_an_answer():
    assert not re.search(r"\b(53|106)\b|place 2", everything_reachable(f"{QUIZ}&pupil=1", 6))


def test_hints_give_a_pupil_one_letter_at_most():
    tab = started(f"{DEPOSIT}&pupil=1")
    for _ in range(9):
        tab.act("hint")
    assert {len(start) for start in re.findall(r'starting (\w+)"', tab.reply["html"])} == {1}


def test_the_teacher_can_allow_the_answers():
    strict, lenient = (links_of(Tab(DEPOSIT), value)[1] for value in ("", "answers"))
    assert "Words that you missed" not in started(strict).act("finish").text
    assert "Words that you missed" in started(lenient).act("finish").text


def test_a_pupil_cannot_turn_the_filter_off():
    assert (
        "Your words (0)" in started("#/wordgame/play?letters=thistle&pupil=1&unfiltered=1").guess("shit").text
    )


def test_the_result_states_the_name_puzzle_words_hints_and_try():
    tab = started(f"{DEPOSIT}&time=10&pupil=1").act("finish").act("again").act("start").act("hint")
    tab.now += 90
    tab.guess("pose", "side").act("finish")
    assert "Type your name" in tab.act("copy-result", player=" ").error
    text = tab.act("copy-result", player=" Zoë  Ng ").reply["copy"]
    assert re.fullmatch(
        "Letterbench result\nName: Zoë Ng\nPuzzle: Word Game, DEPOSIT, classic rules\n"
        r"Score: 2 of \d+ words\nWords: pose, side\nHints: 1\nTry: 2\n"
        r"Time: 1 minute 30 seconds of 10 minutes\nCheck: \w{6}",
        text,
    )
    assert list(read_reports(text).reports.values()) == [True]


@pytest.mark.parametrize(
    ("address", "moves", "words"),
    [
        (SCRAMBLED, ["claim"], "Cannot be done!"),
        (QUIZ, ["pass"] * 3, "Colin value passed"),
        (HUNT, ["finish"], "none"),
    ],
)
def test_every_game_hands_in_a_result(address, moves, words):
    tab = Tab(f"{address}&pupil=1")
    for move in moves:
        tab.act(move)
    [report] = read_reports(tab.act("copy-result", player="Al").reply["copy"]).reports
    assert (report.name, report.attempt, report.words.startswith(words)) == ("Al", "1", True)


@pytest.mark.parametrize("link", [f"{QUIZ}&pupil=1", links_of(Tab(QUIZ))[1]], ids=["by hand", "from Link"])
@pytest.mark.parametrize("other_list", ["", "&names=Al,Bo,Cy"])
def test_a_quiz_in_a_new_tab_is_the_same_quiz_or_asks_for_the_link(link, other_list):
    tab = Tab(link)
    address = "#/names/play?" + "&".join(
        f"{name}={tab.fields[name]}" for name in ("game", "ask", "list", "pupil")
    )
    assert "Open your teacher’s link" in Tab(address + other_list, tab.saved).text
    reopened = Tab(address + other_list, tab.guess("53").saved)
    assert "What is Colin’s place" in reopened.text
    assert reopened.guess("2").saved.keys() == tab.saved.keys()
