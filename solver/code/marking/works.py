"""The pieces of code in a pupil's files, and which task each answers. Nothing is marked on a guess."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from solver.code.authoring.naming import NAME
from solver.code.judge.hand_in import read_hand_in
from solver.code.judge.tasks import NAME_PATTERN, ExerciseSet, Task
from solver.code.marking.assignment import File
from solver.code.marking.path_names import letters_of, stem
from solver.errors import InputError

SetFinder = Callable[[str], ExerciseSet | None]  # by its name

# A choice is a task's id, SET/TASK, or one of these.
EACH_FUNCTION = "*"  # as SET/*: every task of the set whose function is in the code
NOT_MARKED = "none"

_TAG = re.compile(rf"^# Letterbench task ({NAME_PATTERN}/{NAME_PATTERN})", re.MULTILINE)
_NOT_OWN = re.compile(
    r'^(?:[ \t]*#.*|from task\d+_.*|if __name__ == "__main__":|    print\(repr\(.*, "should be", .*)$',
    re.MULTILINE,
)
_FUNCTION = re.compile(r"^def +(\w+)", re.MULTILINE)


@dataclass(frozen=True)
class SetTask:
    """A task, with the set that it is in."""

    exercises: ExerciseSet
    task: Task

    @property
    def id(self) -> str:
        return f"{self.exercises.name}/{self.task.name}"


@dataclass(frozen=True, eq=False)
class Work:
    """A program, or one task's part of a hand-in."""

    file_key: str
    file: File
    source: str
    claims: tuple[str, ...]  # the ids of the tasks that it says it answers
    part: str = ""  # in a hand-in: the task's name there
    date: str = ""
    help_used: str | None = None  # None if the file does not record it

    @property
    def key(self) -> str:
        return f"{self.file_key} {self.part}"

    @property
    def choice(self) -> str:
        """The teacher's, or else what it claims. There is none yet if it claims two tasks."""
        return self.file.choices.get(self.part) or (self.claims[0] if len(self.claims) == 1 else "")

    @property
    def functions(self) -> set[str]:
        return set(_FUNCTION.findall(self.source))

    @cached_property
    def _title(self) -> str:
        filename = self.file.place.rpartition("/")[2] or self.file.filename
        return letters_of(self.part or re.sub(r"^task\d+_", "", stem(filename)))

    def is_named_after(self, task: Task) -> bool:
        return bool(self._title) and self._title in _names_of(task.name, task.title, task.function)


@lru_cache(maxsize=512)
def _names_of(*names: str) -> set[str]:
    return set(map(letters_of, filter(None, names)))


def works_in(key: str, file: File) -> Iterator[Work]:
    if file.kind != "hand-in":
        yield Work(key, file, file.text, tuple(dict.fromkeys(_TAG.findall(file.text))))
        return
    try:
        hand_in = read_hand_in(file.text)
    except InputError:  # a newer release took it in
        return
    for part, source in hand_in.code.items():
        used = None if hand_in.help is None else hand_in.help[part].text if part in hand_in.help else ""
        yield Work(key, file, source, (f"{hand_in.puzzle}/{part}",), part, hand_in.date, used)


def tasks_for(work: Work, choice: str, find_set: SetFinder) -> list[SetTask]:
    """The tasks that a choice means. There are none if this browser lacks the set, or that lacks the task."""
    set_name, _, name = choice.partition("/")
    if not name or not (exercises := find_set(set_name)):
        return []
    tasks = [SetTask(exercises, task) for task in exercises.tasks]
    if name != EACH_FUNCTION:
        return [each for each in tasks if each.task.name == name]
    functions = work.functions
    return [each for each in tasks if each.task.function in functions or each.id in work.claims]


def own_lines(source: str) -> str:
    """The code without comment lines, or the lines that any release's homework pack puts round a starter."""
    return _NOT_OWN.sub("", source)


def is_starter(work: Work, answered: SetTask) -> bool:
    """Whether the pupil has not begun it."""
    return own_lines(work.source).split() == own_lines(answered.task.starter).split()


def why_unplaced(work: Work, find_set: SetFinder) -> str:
    """Why some work has no task, as the end of a sentence that starts “It”."""
    set_name, _, name = work.choice.partition("/")
    if not work.choice:
        return "names two tasks" if work.claims else "does not say which task it answers"
    if not (exercises := find_set(set_name)):
        whose = "a teacher’s set" if NAME.fullmatch(set_name) else f"the set “{set_name}”"
        return f"is for {whose}, which is not here"
    if name == EACH_FUNCTION:
        return f"has none of the functions of “{exercises.title}”"
    return f"is for a task, “{name}”, that “{exercises.title}” does not have"
