"""Read an exercise set from the text of its file, without running any of it. See docs/exercises.md."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import replace

from solver.code.judge.docstrings import Docstring, parse
from solver.code.judge.model_answers import ModelAnswers
from solver.code.judge.shown_examples import calls_shown, runs_shown
from solver.code.judge.tasks import NAME_PATTERN, Case, ExerciseSet, Growth, Mistake, SetFile, Task
from solver.errors import InputError
from solver.prose import listed

MAX_SET = 60_000  # characters
MAX_TASKS = 30
MAX_SIZES = 24
MAX_SECONDS = 20  # for a large input
_MAX_FAMILY = 30  # mistakes from one `Each:`
_LONGEST_TITLE = 60
_COMPANIONS = ("_input", "_cases", "_large", "_explain")
_LITERALS = (ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict)
_TASK_HEADINGS = ("Hint", "Task name", "Starter", "Form", "Without", "Extension")
_EXAMPLE_HEADINGS = ("Input", "File", "Output")


def read_set(text: str, name: str = "", *, is_built_in: bool = False) -> ExerciseSet:
    """Raises InputError, whose message says what is wrong and where."""
    if len(text) > MAX_SET:
        raise InputError(f"The exercise file is longer than the limit of {MAX_SET:,} characters.")
    text = re.sub("\r\n?", "\n", text.removeprefix("\ufeff"))
    try:
        with warnings.catch_warnings(action="ignore"):  # such as of a lone backslash in a docstring
            return _Reader(SetFile(text, is_built_in)).exercise_set(name)
    except SyntaxError as error:
        raise _problem(error.lineno or 1, f"Python cannot read it ({error.msg}).") from None
    except InputError:
        raise
    except (ValueError, RecursionError, MemoryError):
        raise InputError("Python cannot read the exercise file. Is it plain Python?") from None


def _problem(line: int, sentence: str) -> InputError:
    return InputError(f"Line {line}: {sentence}")


def _docstring(node: ast.Module | ast.FunctionDef, *headings: str) -> Docstring:
    return parse(ast.get_docstring(node) or "", headings)


class _Reader:
    def __init__(self, file: SetFile) -> None:
        self._file, self._tree = file, ast.parse(file.text)
        self._models = ModelAnswers(file.text, self._tree)
        self._functions: dict[str, ast.FunctionDef] = {}
        self._constants: list[str] = []  # the statements that assign them
        self._lines: dict[str, int] = {}  # of each name that is defined or assigned
        for node in self._tree.body:
            match node:
                case ast.FunctionDef(name=name):
                    if name in self._functions:
                        raise _problem(node.lineno, f"there is already a function called {name}.")
                    self._functions[name], self._lines[name] = node, node.lineno
                case ast.Assign(targets=[ast.Name(id=name)]):
                    self._lines[name] = node.lineno
                    if isinstance(node.value, _LITERALS):
                        self._constants.append(ast.unparse(node))
        self._mistakes = [each for node in self._functions.values() for each in self._mistakes_in(node)]
        self._tasks: list[Task] = []

    def exercise_set(self, name: str) -> ExerciseSet:
        wrong = {mistake.function for mistake in self._mistakes}
        for node in self._functions.values():
            if not node.name.startswith("_") and node.name not in wrong:
                self._add_if_task(node)
        if not self._tasks:
            raise InputError(
                "There is no task in the file. A task is a function whose docstring has an example: a line "
                "such as >>> double(2), with the answer on the line below."
            )
        about = _docstring(self._tree, "Order", "Data", "Example", "Input")
        title, introduction = _title_and_rest(about.paragraphs, "Exercises")
        return ExerciseSet(
            name=name,
            title=title,
            introduction=introduction,
            tasks=tuple(self._tasks),
            source=self._file.text,
            data=tuple(about.settings.get("Data", "").replace(",", " ").split()),
            worked_example=about.block("Example"),
            worked_input=about.block("Input"),
            strays=tuple(self._strays()),
        )

    def _add_if_task(self, node: ast.FunctionDef) -> None:
        parts = _docstring(node, *_TASK_HEADINGS)
        if parts.doctests:
            task = self._task(node, parts, node.name, tuple(calls_shown(parts, node.name, self._constants)))
        else:
            parts = _docstring(node, *_TASK_HEADINGS, *_EXAMPLE_HEADINGS)
            if ast.unparse(node.args) or not parts.block("Output"):
                return
            task = self._task(node, parts, "", tuple(runs_shown(parts)))
        if not re.fullmatch(NAME_PATTERN, task.name):
            raise _problem(node.lineno, "a task’s name may have only letters, digits, _ and -.")
        if any(task.name.lower() == other.name.lower() for other in self._tasks):
            raise _problem(node.lineno, f"there is already a task called {task.name}.")
        if len(self._tasks) == MAX_TASKS:
            raise _problem(node.lineno, f"this task is past the limit of {MAX_TASKS} in a file.")
        self._tasks.append(task)

    def _task(
        self, node: ast.FunctionDef, parts: Docstring, function: str, examples: tuple[tuple[Case, str], ...]
    ) -> Task:
        name, models, is_program = node.name, self._models, not function
        title, statement = _title_and_rest(parts.paragraphs, name.replace("_", " ").capitalize())
        earlier = {task.function: task.name for task in self._tasks if task.function}
        needed, needed_directly = models.needed_by(name), models.needed_by(name, earlier)
        without = tuple(re.findall(r"\w+", parts.settings.get("Without", "")))
        if without:
            statement += (f"Do it without {listed([f'`{each}`' for each in without], 'or')}.",)
        mistakes = [mistake for mistake in self._mistakes if mistake.replaces in needed]
        blank = f"{models.header(name)}\n    # Write your code here.\n    pass\n"
        return Task(
            name=parts.settings.get("Task name", name),
            title=title,
            statement=statement,
            hints=tuple(parts.hints),
            examples=examples,
            starter=parts.block("Starter") or ("# Write your program here.\n" if is_program else blank),
            model=models.answer(name, is_program=is_program),
            own_model=models.answer(name, is_program=is_program, given=earlier),
            uses=tuple(task for each, task in earlier.items() if each in needed_directly),
            function=function,
            prints=is_program or models.prints(name),
            is_exact=parts.settings.get("Form", "").lower() == "exact",
            is_interactive=is_program and models.prints_between_reads(name),
            is_extension=parts.says_yes("Extension"),
            without=without,
            file=self._file,
            definition=name,
            line=node.lineno,
            doctests=tuple(parts.doctests),
            companions=tuple(each for each in _COMPANIONS if self._is_companion(name + each)),
            mistakes=tuple(sorted(mistakes, key=lambda mistake: mistake.replaces != name)),
            growth=_growth(large) if (large := self._functions.get(f"{name}_large")) else None,
        )

    def _is_companion(self, name: str) -> bool:
        """Whether it is there, and is no task itself, as `count_cases` might be beside `count`."""
        node = self._functions.get(name)
        return name in self._lines and not (node and _docstring(node).doctests)

    def _mistakes_in(self, node: ast.FunctionDef) -> Iterator[Mistake]:
        """The mistake that a function makes, or its family of them, if its name says that it is wrong."""
        replaces, is_wrong, suffix = node.name.rpartition("_wrong")
        if replaces not in self._functions:
            replaces, is_wrong, suffix = node.name.partition("_wrong")
        if not is_wrong or replaces not in self._functions:
            return
        parts = _docstring(node, "Label", "Common", "Each")
        hint, named = " ".join(parts.paragraphs), suffix.replace("_", " ").strip()
        label = parts.settings.get("Label") or (named if re.search(r"[^\d ]", named) else _clipped(hint))
        mistake = Mistake(
            node.name, replaces, label or node.name, hint, node.lineno, parts.says_yes("Common")
        )
        family = parts.settings.get("Each", "").split()
        if len(family) > _MAX_FAMILY:
            raise _problem(node.lineno, f"Each: may have {_MAX_FAMILY} values at most.")
        if not family:
            yield mistake
        for each in family:
            yield replace(mistake, hint=hint.replace("{each}", each), each=each)

    def _strays(self) -> Iterator[tuple[str, int]]:
        known = {mistake.function for task in self._tasks for mistake in task.mistakes}
        for task in self._tasks:
            for name in [task.definition, *(task.definition + each for each in task.companions)]:
                known |= self._models.needed_by(name)
        for name, line in self._lines.items():
            if name not in known and (name.endswith(_COMPANIONS) or "_wrong" in name):
                yield (
                    f"`{name}` belongs to no task. Check its spelling, and that its task has an example.",
                    line,
                )
        for node in self._tree.body:
            if isinstance(node, ast.ClassDef) and ">>>" in (ast.get_docstring(node) or ""):
                yield f"`{node.name}` has examples, but only a function can be a task.", node.lineno


def _title_and_rest(paragraphs: list[str], otherwise: str) -> tuple[str, tuple[str, ...]]:
    """The first paragraph is the title, unless it reads as the statement."""
    first = paragraphs[0] if paragraphs else ""
    if not first or len(first) > _LONGEST_TITLE or (first.endswith(".") and len(paragraphs) == 1):
        return otherwise, tuple(paragraphs)
    return first.removesuffix("."), tuple(paragraphs[1:])


def _clipped(hint: str) -> str:
    return hint.removesuffix(".") if len(hint) <= _LONGEST_TITLE else f"{hint[:_LONGEST_TITLE]}…"


def _growth(node: ast.FunctionDef) -> Growth | None:
    parts = _docstring(node, "Sizes", "Spare sizes", "Seconds")
    if parts.doctests:
        return None
    written = parts.settings.get("Sizes", "10 100 1000 10000")
    sizes, spare_sizes = _numbers(written), _numbers(parts.settings.get("Spare sizes", ""))
    seconds = _numbers(parts.settings.get("Seconds", "3"))
    if not sizes or len(sizes + spare_sizes) > MAX_SIZES:
        raise _problem(node.lineno, f"give from 1 to {MAX_SIZES} sizes, as in Sizes: 10, 100, 1000 words.")
    if len(seconds) != 1 or seconds[0] > MAX_SECONDS:
        raise _problem(node.lineno, f"Seconds: must be a whole number from 1 to {MAX_SECONDS}.")
    unit = written.strip("0123456789_, ").removesuffix("s") or "item"
    return Growth(unit, sizes, seconds[0], " ".join(parts.paragraphs), spare_sizes)


def _numbers(text: str) -> tuple[int, ...]:
    """
    >>> _numbers("8, 1,024 and 20,80")
    (8, 20, 80, 1024)
    """
    numbers = re.findall(r"[1-9][0-9]*(?:[,_]0[0-9]{2}\b)*", text)
    return tuple(sorted({int(re.sub("[,_]", "", number)) for number in numbers}))
