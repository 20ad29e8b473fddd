"""A markbook as CSV, with a row for every pupil."""

from solver.code.marking.markbook import Markbook
from solver.code.marking.rows import Row
from solver.code.marking.works import SetTask
from solver.spreadsheet import as_csv

_FOR_EACH_TASK = ("", ": mark", ": comment", ": help used")


def marks_csv(book: Markbook) -> str:
    per_task = [book.title_of(task) + ending for task in book.tasks for ending in _FOR_EACH_TASK]
    headings = ["Pupil", "ID", "Mark", "Out of", "Tasks passed", *per_task, "Mistakes", "Notes", "Files"]
    return as_csv(headings, (_line(book, row) for row in book.rows))


def _line(book: Markbook, row: Row) -> list[str | int]:
    answers, total = row.answers.values(), book.total_of(row)
    mistakes = (label for answer in answers if answer.result for label in answer.result.mistakes)
    return [
        row.name,
        row.pupil.platform_id,
        "" if total is None else total,
        book.out_of,
        sum(answer.passed for answer in answers),
        *(cell for task in book.tasks for cell in _cells(row, task)),
        "; ".join(dict.fromkeys(mistakes)),
        " ".join(book.notes_on(row)),
        "; ".join(file.path for file in row.files.values() if file.kind != "clutter"),
    ]


def _cells(row: Row, task: SetTask) -> list[str | int]:
    if not (answer := row.answers.get(task.id)):
        if given := row.by_hand.get(task.id):
            return ["By hand", "" if given.mark is None else given.mark, given.comment or "", ""]
        return [""] * len(_FOR_EACH_TASK)
    help_used = answer.work.help_used
    return [
        answer.outcome,
        "" if answer.mark is None else answer.mark,
        answer.comment,
        "" if help_used is None else help_used or "none",
    ]
