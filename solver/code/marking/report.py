"""A class's marks on screen and as CSV."""

import json
from collections.abc import Sequence

from solver.code.judge.tasks import Ladder, Task
from solver.code.marking.marks import Marks
from solver.code.marking.pupils import Piece, Row
from solver.code.views.verdict import verdict_html
from solver.explain.views.source import source_panel
from solver.prose import counted
from solver.spreadsheet import as_csv
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button

_RESULTS = {"passed": "Passed", "wrong": "Wrong", "error": "Error", "stuck": "Stuck", "slow": "Too slow"}
_MISTAKES_SHOWN = 8


def key_of(piece: Piece) -> str:
    """What a button says to name a piece."""
    return json.dumps([piece.pupil, piece.puzzle, piece.task.name], ensure_ascii=False)


def class_section(title: str, ladder: Ladder, rows: Sequence[Row], marks: Marks) -> Element:
    """One puzzle's table of pupils by tasks, and its commonest mistakes."""
    tasks = _tasks_tried(ladder, rows)
    headings = [el("th", text, scope="col") for text in ["Pupil", *(task.title for task in tasks)]]
    totals = [el("td", f"{_passes(marks, rows, [task])} of {len(rows)}") for task in tasks]
    is_marked = any(piece in marks.verdicts for row in rows for piece in row.pieces.values())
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


def _tasks_tried(ladder: Ladder, rows: Sequence[Row]) -> list[Task]:
    return [task for task in ladder.tasks if any(task.name in row.pieces for row in rows)]


def _result(marks: Marks, piece: Piece | None) -> str:
    if piece is None:
        return ""
    return _RESULTS[marks.verdicts[piece].kind] if piece in marks.verdicts else "Not marked"


def _passes(marks: Marks, rows: Sequence[Row], tasks: Sequence[Task]) -> int:
    results = (_result(marks, row.pieces.get(task.name)) for row in rows for task in tasks)
    return sum(result == _RESULTS["passed"] for result in results)


def _table_row(row: Row, tasks: Sequence[Task], marks: Marks) -> Element:
    cells = [el("td", _cell(row.pieces.get(task.name), marks)) for task in tasks]
    return el("tr", el("th", row.pupil, scope="row"), cells)


def _cell(piece: Piece | None, marks: Marks) -> Child:
    if piece is None:
        return [el("span.absent", "–", aria_hidden="true"), el("span.visually-hidden", "Not handed in")]
    verdict = marks.verdicts.get(piece)
    result = "Marking…" if marks.current and marks.current[0] == piece else _result(marks, piece)
    label = f"{result}: {piece.pupil}, {piece.task.title}"
    style = f"mark.mark-{verdict.kind if verdict else 'waiting'}"
    return action_button(result, "show", style, value=key_of(piece), aria_label=label)


def _mistakes(rows: Sequence[Row], marks: Marks) -> Child:
    items = [
        el(
            "li",
            el(
                "p",
                el("b", label[0].upper() + label[1:]),
                " ",
                el("span.note", counted(len(pieces), "pupil")),
            ),
            [action_button(piece.pupil, "show", "word", value=key_of(piece)) for piece in pieces],
        )
        for label, pieces in marks.commonest_mistakes(rows)[:_MISTAKES_SHOWN]
    ]
    return bool(items) and el("div.class-mistakes", el("h3", "Commonest mistakes"), el("ol", items))


def piece_dialog(piece: Piece, marks: Marks, following: Piece | None) -> Element:
    """A pupil's code and its verdict. `following` is the next pupil's answer to the same task."""
    verdict = marks.verdicts.get(piece)
    lines = dict(enumerate(piece.source.expandtabs(4).rstrip().split("\n"), start=1))
    origin = f"{piece.path}, {piece.date}" if piece.date else piece.path
    return el(
        "div.pupils-work",
        el("h2", f"{piece.pupil}: {piece.task.title}"),
        verdict_html(verdict) if verdict else el("p.note", "This has not been marked yet."),
        source_panel(origin, lines, verdict.line if verdict else None),
        el(
            "div.row",
            following is not None
            and action_button(f"Next: {following.pupil}", "show", value=key_of(following)),
            action_button("Remove this file", "remove", value=key_of(piece), data_closes=True),
        ),
    )


def class_csv(ladder: Ladder, rows: Sequence[Row], marks: Marks) -> str:
    tasks = _tasks_tried(ladder, rows)
    lines: list[list[str | int]] = []
    for row in rows:
        pieces = row.pieces.values()
        mistakes = [label for label, _ in marks.commonest_mistakes([row])]
        results = [_result(marks, row.pieces.get(task.name)) for task in tasks]
        paths = dict.fromkeys(piece.path for piece in pieces)
        lines.append(
            [row.pupil, _passes(marks, [row], tasks), *results, "; ".join(mistakes), "; ".join(paths)]
        )
    return as_csv(["Pupil", "Tasks passed", *(task.title for task in tasks), "Mistakes", "Files"], lines)
