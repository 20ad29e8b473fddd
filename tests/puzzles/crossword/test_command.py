import json


def test_it_prints_an_answer_a_line_best_first(run):
    lines = run("crossword", "3,5", "--means", "frozen dessert", "--limit", 3).out.splitlines()
    assert (len(lines), lines[0]) == (3, "ice cream")
    assert run("crossword", "i?e", "?r?a?").out == "ice cream\n"


def test_json_has_the_sense(run):
    printed = json.loads(
        run("crossword", "l?????", "--means", "Portugal's capital", "--limit", 1, "--json").out
    )
    [answer] = printed["answers"]
    assert (answer["answer"], answer["letters"]) == ("Lisbon", "lisbon")
    assert "Portugal" in answer["sense"]
    assert printed["count"] > 100


def test_no_answer_says_why(run):
    printed = run("crossword", "z????????", "--anagram", "carthorse")
    assert printed.out == ""
    assert "too few of Z" in printed.err


def test_bad_input_is_refused(run):
    assert "Give a pattern" in run("crossword", status=2).err
    assert "limit" in run("crossword", "c?t", "--limit", -1, status=2).err
