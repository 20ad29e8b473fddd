"""The exercise sets that this browser knows, and taking in another. Nothing here runs a set's code."""

from dataclasses import replace

from solver.code import sets
from solver.code.authoring.naming import NAME, name_of_file
from solver.code.authoring.saved import SAVED_SETS, SavedSet
from solver.code.judge.set_file import read_set
from solver.code.judge.tasks import ExerciseSet
from solver.errors import InputError
from solver.store import Store, Writes


def known_sets(store: Store) -> dict[str, ExerciseSet]:
    """Every set by its name: the built-in ones in the order of the course, and then teachers'."""
    return {name: sets.built_in(name) for name in sets.NAMES} | teachers_sets(store)


def teachers_sets(store: Store) -> dict[str, ExerciseSet]:
    """Those that were written here or sent here, the latest first."""
    return {name: exercises for name in saved_sets(store) if (exercises := teachers_set(store, name))}


def saved_sets(store: Store) -> dict[str, SavedSet]:
    return dict(sorted(store.all(SAVED_SETS).items(), key=lambda each: -each[1].updated))


def teachers_set(store: Store, name: str) -> ExerciseSet | None:
    """None if this browser lacks the set, or has only a draft that has never been readable."""
    saved = store.get(SAVED_SETS, name)
    found = saved and reading(store, name, saved.source)
    return found if isinstance(found, ExerciseSet) else None


def reading(store: Store, name: str, text: str) -> ExerciseSet | InputError:
    """The set in some text, or why there is none."""

    def read() -> ExerciseSet | InputError:
        try:
            return read_set(text, name)
        except InputError as error:
            return error

    return store.cache.get((reading, name), text, read, keep=2)


def rewritten(store: Store, name: str, text: str, now: float) -> Writes:
    """Save what an author has written, whether or not it can be read yet."""
    saved = replace(store.get(SAVED_SETS, name) or SavedSet(), draft=text, updated=now, is_own=True)
    if isinstance(exercises := reading(store, name, text), ExerciseSet):
        saved = replace(saved, title=exercises.title, source=text, draft=None)
    return store.put(SAVED_SETS, name, saved)


def received(store: Store, exercises: ExerciseSet, sent: float | None = None) -> Writes:
    """Keep a set that came in a file, or in a link that was made at the time `sent`.

    Nothing that is sent replaces the author's own copy, and an old link does not undo a correction.
    """
    held = store.get(SAVED_SETS, exercises.name)
    if held and (held.is_own or (sent is not None and sent <= held.updated)):
        return {}
    updated = sent or (held.updated if held else 0.0)
    return store.put(SAVED_SETS, exercises.name, SavedSet(exercises.title, exercises.source, updated=updated))


def set_in_file(path: str, text: str) -> ExerciseSet:
    """Raises InputError if the text is not a set."""
    exercises = read_set(text)
    return replace(exercises, name=name_of_file(path, exercises.title))


def set_among_programs(path: str, text: str) -> ExerciseSet | None:
    """The set in a file that might be a pupil's program. That may have examples and hints too."""
    if not (">>>" in text or "Output:" in text):  # which saves reading most of a class's programs
        return None
    try:
        exercises = set_in_file(path, text)
    except InputError:
        return None
    is_a_teachers = any(task.companions or task.mistakes for task in exercises.tasks)
    return exercises if is_a_teachers or NAME.search(path.rpartition("/")[2]) else None
