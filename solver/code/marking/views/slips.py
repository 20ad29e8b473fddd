"""A slip for each pupil, to print and hand back. It says nothing of anybody else."""

import re

from solver.code.marking.answers import Answer
from solver.code.marking.assignment import FULL_MARKS, Feedback, Result
from solver.code.marking.markbook import Markbook
from solver.code.marking.rows import Row
from solver.code.marking.views.context import FIELD, Context
from solver.code.marking.views.work_dialog import help_note
from solver.code.marking.works import SetTask
from solver.code.views.verdict import excerpt, with_code
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.protocol import address
from solver.web.widgets import paged

_ADVICE_TO_TEACHER = re.compile(r"(?<=\.) (Ask|Download|Unpack|Reload) [^.]*\.$")
_SLIPS_AT_A_TIME = 200
_MOST_LINES = 150  # of one answer, so that a pasted word list costs no ream


def slips_page(context: Context) -> Element:
    book = context.book
    page = paged(context.request, [row for row in book.rows if row.files or row.by_hand], _SLIPS_AT_A_TIME)
    waiting = sum(answer.is_waiting for answer in book.answers) + len(book.unplaced)
    return el(
        "div.marking",
        el(
            "div.row.slips-bar",
            el("button.primary", f"Print {counted(len(page.items), 'slip')}", type="button", data_print=True),
            el("a", "Back to the marks", href=address("marking", "solve", {FIELD: context.name})),
            bool(waiting) and el("p.banner.problem", f"Not marked yet: {counted(waiting, 'answer')}."),
        ),
        [_slip(book, row) for row in page.items],
        page.controls,
    )


def _slip(book: Markbook, row: Row) -> Element:
    name = f"{row.name}, {row.pupil.platform_id}" if row.pupil.platform_id not in ("", row.name) else row.name
    missing = [book.title_of(task) for task in book.counted_tasks if task.id not in row.answers | row.by_hand]
    total = book.total_of(row)
    faults = [row.why_empty] if row.why_empty else [f"{it.filename}: {it.reason}" for it in row.faulty_files]
    return el(
        "article.slip",
        el(
            "header",
            el("h2", name),
            el("span.note", book.assignment.title),
            total is not None and el("b", f"{total} / {book.out_of}"),
        ),
        bool(row.files) and [el("p", _ADVICE_TO_TEACHER.sub("", fault)) for fault in faults],
        [_answer(book, row.answers[task.id]) for task in book.tasks if task.id in row.answers],
        [_by_hand(book, task, row.by_hand[task.id]) for task in book.marked_by_hand(row)],
        [el("p", f"Not marked yet: {work.file.filename}.") for work in row.unplaced],
        bool((row.answers or row.by_hand) and missing and not row.unplaced)
        and el("p.note", f"Not handed in: {'; '.join(missing)}."),
    )


def _heading(book: Markbook, task: SetTask, mark: int | None) -> Element:
    shows_mark = book.counted_tasks != [task] and mark is not None
    extra = "" if task in book.counted_tasks else ", not in the total"
    return el("h3", book.title_of(task), shows_mark and el("span", f" {mark} / {FULL_MARKS}{extra}"))


def _by_hand(book: Markbook, task: SetTask, given: Feedback) -> Element:
    comment = el("p.slip-comment", with_code(given.comment or "Marked by hand."))
    return el("section", _heading(book, task, given.mark), comment)


def _answer(book: Markbook, answer: Answer) -> Element:
    lines = answer.work.source.expandtabs(4).rstrip().split("\n")
    code = [f"{number:3}  {line[:200]}" for number, line in enumerate(lines[:_MOST_LINES], start=1)]
    more = [f"… and {counted(len(lines) - _MOST_LINES, 'more line')}"] * (len(lines) > _MOST_LINES)
    return el(
        "section",
        _heading(book, answer.task, answer.mark),
        el("p.slip-comment", with_code(answer.comment if answer.result else answer.comment or "Not marked.")),
        _failing_input(answer.result) if answer.result else None,
        bool(answer.work.help_used) and el("p.note", help_note(answer)),
        el("pre.slip-code", "\n".join([*code, *more])),
    )


def _failing_input(result: Result) -> Child:
    parts = {} if result.given is None else {"Input": result.given, "Expected": result.expected}
    if parts and (result.kind == "wrong" or result.got):
        parts["Got"] = result.got
    if result.error:
        parts["Error"] = result.error
    cells = [el("div", el("dt", label), el("dd", excerpt(text))) for label, text in parts.items()]
    return bool(cells) and el("dl.slip-case", cells)
