"""Where a pass leads: the next task and, at the end of a set, the next set."""

from functools import partial

from solver.code.course import set_address, set_after
from solver.code.set_list import TITLES
from solver.code.views.context import TaskContext
from solver.web.markup import Element, el
from solver.web.protocol import address
from solver.web.widgets import action_button


def onward(context: TaskContext) -> Element:
    task, hand_in = context.next_task, partial(action_button, "Hand in", "hand-in")
    if task is None:
        return el("div.row", el("p", "That is every task."), hand_in("primary"), _to_next_set(context))
    label = f"{'For the quickest' if task.is_extension else 'Next'}: {task.title}"
    to_task = el("a.button.primary", label, href=context.at(task).address())
    is_done = all(each.is_extension or context.at(each).saved.passed for each in context.exercises.tasks)
    return el("div.row", to_task, is_done and [hand_in(), _to_next_set(context)])


def _to_next_set(context: TaskContext) -> Element | None:
    if context.request.flag("pupil"):  # whose link is to these tasks and nothing else
        return None
    if name := set_after(context.exercises.name):
        return el("a.button", f"Next set: {TITLES[name]}", href=set_address(name))
    return el("a.button", "See all the sets", href=address("learn", "solve", {}))
