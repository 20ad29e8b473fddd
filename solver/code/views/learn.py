"""The course's page: every set, one's progress, and where to carry on."""

from solver.code.authoring.saved import SAVED_SETS
from solver.code.course import Outline, Progress, built_in_outlines, set_address, where_to_carry_on
from solver.code.saved import SavedCode
from solver.code.unmarked import WORKED_EXAMPLE
from solver.errors import InputError
from solver.prose import counted
from solver.store import Store
from solver.web.markup import Child, Element, el
from solver.web.people import switch_button
from solver.web.protocol import Reply, Request, address

_LONGEST_ABOUT = 240  # characters


def solve(request: Request) -> Reply:
    if request.action != "open":
        return Reply(_page(request))
    from solver.code.views.opening import bring_back  # the judge is a download of its own

    try:
        return bring_back(request)
    except InputError as error:
        return Reply(_page(request, str(error)))


def _page(request: Request, problem: str = "") -> Element:
    store = request.store
    chooser = el("input", type="file", name="own-file", data_action="open")
    course = [Progress.read(store, outline) for outline in built_in_outlines()]
    sent = [Progress.read(store, outline) for outline in _teachers_outlines(store)]
    more = el(
        "div.toolbar",
        el("a.button", "Scratch page", href=address("scratch", "code", {})),
        el("a.button", "Open a teacher’s tasks", href=address("set", "code", {})),
        el("label.button.file", "Open my work", chooser),
        switch_button(request),
    )
    return el(
        "div.course",
        bool(problem) and el("p.banner.problem", problem, role="alert"),
        el("div.course-top", _carry_on(course, sent), more),
        bool(sent) and [el("h2", "From your teacher"), el("ul.course-sets", map(_card, sent))],
        el("h2", "The sets, in order"),
        el("ol.course-sets", [_card(each, number) for number, each in enumerate(course, start=1)]),
    )


def _teachers_outlines(store: Store) -> list[Outline]:
    if not store.all(SAVED_SETS):
        return []
    from solver.code.authoring.library import teachers_sets  # the reader of sets is a download of its own

    return [Outline.of(exercises) for exercises in teachers_sets(store).values()]


def _carry_on(course: list[Progress], sent: list[Progress]) -> Element:
    passed, tasks = sum(each.passed for each in course), sum(len(each.work) for each in course)
    is_begun = any(work != SavedCode() for each in [*course, *sent] for work in each.work.values())
    if is_begun:
        about = f"You have passed {passed} of the course’s {tasks} tasks."
    else:
        about = f"Learn Python in {tasks} letter puzzles. Your work is saved in this browser."
    place = where_to_carry_on(course, sent)
    if place is None:
        return el("div.course-next", el("p", el("b", "You have finished the course. "), about))
    outline, task = place
    link = el(
        "a.button.primary",
        el("b", "Carry on" if is_begun else "Start"),
        " ",
        el("span", f"{outline.title}: {task.title}"),
        href=set_address(outline.name, task=task.name),
        id="carry-on",
    )
    return el("div.course-next", link, el("p", about))


def _card(progress: Progress, number: int | None = None) -> Element:
    outline, count = progress.outline, len(progress.work)
    state = "passed" if not progress.left and progress.passed else "started" if progress.updated else None
    marks = [
        el("i", data_progress="passed" if work.passed else "started" if work.updated else None)
        for work in progress.work.values()
    ]
    about = outline.about.replace("`", "")
    tally = f"{progress.passed} of {count} passed" if state or progress.passed else counted(count, "task")
    # A set that is new to the pupil opens on its worked example.
    is_new = outline.has_example and not (state or progress.passed)
    heading: Child = [number is not None and el("span.task-number", number), " ", el("b", outline.title)]
    link = el(
        "a",
        el("span.course-title", heading),
        " ",
        el("span.course-about", about if len(about) <= _LONGEST_ABOUT else f"{about[:_LONGEST_ABOUT]}…"),
        " ",
        el("span.course-marks", el("span", marks, aria_hidden="true"), tally),
        href=set_address(outline.name, task=WORKED_EXAMPLE) if is_new else set_address(outline.name),
        data_progress=state,
    )
    return el("li", link)
