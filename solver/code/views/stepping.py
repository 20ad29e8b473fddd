"""Step through my code: a traced run, in the lessons' player."""

from solver.code.judge.transcript import read_transcript
from solver.code.views.attempts import Attempt
from solver.code.views.console import terminal
from solver.code.views.context import TaskContext
from solver.code.views.results import judges_hint, labelled
from solver.code.views.verdict import excerpt, verdict_html
from solver.explain.views.source import source_panel
from solver.explain.views.stage import player, projector_button
from solver.web.markup import el
from solver.web.protocol import Reply

_LINES_AROUND = 60  # of the current one; the rest of a long program would slow each step


def stepping(context: TaskContext, attempt: Attempt) -> Reply:
    outcome, case = attempt.outcome, attempt.case
    assert outcome
    assert case
    last = len(outcome.steps)
    number = min(context.request.number("step") or 1, last)
    step, is_last = outcome.steps[number - 1], number == last
    numbered = enumerate(attempt.source.rstrip().split("\n"), start=1)
    lines = {line: text for line, text in numbered if abs(line - step.line) <= _LINES_AROUND}
    printed = outcome.printed if is_last else outcome.printed[: step.printed]
    transcript = read_transcript(printed)
    so_far = terminal(transcript.at(transcript.duration), not printed and el("span.nothing", "nothing"))
    parts = {
        "Input": excerpt(case.text) if case.text else None,
        "Printed": so_far if outcome.printed or not case.call else None,
        "Returned": excerpt(outcome.returned) if is_last and outcome.returned is not None else None,
        "Expected": None if attempt.expected is None else excerpt(attempt.expected),
    }
    fault = verdict_html(attempt.verdict) if is_last and attempt.verdict else None
    top = el(
        "div.lesson-top",
        el("a.button", "‹ Back to my code", href=context.address(), id="leave-steps"),
        el("h2", context.task.title),
        projector_button(),
    )
    html = player(
        number,
        last,
        caption=step.caption,
        picture=el("div.stack", labelled(parts), fault, judges_hint(attempt)),
        source=source_panel([el("span", "Your code"), " ", el("b", step.function)], lines, step.line),
        variables=step.variables,
        changed=step.changed,
        notes=outcome.more_steps and el("p.note", f"Only the first {last} steps are shown."),
        top=top,
    )
    return Reply(el("div.code-steps", html, data_warm_runner=True), say=step.caption)
