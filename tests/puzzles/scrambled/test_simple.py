"""The obvious version and the product's solver agree."""

from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.puzzles.scrambled import simple
from solver.puzzles.scrambled.solve import solve_scrambled


@settings(max_examples=300)
@given(st.text("----aeytz", min_size=1, max_size=10), st.text("aeuybkz", max_size=12))
def test_the_solver_agrees_with_the_obvious_version(target, bank):
    assert (solve_scrambled(target, bank).value or 0) == simple.best_value(target, bank)


@pytest.fixture
def printed(monkeypatch, capsys):
    def program(text):
        monkeypatch.setattr("sys.stdin", StringIO(text))
        simple.main()
        return capsys.readouterr().out

    return program


def test_it_is_a_whole_program(printed):
    assert printed("6\na-eci-\nzyhdcb\n") == "69\n"
    assert printed("5\n--ap-\nufdcb\n") == "Cannot be done!\n"


def test_it_passes_the_exercises_own_tests(printed, cases):
    inputs = sorted((cases / "scrambled").glob("input*.txt"))
    assert len(inputs) == 20
    for path in inputs:
        expected = path.with_name(path.name.replace("input", "output")).read_text()
        assert printed(path.read_text()).strip() == expected.strip()
