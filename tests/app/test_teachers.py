"""The teaching notes: their links work, their plans add up, and their answers are true."""

import re
from html import unescape
from importlib.resources import files

import pytest

from solver.app.tools import TOOLS
from solver.code.sets import names
from solver.puzzles.scrambled.simple import best_value
from tests.code.judging import EXERCISE_SETS
from tests.tab import Tab

NOTES = unescape(files("solver.app").joinpath(TOOLS["teachers"].form).read_text(encoding="utf-8"))
LINKS = sorted(set(re.findall('href="(.*?)"', NOTES)))


@pytest.mark.parametrize("link", LINKS)
def test_a_link_opens_with_no_complaint(link):
    tab = Tab(link)
    assert tab.text
    assert not tab.error


def test_every_task_has_a_pupil_link_and_every_plan_takes_50_minutes():
    for puzzle, exercises in EXERCISE_SETS.items():
        assert {f"#/{puzzle}/code?task={task.name}&pupil=1" for task in exercises.tasks} <= set(LINKS)
    plans = re.findall('<dl class="plan">.*?</dl>', NOTES, re.DOTALL)
    assert [sum(map(int, re.findall(r"<dt>(\d+) min", plan))) for plan in plans] == [50] * len(EXERCISE_SETS)


def test_the_figures_are_true():
    ways = [names.total_score, names.total_score_wrong_places_start_at_0, names.total_score_wrong_not_sorted]
    right, from_0, unsorted = (total(["BO", "AL"]) for total in ways)
    assert f"should total {right}. Which slip gives {from_0}, and which gives {unsorted}?" in NOTES
    assert f"ends on {best_value('--t--e-', 'maubeozr')}" in NOTES
    assert (best_value("--ap-", "ufdcb"), best_value("ma--e", "zutb")) == (0, 0)
