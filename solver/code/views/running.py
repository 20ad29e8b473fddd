"""Check, Run and Step through, from the press to the result."""

from dataclasses import replace
from functools import partial

from solver.code.full_size import full_size_files
from solver.code.judge.verdicts import Verdict
from solver.code.views.attempts import Attempt, carry_out, latest_attempt, new_attempt, saving_attempt
from solver.code.views.boxes import boxes_of, full_size_names, own_boxes, own_case
from solver.code.views.context import TaskContext
from solver.code.views.results import announcement
from solver.code.views.screen import shown
from solver.errors import InputError
from solver.job import Job
from solver.web.jobs import advance, subject_of, while_running
from solver.web.protocol import Reply

_LONGEST_IN_A_BOX = 2000  # characters; a longer failing input is run without being put there


def start(context: TaskContext) -> Reply:
    try:
        return _advance(context, new_attempt(context)) if context.request.action == "check" else _run(context)
    except InputError as error:
        return refused(context, "Nothing was run", error)


def ran(context: TaskContext) -> Reply:
    """Take what came of a job, unless another pupil has taken over meanwhile."""
    attempt = subject_of(context.request, Attempt)
    if attempt and attempt.belongs_to(context):
        return _advance(context, attempt)
    return shown(_running(context, None))


def stopped(context: TaskContext) -> Reply:
    attempt = new_attempt(context, Verdict("stuck", "Stopped", "Your code is as you left it."))
    return replace(_finished(context, attempt), focus="#check")


def refused(context: TaskContext, headline: str, error: InputError) -> Reply:
    """Show why a press did nothing, where its result would have been."""
    if context.request.running:  # that place is taken
        return Reply(toast=str(error).replace("`", ""))
    return _finished(context, new_attempt(context, Verdict("error", headline, str(error))))


def _run(context: TaskContext) -> Reply:
    """Run on the input that the button names. One that failed a check is left in the boxes, to run again."""
    request, earlier = context.request, latest_attempt(context) or new_attempt(context)
    which = request.inputs.get("value")
    failing = earlier.case if which == "failing" else None
    case = failing or own_case(context)
    if which == "full-size":
        files = full_size_files(full_size_names(context), request.read, request.facts)
        case = replace(case, files=case.files | files)
    if case == earlier.case:
        expected, hint = earlier.expected, earlier.hint if earlier.source == context.code else ""
    else:
        expected, hint = next((answer for known, answer in context.task.examples if known == case), None), ""
    is_traced = request.action == "step"
    attempt = replace(new_attempt(context), case=case, is_traced=is_traced, expected=expected, hint=hint)
    if not failing or len(case.text) > _LONGEST_IN_A_BOX:
        return _advance(context, attempt)
    boxes = dict.fromkeys(own_boxes(context), "") | boxes_of(case)
    writes = context.saving(replace(context.saved, input=boxes))
    return replace(_advance(context.after(writes), attempt), save=writes, focus="#run")


def _advance(context: TaskContext, attempt: Attempt) -> Reply:
    step = advance(context.request, attempt, partial(carry_out, context))
    if isinstance(step, Job):
        is_first = not (context.request.running and context.request.running.results)
        return replace(shown(_running(context, step)), job=step, say="Running." if is_first else "")
    return _finished(context, step)


def _finished(context: TaskContext, attempt: Attempt) -> Reply:
    writes = saving_attempt(context, attempt)
    if attempt.can_step and attempt.source == context.code:
        return Reply(save=writes, go=context.address(step=1))
    if attempt.verdict and attempt.verdict.passed:
        writes |= context.saving(replace(context.saved, passed=attempt.source))
    return replace(shown(_running(context, None), writes), say=announcement(attempt))


def _running(context: TaskContext, job: Job | None) -> TaskContext:
    return replace(context, request=while_running(context.request, job))
