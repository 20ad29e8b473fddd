"""The wordgame command."""

import json
from functools import partial

import pytest


@pytest.fixture
def run(run):
    return partial(run, "wordgame")


@pytest.fixture
def own_list(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes(b"\xef\xbb\xbfPOSE\r\nPOSED\r\nTOPS\r\nDEPOT\r\n")
    return path


def test_a_word_a_line_in_order(run):
    printed = run("Manlier ")
    words = printed.out.splitlines()
    assert len(words) >= 69
    assert words == sorted(map(str.lower, words))
    assert printed.err == ""
    assert run(*"MANLIER").out == printed.out


def test_numbered(run, own_list):
    printed = run("deposit", "--words", own_list, "--numbered")
    assert printed.out == "001 depot\n002 pose\n2 solutions found.\n"
    assert "4 words read" in printed.err


def test_the_published_manlier_solution(run, cases):
    options = ("--rules", "plain", "--words", cases / "lists" / "enable1.txt", "--numbered")
    *lines, last = run("manlier", *options).out.splitlines()
    assert [line[4:] for line in lines] == (cases / "published" / "manlier.txt").read_text().split()
    assert (lines[0], lines[-1], last) == ("001 aimer", "104 rime", "104 solutions found.")


def test_why(run):
    assert run("deposit", "--why", "Posed").out == (
        "posed is a form of pose, already listed: a verb counts once, in whichever form you write it\n"
    )
    assert run("deposit", "--why", "pose").out == "pose counts\n"


def test_switches_and_least_length(run, own_list):
    def words(*options):
        return run("deposit", "--words", own_list, *options).out.split()

    assert words("--allow", "verb-forms", "--allow", "short-plurals") == ["depot", "pose", "posed", "tops"]
    assert words("--rules", "plain", "--forbid", "verb-forms,short-plurals") == ["depot", "pose"]
    assert words("--min-length", 5) == ["depot", "posed"]
    assert words("--centre", "t") == ["depot"]


def test_json(run, own_list):
    answer = json.loads(run("deposit", "--words", own_list, "--json", "--why", "tops").out)
    assert (answer["version"], answer["count"], answer["words"]) == (1, 2, ["depot", "pose"])
    assert answer["other_forms"] == {"pose": ["posed"]}
    assert [(each["word"], each["rule"]) for each in answer["left_out"]] == [
        ("tops", "short-plurals"),
        ("posed", "verb-forms"),
    ]
    assert answer["why"]["reason"] == "tops reaches four letters only by adding s"


def test_what_was_assumed_and_what_wins_go_to_stderr(run):
    bee = run("eaclnow", "--rules", "bee")
    assert "E (letter 1) is assumed" in bee.err
    assert "Pangrams: allowance." in bee.err
    assert "Longest, with 6 letters" in run("dwnluaivt", "--rules", "countdown").err


def test_no_words_is_an_answer(run):
    assert run("qqqq") == ("", "These letters make no word that the rules allow.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["man1ier"], "character 4"),
        (["manlier", "--rules", "target"], "take 9 letters"),
        (["manlier", "--centre", "z"], "not in MANLIER"),
        (["manlier", "--why", ""], "Type a word"),
        (["manlier", "--words", "no-such-file.txt"], "no-such-file.txt"),
    ],
)
def test_bad_input_is_one_line(run, arguments, cause):
    printed = run(*arguments, status=2)
    assert printed.out == ""
    assert cause in printed.err
    assert printed.err.count("\n") == 1
