"""Step through my code: a traced run, in the lessons' player."""

from solver.code.views.attempts import Attempt
from solver.code.views.desk import Desk
from solver.code.views.results import judges_hint, labelled, screen
from solver.code.views.verdict import excerpt, verdict_html
from solver.explain.views.source import source_panel
from solver.explain.views.stage import player
from solver.web.markup import el
from solver.web.protocol import Reply

_LINES_AROUND = 60  # of the current one; the rest of a long program would slow each step


def stepping(desk: Desk, attempt: Attempt) -> Reply:
    outcome, case = attempt.outcome, attempt.case
    assert outcome
    assert case
    last = len(outcome.moments)
    number = min(desk.request.number("step") or 1, last)
    moment, is_last = outcome.moments[number - 1], number == last
    numbered = enumerate(attempt.source.rstrip().split("\n"), start=1)
    lines = {line: text for line, text in numbered if abs(line - moment.line) <= _LINES_AROUND}
    printed = outcome.printed if is_last else outcome.printed[: moment.printed]
    parts = {
        "Input": excerpt(case.text),
        "Printed": screen(printed) if outcome.printed or not case.call else None,
        "Returned": excerpt(outcome.returned) if is_last and outcome.returned is not None else None,
        "Expected": None if attempt.expected is None else excerpt(attempt.expected),
    }
    fault = verdict_html(attempt.verdict) if is_last and attempt.verdict else None
    top = el(
        "div.lesson-top",
        el("a.button", "‹ Back to my code", href=desk.address(), id="leave-steps"),
        el("h2", desk.task.title),
        el("button.lesson-project", "Projector", type="button", data_projector=True),
    )
    html = player(
        number,
        last,
        caption=moment.caption,
        picture=el("div.stack", labelled(parts), fault, judges_hint(attempt)),
        source=source_panel([el("span", "Your code"), " ", el("b", moment.function)], lines, moment.line),
        variables=moment.variables,
        changed=moment.changed,
        notes=outcome.more_moments and el("p.note", f"Only the first {last} steps are shown."),
        top=top,
    )
    return Reply(el("div.code-steps", html, data_warm_runner=True), say=moment.caption)
