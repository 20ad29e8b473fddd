"""An exercise set and its tasks, as plain data. set_file.py reads them from the set's file."""

from dataclasses import dataclass, field

from solver.errors import InputError
from solver.prose import listed

NAME_PATTERN = r"[\w.-]+"  # of a set or a task


@dataclass(frozen=True)
class Case:
    """What one run of a pupil's code is given."""

    stdin: str = ""
    files: dict[str, str] = field(default_factory=dict)
    call: str = ""  # for a task that asks for a function: code that calls it, and ends in an expression

    @property
    def text(self) -> str:
        """The case as it is shown. A file that comes with other input is named, and put on one line."""
        if self.call or not self.files:
            return self.call or self.stdin.rstrip("\n")
        if not self.stdin and len(self.files) == 1:
            return "".join(self.files.values()).rstrip("\n")
        files = [f"{name}: {' '.join(text.split())}" for name, text in self.files.items()]
        return "\n".join([*self.stdin.splitlines(), *files])


@dataclass(frozen=True)
class Mistake:
    """A known mistake: a wrong solution, to be run in place of one of the file's functions."""

    function: str  # the wrong solution's name
    replaces: str
    label: str  # a few words, for a class's tally
    hint: str
    line: int
    is_common: bool = False  # so it is also tried in threes
    each: str | None = None  # for a family of mistakes: what this one is given as its argument `each`


@dataclass(frozen=True)
class Growth:
    """Ever larger inputs, which show whether a right answer is also quick enough."""

    unit: str  # what the size counts, in the singular
    sizes: tuple[int, ...]
    seconds: float  # allowed for each
    advice: str
    spare_sizes: tuple[int, ...] = ()  # tried on code that has proved quick; only a wrong answer fails these


@dataclass(frozen=True)
class SetFile:
    text: str = field(repr=False)
    is_built_in: bool = False  # so its code is ours, and may run outside the sandbox


@dataclass(frozen=True, kw_only=True, eq=False)
class Task:
    """One task of an exercise set. In the statement and the hints, backticks mark code."""

    name: str  # in addresses and saved data, so it never changes
    title: str
    statement: tuple[str, ...]  # paragraphs; one that starts with a space is laid out already
    hints: tuple[str, ...]
    examples: tuple[tuple[Case, str], ...]  # with their answers, as the author wrote them
    starter: str
    model: str  # with all that it needs
    own_model: str  # without what the tasks in `uses` provide
    uses: tuple[str, ...]  # the earlier tasks whose functions the model answer calls

    function: str  # the function to write, or "" for a whole program
    prints: bool  # whether the answer is what is printed, as a whole program's always is
    is_exact: bool  # whether it must be printed in exactly the form shown
    is_interactive: bool  # whether the model prints between reads, so that all of its output counts
    is_extension: bool  # for the quickest
    without: tuple[str, ...] = ()  # the functions, methods and modules that an answer may not use

    file: SetFile
    definition: str  # the name in that file of the function that defines the task
    line: int
    doctests: tuple[tuple[str, str], ...]  # each >>> statement, and what is written below it
    companions: tuple[str, ...]  # which of _input, _cases, _large and _explain the file has for it
    mistakes: tuple[Mistake, ...]  # its own, and then those of the functions that it calls
    growth: Growth | None


@dataclass(frozen=True, kw_only=True, eq=False)
class ExerciseSet:
    name: str  # in addresses, saved data and hand-ins
    title: str
    introduction: tuple[str, ...]  # paragraphs
    tasks: tuple[Task, ...]
    source: str = field(repr=False)
    data: tuple[str, ...] = ()  # the full-size files that go with it: see solver/code/full_size.py
    worked_example: str = ""  # a short program, to predict and step through
    worked_input: str = ""  # its stdin
    strays: tuple[tuple[str, int], ...] = ()  # a sentence and a line for each definition that serves no task

    @property
    def main_task(self) -> Task:
        """What a program is judged on when no task is named."""
        programs = [task for task in self.tasks if not task.function and not task.is_extension]
        return programs[-1] if programs else self.tasks[0]

    def task(self, name: str) -> Task:
        for task in self.tasks:
            if task.name.lower() == name.lower():
                return task
        names = listed((task.name for task in self.tasks), "or")
        raise InputError(f"There is no task called “{name[:20]}”. Choose {names}.", "task")
