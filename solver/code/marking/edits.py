"""Changes to an assignment: more files, and the teacher's corrections. Each returns a new assignment."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from solver.code.judge.hand_in import MAX_NAME, tidy_name
from solver.code.marking import path_names as names
from solver.code.marking.assignment import Assignment, Feedback, File, Pupil, Result
from solver.code.marking.files import MAX_FILES
from solver.code.marking.owners import Submission, submissions_in
from solver.errors import InputError

MAX_PROGRAMS = 5000
MAX_CODE = 10_000_000  # characters in one assignment


def digest(*texts: str) -> str:
    return sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:16]


def with_drop(assignment: Assignment, dropped: Iterable[File]) -> Assignment:
    """With more files. One that is here already is passed over, and no earlier file or name changes."""
    by_key = {_key(file): file for file in dropped}
    new = sorted((it for key, it in by_key.items() if key not in assignment.files), key=_by_path)
    held = list(assignment.files.values())
    _check_limits([*held, *new])
    drop = max((file.drop + 1 for file in held), default=0)
    pupils, files = dict(assignment.pupils), dict(assignment.files)
    earlier = {file.origin: file for file in sorted(held, key=lambda it: bool(it.signed)) if file.pupil}
    taken = {pupil.name.casefold() for pupil in pupils.values()}
    for submission in submissions_in(new, held):
        first = earlier.get(submission.origin)
        if not submission.origin:
            key = ""
        elif first and _continues(submission, first):
            key = first.pupil
        else:
            key = _unused_key(pupils, _key(submission.files[0]))
            pupils[key] = _new_pupil(submission, taken)
            taken.add(submission.name.casefold())
        for file in submission.files:
            files[_key(file)] = replace(file, pupil=key, origin=submission.origin, drop=drop)
    # A choice between two programs was made without sight of a third.
    with_new_code = {file.pupil for file in files.values() if file.drop == drop and file.is_code}
    files |= {key: replace(it, preferred=()) for key, it in files.items() if it.pupil in with_new_code}
    return replace(assignment, pupils=pupils, files=files)


def _key(file: File) -> str:
    return digest(file.path, file.text)


def _by_path(file: File) -> tuple[int, str]:
    return len(file.path), file.path  # so Sam.txt comes before Sam (1).txt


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


def _continues(submission: Submission, earlier: File) -> bool:
    """Whether work from the same origin is the same pupil's. A second main.py could be anybody's."""
    if submission.is_from_platform:
        return True
    signatures = [file.signed for file in submission.files if file.signed]
    if signatures and earlier.signed:
        return names.is_same_person(signatures[0], earlier.signed)
    return names.could_be_a_person(names.stem(submission.origin.rpartition("/")[2]))


def _new_pupil(submission: Submission, taken: Collection[str]) -> Pupil:
    is_namesake = submission.name.casefold() in taken and not submission.platform_id
    *folders, last = submission.origin.split("/")
    # A file's own name tells it apart, unless that is the very name that they share.
    is_telling = names.stem(last).casefold() != submission.name.casefold() or not folders
    detail = last if is_telling else folders[-1]
    return Pupil(submission.name, submission.platform_id, detail if is_namesake else "")


def _unused_key(pupils: Collection[str], key: str) -> str:
    return _unused_key(pupils, digest(key)) if key in pupils else key


def renamed(assignment: Assignment, key: str, typed: str) -> Assignment:
    if not (name := tidy_name(typed)[:MAX_NAME]):
        return assignment
    pupil = replace(assignment.pupils[key], name=name, detail="", is_renamed=True, is_apart=False)
    return assignment.with_pupils({key: pupil})


def joined(assignment: Assignment, groups: Iterable[Sequence[str]]) -> Assignment:
    """With the pupils of each group made one, under the name of its first."""
    pupils = dict(assignment.pupils)
    new_keys: dict[str, str] = {}
    for first, *others in groups:
        ids = [pupils[first].platform_id, *(pupils.pop(key).platform_id for key in others)]
        pupils[first] = replace(pupils[first], platform_id=" ".join(dict.fromkeys(filter(None, ids))))
        new_keys |= dict.fromkeys(others, first)
    files = {key: replace(it, pupil=new_keys.get(it.pupil, it.pupil)) for key, it in assignment.files.items()}
    return replace(assignment, pupils=pupils, files=files)


def kept_apart(assignment: Assignment, keys: Iterable[str]) -> Assignment:
    return assignment.with_pupils({key: replace(assignment.pupils[key], is_apart=True) for key in keys})


def split_off(assignment: Assignment, file_key: str) -> Assignment:
    """With a file in a row of its own, whether it was in another's or in none."""
    file = assignment.files[file_key]
    owner, stem = assignment.pupils.get(file.pupil), names.stem(file.filename)
    [alone] = submissions_in([file])
    if alone.is_from_platform and alone.name != (owner and owner.name):
        pupil = Pupil(alone.name, alone.platform_id)
    elif file.signed or names.could_be_a_person(stem) or not owner:
        pupil = Pupil(file.signed or stem[:MAX_NAME], alone.platform_id)
    else:
        pupil = Pupil(owner.name, alone.platform_id)
    if any(other.name.casefold() == pupil.name.casefold() for other in assignment.pupils.values()):
        pupil = replace(pupil, detail=file.filename)
    key = _unused_key(assignment.pupils, file_key)
    apart = kept_apart(assignment.with_pupils({key: pupil}), [key, *filter(None, [file.pupil])])
    return moved(apart, file_key, key)


def moved(assignment: Assignment, file_key: str, pupil: str) -> Assignment:
    file = replace(assignment.files[file_key], pupil=pupil, preferred=())
    return _tidied(assignment.with_files({file_key: file}))


def without_files(assignment: Assignment, keys: Collection[str]) -> Assignment:
    return _tidied(replace(assignment, files={k: it for k, it in assignment.files.items() if k not in keys}))


def _tidied(assignment: Assignment) -> Assignment:
    """Without the pupils who have no file left, nor the ids that no file of theirs came with."""
    origins: dict[str, set[str]] = {}
    for file in assignment.files.values():
        origins.setdefault(file.pupil, set()).add(file.origin)

    def with_own_ids(key: str, pupil: Pupil) -> Pupil:
        ids = [it for it in pupil.platform_id.split() if any(origin.endswith(it) for origin in origins[key])]
        return replace(pupil, platform_id=" ".join(ids))

    pupils = {key: with_own_ids(key, pupil) for key, pupil in assignment.pupils.items() if key in origins}
    return replace(assignment, pupils=pupils)


def with_choices(assignment: Assignment, choices: Mapping[tuple[str, str], str]) -> Assignment:
    """With the teacher's choice of task for some parts of files: see works.py."""
    files = dict(assignment.files)
    for (key, part), choice in choices.items():
        files[key] = replace(files[key], choices=files[key].choices | {part: choice})
    return replace(assignment, files=files)


def without_choices(assignment: Assignment) -> Assignment:
    return assignment.with_files({key: replace(it, choices={}) for key, it in assignment.files.items()})


def with_preferred(assignment: Assignment, chosen: Iterable[tuple[str, str]]) -> Assignment:
    """With each of these files chosen, for its task, over the pupil's others."""
    choices = {(assignment.files[key].pupil, task): key for key, task in chosen}
    tasks = dict.fromkeys(task for _, task in choices)

    def preferred(key: str, file: File) -> tuple[str, ...]:
        unchanged = [task for task in file.preferred if (file.pupil, task) not in choices]
        return (*unchanged, *(task for task in tasks if choices.get((file.pupil, task)) == key))

    return assignment.with_files(
        {k: replace(it, preferred=preferred(k, it)) for k, it in assignment.files.items()}
    )


def with_results(assignment: Assignment, results: Mapping[tuple[str, str], Result]) -> Assignment:
    """`results` are by a file's key and a task's id. Those of files that have gone are passed over."""
    files = dict(assignment.files)
    for (key, task), result in results.items():
        if key in files:
            files[key] = replace(files[key], results=files[key].results | {task: result})
    return replace(assignment, files=files)


def without_results(assignment: Assignment) -> Assignment:
    return assignment.with_files({key: replace(it, results={}) for key, it in assignment.files.items()})


def with_feedback(assignment: Assignment, file_key: str, task: str, feedback: Feedback) -> Assignment:
    file = assignment.files[file_key]
    return assignment.with_files({file_key: replace(file, feedback=file.feedback | {task: feedback})})
