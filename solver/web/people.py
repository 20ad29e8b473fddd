"""The one way to say "I am someone else" at a shared computer. solver/store/people.py moves the work."""

from solver.store import people
from solver.web.markup import Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button

_ASK = "person"  # the session sends this action here, whatever the tool


def switch_button(request: Request, *, signed: str = "") -> Element:
    """Opens the dialog. `signed` is a name on the work in view, for someone who has given no other."""
    name = people.current(request.store) or signed
    label = f"I am not {name}" if name else "I am someone else"
    return action_button(el("span", label), _ASK, value=signed)


def shown_name(name: str) -> str:
    return name or "The first person here"


def person(request: Request) -> Reply:
    """Ask who is here or, given the answer, change over."""
    store, inputs = request.store, request.inputs
    signed = people.tidy_name(inputs.get("value", ""))
    if "returning" in inputs:
        name = inputs["returning"]
    elif "name" not in inputs:
        return _dialog(request, signed)
    elif not (name := people.known_as(store, people.tidy_name(inputs["name"]))):
        return _dialog(request, signed, "Type your name, so that you can find your work again.")
    leaving = _name_for_work(request, signed)
    if name.casefold() == leaving.casefold():
        return Reply(toast="This is your work already.")
    writes = people.switched(store, name, leaving=leaving)
    greeting = "Welcome back" if name in people.parked(store) else "Hello"
    return Reply(save=writes, stale=True, toast=f"{greeting}, {name}." if name else f"{greeting}.")


def _name_for_work(request: Request, signed: str) -> str:
    """The name to park the current work under. It must be nobody else's, or the two would be mixed."""
    store = request.store
    is_taken = people.known_as(store, signed) in people.parked(store)
    return people.current(store) or ("" if is_taken else signed)


def _dialog(request: Request, signed: str, problem: str = "") -> Reply:
    owner = _name_for_work(request, signed)
    passed_on = el("input", type="hidden", name="value", value=signed)
    box = el("input", type="text", name="name", id="person-name", maxlength=people.LONGEST_NAME)
    start = el("button.primary", "Continue", data_closes=True)
    newcomer = el(
        "form",
        el("div.fields", el("label.wide", "Your name", box), start),
        bool(problem) and el("p.error", problem, role="alert"),
        passed_on,
        data_action=_ASK,
        autocomplete="off",
    )
    others = [
        el("button", shown_name(name), name="returning", value=name, data_closes=True)
        for name in sorted(people.parked(request.store), key=str.casefold)
    ]
    returning = el("form", el("div.row", others), passed_on, data_action=_ASK)
    whose = f"{owner}’s games and code" if owner else "The games and code that are here now"
    contents = el(
        "div.people",
        el("h2", "Who are you?"),
        el("p", f"{whose} will be put away safely, and you will get your own."),
        newcomer,
        bool(others) and [el("h3", "Been here before?"), returning],
    )
    return Reply(dialog=contents, focus="#person-name")
