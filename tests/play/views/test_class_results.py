"""A class's results, however they reach the teacher."""

import textwrap
import unicodedata
from urllib.parse import quote

import pytest

from solver.play.reports import Report
from tests.tab import Tab

PUZZLE = "Word Game, DEPOSIT, classic rules"
ZOE = Report("Zoë", PUZZLE, "2 of 40 words", "pose, side", "1", "2", "no clock").as_text()
AL = Report("=Al", PUZZLE, "0 of 40 words", "none", "0", "1", "no clock").as_text()
TABLE = "=Al 0 of 40 words 0 1 no clock none Zoë 2 of 40 words 1 2 no clock pose, side"


def pasted(text):
    return Tab(f"#/results/solve?results={quote(text)}")


@pytest.mark.parametrize(
    "text",
    [
        f"{ZOE}\n{AL}",
        f"Hi Miss,\r\n{ZOE}\r\nThanks!\r\n\r\n[10:02] Al: {AL}\r\n".replace("\n", "\r\n"),
        f"{ZOE}{AL}{ZOE}".replace("\n", " "),
        f"{ZOE}{AL}".replace("\n", ""),
        textwrap.indent(textwrap.fill(f"{ZOE} {AL}", 20), "> > "),
        f'25/12/2026\t"{ZOE}"\n25/12/2026\t"{AL}"',
        unicodedata.normalize("NFD", f"{ZOE}\n{AL}".replace(" ", "\N{NO-BREAK SPACE}")),
    ],
    ids=["plain", "chat", "one line", "joined", "quoted", "form", "other characters"],
)
def test_results_are_read_however_they_were_sent(text):
    shown = unicodedata.normalize("NFC", pasted(text).text)
    assert shown.startswith("2 results from 2 pupils")
    assert TABLE in shown


def test_a_changed_result_is_marked_and_a_broken_one_is_named():
    text = pasted(f"{ZOE.replace('Try: 2', 'Try: 1')}\n{AL[:60]}").text
    assert "Zoë Changed after it was copied" in text
    assert "cut short or damaged: 1 result. “Name: =Al" in text


def test_a_result_that_lost_its_heading_is_still_read():
    assert TABLE in pasted(f"{ZOE}\n{AL}".replace("Letterbench result", "")).text


def test_a_name_stays_text_in_a_spreadsheet():
    tab = pasted(AL)
    assert "\r\n'=Al," in tab.act("download").reply["download"]["text"]
    assert "\n'=Al\t" in tab.act("copy").reply["copy"]


@pytest.mark.parametrize(
    ("text", "message"), [("Hello", "No result"), ("x" * 500_001, "500,000")], ids=["none", "long"]
)
def test_other_text_is_refused(text, message):
    assert message in pasted(text).error


def test_a_covering_line_is_no_damaged_result():
    text = pasted(f"Student Name: Zoë\nClass: 9A\n{ZOE}\nFile Name: al.txt Time: 10:02\n{AL}\nName: Al").text
    assert TABLE in text
    assert "damaged" not in text


def test_two_quizzes_of_one_size_are_kept_apart():
    def result(names, player):
        tab = Tab(f"#/names/play?game=quiz&names={names}&pupil=1").act("pass")
        return tab.act("copy-result", player=player).reply["copy"]

    results = [result("Al,Bo,Cy", "Ann"), result("Di,Ed,Flo", "Ben"), result("Al,Bo,Cy", "Cat")]
    tables = pasted("\n".join(results)).reply["html"].split("<table>")[1:]
    assert sorted([name for name in ("Ann", "Ben", "Cat") if name in table] for table in tables) == [
        ["Ann", "Cat"],
        ["Ben"],
    ]
