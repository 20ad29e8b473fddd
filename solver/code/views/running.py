"""Check, Run and Step through, from the press to the result."""

from dataclasses import replace
from functools import partial

from solver.code.full_size import full_size_files
from solver.code.judge.jobs import Outcome, Typing
from solver.code.judge.tasks import Case
from solver.code.judge.transcript import as_typed
from solver.code.judge.verdicts import Verdict
from solver.code.views.attempts import Attempt, carry_out, latest_attempt, new_attempt, saving_attempt
from solver.code.views.boxes import boxes_of, full_size_for, own_case
from solver.code.views.context import TaskContext
from solver.code.views.results import announcement
from solver.code.views.screen import shown
from solver.errors import InputError
from solver.job import Job
from solver.store import Writes
from solver.web.jobs import advance, subject_of, while_running
from solver.web.protocol import Reply

MAX_TYPED = 20_000  # characters, in one run
_LONGEST_IN_A_BOX = 2000  # characters; a longer failing input is run without being put there


def start(context: TaskContext) -> Reply:
    request, earlier = context.request, latest_attempt(context)
    try:
        if request.action == "check":
            return _begin(context, new_attempt(context))
        if earlier and earlier.case and request.inputs.get("value") in ("failing", "again"):
            return _repeat(context, earlier, earlier.case)
        attempt = _new_run(context)
        if earlier and earlier.case == attempt.case and not attempt.full_size:
            attempt = replace(attempt, expected=earlier.expected, hint=_hint_still(context, earlier))
        return _begin(context, attempt)
    except InputError as error:
        return refused(context, "Nothing was run", error)


def typed(context: TaskContext) -> Reply:
    """Run the program again, with one more line of input or with the end of it."""
    request, attempt = context.request, latest_attempt(context)
    if not (attempt and attempt.state in ("waiting", "running") and attempt.case and attempt.typing):
        return shown(context)
    text = request.inputs.get("line", request.inputs.get("value", ""))  # the latter was pasted
    has_ended = request.action == "end-input"
    lines = [] if has_ended else text.splitlines() or [""]
    stdin = attempt.case.stdin + "".join(f"{line}\n" for line in lines)
    if len(stdin) > MAX_TYPED:
        return Reply(error=InputError(f"A run can take {MAX_TYPED:,} typed characters at most.", "line"))
    typing = Typing(attempt.typing.times + (request.now,) * len(lines), has_ended)
    # The line is shown at once, though it is the run that will really print it.
    printed = (attempt.outcome.printed if attempt.outcome else "") + "".join(map(as_typed, lines))
    case = replace(attempt.case, stdin=stdin)
    attempt = replace(attempt, state="running", case=case, typing=typing, expected=None, hint="")
    return _begin(context, attempt, Outcome(printed))


def ran(context: TaskContext) -> Reply:
    """Take what came of a job, unless another pupil has taken over meanwhile."""
    attempt = subject_of(context.request, Attempt)
    if attempt and attempt.belongs_to(context):
        return _advance(context, attempt, {})
    return shown(_running(context, None))


def stopped(context: TaskContext) -> Reply:
    attempt = latest_attempt(context)
    if not attempt or not attempt.is_run:
        verdict = Verdict("stuck", "Stopped", "Your code is as you left it.")
        reply = _finished(context, replace(new_attempt(context), state="stopped", verdict=verdict))
        return replace(reply, focus="#check")
    played = context.request.inputs.get("value", "")
    attempt = replace(attempt, state="stopped", verdict=None, stopped_at=int(played) if played else None)
    return replace(_finished(context, attempt), focus="#run")


def refused(context: TaskContext, headline: str, error: InputError) -> Reply:
    """Show why a press did nothing, where its result would have been."""
    if context.request.running:  # that place is taken
        return Reply(toast=str(error).replace("`", ""))
    verdict = Verdict("error", headline, str(error))
    return _finished(context, replace(new_attempt(context), state="finished", verdict=verdict))


def _new_run(context: TaskContext) -> Attempt:
    request, which = context.request, context.request.inputs.get("value")
    case = own_case(context)
    if context.is_worked_example and which != "own-input":
        case = replace(case, stdin=context.exercises.worked_input)
    full_size = full_size_for(context, case, is_asked_for=which == "full-size")
    case = replace(case, files={name: text for name, text in case.files.items() if name not in full_size})
    return replace(
        new_attempt(context),
        is_run=True,
        case=case,
        full_size=full_size,
        typing=Typing((request.now,) * (1 + case.stdin.count("\n"))),
        is_traced=request.action == "step",
    )


def _repeat(context: TaskContext, earlier: Attempt, case: Case) -> Reply:
    """Run on the input of the last press. One that failed a check is left in the boxes."""
    attempt = replace(
        earlier,
        source=context.code,
        state="running",
        is_run=True,
        is_traced=context.request.action == "step",
        hint=_hint_still(context, earlier),
        stopped_at=None,
    )
    writes: Writes = {}
    if not earlier.is_run and len(case.text) <= _LONGEST_IN_A_BOX and boxes_of(case):
        writes = context.saving(replace(context.saved, input=boxes_of(case)))
    reply = _begin(context.after(writes), attempt)
    return replace(reply, save={**writes, **reply.save}, focus="#run")


def _hint_still(context: TaskContext, earlier: Attempt) -> str:
    return earlier.hint if earlier.source == context.code else ""


def _begin(context: TaskContext, attempt: Attempt, meanwhile: Outcome | None = None) -> Reply:
    attempt = replace(attempt, outcome=None, verdict=None)
    reply = _advance(context, attempt, saving_attempt(context, replace(attempt, outcome=meanwhile)))
    return replace(reply, say="Running.") if reply.job and not meanwhile else reply


def _advance(context: TaskContext, attempt: Attempt, writes: Writes) -> Reply:
    request, names = context.request, attempt.full_size
    make_files = partial(full_size_files, names, request.read, request.facts)
    files = request.cache.get(full_size_files, names, make_files) if names else {}
    step = advance(request, attempt, partial(carry_out, context, files))
    if isinstance(step, Job):
        return replace(shown(_running(context, step), writes), job=step)
    return _finished(context, step)


def _finished(context: TaskContext, attempt: Attempt) -> Reply:
    if attempt.is_run and not attempt.full_size:
        answers = (answer for known, answer in context.task.examples if known == attempt.case)
        attempt = replace(attempt, expected=next(answers, attempt.expected))
    writes = saving_attempt(context, attempt)
    if attempt.can_step and attempt.source == context.code:
        return Reply(save=writes, go=context.address(step=1))
    if attempt.verdict and attempt.verdict.passed:
        writes |= context.saving(replace(context.saved, passed=attempt.source))
    focus = "#console-line" if attempt.state == "waiting" else ""
    return replace(shown(_running(context, None), writes), say=announcement(attempt), focus=focus)


def _running(context: TaskContext, job: Job | None) -> TaskContext:
    return replace(context, request=while_running(context.request, job))
