"""Opening a pupil's own file: work that comes back, code for the editor, or data for their program."""

from dataclasses import replace

from solver.code.authoring.library import received, set_among_programs, teachers_set
from solver.code.course import set_address
from solver.code.judge.hand_in import is_hand_in, read_hand_in
from solver.code.judge.homework import task_tag
from solver.code.judge.jobs import MAX_SOURCE, check_length
from solver.code.judge.programs import notebook_source, source_in
from solver.code.judge.set_file import MAX_SET
from solver.code.judge.tasks import ExerciseSet
from solver.code.portable import ARRIVING, Work, pack_files_in, work_in_hand_in, work_in_pack
from solver.code.saved import SavedCode
from solver.code.sets import NAMES, built_in
from solver.code.views.arriving import offered
from solver.code.views.boxes import file_names
from solver.code.views.context import TaskContext
from solver.code.views.running import refused
from solver.code.views.screen import shown
from solver.errors import InputError
from solver.store import Store
from solver.store.export import is_export
from solver.web.protocol import Reply, Request, Upload

MAX_DATA = 100_000  # characters; a text box that holds more makes the whole page crawl
_LONGEST_NOTEBOOK = 5_000_000  # characters, most of them in its saved output
_LONGEST_CHARACTER = 4  # bytes
_LARGEST_HAND_IN = 1024**2  # bytes
_LARGEST_ZIP = 20 * 1024**2
_PYTHON = (".py", ".py.txt")  # Notepad adds the .txt


def open_file(context: TaskContext) -> Reply:
    request, upload = context.request, context.request.uploads["own-file"]
    try:
        if work := _work_in(request.store, upload):
            if work.exercises == context.exercises.name:
                return offered(context, work)
            return _to_its_set(request, work)
        if exercises := _set_in(upload):
            return Reply(save=received(request.store, exercises), go=_address_of(request, exercises.name))
        saved, report = _with_file(context, upload)
    except InputError as error:
        return replace(refused(context, "Nothing was opened", error), focus="#result")
    return replace(shown(context, context.saving(saved)), undo=report)


def bring_back(request: Request) -> Reply:
    """Open a hand-in or a homework pack from a page with no task. Raises InputError for any other file."""
    upload = request.uploads["own-file"]
    if work := _work_in(request.store, upload):
        return _to_its_set(request, work)
    raise InputError(f"{upload.name[:60]} is not a hand-in or a homework pack.")


def _to_its_set(request: Request, work: Work) -> Reply:
    return Reply(save=request.store.put(ARRIVING, "", work), go=_address_of(request, work.exercises))


def _address_of(request: Request, name: str) -> str:
    """Of another set. A pupil's page stays one, without the help that was allowed for this set."""
    return set_address(name, pupil=1) if request.flag("pupil") else set_address(name)


def _set_in(upload: Upload) -> ExerciseSet | None:
    """The exercises in a file, if it is a teacher's and not the pupil's own."""
    is_python = upload.name.lower().endswith(_PYTHON)
    return set_among_programs(upload.name, text_of(upload, max(MAX_SET, MAX_SOURCE))) if is_python else None


def _work_in(store: Store, upload: Upload) -> Work | None:
    """The work in a hand-in, in a homework pack or in one of its files. None for any other file."""
    name = upload.name.lower()
    if name.endswith(".json") and upload.size <= _LARGEST_ZIP and is_export(source_in(upload.read())):
        raise InputError(f"{upload.name[:60]} is an export from Letterbench. Import it in Saved data.")
    if name.endswith(".zip"):
        if upload.size > _LARGEST_ZIP:
            raise InputError(f"That zip is larger than the limit of {_LARGEST_ZIP // 1024**2} MB.")
        files = list(pack_files_in(upload.read()))
        if not files:
            raise InputError(f"{upload.name[:60]} has no file from a homework pack in it.")
    elif name.endswith((".py", ".txt")) and upload.size <= _LARGEST_HAND_IN:
        files = [text_of(upload, _LARGEST_HAND_IN)]
        if is_hand_in(files[0]):
            work = work_in_hand_in(read_hand_in(files[0]))
            _set_named(store, work.exercises)
            return work
    else:
        return None
    names = {tag[0] for tag in map(task_tag, files) if tag}
    if len(names) > 1:
        raise InputError("That zip has files from several homework packs. Open one pack at a time.")
    return work_in_pack(files, _set_named(store, names.pop())) if names else None


def _set_named(store: Store, name: str) -> ExerciseSet:
    exercises = built_in(name) if name in NAMES else teachers_set(store, name)
    if exercises is None:
        raise InputError(
            "This browser lacks the tasks that it is for. Follow your teacher’s link to them first."
        )
    return exercises


def _with_file(context: TaskContext, upload: Upload) -> tuple[SavedCode, str]:
    """The work with a file's text in it, and a sentence that says where that went."""
    name, files = upload.name[:60], file_names(context)
    if upload.name.lower().endswith(_PYTHON):
        return context.with_code(text_of(upload, MAX_SOURCE)), f"Opened {name} as your code."
    if upload.name.lower().endswith(".ipynb"):
        code = notebook_source(text_of(upload, _LONGEST_NOTEBOOK).encode())
        check_length(code)
        return context.with_code(code), f"Opened the code cells of {name} as your code."
    if not files:
        raise InputError(
            f"{name} is not a Python file or a hand-in. A program’s name must end in .py or .ipynb."
        )
    saved = replace(context.saved, input=context.saved.input | {files[0]: text_of(upload, MAX_DATA)})
    return saved, f"Opened {name} as Run’s {files[0]}."


def text_of(upload: Upload, limit: int) -> str:
    """A file's text, of up to `limit` characters."""
    name, fits = upload.name[:60], upload.size <= _LONGEST_CHARACTER * limit
    try:
        text = source_in(upload.read()) if fits else ""
    except InputError:
        raise InputError(f"{name} is not plain text saved as UTF-8.") from None
    if not fits or len(text) > limit:
        raise InputError(f"{name} is longer than the limit of {limit:,} characters.")
    if not text.strip():
        raise InputError(f"{name} is empty.")
    return text
