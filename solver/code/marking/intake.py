"""Adding a drop's files to an assignment. No earlier file or name changes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from solver.code.marking import path_names as names
from solver.code.marking.assignment import Assignment, File, Pupil, digest
from solver.code.marking.files import MAX_FILES
from solver.code.marking.owners import Submission, submissions_in
from solver.errors import InputError

MAX_PROGRAMS = 5000
MAX_CODE = 10_000_000  # characters in one assignment

_FEWEST_IN_A_CLASS = 3


def with_drop(assignment: Assignment, dropped: Iterable[File]) -> Assignment:
    """A file that is here already is passed over, though it comes in a later download with another name."""
    new = {key: file for file in dropped if (key := _key(file)) not in assignment.files}
    held = list(assignment.files.values())
    _check_limits([*held, *new.values()])
    # The shorter path first, so that Sam.txt and not Sam (1).txt is plain Sam.
    submissions = submissions_in(sorted(new.values(), key=lambda it: (len(it.path), it.path)), held)
    sizes = Counter(_download_of(each) for each in submissions if each.origin)
    drop = _Drop(assignment)
    for submission in submissions:
        drop.add(submission, is_with_its_class=sizes[_download_of(submission)] >= _FEWEST_IN_A_CLASS)
    return drop.result()


class _Drop:
    def __init__(self, assignment: Assignment) -> None:
        self._before = assignment
        self._number = max((file.drop + 1 for file in assignment.files.values()), default=0)
        self._pupils = dict(assignment.pupils)
        self._names = {pupil.name.casefold() for pupil in assignment.pupils.values()}
        self._added: dict[str, File] = {}
        self._earlier: dict[str, list[File]] = defaultdict(list)  # by origin
        for file in assignment.files.values():
            if file.pupil:
                self._earlier[file.origin].append(file)

    def add(self, submission: Submission, *, is_with_its_class: bool) -> None:
        earlier = self._earlier[submission.origin]
        versions: dict[str, list[File]] = defaultdict(list)  # the earlier files, by name
        for file in earlier:
            versions[file.filename].append(file)
        changed = [file for file in submission.files if not _is_repeat(file, versions[file.filename])]
        if not changed and is_with_its_class:
            return  # in a class's second download, even a main.py is the same pupil's
        if earlier and _continues(submission, earlier):
            for file in changed:
                last = (versions[file.filename] or earlier)[-1]
                self._keep(
                    replace(file, choices=last.choices if last.filename == file.filename else {}),
                    submission,
                    last.pupil,
                )
        else:
            pupil = self._new_pupil(submission) if submission.origin else ""
            for file in submission.files:
                self._keep(file, submission, pupil)

    def _keep(self, file: File, submission: Submission, pupil: str) -> None:
        self._added[_key(file)] = replace(file, pupil=pupil, origin=submission.origin, drop=self._number)

    def _new_pupil(self, submission: Submission) -> str:
        key, name = self._before.unused_key(_key(submission.files[0])), submission.name.casefold()
        is_namesake = name in self._names and not submission.platform_id
        self._pupils[key] = Pupil(
            submission.name, submission.platform_id, _detail(submission) if is_namesake else ""
        )
        self._names.add(name)
        return key

    def result(self) -> Assignment:
        # A choice between two programs was made without sight of a third.
        with_new_code = {file.pupil for file in self._added.values() if file.is_code}
        files = {
            key: replace(file, preferred=()) if file.pupil in with_new_code else file
            for key, file in self._before.files.items()
        }
        return replace(self._before, pupils=self._pupils, files=files | self._added)


def _key(file: File) -> str:
    return digest(file.path, file.text)


def _download_of(submission: Submission) -> str:
    return submission.files[0].path.partition("/")[0]


def _is_repeat(file: File, versions: Sequence[File]) -> bool:
    """Whether it is the latest of these, or the same attempt. A return to older code is a new attempt."""
    return any(
        it.text == file.text and (it is versions[-1] or it.version == file.version != "") for it in versions
    )


def _continues(submission: Submission, earlier: Sequence[File]) -> bool:
    """Whether work from the same origin is the same pupil's. A second main.py could be anybody's."""
    if submission.is_from_platform:
        return True
    if len({file.pupil for file in earlier}) > 1:
        return False
    new, old = (next((it.signed for it in files if it.signed), "") for files in (submission.files, earlier))
    if new and old:
        return names.is_same_person(new, old)
    return names.could_be_a_person(names.stem(submission.origin.rpartition("/")[2]))


def _detail(submission: Submission) -> str:
    """What tells it from a namesake's: its file's name, unless that is the very name that they share."""
    *folders, last = submission.origin.split("/")
    return last if names.stem(last).casefold() != submission.name.casefold() or not folders else folders[-1]


def _check_limits(files: Sequence[File]) -> None:
    if sum(file.is_code for file in files) > MAX_PROGRAMS:
        limit = f"{MAX_PROGRAMS:,} hand-ins and programs"
    elif sum(len(file.text) for file in files) > MAX_CODE:
        limit = f"{MAX_CODE:,} characters of code"
    elif len(files) > MAX_FILES:
        limit = f"{MAX_FILES:,} files"
    else:
        return
    raise InputError(f"That would pass the limit of {limit}. Mark one class at a time.", "work")
