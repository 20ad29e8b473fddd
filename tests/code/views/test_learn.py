"""The course's page, the way from one set to the next, and what a pupil's page must not give away."""

from html import unescape
from itertools import pairwise
from re import findall, search

from solver.code.authoring.saved import SAVED_SETS, SavedSet
from solver.code.saved import SAVED_CODE, SavedCode
from solver.site.directory import entries
from solver.tool import Way
from tests.code.judging import EXERCISE_SETS, TEACHERS_SET
from tests.code.views.test_view import NAMES, Pupil
from tests.tab import Tab

FIRST, SECOND, *_ = EXERCISE_SETS.values()


def work_on(exercises, tasks, when, *, passes=True):
    return {
        f"code:{exercises.name}/{task.name}": SAVED_CODE.encode(
            SavedCode(task.model, when + place, task.model if passes else "")
        )
        for place, task in enumerate(tasks)
    }


def carry_on(saved):
    found = search(r'href="([^"]*)" id="carry-on"', Tab("#/learn/solve", saved).reply["html"])
    return found and unescape(found[1])


def test_every_set_is_listed_in_order_and_every_link_opens():
    page = Tab("#/learn/solve")
    links = [unescape(link) for link in findall(r'<li><a href="(.*?)"', page.reply["html"])]
    assert [link.split("/")[1] for link in links] == list(EXERCISE_SETS)
    assert not any(Tab(link).error for link in links)
    assert page.saved == {}


def test_home_and_the_menu_list_the_course_and_not_its_sets():
    listed = [entry.tool for entry in entries(Way.LEARN)]
    assert listed[0] == "learn"
    assert {"set", *EXERCISE_SETS}.isdisjoint(listed)


def test_it_carries_on_from_the_latest_work():
    def address(exercises, place):
        return f"#/{exercises.name}/code?task={exercises.tasks[place].name}"

    assert carry_on({}) == address(FIRST, 0)
    assert carry_on(work_on(SECOND, SECOND.tasks[:2], 10)) == address(SECOND, 2)
    stuck = work_on(FIRST, FIRST.tasks[1:2], 50, passes=False)
    assert carry_on(work_on(SECOND, SECOND.tasks[:2], 10) | stuck) == address(FIRST, 1)
    required = [task for task in FIRST.tasks if not task.is_extension]
    assert carry_on(work_on(FIRST, required, 10)) == address(SECOND, 0)
    everything = [work_on(each, each.tasks, 10) for each in EXERCISE_SETS.values()]
    assert carry_on({key: text for work in everything for key, text in work.items()}) is None


def test_progress_is_each_persons_own():
    page = Tab("#/learn/solve", work_on(NAMES, NAMES.tasks[:2], 10))
    assert f"2 of {len(NAMES.tasks)} passed" in page.text
    assert "passed" not in page.act("person", name="Ben").act("").text


def test_a_teachers_set_is_listed_and_carried_on_with():
    task = TEACHERS_SET.tasks[0].name
    saved = {
        "exercises:set-0123abcd": SAVED_SETS.encode(SavedSet("Lists", TEACHERS_SET.source)),
        f"code:set-0123abcd/{task}": SAVED_CODE.encode(SavedCode("# begun", 10)),
    }
    assert f"From your teacher {TEACHERS_SET.title}" in Tab("#/learn/solve", saved).text
    assert carry_on(saved) == f"#/set/code?set=set-0123abcd&task={task}"


def test_the_end_of_a_set_leads_to_the_next_but_not_from_a_pupils_page():
    following = dict(pairwise(EXERCISE_SETS))["names"]
    saved, link = work_on(NAMES, NAMES.tasks, 10), f'href="#/{following}/code"'
    assert link in Pupil(saved=saved).press("check").html
    assert link not in Pupil(saved=saved, query="&pupil=1").press("check").html
    assert link not in Pupil(saved=work_on(NAMES, NAMES.tasks[:1], 10)).press("check").html
