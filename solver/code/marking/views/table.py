"""The table of pupils by tasks."""

from solver.code.marking.answers import Answer
from solver.code.marking.markbook import Markbook
from solver.code.marking.rows import Row
from solver.code.marking.views.context import Context
from solver.code.marking.works import SetTask
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button, paged

_ROWS_ON_A_PAGE = 60


def marks_table(context: Context) -> Child:
    book = context.book
    page = paged(context.request, book.rows, _ROWS_ON_A_PAGE)
    has_totals = len(book.tasks) > 1
    titles = [*map(book.title_of, book.tasks), *[f"Out of {book.out_of}"] * has_totals] or ["Task"]
    ticks = [el("td", _tick(book, task)) for task in book.tasks]
    table = el(
        "table.marks",
        el(
            "thead",
            el("tr", [el("th", title, scope="col") for title in ["Pupil", *titles]]),
            has_totals and el("tr.counted", el("th", "In the total", scope="row"), ticks, el("td")),
        ),
        el("tbody", [_row(book, row, len(titles), has_totals) for row in page.items]),
    )
    sets = dict.fromkeys(task.exercises.title for task in book.tasks)
    return bool(book.rows) and el(
        "section.class-table",
        el(
            "p.note",
            "".join(f"{title}. " for title in sets),
            "Pick a name to correct it, or a result to comment.",
        ),
        bool(book.left_out_of_total)
        and el("p.left-out-of-total", el("b", book.left_out_of_total), " Tick a task to count it."),
        el("div.scrolls", table, tabindex=0, role="group", aria_label="Marks"),
        page.controls,
    )


def _tick(book: Markbook, task: SetTask) -> Element:
    box = el(
        "input",
        type="checkbox",
        checked=task in book.counted_tasks,
        data_change="counts",
        data_subject=task.id,
        aria_label=f"In the total: {book.title_of(task)}",
    )
    return el("label.check", box)


def _row(book: Markbook, row: Row, columns: int, has_totals: bool) -> Element:
    if row.answers or book.marked_by_hand(row):
        cells = [el("td", _cell(book, row, task)) for task in book.tasks]
        cells += [el("td.total", book.total_of(row))] * has_totals
    elif row.unplaced:
        cells = [el("td.nothing-marked", el("p", "Its task is still to be confirmed."), colspan=columns)]
    else:
        label = f"Mark by hand: {row.name}"
        button = action_button("Mark by hand", "by-hand", "word", value=row.owner, aria_label=label)
        cells = [
            el("td.nothing-marked", el("p", row.why_empty, " ", bool(book.tasks) and button), colspan=columns)
        ]
    return el("tr", el("th", _who(book, row), scope="row"), cells)


def _who(book: Markbook, row: Row) -> Child:
    if not row.files:
        return el("span.pupil-name.absent", row.name)
    flags = [
        bool(book.class_names) and not row.name_in_class and "not matched to the class",
        bool(row.answers or row.by_hand) and bool(row.faulty_files) and "a file cannot be read",
        bool(row.answers) and bool(row.unplaced) and "a file has no task",
    ]
    return action_button(
        [
            el("b", row.name),
            el("span.visually-hidden", ": name and files "),
            el("small", _where_from(row)),
            [el("small.flag", flag) for flag in flags if flag],
        ],
        "files",
        "pupil-name",
        value=row.key,
    )


def _where_from(row: Row) -> str:
    """The platform's id, any other name that the work bears, and the end of its path."""
    files = [file for file in row.files.values() if file.is_code] or [*row.files.values()]
    path = files[-1].place if row.pupil.platform_id and files[-1].place else files[-1].path
    end = "/".join(path.rpartition(".zip/")[2].split("/")[-2:])
    platform_id = row.pupil.platform_id if row.pupil.platform_id != row.name else ""
    return " · ".join(
        filter(None, [platform_id, row.signed, end + (f" +{len(files) - 1}" if files[1:] else "")])
    )


def _cell(book: Markbook, row: Row, task: SetTask) -> Element:
    if answer := row.answers.get(task.id):
        return _result(row, answer, is_counted=task in book.counted_tasks)
    mark = row.mark_for(task)
    label = "Not handed in" if task.id not in row.by_hand else "By hand"
    return action_button(
        el("span", label, mark is not None and el("b", f" {mark}")) if task.id in row.by_hand else "–",
        "by-hand",
        "mark.mark-by-hand" if task.id in row.by_hand else "no-mark",
        value=row.owner,
        aria_label=f"{label}{'' if mark is None else f' {mark}'}: {row.name}, {task.task.title}",
    )


def _result(row: Row, answer: Answer, *, is_counted: bool) -> Element:
    is_overruled = answer.feedback.mark is not None
    asides = [
        is_overruled and "your mark",
        not is_counted and "not in total",
        answer.is_outdated and "outdated",
        answer.work.help_used and "had help",
    ]
    aside = ", ".join(each for each in asides if isinstance(each, str) and each)
    mark = "" if answer.mark is None else f" {answer.mark}"
    return action_button(
        [el("span", answer.outcome, bool(mark) and el("b", mark)), bool(aside) and el("small", f" {aside}")],
        "show",
        f"mark.mark-{answer.result.kind if answer.result else 'waiting'}",
        value=answer.key,
        aria_label=f"{answer.outcome}{mark}{aside and f' {aside}'}: {row.name}, {answer.task.task.title}",
    )
