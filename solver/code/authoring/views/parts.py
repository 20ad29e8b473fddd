"""What the teacher's pages and the pupil's share."""

from solver.code.judge.set_file import MAX_SET
from solver.code.views.opening import text_of
from solver.errors import InputError
from solver.prose import counted
from solver.store import Writes
from solver.web.markup import Element, el
from solver.web.protocol import Reply, Request, address

FILE_FIELD = "exercise-file"
_SECONDS_IN = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60}


def editor_address(name: str) -> str:
    return address("exercises", "solve", {"set": name})


def tasks_address(name: str) -> str:
    return address("set", "code", {"set": name})


def going_to(destination: str, writes: Writes, toast: str = "") -> Reply:
    """The address may be that one already, as when a missing set's file is opened, so the view is stale."""
    return Reply(save=writes, go=destination, stale=True, toast=toast)


def file_chooser(label: str, style: str = "") -> Element:
    chooser = el("input", type="file", name=FILE_FIELD, data_action="open-set")
    return el(f"label.button.file{style}", label, chooser)


def chosen_file(request: Request) -> tuple[str, str]:
    """The name and the text of the file that was given to `file_chooser`."""
    upload = request.uploads[FILE_FIELD]
    if not upload.name.lower().endswith((".py", ".txt")):
        raise InputError(f"{upload.name[:60]} is not an exercise file, whose name ends in .py.")
    return upload.name, text_of(upload, MAX_SET)


def ago(seconds: float) -> str:
    """How long ago something was, which helps to tell two sets of one title apart.

    >>> ago(5), ago(3600), ago(200_000)
    ('just now', '1 hour ago', '2 days ago')
    """
    for unit, length in _SECONDS_IN.items():
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
