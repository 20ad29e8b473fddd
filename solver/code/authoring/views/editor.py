"""What each press in the editor does. page.py draws the result, and code/editing.js sends what is typed."""

from dataclasses import replace
from functools import partial

from solver.code.authoring.library import reading, rewritten
from solver.code.authoring.naming import file_name
from solver.code.authoring.saved import SAVED_SETS
from solver.code.authoring.views.context import LATEST_REVIEW, Review, SetContext
from solver.code.authoring.views.findings import fault_line, summary
from solver.code.authoring.views.page import page
from solver.code.authoring.views.parts import chosen_file, tasks_address
from solver.code.judge.review import review
from solver.code.judge.tasks import ExerciseSet
from solver.code.packing import packed
from solver.errors import InputError
from solver.job import Job, Routine
from solver.store import Store, Writes, set_aside
from solver.web.jobs import advance, subject_of, while_running
from solver.web.markup import el
from solver.web.protocol import Download, Reply, Request
from solver.web.share import share_with_pupils


def present(request: Request, name: str) -> Reply:
    context = SetContext(request, name)
    saved = context.saved
    match request.action:
        case "edit":
            return _edit(context)
        case "check" | "try" | "set-link" if fault := context.fault:
            return Reply(page(context, fault_line(fault)), toast=str(fault), focus="#editor")
        case "check":
            return _check(context, Review(name, saved.source))
        case "ran" if started := subject_of(request, Review):
            return _check(context, started)
        case "show-line":
            return Reply(page(context, int(request.inputs["value"])), focus="#editor")
        case "try":
            return Reply(go=tasks_address(name))
        case "set-link":
            return _link(context)
        case "download":
            file = Download(file_name(name, saved.title), "text/x-python", saved.text)
            return Reply(download=file, toast="Downloaded. The file holds the model answers.")
        case "open-set":
            return _open(context)
    return _shown(context, {})


def _edit(context: SetContext) -> Reply:
    request, saved = context.request, context.saved
    typed, kept = request.inputs, {}
    # The editor has seen the text that it started from, and any that it has sent since.
    if saved.text not in (typed.get("before"), typed.get("sent"), typed["code"]):
        kept = set_aside(SAVED_SETS.key(context.name), SAVED_SETS.encode(saved))
    reply = _shown(context, kept | rewritten(request.store, context.name, typed["code"], request.now))
    return replace(reply, toast="Another tab changed this set. Its copy is in Saved data." if kept else "")


def _shown(context: SetContext, writes: Writes) -> Reply:
    return Reply(page(context.after(writes)), save=writes)


def _open(context: SetContext) -> Reply:
    request = context.request
    try:
        path, text = chosen_file(request)
    except InputError as error:
        return Reply(page(context), error=error)
    reply = _shown(context, rewritten(request.store, context.name, text, request.now))
    return replace(reply, undo=f"Opened {path[:60]} in place of this set’s text.")


def _check(context: SetContext, started: Review) -> Reply:
    request = context.request
    step = advance(request, started, partial(_reviewed, request.store))
    if isinstance(step, Job):
        return replace(_shown(replace(context, request=while_running(request, step)), {}), job=step)
    context = replace(context, request=while_running(request, None))
    return replace(_shown(context, request.store.put(LATEST_REVIEW, "", step)), say=summary(step))


def _reviewed(store: Store, started: Review) -> Routine[Review]:
    exercises = reading(store, started.name, started.source)
    assert isinstance(exercises, ExerciseSet)  # Check starts on no other text
    return replace(started, tasks=tuple((yield from review(exercises))))


def _link(context: SetContext) -> Reply:
    request, latest = context.request, context.review
    fields = {"set": context.name, "made": str(int(request.now)), "file": packed(context.saved.source)}
    if not (latest and context.is_checked):
        warning = "Press Check before you send this, to be sure that every task works."
    else:
        warning = f"Check found {summary(latest)}." if latest.problems else ""
    return share_with_pupils(
        replace(request, tool="set", mode="code"),
        fields,
        bool(warning) and el("p.banner.problem", warning),
        el(
            "p",
            "The link holds the whole set, so it is long: post it where pupils can click it. "
            "After a correction, send a new link. Pupils keep their code for each task that keeps its name.",
        ),
    )
