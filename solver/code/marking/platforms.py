"""What Moodle, Canvas, Blackboard and Teams say in a download's paths. Google Classroom says nothing."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from solver.code.marking.assignment import File

# Each ends in the path that the pupil gave the file.
_MOODLE = re.compile(r"(?:^|/)([^/]+)_(\d+)_assignsubmission_[a-z]+_?/?(.*)")
_CANVAS = re.compile(  # with no name if the marking is anonymous
    r"(?:^|/)(?:(?!anon_|LATE_)([^\W\d_][^_/]*)_)?(?:LATE_|late_)?"
    r"(?!20\d\d_)(\d{3,}|anon_[A-Za-z0-9]{5})_(?:(\d{3,})_|(?=text|link))(.*)"
)
_CANVAS_QUIZ = re.compile(r"(?:^|/)([^\d/]+?)_?(\d{3,})_question_\d+_(\d+)_(.*)")
_BLACKBOARD = re.compile(r"(?:^|/)([^/]+)_attempt_(\d{4}(?:-\d\d){5})_?(.*)")
_TEAMS = re.compile(r"(.*?)(?:^|/)(?:Submitted|Working) files/([^/]+)/(.+)", re.IGNORECASE)
_VERSION_FOLDER = re.compile(r"(?<=/)Version (\d{1,9})/", re.IGNORECASE)
# A file that is uploaded again becomes main-1.py, and in the end has a UUID there.
_CANVAS_COPY = re.compile(r"-(\d+|[0-9a-f]{8}-[0-9a-f-]{27})(?=\.\w+$)")


@dataclass(frozen=True)
class Source:
    """Whose a file is, by the platform's account. The members are as in File and Pupil."""

    origin: str
    name: str
    platform_id: str
    place: str
    version: str


def sources_of(files: Sequence[File]) -> list[Source | None]:
    """For each file, what a platform says of it, if one does."""
    receipts = {found[1]: it.signed for it in files if it.signed and (found := _BLACKBOARD.search(it.path))}
    not_canvas = _canvas_lookalikes(files)
    return [
        _moodle(file) or _blackboard(file, receipts) or _teams(file) or _canvas(file, not_canvas)
        for file in files
    ]


def without_version(path: str) -> tuple[str, str]:
    """A path less its folder for one attempt, and that attempt's number in a form that sorts.

    >>> without_version("Ada/Version 2/main.py")
    ('Ada/main.py', '000000002')
    """
    found = _VERSION_FOLDER.search(path)
    return (path.replace(found[0], "", 1), found[1].zfill(9)) if found else (path, "")


def _moodle(file: File) -> Source | None:
    if not (found := _MOODLE.search(file.path)):
        return None
    name, number, place = found.groups()
    return Source(f"Moodle: {name} {number}", name, number, place, file.version)


def _blackboard(file: File, receipts: dict[str, str]) -> Source | None:
    if not (found := _BLACKBOARD.search(file.path)):
        return None
    title_and_user, time, place = found.groups()
    # Either may have an underscore in it, and then only the receipt tells where the title ends.
    user = receipts.get(title_and_user, "").rpartition("(")[2].removesuffix(")")
    if not title_and_user.endswith(f"_{user}"):
        user = title_and_user.rpartition("_")[2]
    return Source(f"Blackboard: {title_and_user}", user, user, place, time)


def _teams(file: File) -> Source | None:
    if not (found := _TEAMS.match(file.path)):
        return None
    team, name, rest = found.groups()
    place, version = without_version(f"/{rest}")
    team = team.rpartition(".zip")[2].lstrip("/")  # each download's zip has a new name
    return Source(f"Teams: {team}/{name}", name, "", place[1:], version or "0" * 9)


def _canvas(file: File, lookalikes: set[str]) -> Source | None:
    found = _CANVAS_QUIZ.search(file.path) or _CANVAS.search(file.path)
    if not found or found[2] in lookalikes:
        return None
    name, user, upload, place = found.groups("")
    return Source(f"Canvas: {name} {user}", name or user, user, _CANVAS_COPY.sub("", place), upload.zfill(12))


def _canvas_lookalikes(files: Sequence[File]) -> set[str]:
    """The numbers that cannot be users' ids, since Canvas gives each upload its own number and name."""
    matches = (_CANVAS.search(file.path) for file in files)
    uploads = {(it[2], it[3], it[4].partition("/")[0]) for it in matches if it and it[3]}
    numbers = Counter((user, number) for user, number, _ in uploads)
    names = Counter((user, name) for user, _, name in uploads)
    return {user for (user, _), count in [*numbers.items(), *names.items()] if count > 1}
