"""Work that comes back. It is saved only once the pupil has seen whose it will be, and what it replaces."""

from dataclasses import dataclass, replace

from solver.code.portable import ARRIVING, Standing, Work, joined, signature_of, standing, work_in_link
from solver.code.saved import SAVED_CODE, SavedCode
from solver.code.views.context import TaskContext
from solver.code.views.running import refused
from solver.code.views.screen import shown
from solver.errors import InputError
from solver.prose import counted
from solver.store import Writes, people, set_aside
from solver.store.store import checksum
from solver.web.markup import Child, Element, el
from solver.web.people import switch_button
from solver.web.protocol import Reply
from solver.web.widgets import action_button

_SUMMARIES = {
    Standing.NOTHING_NEW: "No new code",
    Standing.ONLY_COPY: "New here",
    Standing.NEWER: "Newer than the code that is here",
    Standing.OLDER: "Older than the code that is here",
    Standing.UNDATED: "Not the same as the code that is here",
}


@dataclass(frozen=True)
class _Arrival:
    """One task's work, and the task as it stands in this browser."""

    context: TaskContext
    saved: SavedCode

    @property
    def standing(self) -> Standing:
        return standing(self.saved, self.context.saved, self.context.task.starter)

    @property
    def field(self) -> str:
        return f"use-{self.context.task.name}"

    @property
    def consent(self) -> str:
        """That field's value for replacing the code that is here now, and not what another tab puts there."""
        return checksum(self.context.code)


def arriving(context: TaskContext) -> Reply | None:
    """The reply while there is work for this set to bring in; otherwise None."""
    request = context.request
    if request.text("work"):
        return _from_link(context)
    work = request.store.get(ARRIVING)
    if not work or work.exercises != context.exercises.name:
        return None
    match request.action:
        case "bring-in" if request.inputs.get("owner", "") == context.owner:
            return _bring_in(context, work)
        case "leave-out":
            return shown(context, {ARRIVING.key(): None})
        case "" | "bring-in":
            return Reply(_screen(context, work))
    return None


def offered(context: TaskContext, work: Work) -> Reply:
    """Keep some work for this set in the tab, and ask about it."""
    writes = context.request.store.put(ARRIVING, "", work)
    return Reply(_screen(context, work), save=writes, focus="#arriving")


def _from_link(context: TaskContext) -> Reply:
    """The work leaves the address, which stays in the history of a shared computer."""
    try:
        work = work_in_link(context.request.text("work"))
        if work.exercises != context.exercises.name:
            raise InputError("The work in this link is for another set of tasks.")
        reply = offered(context, work)
    except InputError as error:
        reply = replace(refused(context, "Your work was not brought in", error), focus="#result")
    return replace(reply, fields={**reply.fields, "work": None})


def _arrivals(context: TaskContext, work: Work) -> list[_Arrival]:
    tasks = [task for task in context.exercises.tasks if task.name in work.tasks]
    return [_Arrival(context.at(task), work.tasks[task.name]) for task in tasks]


def _bring_in(context: TaskContext, work: Work) -> Reply:
    request, taken = context.request, 0
    writes: Writes = {ARRIVING.key(): None}
    for each in _arrivals(context, work):
        here, is_chosen = each.context.saved, request.inputs.get(each.field) == each.consent
        takes_code = each.standing is Standing.ONLY_COPY or is_chosen
        both = joined(each.saved, here, takes_code=takes_code, now=request.now)
        if both != here:
            writes |= each.context.saving(both)
        if is_chosen and here.code != both.passed:
            writes |= set_aside(each.context.key, SAVED_CODE.encode(here))
        taken += takes_code
    report = f"Brought in your code for {counted(taken, 'task')}." if taken else "Your code is as it was."
    return replace(shown(context, writes), undo=report)


def _screen(context: TaskContext, work: Work) -> Element:
    arrivals, owner = _arrivals(context, work), context.owner
    unknown = len(work.tasks) - len(arrivals)
    other = _other_person(context, work)
    label = f"Add it to {owner}’s work" if owner else "Bring it in"
    form = el(
        "form",
        el("ul.arrivals", map(_row, arrivals)),
        bool(unknown) and el("p.note", f"Left out: {counted(unknown, 'task')} that this set no longer has."),
        el("input", type="hidden", name="owner", value=owner),
        el(
            "div.row",
            el("button" if other else "button.primary", label, id="bring-in"),
            action_button("Not now", "leave-out"),
            switch_button(context.request),
        ),
        data_action="bring-in",
    )
    return el(
        "div.code-arriving",
        el(
            "h2",
            f"{work.name}’s work" if work.name else "Your work",
            " has arrived",
            id="arriving",
            tabindex=-1,
        ),
        el(
            "p",
            f"It is for “{context.exercises.title}”. Nothing is run, and any code that it replaces is kept.",
        ),
        _whose(context, work, other),
        form,
    )


def _signature(work: Work) -> str:
    """A link carries a signature, and a hand-in the name itself."""
    return work.signature or signature_of(people.tidy_name(work.name))


def _other_person(context: TaskContext, work: Work) -> str:
    """Whose work it is, if that is known, and they would be taken for someone else."""
    store, name = context.request.store, people.tidy_name(work.name)
    signature = _signature(work)
    if not signature or signature == signature_of(context.owner):
        return ""
    known = next((each for each in people.parked(store) if signature_of(each) == signature), "")
    return known or (name if context.owner else "")


def _whose(context: TaskContext, work: Work, other: str) -> Child:
    owner = context.owner
    if other:
        turn = (
            f"It is {owner}’s turn at this browser." if owner else f"{other} has a place of their own here."
        )
        switch = el("button.primary", f"I am {other}", name="name", value=other)
        return el("form.banner", el("p", f"This is {other}’s work. {turn}"), switch, data_action="person")
    if owner and _signature(work) != signature_of(owner):
        return el("p.banner", f"It is {owner}’s turn at this browser. If that is not you, say so first.")
    return None


def _row(arrival: _Arrival) -> Element:
    context, how = arrival.context, arrival.standing
    passed = ", and passed" if arrival.saved.passed and not context.saved.passed else ""
    title, summary = el("b", context.task.title), el("span.note", _SUMMARIES[how], passed)
    if how in (Standing.NOTHING_NEW, Standing.ONLY_COPY):
        return el("li", title, " ", summary)

    def choice(label: str, value: str, code: str, *, checked: bool) -> Element:
        button = el("input", type="radio", name=arrival.field, value=value, checked=checked, required=True)
        listing = el("pre", code, tabindex=0, role="group", aria_label=f"{context.task.title}: {label}")
        return el("div", el("label", button, label), listing)

    choices = el(
        "div.arrival-choices",
        choice("Use what arrived", arrival.consent, arrival.saved.code or "", checked=how is Standing.NEWER),
        choice("Keep what is here", "", context.code, checked=how is Standing.OLDER),
    )
    return el("li", el("fieldset", el("legend", title, " ", summary), choices))
