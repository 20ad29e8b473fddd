"""The Name Scores lesson."""

from hypothesis import example, given
from hypothesis import strategies as st

from solver.puzzles.names import lesson as names
from solver.puzzles.names.solve import score_names
from solver.web.markup import render
from tests.explain.lesson_pages import names_lesson, pages
from tests.views import text_of

NAMES = st.lists(
    st.sampled_from(["Zoe", "adam", "Émile", "Ann", "ANN", "Mary-Jo", "Bo"]), min_size=1, max_size=12
)


@given(NAMES)
@example(["Zoe"] * 5 + ["ANN", "Ann", "ANN"])  # a tie keeps the list's order
def test_names_traced_and_untraced_agree(given_names):
    scores = score_names(given_names)
    assert names.trace_names(given_names, "alphabet").result == scores
    slides = names_lesson("\n".join(given_names))
    rows = slides[-1].scene.rows
    assert [(row.name, row.score) for row in rows] == [(row.name, row.score) for row in scores.rows()][:7]
    assert slides[-1].caption.endswith(f" {scores.total:,}.")
    assert len({row.key for row in rows}) == len(rows)


def test_names_shows_why_the_sort_matters():
    totals = [slide.scene.total for slide in names_lesson("Zoe\nadam\nBo") if slide.chapter == "Why sort?"]
    assert totals == [46 + 2 * 19 + 3 * 17, 17 + 2 * 46 + 3 * 19]
    (backwards,) = [slide for slide in names_lesson("Ann\nBo") if slide.chapter == "Why sort?"]
    assert backwards.scene.total == 17 + 2 * 29


def test_the_puzzles_own_names_are_capped_and_end_on_its_total():
    shown = pages("names", census=1)
    assert len(shown) < 30
    assert "5,156 more are scored unseen" in text_of(shown[-1].html)
    assert shown[-1].say.endswith("871,198,282.")


def test_a_name_stays_text():
    assert all("<i>" not in render(reply.html) for reply in pages("names", names="Ann <i>x\nBob"))
