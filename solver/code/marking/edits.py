"""The teacher's corrections to an assignment, and its results. Each function returns a new assignment."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from solver.code.judge.hand_in import MAX_NAME, tidy_name
from solver.code.marking import path_names as names
from solver.code.marking.assignment import Assignment, Feedback, File, Pupil, Result
from solver.code.marking.doubts import owner_of
from solver.code.marking.owners import submissions_in


def renamed(assignment: Assignment, key: str, typed: str) -> Assignment:
    if not (name := tidy_name(typed)[:MAX_NAME]):
        return assignment
    pupil = replace(assignment.pupils[key], name=name, detail="", is_renamed=True, is_apart=False)
    return assignment.with_pupils({key: pupil})


def joined(assignment: Assignment, groups: Iterable[Sequence[str]]) -> Assignment:
    """With the pupils of each group made one, under the name of its first."""
    pupils, by_hand = dict(assignment.pupils), dict(assignment.by_hand)
    new_keys: dict[str, str] = {}
    for first, *others in groups:
        ids = [pupils[first].platform_id, *(pupils.pop(key).platform_id for key in others)]
        pupils[first] = replace(pupils[first], platform_id=" ".join(dict.fromkeys(filter(None, ids))))
        new_keys |= dict.fromkeys(others, first)
        for key in by_hand.keys() & others:
            by_hand[first] = by_hand.pop(key) | by_hand.get(first, {})
    files = {key: replace(it, pupil=new_keys.get(it.pupil, it.pupil)) for key, it in assignment.files.items()}
    return replace(assignment, pupils=pupils, files=files, by_hand=by_hand)


def as_folders(assignment: Assignment, folders: Mapping[str, Sequence[str]]) -> Assignment:
    """With the pupils of each folder made one, under its name. Late work in that folder then joins them."""
    assignment = joined(assignment, folders.values())
    origins = {keys[0]: folder for folder, keys in folders.items()}
    files = {
        key: replace(it, origin=origins.get(it.pupil, it.origin)) for key, it in assignment.files.items()
    }
    return assignment.with_files(files).with_pupils({key: Pupil(owner_of(it)) for key, it in origins.items()})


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
    key = assignment.unused_key(file_key)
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
    gone = assignment.pupils.keys() - pupils.keys()
    by_hand = {key: given for key, given in assignment.by_hand.items() if key not in gone}
    return replace(assignment, pupils=pupils, by_hand=by_hand)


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


def with_feedback_by_hand(assignment: Assignment, owner: str, task: str, feedback: Feedback) -> Assignment:
    """For a task that a pupil has no program for."""
    given = assignment.by_hand.get(owner, {}) | {task: feedback}
    return replace(assignment, by_hand=assignment.by_hand | {owner: given})


def with_feedback(assignment: Assignment, file_key: str, task: str, feedback: Feedback) -> Assignment:
    file = assignment.files[file_key]
    return assignment.with_files({file_key: replace(file, feedback=file.feedback | {task: feedback})})
