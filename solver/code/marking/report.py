"""A class's marks on screen and as CSV."""

import json
from collections.abc import Sequence

from solver.code.judge.tasks import ExerciseSet, Task
from solver.code.marking.marks import Answer, Marks
from solver.code.marking.pupils import Row, Submission
from solver.code.views.verdict import verdict_html
from solver.explain.views.source import source_panel
from solver.prose import counted
from solver.spreadsheet import as_csv
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button

_RESULTS = {
    "passed": "Passed",
    "remark": "Passed",
    "form": "Wrong form",
    "slow": "Too slow",
    "wrong": "Wrong",
    "error": "Error",
    "stuck": "Stuck",
    "broken": "Not checked",
}
_MISTAKES_SHOWN = 8


def key_of(submission: Submission) -> str:
    """What a button says to name a submission."""
    return json.dumps([submission.pupil, submission.puzzle, submission.task.name], ensure_ascii=False)


def class_section(title: str, exercises: ExerciseSet, rows: Sequence[Row], marks: Marks) -> Element:
    """One puzzle's table of pupils by tasks, and its commonest mistakes."""
    tasks = _tasks_tried(exercises, rows)
    headings = [el("th", text, scope="col") for text in ["Pupil", *(task.title for task in tasks)]]
    totals = [el("td", f"{_passes(marks, rows, [task])} of {len(rows)}") for task in tasks]
    is_marked = any(submission in marks.verdicts for row in rows for submission in row.submissions.values())
    table = el(
        "table.marks",
        el("thead", el("tr", headings)),
        el("tbody", [_table_row(row, tasks, marks) for row in rows]),
        is_marked and el("tfoot", el("tr", el("th", "Passed", scope="row"), totals)),
    )
    return el(
        "section.class-marks",
        el(
            "div.row",
            el("h2", title),
            is_marked
            and action_button(
                "Download CSV", "csv", value=rows[0].puzzle, aria_label=f"Download CSV: {title}"
            ),
        ),
        el("div.scrolls", table, tabindex=0, role="group", aria_label=f"Marks for {title}"),
        _mistakes(rows, marks),
    )


def _tasks_tried(exercises: ExerciseSet, rows: Sequence[Row]) -> list[Task]:
    return [task for task in exercises.tasks if any(task.name in row.submissions for row in rows)]


def _result(marks: Marks, submission: Submission | None) -> str:
    if submission is None:
        return ""
    return _RESULTS[marks.verdicts[submission].kind] if submission in marks.verdicts else "Not marked"


def _passes(marks: Marks, rows: Sequence[Row], tasks: Sequence[Task]) -> int:
    results = (_result(marks, row.submissions.get(task.name)) for row in rows for task in tasks)
    return sum(result == _RESULTS["passed"] for result in results)


def _table_row(row: Row, tasks: Sequence[Task], marks: Marks) -> Element:
    cells = [el("td", _cell(row.submissions.get(task.name), marks)) for task in tasks]
    return el("tr", el("th", row.pupil, scope="row"), cells)


def _cell(submission: Submission | None, marks: Marks) -> Child:
    if submission is None:
        return [el("span.absent", "–", aria_hidden="true"), el("span.visually-hidden", "Not handed in")]
    verdict = marks.verdicts.get(submission)
    result = "Marking…" if marks.current == Answer.of(submission) else _result(marks, submission)
    label = f"{result}: {submission.pupil}, {submission.task.title}"
    style = f"mark.mark-{verdict.kind if verdict else 'waiting'}"
    return action_button(result, "show", style, value=key_of(submission), aria_label=label)


def _mistakes(rows: Sequence[Row], marks: Marks) -> Child:
    items = [
        el(
            "li",
            el(
                "p",
                el("b", label[0].upper() + label[1:]),
                " ",
                el("span.note", counted(len(submissions), "pupil")),
            ),
            [
                action_button(submission.pupil, "show", "word", value=key_of(submission))
                for submission in submissions
            ],
        )
        for label, submissions in marks.commonest_mistakes(rows)[:_MISTAKES_SHOWN]
    ]
    return bool(items) and el("div.class-mistakes", el("h3", "Commonest mistakes"), el("ol", items))


def submission_dialog(submission: Submission, marks: Marks, following: Submission | None) -> Element:
    """A pupil's code and its verdict. `following` is the next pupil's answer to the same task."""
    verdict = marks.verdicts.get(submission)
    lines = dict(enumerate(submission.source.expandtabs(4).rstrip().split("\n"), start=1))
    origin = f"{submission.path}, {submission.date}" if submission.date else submission.path
    return el(
        "div.pupils-work",
        el("h2", f"{submission.pupil}: {submission.task.title}"),
        verdict_html(verdict) if verdict else el("p.note", "This has not been marked yet."),
        source_panel(origin, lines, verdict.line if verdict else None),
        el(
            "div.row",
            following is not None
            and action_button(f"Next: {following.pupil}", "show", value=key_of(following)),
            action_button("Remove this file", "remove", value=key_of(submission), data_closes=True),
        ),
    )


def class_csv(exercises: ExerciseSet, rows: Sequence[Row], marks: Marks) -> str:
    tasks = _tasks_tried(exercises, rows)
    lines: list[list[str | int]] = []
    for row in rows:
        submissions = row.submissions.values()
        mistakes = [label for label, _ in marks.commonest_mistakes([row])]
        results = [_result(marks, row.submissions.get(task.name)) for task in tasks]
        paths = dict.fromkeys(submission.path for submission in submissions)
        lines.append(
            [row.pupil, _passes(marks, [row], tasks), *results, "; ".join(mistakes), "; ".join(paths)]
        )
    return as_csv(["Pupil", "Tasks passed", *(task.title for task in tasks), "Mistakes", "Files"], lines)
