"""Taking in a drop: into the open assignment, or into a new one."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

from solver.code.authoring.library import received, set_among_programs, teachers_set
from solver.code.marking import path_names as names
from solver.code.marking.assignment import ASSIGNMENTS, Assignment, File, digest
from solver.code.marking.files import MAX_FILES, files_in
from solver.code.marking.intake import with_drop
from solver.code.marking.views.context import Context
from solver.errors import InputError
from solver.prose import counted
from solver.store import Store, Writes
from solver.web.protocol import Request

LONGEST_TITLE = 80

_OTHER_COPY = "It differs from this browser’s copy of the set. To mark with it, open it in Your exercises."


def added(request: Request, context: Context | None) -> tuple[str, Writes, str]:
    """The name of the assignment that the uploads went into, what to save, and what to tell the teacher."""
    uploads = request.uploads.values()
    if len(uploads) > MAX_FILES:
        raise InputError(f"That is more than the limit of {MAX_FILES:,} files at a time.", "work")
    dropped = [file for upload in uploads for file in files_in(upload.name, upload.size, upload.read)]
    files, writes = _with_sets_taken_out(request.store, dropped)
    if context is None:
        title = _unused_title(request.store, _title(files, request.today))
        name = digest(title, str(request.now), *request.saved)[:8]
        context = Context(request, name, Assignment(title))
    assignment = with_drop(context.assignment, files)
    new = len(assignment.files) - len(context.assignment.files)
    repeats = len({(file.path, file.text) for file in files}) - new
    report = f"Added {counted(new, 'file')}." + (
        f" Passed over {repeats:,} that you had already." if repeats else ""
    )
    return context.name, writes | context.saving(assignment), report


def _with_sets_taken_out(store: Store, dropped: Iterable[File]) -> tuple[list[File], Writes]:
    """Keep the exercise files that came with the work. One could be a pupil's, so it replaces no set."""
    files: list[File] = []
    writes: Writes = {}
    for file in dropped:
        if file.kind == "python" and (exercises := set_among_programs(file.path, file.text)):
            known = teachers_set(store.after(writes), exercises.name)
            writes |= {} if known else received(store, exercises)
            differs = known and known.source != exercises.source
            reason = _OTHER_COPY if differs else f"It is the exercise set “{exercises.title}”."
            files.append(File(file.path, "data", reason=reason))
        else:
            files.append(file)
    return files, writes


def _title(files: Sequence[File], today: str) -> str:
    """The name of the zip or the folder that holds them all, or else the day."""
    tops = {file.path.partition("/")[0] for file in files if "/" in file.path and file.kind != "clutter"}
    if len(tops) == 1:
        name = names.without_copy_number(names.folder_name(tops.pop()))
        return re.sub(r"[\s_]+", " ", name)[:LONGEST_TITLE]
    day = date.fromisoformat(today)
    return f"Work of {day.day} {day:%B}"


def _unused_title(store: Store, title: str) -> str:
    taken = {each.title for each in store.all(ASSIGNMENTS).values()}
    tries = (title if number == 1 else f"{title} ({number})" for number in range(1, len(taken) + 2))
    return next(each for each in tries if each not in taken)
