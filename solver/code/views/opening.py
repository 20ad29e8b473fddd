"""Opening a pupil's own file: code for the editor, or data for their program to read."""

from dataclasses import replace

from solver.code.judge.hand_in import source_in
from solver.code.judge.jobs import MAX_SOURCE
from solver.code.saved import SavedCode
from solver.code.views.boxes import file_names
from solver.code.views.context import TaskContext
from solver.errors import InputError
from solver.web.protocol import Upload

MAX_DATA = 100_000  # characters; a text box that holds more makes the whole page crawl
_LONGEST_CHARACTER = 4  # bytes


def opened(context: TaskContext, upload: Upload) -> tuple[SavedCode, str]:
    """The work with a file's text in it, and a sentence that says where that went."""
    name, files = upload.name[:60], file_names(context)
    if upload.name.lower().endswith((".py", ".py.txt")):  # Notepad adds the .txt
        return context.with_code(_text(upload, MAX_SOURCE)), f"Opened {name} as your code."
    if not files:
        raise InputError(f"{name} is not a Python file. Its name must end in .py.")
    saved = replace(context.saved, input=context.saved.input | {files[0]: _text(upload, MAX_DATA)})
    return saved, f"Opened {name} as Run’s {files[0]}."


def _text(upload: Upload, limit: int) -> str:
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
