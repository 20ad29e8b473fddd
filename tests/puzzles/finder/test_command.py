import json

import pytest


@pytest.fixture
def own(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes(b"\xef\xbb\xbfQUIZ\r\nQUIT\r\nIT\r\nROOM\r\nSHIT\r\nDIRTY\r\n")
    return "--words", path


def test_find_prints_a_word_a_line(run, own):
    assert run("find", "--letters", "Quit? ", *own).out == "quit\nquiz\nit\n"
    assert run("find", "--pattern", "*it", "--length", 4, "--unfiltered", *own).out == "quit\nshit\n"
    assert run("find", "--letters", "tinsel", "--exact", "--level", "everyday").out.count("listen\n") == 1


def test_find_shows_blanks_and_scores(run, own):
    asked = ["find", "--letters", "ui?", "--pattern", "q*", "--exclude", "t", *own]
    assert run(*asked, "--scores").out == "quiZ 73 12\n"
    row = {"word": "quiz", "blanks": [3], "value": 73, "score": 12}
    assert json.loads(run(*asked, "--json").out) == {"version": 1, "count": 1, "words": [row]}


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--pattern", "s????", "--exclude", "s"], "put [^s] there"),
        (["--letters", "ab", "--pattern", "c???"], "3 places to fill, and you have only 2 letters"),
        (["--letters", "ab", "--pattern", "hello"], "no place for a tile"),
        (["--pattern", "*a*a*a*a*a*a*b"], "No word fits."),
    ],
)
def test_finding_nothing_is_an_answer_with_a_reason(run, arguments, reason):
    printed = run("find", *arguments)
    assert printed.out == ""
    assert reason in printed.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["find"], "Give some letters"),
        (["find", "--letters", "a" * 41], "40"),
        (["find", "--pattern", "[ab"], "to close it"),
        (["find", "--length", 3, "--min-length", 4], "outside"),
        (["find", "--length", 0], "1 or more"),
    ],
)
def test_bad_input_is_one_line(run, arguments, cause):
    printed = run(*arguments, status=2)
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err
