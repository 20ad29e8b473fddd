import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import InputError
from solver.letters import letters_of
from solver.lists import read_names
from solver.puzzles.names.solve import ScoredName, is_triangle, score_names
from tools.build_names import census_names


def test_the_built_in_example_gives_the_published_answer():
    names = census_names()
    scores = score_names(names)
    assert names != sorted(names)
    assert (len(scores.names), scores.total) == (5163, 871198282)
    assert [(row.place, row.value, row.score) for row in scores.look_up("Colin")] == [(938, 53, 49714)]


def test_the_built_in_example_has_eulers_names(cases):
    assert sorted(census_names()) == sorted(read_names((cases / "euler/p022_names.txt").read_bytes()).names)


def test_names_sort_by_their_letters_alone_and_show_as_typed():
    typed = ["Zoe", "adam", "Émile", "O'Neil", "Olga", "Ann Z", "Anna"]
    assert score_names(typed).names == ("adam", "Anna", "Ann Z", "Émile", "Olga", "O'Neil", "Zoe")


@pytest.mark.parametrize(("name", "plain"), [("Strauß", "strauss"), ("Bjørn", "bjorn"), ("Łæ-ka", "laeka")])
def test_letters_are_folded(name, plain):
    assert score_names([name]).total == score_names([plain]).total


def test_a_repeated_name_takes_a_place_each_time():
    scores = score_names(["Bo", "BO", "Al"])
    assert scores.look_up("bo") == (ScoredName(2, "Bo", 17), ScoredName(3, "BO", 17))
    assert scores.total == 13 + 17 * 2 + 17 * 3


def test_entries_without_latin_letters_are_left_out():
    scores = score_names(iter(["李", "Al", "42"]))
    assert (scores.total, scores.left_out) == (13, ("李", "42"))
    assert scores.look_up("李") == scores.look_up("Bo") == ()


def test_scrabble_values():
    assert score_names(["Zoe", "Al"], scale="scrabble").total == 2 * 1 + 12 * 2


def test_mistakes_in_a_call_are_named():
    with pytest.raises(InputError, match="no scale"):
        score_names(["Al"], scale="morse")
    with pytest.raises(InputError, match="as a list"):
        score_names("Al")
    with pytest.raises(IndexError, match="no place 0"):
        score_names(["Al"]).row(0)


@given(st.lists(st.text("abAB é-李", max_size=4)))
def test_the_total_agrees_with_the_rule_written_out(names):
    spellings = sorted(filter(None, map(letters_of, names)))
    expected = sum(place * (ord(letter) - 96) for place, word in enumerate(spellings, 1) for letter in word)
    scores = score_names(names)
    assert scores.total == expected == sum(row.score for row in scores.rows())


def test_triangle_words(cases):
    scores = score_names(read_names((cases / "euler/p042_words.txt").read_bytes()).names)
    assert sum(map(is_triangle, scores.values)) == 162
