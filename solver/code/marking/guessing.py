"""Guessing which task a program answers, for the teacher to confirm. With no clue there is no guess."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from solver.code.judge.tasks import ExerciseSet, Task
from solver.code.marking.path_names import letters_of
from solver.code.marking.works import EACH_FUNCTION, SetTask, Work

Key = TypeVar("Key")

_WHOLE_PUZZLE = "program"  # the task that is most often set for pupils' own editors, so it wins a tie
_READS = re.compile(r"\b(input|open)\(|\bstdin\b|\.read_text\(")
_STRING = re.compile(r""""[^"\n]*"|'[^'\n]*'""")
_WORD = re.compile(r"\w+\.\w{2,4}\b|[a-z]{3,}")  # or a data file's name


class TaskGuesser:
    def __init__(self, sets: Iterable[ExerciseSet]) -> None:
        tasks = [SetTask(exercises, task) for exercises in sets for task in exercises.tasks]
        self._functions = [each for each in tasks if each.task.function]
        self._clues = {each: _clues(each.task) for each in tasks if not each.task.function}
        self._sets_with_programs = {each.exercises for each in self._clues}

    def guess(self, work: Work) -> str:
        """A choice, as works.py has them, or ""."""
        if len(work.claims) > 1:
            return ""
        defined = work.functions
        functions = [each for each in self._functions if each.task.function in defined]
        if work.file.kind == "c" or _READS.search(work.source):
            # A whole program that has an earlier task's function in it must not pass for that alone.
            functions = [each for each in functions if each.exercises not in self._sets_with_programs]
        return _function_choice(work, functions) or self._whole_program(work)

    def likely_programs(self, work: Work) -> list[SetTask]:
        """The whole programs that the file is named after, or whose data files and messages it quotes."""
        named = [
            each for each in self._clues if each.task.name != _WHOLE_PUZZLE and work.is_named_after(each.task)
        ]
        quoted = _quoted_words(work.source)
        return named or _best({each: len(clues) for each, clues in self._clues.items() if clues <= quoted})

    def _whole_program(self, work: Work) -> str:
        """Many read the same file. Their sets' names in the path, and their functions, tell them apart."""
        likely, defined, path = self.likely_programs(work), work.functions, letters_of(work.file.path)

        def signs_of(each: SetTask) -> int:
            functions = {task.function for task in each.exercises.tasks if task.function in each.task.model}
            is_in_path = letters_of(each.exercises.title) in path or letters_of(each.task.title) in path
            return len(functions & defined) + is_in_path

        best = _best({each: signs_of(each) for each in likely}) or likely
        best = [each for each in best if each.task.name == _WHOLE_PUZZLE] or best
        return best[0].id if len(best) == 1 else ""


def _function_choice(work: Work, defined: list[SetTask]) -> str:
    by_set: dict[ExerciseSet, list[SetTask]] = {}
    for each in defined:
        by_set.setdefault(each.exercises, []).append(each)
    sets = _best({exercises: len(tasks) for exercises, tasks in by_set.items()})
    sets = [each for each in sets if not each.tasks[0].file.is_built_in] or sets
    if len(sets) != 1:
        return ""
    tasks = by_set[sets[0]]
    tasks = [each for each in tasks if work.is_named_after(each.task)] or tasks
    return tasks[0].id if len(tasks) == 1 else f"{sets[0].name}/{EACH_FUNCTION}"


def _best(scores: Mapping[Key, int]) -> list[Key]:
    most = max(scores.values(), default=0)
    return [key for key, score in scores.items() if score == most > 0]


def _clues(task: Task) -> set[str]:
    """What any answer to a whole program must quote: its data files' names, and the words of its messages."""
    printed = {word for _, answer in task.examples for word in _WORD.findall(answer.lower())}
    files = {name.lower() for case, _ in task.examples for name in case.files}
    words = printed & _quoted_words(task.model)
    return files | (words if len(words) > 1 else set())  # one word could be in anybody's prompt


def _quoted_words(source: str) -> set[str]:
    return set(_WORD.findall(" ".join(_STRING.findall(source)).lower()))
