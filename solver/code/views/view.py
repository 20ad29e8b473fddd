"""What each press does. page.py draws the result, and static/js/code/editing.js sends what is typed."""

from dataclasses import replace

from solver.code.judge.checking import Check
from solver.code.judge.jobs import run_job_for
from solver.code.judge.tasks import Ladder
from solver.code.judge.verdicts import Verdict
from solver.code.views import handing_in
from solver.code.views.attempts import Attempt, Attempts
from solver.code.views.boxes import boxes_of, own_boxes, own_case
from solver.code.views.carrying import carried
from solver.code.views.desk import Desk
from solver.code.views.opening import opened
from solver.code.views.page import page
from solver.code.views.results import announcement
from solver.code.views.stepping import stepping
from solver.code.work import WORK
from solver.errors import InputError
from solver.store import Writes, set_aside
from solver.web.protocol import Reply, Request
from solver.web.share import share

_LONGEST_IN_A_BOX = 2000  # characters; a longer failing input is run without being put there


def present(request: Request, ladder: Ladder) -> Reply:
    """The Code view of the puzzle that has this ladder."""
    desk = Desk.open(request, ladder)
    match request.action:
        case "edit":
            return _edit(desk)
        case "hint":
            hints = min(desk.work.hints + 1, len(desk.task.hints))
            reply = _shown(desk, desk.saving(replace(desk.work, hints=hints)))
            return replace(reply, say=desk.task.hints[hints - 1].replace("`", ""), focus="#hint, #last-hint")
        case "carry":
            reply = _shown(desk, desk.saving(desk.with_code(carried(desk))))
            return replace(reply, toast="Added above your code.", focus="#editor")
        case "reset" if desk.is_started:
            reply = _shown(desk, desk.saving(desk.with_code(desk.task.starter)))
            return replace(reply, undo="Your code is back to the starter.")
        case "restore" if desk.work.passed:
            reply = _shown(desk, desk.saving(desk.with_code(desk.work.passed)))
            return replace(reply, undo="Your code is back as it was when it passed.", focus="#check")
        case "open":
            return _open(desk)
        case "check" | "run" | "step":
            return _check_or_run(desk)
        case "ran" | "stopped":
            return _carry_on(desk)
        case "task-link":
            return share(
                request, {"task": desk.task.name}, "A link opens the task, and never holds your code."
            )
        case "hand-in":
            return handing_in.dialog(desk)
        case "save-hand-in":
            return handing_in.download(desk)
        case "homework":
            return handing_in.homework(desk)
    return _shown(desk)


def _shown(desk: Desk, writes: Writes | None = None) -> Reply:
    """The screen as it stands after these writes."""
    desk = desk.after(writes or {})
    request, attempt = desk.request, Attempts.of(desk).latest(desk)
    fields: dict[str, str | None] = {} if request.text("task") else {"task": desk.task.name}
    if request.text("step"):
        if attempt and attempt.can_step and attempt.source == desk.code:
            return replace(stepping(desk, attempt), save=writes or {})
        fields["step"] = None  # a link or a reload never runs code, so it has no steps to show
    return Reply(page(desk, attempt), fields=fields, save=writes or {})


def _edit(desk: Desk) -> Reply:
    """Save what was typed. It names its own task, since the pupil may have moved on already."""
    typed = desk.request.inputs
    edited = desk.at(desk.ladder.task(typed["task"]))
    work, kept = edited.work, {}
    if "code" in typed:
        if edited.is_started and edited.code not in (typed.get("before"), typed["code"]):
            kept = set_aside(edited.key, WORK.encode(work))
        work = edited.with_code(typed["code"])
    boxes = {name: typed[name] for name in own_boxes(edited) if name in typed}
    reply = _shown(desk, kept | edited.saving(replace(work, input=work.input | boxes)))
    return (
        replace(reply, toast="Another tab changed this code. Its copy is in Saved data.") if kept else reply
    )


def _open(desk: Desk) -> Reply:
    try:
        work, report = opened(desk, desk.request.uploads["own-file"])
    except InputError as error:
        return _started(desk, Attempt(desk.code, verdict=Verdict("error", "Nothing was opened", str(error))))
    return replace(_shown(desk, desk.saving(work)), undo=report)


def _check_or_run(desk: Desk) -> Reply:
    try:
        if desk.request.action == "check":
            check = Check(desk.task, desk.code)
            return _started(desk, Attempt(desk.code, check.job, check))
        return _run(desk)
    except InputError as error:
        return _started(desk, Attempt(desk.code, verdict=Verdict("error", "Nothing was run", str(error))))


def _run(desk: Desk) -> Reply:
    """Run on the input that the button names. One that failed a check is left in the boxes, to run again."""
    request, earlier = desk.request, Attempts.of(desk).latest(desk) or Attempt("")
    which, is_traced = request.inputs.get("value"), request.action == "step"
    failing = earlier.case if which == "failing" else None
    case = failing or own_case(desk)
    if which == "full-size":
        case = replace(case, files=desk.ladder.original(request.read, request.facts).files)
    attempt = Attempt(desk.code, run_job_for(desk.code, case, trace=is_traced), case=case)
    if case == earlier.case:
        attempt.expected = earlier.expected
        attempt.hint = earlier.hint if earlier.source == desk.code else ""
    else:
        attempt.expected = next((answer for known, answer in desk.task.examples if known == case), None)
    if not failing or len(case.text) > _LONGEST_IN_A_BOX:
        return _started(desk, attempt)
    boxes = dict.fromkeys(own_boxes(desk), "") | boxes_of(case)
    return replace(_started(desk, attempt, desk.saving(replace(desk.work, input=boxes))), focus="#run")


def _started(desk: Desk, attempt: Attempt, writes: Writes | None = None) -> Reply:
    Attempts.of(desk).begin(desk, attempt)
    desk = replace(desk, request=replace(desk.request, running=True))
    return replace(_shown(desk, writes), job=attempt.job, say=announcement(attempt))


def _carry_on(desk: Desk) -> Reply:
    """Take what came of a job. If a save loses a race this is asked again, and finds the attempt over."""
    attempt = Attempts.of(desk).latest(desk)
    if not attempt:
        return _shown(desk)
    if attempt.job and desk.request.action == "stopped":
        attempt.stop()
    elif attempt.job:
        attempt.take(desk.request.ran)
    if attempt.job:
        return replace(_shown(desk), job=attempt.job)
    if attempt.can_step and attempt.source == desk.code:
        return Reply(go=desk.address(step=1))
    has_passed = attempt.verdict and attempt.verdict.passed
    writes = desk.saving(replace(desk.work, passed=attempt.source)) if has_passed else {}
    focus = "#check" if desk.request.action == "stopped" else ""
    return replace(_shown(desk, writes), say=announcement(attempt), focus=focus)
