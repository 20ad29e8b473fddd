"""The obvious version and the product's solver agree."""

from hypothesis import given
from hypothesis import strategies as st

from solver.puzzles.names import simple
from solver.puzzles.names.solve import score_names


@given(st.lists(st.text(simple.ALPHABET, min_size=1, max_size=6), min_size=1, max_size=20))
def test_the_solver_agrees_with_the_obvious_version(names):
    assert simple.split_names(",".join(f'"{name}"' for name in names) + "\n") == names
    assert score_names(names).total == simple.total_score(names)


def test_it_is_a_whole_program(tmp_path, monkeypatch, capsys):
    (tmp_path / "names.txt").write_text('"ZOE","ADAM","EMILE"')
    monkeypatch.chdir(tmp_path)
    simple.main()
    assert capsys.readouterr().out == "245\n"


def test_it_gives_the_published_total(cases):
    names = simple.split_names((cases / "euler" / "p022_names.txt").read_text())
    assert simple.total_score(names) == 871198282
