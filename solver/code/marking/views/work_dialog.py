"""One answer: its verdict, the teacher's mark and comment, and the code. Changes are saved at once."""

from solver.code.judge.tasks import Case
from solver.code.judge.verdicts import Verdict
from solver.code.marking.answers import Answer
from solver.code.marking.assignment import FULL_MARKS, Result
from solver.code.marking.views.context import Context
from solver.code.views.verdict import verdict_html
from solver.explain.views.source import source_panel
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button

LONGEST_COMMENT = 2000

_MOST_LINES = 1500


def work_dialog(context: Context, answer: Answer) -> Element:
    book, result, work = context.book, answer.result, answer.work
    later = book.answers[book.place_of[answer.key] + 1 :]
    following = next((each for each in later if each.task == answer.task), None)
    notes = [help_note(answer), *book.notes_on_answer(answer), *_earlier_feedback(answer)]
    return el(
        "div.pupils-work",
        el("h2", f"{context.name_of(answer)}: {answer.task.task.title}"),
        verdict_html(_as_verdict(result)) if result else el("p.note", "This has not been marked yet."),
        [el("p.note", note) for note in notes if note],
        _feedback_fields(answer),
        el(
            "div.row.dialog-end",
            following is not None
            and action_button(f"Next: {context.name_of(following)}", "show", "primary", value=following.key),
            el("button", "Done", type="button", data_closes=True),
            action_button("Wrong pupil or task?", "files", value=answer.pupil),
        ),
        _code(
            ", ".join(filter(None, [work.file.path, work.date])), work.source, result.line if result else None
        ),
        [_code(path, source, None) for path, source in answer.program.modules.items()],
    )


def help_note(answer: Answer) -> str:
    used = answer.work.help_used
    return "" if used is None else f"Help used: {used or 'none'}."


def _earlier_feedback(answer: Answer) -> list[str]:
    """What the teacher gave to code that the pupil has since replaced."""
    given = (it.file.feedback.get(answer.task.id) for it in answer.others if it is not answer.holder)
    return [
        f"Other code of theirs had {'your comment' if it.mark is None else f'your mark of {it.mark}'}"
        + (f": “{it.comment}”" if it.comment else ".")
        for it in given
        if it and (it.mark is not None or it.comment)
    ]


def _feedback_fields(answer: Answer) -> Element:
    judges = "None yet" if answer.judges_mark is None else f"{answer.judges_mark} (automatic)"
    marks = [
        el("option", it, value=it, selected=it == answer.feedback.mark) for it in range(FULL_MARKS, -1, -1)
    ]
    menu = el(
        "select", el("option", judges, value=""), marks, data_change="overrule", data_subject=answer.key
    )
    box = el(
        "textarea",
        answer.comment,
        rows=3,
        maxlength=LONGEST_COMMENT,
        data_change="comment",
        data_subject=answer.key,
    )
    return el(
        "div.fields.feedback",
        el("label", f"Mark, out of {FULL_MARKS}", menu),
        el("label.wide", "Comment for the pupil", box),
    )


def _as_verdict(result: Result) -> Verdict:
    case = None if result.given is None else Case(result.given)
    return Verdict(
        result.kind, result.headline, result.hint, (), case, result.expected, result.got, error=result.error
    )


def _code(title: str, source: str, line: int | None) -> Child:
    lines = source.expandtabs(4).rstrip().split("\n")[:_MOST_LINES]
    return source_panel(title, dict(enumerate(lines, start=1)), line)
