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
from solver.code.marking.views.work_dialog import work_dialog
from solver.errors import InputError
from solver.job import Job
from solver.store import Writes
from solver.web.jobs import while_running
from solver.web.protocol import Download, Reply, Request


def solve(request: Request) -> Reply:
    context = Context.of(request)
    if context and (answer := running.current_answer(context)):
        return _while_marking(context, answer)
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
        return replace(
            _shown(request.with_fields(fields), writes), fields=fields, undo=report if context else ""
        )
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
        case "csv":
            stem = "-".join(re.findall(r"\w+", context.assignment.title)[:8])
            return Reply(download=Download(f"{stem}-marks.csv", "text/csv", marks_csv(context.book)))
    if not (change := correction(context)):
        return _shown(request, {})
    return replace(_shown(request, context.saving(change.assignment)), undo=change.undo)


def _while_marking(context: Context, answer: Answer) -> Reply:
    if context.request.action != "ran":
        return Reply(running.progress_page(context, answer))
    step = running.step_of(context, answer)
    if isinstance(step, Job):
        return Reply(job=step)
    return _mark_next(context, answer, running.result_saved(context, answer, step))


def _mark_next(context: Context, last: Answer | None, writes: Writes) -> Reply:
    job, more = running.next_job(context, last)
    writes = writes | more
    context = _after(context, writes)
    if job is None or running.is_instalment_due(context):
        writes |= running.new_results_kept(context)
    if job is None:
        return _shown(while_running(context.request, None), writes)
    context = replace(context, request=while_running(context.request, job))
    current = running.current_answer(context)
    return Reply(running.progress_page(context, current) if current else None, save=writes, job=job)


def _after(context: Context, writes: Writes) -> Context:
    return Context.of(context.request.after(writes)) or context


def _shown(request: Request, writes: Writes) -> Reply:
    request = request.after(writes)
    if not (context := Context.of(request)):
        return Reply(start_page(request), save=writes)
    page = slips_page(context) if request.text("show") == "slips" else assignment_page(context)
    return Reply(page, save=writes, say=" ".join(summary(context.book)) if request.action else "")
