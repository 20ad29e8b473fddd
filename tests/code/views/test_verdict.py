from solver.code.judge.tasks import Case
from solver.code.judge.verdicts import Verdict
from solver.code.views.verdict import verdict_html
from solver.web.markup import render
from tests.views import searchable, text_of


def cells(verdict):
    return {
        text_of(cell[0]): text_of(cell[1]) for cell in searchable(verdict_html(verdict)).iterfind("dl/div")
    }


def test_a_wrong_answer_shows_input_expected_and_got_as_text():
    verdict = Verdict("wrong", "Wrong answer", "Use `<b>`.", case=Case("<i>\n"), expected="1", got="")
    assert cells(verdict) == {"Input": "<i>", "Expected": "1", "Got": "nothing"}
    assert "Use <code>&lt;b&gt;</code>." in render(verdict_html(verdict))


def test_an_error_has_pythons_words_and_no_empty_answer():
    verdict = Verdict("error", "Error on line 2", case=Case(call="f(1)"), expected="2", error="KeyError: 1")
    assert cells(verdict) == {"Input": "f(1)", "Expected": "2"}
    assert "Python says: KeyError: 1" in text_of(verdict_html(verdict))


def test_a_long_input_is_cut_and_says_so():
    verdict = Verdict("wrong", "Wrong answer", case=Case("a" * 5000), expected="1\n" * 30, got="2")
    assert cells(verdict)["Input"] == "a" * 600 + " … 4,400 more characters"
    assert cells(verdict)["Expected"].count("1") == 12


def test_slow_code_gets_its_times_in_place_of_a_huge_input():
    timings = [("7 letters", "0.10 s"), ("8 letters", "stopped after 3 s")]
    verdict = Verdict("slow", "Right, but too slow", case=Case("a" * 5000), timings=timings)
    assert [tuple(map(text_of, row)) for row in searchable(verdict_html(verdict)).iter("tr")] == timings
    assert cells(verdict) == {}
