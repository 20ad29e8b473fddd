"""What came of the last press."""

from solver.code.judge.jobs import MAX_SOURCE, RUN_SECONDS
from solver.code.judge.verdicts import Verdict
from solver.code.views.attempts import Attempt
from solver.code.views.context import TaskContext
from solver.code.views.verdict import excerpt, verdict_html, with_code
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button

_MOST_SHOWN = 20_000  # characters of what was printed


def result(context: TaskContext, attempt: Attempt | None) -> Element:
    if running := context.request.running:
        stop = el("button", "Stop", type="button", id="stop", data_stop=True)
        return el("div.code-result", el("div.code-running", el("p", f"{running.stage}…"), stop), id="result")
    if not attempt:
        advice = "Run tries your code on one input. Check tries it on many, and says what is wrong."
        limits = (
            f"Your code is saved in this browser as you type. It may have {MAX_SOURCE:,} characters, "
            f"and a run may take {RUN_SECONDS:g} seconds."
        )
        return el("div.code-result", el("p.note", advice, " ", limits), id="result")
    is_stale = attempt.source != context.code
    return el(
        "div.code-result.outdated" if is_stale else "div.code-result",
        verdict_html(attempt.verdict, _next_steps(context, attempt.verdict)) if attempt.verdict else None,
        _output(attempt),
        not attempt.verdict and judges_hint(attempt),
        is_stale and el("p.note", "This was before your last change."),
        id="result",
    )


def announcement(attempt: Attempt) -> str:
    """The result in a few words, for a screen reader."""
    if attempt.verdict:
        return f"{attempt.verdict.headline}. {attempt.verdict.hint}".replace("`", "")
    assert attempt.outcome
    printed, returned = attempt.outcome.printed[:200], attempt.outcome.returned
    return f"Returned {returned[:200]}" if returned else f"Printed {printed or 'nothing'}"


def screen(printed: str) -> Element:
    """What a program printed, as a terminal shows it."""
    left = len(printed) - _MOST_SHOWN
    return el(
        "pre.code-screen",
        printed[:_MOST_SHOWN] or el("span.nothing", "nothing"),
        left > 0 and el("span.nothing", f" … {counted(left, 'more character')}"),
        tabindex=0,
        role="group",
        aria_label="Printed",
    )


def labelled(parts: dict[str, Element | None]) -> Element:
    cells = [el("div", el("dt", label), el("dd", part)) for label, part in parts.items() if part is not None]
    return el("dl.verdict-case.code-output", cells)


def judges_hint(attempt: Attempt) -> Child:
    """The judge's hint stays in sight while the pupil looks into the input that it is about."""
    return bool(attempt.hint) and el("p.code-hint", with_code(attempt.hint))


def _output(attempt: Attempt) -> Child:
    outcome = attempt.outcome
    if not outcome or (outcome.fault and not outcome.printed):
        return None
    return labelled(
        {
            "Printed": screen(outcome.printed) if outcome.printed or outcome.returned is None else None,
            "Returned": None if outcome.returned is None else excerpt(outcome.returned),
            "Expected": None if attempt.expected is None else excerpt(attempt.expected),
        }
    )


def _next_steps(context: TaskContext, verdict: Verdict) -> Child:
    if verdict.passed:
        if task := context.next_task:
            return el(
                "div.row", el("a.button.primary", f"Next: {task.title}", href=context.at(task).address())
            )
        return el("div.row", el("p", "That is every task."), action_button("Hand in", "hand-in", "primary"))
    if not verdict.case or verdict.kind == "slow":
        return None
    return el(
        "div.row",
        action_button("Run this input", "run", value="failing"),
        action_button("Step through it", "step", value="failing"),
    )
