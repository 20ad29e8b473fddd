import json

from solver.app.session import Session
from solver.puzzles.crossword.senses import SENSES
from tests.tab import Tab, read_data


def test_each_answer_that_suits_the_clue_shows_its_sense():
    tab = Tab("#/crossword/solve?pattern=i?? c????&means=frozen dessert")
    assert "(3,5) ice cream frozen dessert containing cream" in tab.text
    assert tab.act("copy").reply["copy"].startswith("ice cream\n")
    assert "None is known to suit" in tab.open("#/crossword/solve?pattern=c?t&means=qqq").text


def test_a_name_has_a_card_which_obeys_the_filter():
    tab = Tab("#/crossword/solve?pattern=l?nd?n")
    assert "capital and largest city of England" in tab.act("define", value="London").reply["dialog"]
    assert "radiation" in tab.act("define", value="X-ray").reply["dialog"]
    assert "frankfurter" in tab.act("define", value="hot dogs").reply["dialog"]
    assert "Eero Saarinen" in tab.act("define", value="Eero").reply["dialog"]
    assert "German" not in tab.act("define", value="Jerry").reply["dialog"]
    tab.open("#/crossword/solve?pattern=j?rry&unfiltered=1")
    assert "German" in tab.act("define", value="Jerry").reply["dialog"]


def test_no_answer_says_what_to_change():
    tab = Tab("#/crossword/solve?pattern=orch estra")
    assert "Ignore the breaks" in tab.text
    assert "Print" not in tab.text
    assert "has 3 letters, but the anagram has 4" in tab.open("#/crossword/solve?pattern=3&anagram=abcd").text
    assert "filter" in tab.open("#/crossword/solve?pattern=fucked").text
    assert "try an example" in tab.open("#/crossword/solve?pattern=").text


def test_the_meanings_are_downloaded_only_for_a_clue():
    session, fetched = Session(progress=lambda _fraction: None), []
    message = json.dumps({"tool": "crossword", "mode": "solve", "fields": {"pattern": "3,5"}})
    while name := json.loads(session.ask(message)).get("needs"):
        session.provide(name, read_data(name))
        fetched.append(name)
    assert fetched
    assert SENSES not in fetched


def test_answers_below_the_last_match_take_no_row_each():
    suited, _, others = Tab("#/crossword/solve?pattern=3,5&means=frozen dessert").text.partition(
        "Others that fit"
    )
    assert "ice lolly" in suited
    assert "got along" in others
    assert "fits the letters" not in others


def test_a_phrase_has_no_archaic_forms():
    assert "are born" in Tab("#/crossword/solve?pattern=ar? born").text
    assert "No answers" in Tab("#/crossword/solve?pattern=art born").text
