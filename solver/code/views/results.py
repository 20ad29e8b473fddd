"""What came of the last press."""

from solver.code.judge.jobs import MAX_SOURCE, RUN_SECONDS
from solver.code.judge.verdicts import Verdict
from solver.code.views.attempts import Attempt
from solver.code.views.console import console, transcript_of
from solver.code.views.context import TaskContext
from solver.code.views.onward import onward
from solver.code.views.ordering import spare_note
from solver.code.views.verdict import excerpt, verdict_html, with_code
from solver.code.views.worked_example import after_example
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button

_MOST_SPOKEN = 400  # characters


def result(context: TaskContext, attempt: Attempt | None) -> Element:
    is_stale = bool(attempt and attempt.source != context.code)
    contents: Child
    if attempt and attempt.is_run:
        contents = _run(context, attempt)
    elif running := context.request.running:
        stop = el("button", "Stop", type="button", id="stop", data_stop=True)
        contents, is_stale = el("div.code-running", el("p", f"{running.stage}…"), stop), False
    elif attempt and attempt.verdict:
        contents = verdict_html(attempt.verdict, _next_steps(context, attempt.verdict))
    else:
        contents, is_stale = _advice(context), False
    return el(
        "div.code-result.outdated" if is_stale else "div.code-result",
        contents,
        is_stale and el("p.note", "This was before your last change."),
        id="result",
        tabindex=-1,
    )


def announcement(attempt: Attempt) -> str:
    """The result in a few words, for a screen reader. Of a run, it has what is new."""
    verdict, outcome, transcript = attempt.verdict, attempt.outcome, transcript_of(attempt)
    news = ""
    for span in transcript.spans:
        news = "" if "typed" in span.styles else news + span.text
    if verdict:
        ending = f"{verdict.headline}. {verdict.hint}".replace("`", "")
    elif outcome and outcome.returned:
        ending = f"Returned {outcome.returned[:_MOST_SPOKEN]}"
    else:
        ending = {"waiting": "Waiting for you to type.", "stopped": "Stopped."}.get(
            attempt.state, "Finished."
        )
    return f"{news[-_MOST_SPOKEN:].strip()} {ending}".strip()


def labelled(parts: dict[str, Element | None]) -> Child:
    cells = [el("div", el("dt", label), el("dd", part)) for label, part in parts.items() if part is not None]
    return bool(cells) and el("dl.verdict-case.code-output", cells)


def judges_hint(attempt: Attempt) -> Child:
    """The judge's hint stays in sight while the pupil looks into the input that it is about."""
    return bool(attempt.hint) and el("p.code-hint", with_code(attempt.hint))


def _advice(context: TaskContext) -> Child:
    if context.is_worked_example:
        return None
    advice = "Run shows what your code does. Check tries it on many inputs, and says what is wrong."
    if context.is_scratch:
        advice = (
            'Write any Python, and press Run. `open("words.txt")` gives English words, one to a line. '
            f"A program may have {MAX_SOURCE:,} characters, and work for {RUN_SECONDS:g} seconds at a time."
        )
    return el("p.note", with_code(advice), " Your code is saved in this browser as you type.")


def _run(context: TaskContext, attempt: Attempt) -> Element:
    transcript, outcome = transcript_of(attempt), attempt.outcome
    if attempt.state in ("running", "waiting"):
        return console(attempt, transcript)
    has_answer = attempt.state == "finished" and not attempt.verdict
    answers = {
        "Returned": None if not outcome or outcome.returned is None else excerpt(outcome.returned),
        "Expected": None if attempt.expected is None else excerpt(attempt.expected),
    }
    again = [
        action_button("Run this input again", "run", "quiet", value="again"),
        action_button("Step through this run", "step", "quiet", value="again"),
    ]
    return console(
        attempt,
        transcript,
        verdict_html(attempt.verdict) if attempt.verdict else None,
        has_answer and [labelled(answers), judges_hint(attempt)],
        after_example(context, attempt, transcript)
        if context.is_worked_example
        else bool(attempt.case and attempt.case.stdin) and again,
    )


def _next_steps(context: TaskContext, verdict: Verdict) -> Child:
    if verdict.passed:
        return onward(context)
    buttons = el(
        "div.row",
        action_button("Run this input", "run", value="failing"),
        action_button("Step through it", "step", value="failing"),
    )
    return [spare_note(context), bool(verdict.case) and verdict.kind != "slow" and buttons]
