"""The Class results page: what pupils handed in, as a table."""

from collections.abc import Sequence
from dataclasses import astuple

from solver.errors import InputError
from solver.letters import fold
from solver.play.reports import HEADING, LABELS, Pasted, Report, read_reports
from solver.prose import counted
from solver.spreadsheet import as_cells, as_csv
from solver.web.markup import Child, Element, el
from solver.web.protocol import Download, Reply, Request
from solver.web.widgets import action_button, headline

_LONGEST_PASTE = 500_000  # characters: about a thousand results
_ALTERED = "Changed after it was copied"
_HEADINGS = (*LABELS, "Note")


def solve(request: Request) -> Reply:
    text = request.text("results")
    if not text:
        return Reply(el("p.note", "To set a game, open it in Play, then choose Set-up and Link."))
    if len(text) > _LONGEST_PASTE:
        raise InputError(f"That is over {_LONGEST_PASTE:,} characters. Paste one class at a time.", "results")
    pasted = read_reports(text)
    if not (pasted.reports or pasted.unreadable):
        raise InputError(f"No result is in this text. Each one starts with “{HEADING}”.", "results")
    reports = sorted(pasted.reports, key=_order)
    rows = [(*astuple(report), "" if pasted.reports[report] else _ALTERED) for report in reports]
    if request.action == "copy":
        return Reply(copy=as_cells(_HEADINGS, rows))
    if request.action == "download":
        return Reply(download=Download("class-results.csv", "text/csv", as_csv(_HEADINGS, rows)))
    pupils = counted(len({fold(report.name) for report in reports}), "pupil")
    puzzles = dict.fromkeys(report.puzzle for report in reports)
    page = el(
        "div.class-results",
        headline(counted(len(reports), "result"), f"from {pupils}"),
        _unreadable(pasted),
        [_table(puzzle, [each for each in reports if each.puzzle == puzzle], pasted) for puzzle in puzzles],
        el(
            "div.toolbar",
            action_button("Copy", "copy"),
            action_button("Download CSV", "download"),
            el("button", "Print", type="button", data_print=True),
        ),
    )
    return Reply(page, say=f"{counted(len(reports), 'result')} from {pupils}.")


def _order(report: Report) -> tuple[str, str, int, str]:
    """By puzzle and name, and then by try: a shorter number is a smaller one."""
    return report.puzzle, fold(report.name), len(report.attempt), report.attempt


def _unreadable(pasted: Pasted) -> Child:
    starts = "; ".join(f"“{start}…”" for start in pasted.unreadable[:10])
    count = counted(len(pasted.unreadable), "result")
    return bool(starts) and el("p.banner.problem", f"Left out, as cut short or damaged: {count}. {starts}")


def _table(puzzle: str, reports: Sequence[Report], pasted: Pasted) -> Element:
    head = el(
        "tr", [el("th", title, scope="col") for title in ("Name", "Score", "Hints", "Try", "Time", "Words")]
    )
    rows = [
        el(
            "tr",
            el("th", report.name, not pasted.reports[report] and [" ", el("mark", _ALTERED)], scope="row"),
            [
                el("td", cell)
                for cell in (report.score, report.hints, report.attempt, report.time, report.words)
            ],
        )
        for report in reports
    ]
    table = el("table", el("thead", head), el("tbody", rows))
    return el(
        "section", el("h2", puzzle), el("div.scrolls", table, tabindex=0, role="group", aria_label=puzzle)
    )
