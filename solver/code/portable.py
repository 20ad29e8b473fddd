"""A pupil's work on one set as it travels: in a link, a hand-in or a homework pack."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from solver.code.judge.hand_in import HandIn, Help
from solver.code.judge.homework import code_in, name_in, task_tag
from solver.code.judge.jobs import MAX_SOURCE, check_length
from solver.code.judge.programs import source_in
from solver.code.judge.tasks import ExerciseSet
from solver.code.packing import packed, unpacked
from solver.code.saved import SavedCode, with_progress
from solver.errors import InputError
from solver.store import TAB, Kind
from solver.store.store import checksum

_MOST_FILES = 300  # Python files that are looked at in a zip
_LARGEST_FILE = 4 * MAX_SOURCE  # bytes


@dataclass(frozen=True)
class Work:
    exercises: str  # the set's name
    tasks: dict[str, SavedCode]  # by name. `updated` is 0 where a file does not say.
    name: str = ""  # the pupil's, from a file
    signature: str = ""  # from a link, which holds no name but lets a browser know one of its own people


ARRIVING = Kind(f"{TAB}arriving", Work)  # it waits here until the pupil takes it or leaves it


def signature_of(name: str) -> str:
    return checksum(name.casefold()) if name else ""


def link_field(work: Work) -> str:
    return packed(ARRIVING.encode(work))


def work_in_link(field: str) -> Work:
    try:
        work = ARRIVING.decode(unpacked(field))
    except InputError:
        raise InputError("This link is cut short or damaged. Copy the whole of it, and try again.") from None
    if work is None:
        raise InputError("This link is damaged, or comes from a newer Letterbench. Reload this page.")
    return _within_limits(work)


def work_in_hand_in(hand_in: HandIn) -> Work:
    tasks, helps = {}, hand_in.help or {}
    for name in [*hand_in.code, *helps]:
        code, used = hand_in.code.get(name), helps.get(name, Help())
        tasks[name] = SavedCode(
            code,
            hand_in.edited.get(name, 0),
            passed=code if code and name in hand_in.ticked else "",
            hints=used.hints,
            lines=() if used.saw_lines else None,
        )
    return _within_limits(Work(hand_in.puzzle, tasks, hand_in.name))


def work_in_pack(files: Iterable[str], exercises: ExerciseSet) -> Work:
    """The work in some files of a set's homework pack."""
    by_tag = {(exercises.name, task.name): task for task in exercises.tasks}
    tasks: dict[str, SavedCode] = {}
    name = ""
    for source in files:
        if task := by_tag.get(task_tag(source) or ("", "")):
            found = SavedCode(code_in(source, task))
            if tasks.setdefault(task.name, found) != found:
                raise InputError(
                    f"It has two files for “{task.title}”. Open the one that you want by itself."
                )
            name = name or name_in(source)
    return _within_limits(Work(exercises.name, tasks, name))


def pack_files_in(data: bytes) -> Iterator[str]:
    """The text of each file in a zip that began in a homework pack."""
    try:
        archive = ZipFile(BytesIO(data))
        names = [name for name in archive.namelist() if name.endswith(".py") and "__MACOSX/" not in name]
        for name in sorted(names, key=lambda name: name.count("/"))[:_MOST_FILES]:
            with archive.open(name) as file:
                contents = file.read(_LARGEST_FILE)
            if b"# Letterbench task " in contents and task_tag(source := source_in(contents)):
                yield source
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, RuntimeError):
        raise InputError("This zip cannot be read. Unpack it, and open each of your files.") from None


def _within_limits(work: Work) -> Work:
    for saved in work.tasks.values():
        check_length(saved.code or "")
        check_length(saved.passed)
    return work


class Standing(Enum):
    """How a task's code that has arrived stands to the code that is here."""

    NOTHING_NEW = auto()
    ONLY_COPY = auto()
    NEWER = auto()
    OLDER = auto()
    UNDATED = auto()


def standing(arrived: SavedCode, here: SavedCode, starter: str) -> Standing:
    def is_among(code: str | None, *others: str | None) -> bool:
        return (code or "").strip() in [(other or "").strip() for other in others]

    is_stale_pass = is_among(arrived.code, here.passed)  # a hand-in holds that, whatever was typed since
    if is_stale_pass or is_among(arrived.code, None, starter, here.code):
        return Standing.NOTHING_NEW
    if is_among(here.code, None, starter):
        return Standing.ONLY_COPY
    if not arrived.updated:
        return Standing.UNDATED
    return Standing.NEWER if arrived.updated > here.updated else Standing.OLDER


def joined(arrived: SavedCode, here: SavedCode, *, takes_code: bool, now: float) -> SavedCode:
    """One copy's code, with the passes and the help of both."""
    if not takes_code:
        is_later_pass = arrived.passed and arrived.updated > here.updated
        return with_progress(replace(here, passed=arrived.passed) if is_later_pass else here, arrived)
    updated = arrived.updated if here.updated < arrived.updated <= now else now
    return with_progress(replace(arrived, updated=updated, input=here.input | arrived.input), here)
