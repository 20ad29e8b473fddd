"""Worksheets from the command: different sheets, and keys that are right."""

import re
from xml.etree import ElementTree

import pytest

from solver import Lexicon, score_names, solve_scrambled, solve_wordgame


@pytest.fixture
def printed(run):
    """The sheets and the key that some options print."""

    def worksheet(*options):
        body = re.search("<main>.*</main>", run("worksheet", *options).out, re.DOTALL)[0]
        *sheets, key = ElementTree.fromstring(body).iter("article")
        return sheets, key

    return worksheet


def text_of(element):
    return "".join(element.itertext())


def puzzles_with_answers(sheets, key):
    for sheet, answers in zip(sheets, key.findall("section"), strict=True):
        yield from zip(sheet.findall("section"), answers.findall("p"), strict=True)


@pytest.mark.parametrize("puzzle", ["wordgame", "scrambled", "names"])
def test_thirty_pupils_get_thirty_different_sheets(printed, puzzle):
    sheets, _ = printed("--puzzle", puzzle, "--difficulty", "easy", "--pupils", "30", "--count", "2")
    assert {len(sheet.findall("section")) for sheet in sheets} == {2}
    assert len({tuple(map(text_of, sheet.findall("section"))) for sheet in sheets}) == 30


def test_a_set_is_always_the_same_and_another_set_differs(printed):
    first, again, other = (text_of(printed("--set", number)[1].find("section")) for number in "112")
    assert first == again != other


def test_the_word_game_key_lists_as_many_words_as_are_asked_for(printed):
    for puzzle, answer in puzzles_with_answers(*printed("--pupils", "3")):
        goal, letters = re.search(r"find (\d+) or more words in (\w+)", text_of(puzzle)).groups()
        words = answer.findall("b")[1].tail.removeprefix(": ").split(", ")
        assert len(words) == int(goal) == solve_wordgame(letters, Lexicon.builtin()).score(words)


def test_the_scrambled_key_is_right(printed):
    for puzzle, answer in puzzles_with_answers(*printed("--puzzle", "scrambled", "--pupils", "3")):
        target = "".join(tile.text or "-" for tile in puzzle.find("div/div"))
        value = solve_scrambled(target, puzzle.find("div/p/b").text.replace(" ", "")).value
        assert answer.findall("b")[1].text == str(value or "Cannot be done!")


def test_the_names_key_is_right(printed):
    for puzzle, answer in puzzles_with_answers(*printed("--puzzle", "names", "--pupils", "3")):
        names = puzzle.find("h3").text.partition(". ")[2].split(", ")
        assert answer.findall("b")[1].text == f"Total {score_names(names).total}"


@pytest.mark.parametrize("option", [["--pupils", "41"], ["--count", "0"], ["--difficulty", "fiendish"]])
def test_an_order_past_the_limits_is_refused(option, run):
    assert option[0] in run("worksheet", *option, status=2).err
