"""One answer: its verdict, the teacher's mark and comment, and the code. Changes are saved at once."""

from solver.code.judge.tasks import Case
from solver.code.judge.verdicts import Verdict
from solver.code.marking.answers import Answer
from solver.code.marking.assignment import FULL_MARKS, Feedback, Result
from solver.code.marking.rows import Row
from solver.code.marking.views.context import Context
from solver.code.views.verdict import verdict_html
from solver.explain.views.source import source_panel
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button

LONGEST_COMMENT = 2000

_MOST_LINES = 1500


def work_dialog(context: Context, answer: Answer) -> Element:
    book, result, work = context.book, answer.result, answer.work
    row = book.row_of[answer.pupil]
    later = book.answers[book.place_of[answer.key] + 1 :]
    following = next((each for each in later if each.task == answer.task), None)
    notes = [help_note(answer), *book.notes_on_answer(answer), *_earlier_feedback(answer, row)]
    return el(
        "div.pupils-work",
        el("h2", f"{context.name_of(answer)}: {answer.task.task.title}"),
        verdict_html(_as_verdict(result)) if result else el("p.note", "This has not been marked yet."),
        [el("p.note", note) for note in notes if note],
        _feedback_fields(answer.key, answer.feedback.mark, answer.comment, answer.judges_mark),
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


def by_hand_dialog(context: Context, row: Row) -> Element:
    """For work that came on paper, as a picture or in a document."""
    book = context.book
    given = {it: row.by_hand.get(it.id, Feedback()) for it in book.tasks if it.id not in row.answers}
    return el(
        "div.pupils-work",
        el("h2", f"{book.label_of(row)}: marking by hand"),
        el("p.note", row.why_empty, " If a program comes later, its mark takes the place of this one."),
        [
            [el("h3", book.title_of(task)), _feedback_fields(f"{row.owner} {task.id}", it.mark, it.comment)]
            for task, it in given.items()
        ],
        el("div.row.dialog-end", el("button.primary", "Done", type="button", data_closes=True)),
    )


def help_note(answer: Answer) -> str:
    used = answer.work.help_used
    return "" if used is None else f"Help used: {used or 'none'}."


def _earlier_feedback(answer: Answer, row: Row) -> list[str]:
    """What the teacher gave to work that the pupil has since replaced."""
    given = [it.file.feedback.get(answer.task.id) for it in answer.others if it is not answer.holder]
    return [
        f"Other work of theirs had {'your comment' if it.mark is None else f'your mark of {it.mark}'}"
        + (f": “{it.comment}”" if it.comment else ".")
        for it in [*given, row.by_hand.get(answer.task.id)]
        if it and it.is_given
    ]


def _feedback_fields(
    subject: str, mark: int | None, comment: str | None, judges_mark: int | None = None
) -> Element:
    judges = "None yet" if judges_mark is None else f"{judges_mark} (automatic)"
    marks = [el("option", it, value=it, selected=it == mark) for it in range(FULL_MARKS, -1, -1)]
    menu = el("select", el("option", judges, value=""), marks, data_change="overrule", data_subject=subject)
    box = el(
        "textarea", comment, rows=3, maxlength=LONGEST_COMMENT, data_change="comment", data_subject=subject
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
