"""The Marking page: take in a class's files, judge them on a press, and keep the marks."""

import re
from dataclasses import replace

from solver.code.marking.answers import Answer
from solver.code.marking.assignment import ASSIGNMENTS
from solver.code.marking.edits import without_results
from solver.code.marking.marks_csv import marks_csv
from solver.code.marking.views import running
from solver.code.marking.views.actions import correction
from solver.code.marking.views.adding import added
from solver.code.marking.views.context import FIELD, Context
from solver.code.marking.views.files_dialog import files_dialog
from solver.code.marking.views.page import assignment_page, start_page, summary
from solver.code.marking.views.slips import slips_page
from solver.code.marking.views.work_dialog import by_hand_dialog, work_dialog
from solver.errors import InputError
from solver.job import Job
from solver.prose import listed
from solver.store import Writes
from solver.web.jobs import while_running
from solver.web.protocol import Download, Reply, Request


def solve(request: Request) -> Reply:
    context = Context.of(request)
    if context and (answer := running.current_answer(context)):
        return _while_marking(context, answer)
    if context and request.action == "stopped":
        return Reply(running.stopped_page(context), say="Stopped.", stale=True)
    request = while_running(request, None)
    # Marking may have been stopped, or cut short by a reload.
    writes = running.new_results_kept(context) if context else {}
    request = request.after(writes)
    try:
        reply = _act(request)
    except InputError as error:
        reply = replace(_shown(request, {}), error=error)
    return replace(reply, save=writes | dict(reply.save))


def _act(request: Request) -> Reply:
    context, value = Context.of(request), request.inputs.get("value", "")
    if request.action == "add":
        name, writes, report = added(request, context)
        fields = {FIELD: name} if context else {FIELD: name, "show": None, "page": None}
        undo = _with_new_total(report, context, writes) if context else ""
        return replace(_shown(request.with_fields(fields), writes), fields=fields, undo=undo)
    if request.action == "delete" and (deleted := request.store.get(ASSIGNMENTS, value)):
        reply = _shown(request.with_fields({FIELD: None}), {ASSIGNMENTS.key(value): None})
        return replace(reply, fields={FIELD: None}, undo=f"Deleted “{deleted.title}”.")
    return _act_on(context) if context else _shown(request, {})


def _act_on(context: Context) -> Reply:
    request, value = context.request, context.request.inputs.get("value", "")
    match request.action:
        case "mark":
            return _mark_next(context, None, {})
        case "mark-again":
            writes = context.saving(without_results(context.assignment))
            return _mark_next(_after(context, writes), None, writes)
        case "show" if answer := context.answer(value):
            return Reply(dialog=work_dialog(context, answer))
        case "files" if row := context.book.row_of.get(value):
            return Reply(dialog=files_dialog(context, row))
        case "by-hand" if row := context.row_owned_by(value):
            return Reply(dialog=by_hand_dialog(context, row))
        case "csv":
            stem = "-".join(re.findall(r"\w+", context.assignment.title)[:8])
            return Reply(download=Download(f"{stem}-marks.csv", "text/csv", marks_csv(context.book)))
    if not (change := correction(context)):
        return _shown(request, {})
    writes = context.saving(change.assignment)
    undo = _with_new_total(change.undo, context, writes)
    return replace(_shown(request, writes), undo=undo)


def _with_new_total(report: str, context: Context, writes: Writes) -> str:
    """A report of what was done, which also says if that changes which tasks the marks so far add up."""
    before, after = context.book, _after(context, writes).book
    old, new = ({task.id for task in book.counted_tasks} for book in (before, after))
    if old == new or not new or all(answer.mark is None for answer in before.answers):
        return report
    titles = listed([f"“{after.title_of(task)}”" for task in after.counted_tasks])
    return f"{report} The total is now out of {after.out_of}, for {titles}.".lstrip()


def _while_marking(context: Context, answer: Answer) -> Reply:
    if context.request.action != "ran":
        return Reply(running.progress_page(context, answer, {}))
    step = running.step_of(context, answer)
    if isinstance(step, Job):
        return Reply(job=step)
    return _mark_next(context, answer, running.result_saved(context, answer, step))


def _mark_next(context: Context, last: Answer | None, writes: Writes) -> Reply:
    job, more = running.next_job(context, last)
    writes = writes | more
    current = running.current_answer(replace(context, request=while_running(context.request, job)))
    if current is None:
        writes |= running.new_results_kept(_after(context, writes))
        return _shown(while_running(context.request, None), writes)
    page = running.progress_page(context, current, writes)
    if running.is_instalment_due(context, last, current):
        writes |= running.new_results_kept(_after(context, writes))
    return Reply(page, save=writes, job=job)


def _after(context: Context, writes: Writes) -> Context:
    return Context.of(context.request.after(writes)) or context


def _shown(request: Request, writes: Writes) -> Reply:
    request = request.after(writes)
    if not (context := Context.of(request)):
        return Reply(start_page(request), save=writes)
    page = slips_page(context) if request.text("show") == "slips" else assignment_page(context)
    return Reply(page, save=writes, say=" ".join(summary(context.book)) if request.action else "")
