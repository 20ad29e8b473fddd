"""What each press does. page.py draws the result, and static/js/code/editing.js sends what is typed."""

from dataclasses import replace

from solver.code.judge.tasks import ExerciseSet
from solver.code.saved import SAVED_CODE, SavedCode
from solver.code.sets import built_in
from solver.code.unmarked import task_named
from solver.code.views import going_home, handing_in, running
from solver.code.views.arriving import arriving
from solver.code.views.boxes import own_boxes
from solver.code.views.context import TaskContext
from solver.code.views.opening import open_file
from solver.code.views.ordering import HELD, focus_after_adding, moved, position
from solver.code.views.screen import shown
from solver.store import set_aside
from solver.web.protocol import Reply, Request
from solver.web.share import share


def code(request: Request) -> Reply:
    """The Code view of a built-in set."""
    return present(request, built_in(request.tool))


def present(request: Request, exercises: ExerciseSet) -> Reply:
    """The Code view of any exercise set."""
    context = TaskContext.open(request, exercises)
    if waiting := arriving(context):
        return waiting
    match request.action:
        case "edit":
            return _edit(context)
        case "hint":
            hints = min(context.saved.hints + 1, len(context.task.hints))
            reply = shown(context, context.saving(replace(context.saved, hints=hints)))
            return replace(
                reply, say=context.task.hints[hints - 1].replace("`", ""), focus="#hint, #last-hint"
            )
        case "reset" if context.is_started:
            reply = shown(context, context.saving(context.with_code(context.task.starter)))
            return replace(reply, undo="Your code is back to the starter.")
        case "restore" if context.saved.passed:
            reply = shown(context, context.saving(context.with_code(context.saved.passed)))
            return replace(reply, undo="Your code is back as it was when it passed.", focus="#check")
        case "order" if context.offers_lines:
            writes = context.saving(replace(context.saved, lines=context.saved.lines or ()))
            return Reply(save=writes, go=context.address(order=1), stale=True)
        case "move-line" if context.is_ordering:
            return _move_line(context)
        case "use-lines" if context.is_ordering:
            return _use_lines(context)
        case "open":
            return open_file(context)
        case "check" | "run" | "step":
            return running.start(context)
        case "type" | "end-input":
            return running.typed(context)
        case "ran":
            return running.ran(context)
        case "stopped":
            return running.stopped(context)
        case "task-link":
            return share(
                request, {"task": context.task.name}, "A link opens the task, and never holds your code."
            )
        case "hand-in":
            return handing_in.dialog(context)
        case "save-hand-in":
            return handing_in.download(context)
        case "homework":
            return going_home.homework(context)
        case "go-home":
            return going_home.dialog(context)
    return shown(context)


def _edit(context: TaskContext) -> Reply:
    """Save what was typed. It names its own task and owner, since either may have changed meanwhile."""
    typed = context.request.inputs
    edited = context.at(task_named(context.exercises, typed["task"]))
    if typed.get("owner", "") != context.owner:
        return _late_edit(context, edited.key)
    saved, kept = edited.saved, {}
    if "code" in typed:
        # The editor has seen the code that it started from, and any that it has sent since.
        if edited.is_started and edited.code not in (typed.get("before"), typed.get("sent"), typed["code"]):
            kept = set_aside(edited.key, SAVED_CODE.encode(saved))
        saved = edited.with_code(typed["code"])
    boxes = {name: typed[name] for name in own_boxes(edited) if name in typed}
    reply = shown(context, kept | edited.saving(replace(saved, input=saved.input | boxes)))
    return replace(reply, toast="Another tab changed this code. Its copy is in Saved data." if kept else "")


def _late_edit(context: TaskContext, key: str) -> Reply:
    """Keep what the last pupil typed, but out of this pupil's code."""
    request = context.request
    if "code" not in request.inputs:
        return shown(context)
    return shown(context, set_aside(key, SAVED_CODE.encode(SavedCode(request.inputs["code"], request.now))))


def _move_line(context: TaskContext) -> Reply:
    request = context.request
    move = request.inputs.get("value", "").replace("held", request.text(HELD))
    arrangement, number = moved(context.arrangement, move)
    place = None if number is None else arrangement.place_of(number)
    saved = context.saved
    updated = request.now if saved.code is None else saved.updated  # which must not make old code look new
    writes = context.saving(replace(saved, lines=arrangement.texts, updated=updated))
    # Lines that are alike swap numbers when one passes the other.
    arrangement = context.after(writes).arrangement
    line = None if place is None else arrangement.placed[place]
    fields = {HELD: str(line.number) if line else None}
    reply = shown(replace(context, request=request.with_fields(fields)), writes)
    say = position(line, place) if line and place is not None else "Put back."
    focus = focus_after_adding(arrangement, line.number) if line and "add" in move else ""
    return replace(reply, fields={**reply.fields, **fields}, say=say, focus=focus)


def _use_lines(context: TaskContext) -> Reply:
    fields = {"order": None, HELD: None}
    editing = replace(context.at(context.task), request=context.request.with_fields(fields))
    reply = shown(editing, context.saving(context.with_code(context.code)))
    return replace(reply, fields=fields, undo="The lines are now your code.", focus="#editor")
