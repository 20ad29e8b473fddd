"""Worksheets from the command: different sheets, and keys that are right."""

import re
from xml.etree import ElementTree

import pytest

from solver import Lexicon, score_names, solve_scrambled, solve_wordgame
from solver.puzzles.names import dollar_words
from solver.web import own_words
from solver.web.protocol import address
from tests.class_list.teacher import Teacher
from tests.tab import Tab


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


@pytest.mark.parametrize("puzzle", ["wordgame", "scrambled", "names", "values", "dollars"])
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


def value_of(word):
    return sum(ord(letter) - 96 for letter in word.lower())


def test_each_dollar_group_has_exactly_one_dollar_word(printed):
    for puzzle, answer in puzzles_with_answers(*printed("--puzzle", "dollars", "--pupils", "5")):
        words = [row[0].text for row in puzzle.find("table/tbody")]
        assert len(set(words)) == 4
        assert [word for word in words if value_of(word) == 100] == [answer.findall("b")[1].text]


def test_values_of_the_teachers_own_class(printed, tmp_path):
    (tmp_path / "class.csv").write_text("Name,Form\nZoë,7B\nAnn-Marie,7B\nColin,7B\n", encoding="utf-8")
    options = ["--puzzle", "values", "--count", "3", "--pupils", "2", "--names", tmp_path / "class.csv"]
    answers = {answer.findall("b")[1].text for _, answer in puzzles_with_answers(*printed(*options))}
    assert answers == {"Zoë 46", "Ann-Marie 75", "Colin 53"}


@pytest.mark.parametrize(("rules", "count"), [("countdown", 1), ("target", 12), ("classic", 1)])
def test_no_puzzle_repeats_without_a_word_of_warning(run, rules, count):
    done = run("worksheet", "--rules", rules, "--difficulty", "hard", "--pupils", 30, "--count", count)
    racks = ["".join(sorted(letters)) for letters in re.findall("</b> <b>([A-Z]+)</b>", done.out)]
    assert len(racks) == 30 * count
    assert ("ran out" in done.err) == (len(set(racks)) < len(racks))


def test_a_class_is_read_and_doubted_as_the_names_command_does_it(run, tmp_path):
    (file := tmp_path / "class.csv").write_bytes("Name,Surname\nVěra,Li\nBo,Ng\n\nTotal,2".encode("cp1250"))
    sheet, options = (
        ["worksheet", "--puzzle", "values", "--count", 2],
        ["--column", 1, "--encoding", "cp1250"],
    )
    assert "Give --column 1 (Name)" in run(*sheet, "--names", file, status=2).err
    done = run(*sheet, "--names", file, *options)
    assert "Věra" in done.out
    assert "row 5, “Total”. Left out" in done.err
    assert done.err == run("names", file, *options).err
    assert "Věra" not in run(*sheet, "--names", file, *options, "--rows", "3-").out


def test_a_puzzle_has_the_same_answer_in_the_key_however_many_sheets_it_is_on(printed):
    sheets, key = printed("--rules", "countdown", "--difficulty", "hard", "--pupils", 30, "--count", 12)
    answers = [text_of(line).partition(". ")[2] for line in key.iterfind("section/p")]
    racks = {answer.partition(":")[0] for answer in answers}
    assert len(sheets) == 30
    assert len(set(answers)) == len(racks) < len(answers)
    for answer in answers:
        words = re.findall("[a-z]{5,}", answer)
        assert len(words) == len(set(words))


def test_a_short_supply_is_named(run, tmp_path):
    (tmp_path / "class.txt").write_text("Ann\nBen\nCal\n")
    options = ["worksheet", "--puzzle", "values", "--names", tmp_path / "class.txt", "--count"]
    assert "after 3, so the 5 sheets have only 3 different sets" in run(*options, 2, "--pupils", 5).err
    assert "No two sheets are the same" in run(*options, 2, "--pupils", 3).err
    assert "the sheet is short" in run(*options, 4).err


def test_a_key_has_no_word_that_a_teacher_would_not_ask_for(printed):
    _, key = printed("--pupils", "40", "--count", "4", "--difficulty", "hard")
    assert all(map(Lexicon.builtin().may_ask, set(re.findall("[a-z]+", text_of(key)))))


def test_a_link_gives_the_same_sheets_whatever_its_maker_has_banned():
    def sheets(address, saved=None):
        return Tab(address, saved).text.partition("Name Date")[2]

    plain = sheets("#/worksheet/solve")
    word = re.search(r"1\. [A-Z]+ : (\w+)", plain)[1]
    banned = {own_words.WORD_EDITS.key(): own_words.WORD_EDITS.encode(own_words.WordEdits(banned=(word,)))}
    assert sheets("#/worksheet/solve", banned) == plain
    assert word not in re.findall(r"\w+", sheets("#/worksheet/solve?words=own", banned))


def test_the_stock_of_dollar_words_is_sound():
    assert {value_of(word) for word in dollar_words.EXACT} == {100}
    assert all(0 < abs(value_of(word) - 100) < 10 for word in dollar_words.NEAR)
    assert set(dollar_words.EXACT + dollar_words.NEAR) <= set(Lexicon.builtin("common"))


@pytest.mark.parametrize(("puzzle", "difficulty", "pupils"), [("values", "medium", 4), ("names", "hard", 2)])
@pytest.mark.parametrize("set_number", range(1, 4))
def test_every_name_of_a_class_is_used_before_any_repeats(puzzle, difficulty, pupils, set_number):
    names = [
        f"Zq{first}{last}" for first in "abcd" for last in ("a", "bb", "ccc", "ddddd", "e" * 7, "f" * 9, "g")
    ]
    fields = {"puzzle": puzzle, "difficulty": difficulty, "pupils": pupils, "set": set_number, "my-class": 1}
    key = Tab(address("worksheet", "solve", fields | {"names": ",".join(names)})).text.partition(
        "Answer key"
    )[2]
    assert {key.count(f"{name} ") for name in names} == {1, 2}


def test_names_with_commas_can_be_told_apart_on_a_sheet():
    tab = Teacher("#/worksheet/solve?puzzle=names&my-class=1").choose('Name\n"Khan, Zara"\n"Lee, Ann"')
    assert re.search(r"1\. \w+, \w+; \w+, \w+ Place", tab.text)
