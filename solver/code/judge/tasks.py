"""What a puzzle tells the judge: its tasks, their cases, and the mistakes that pupils make in them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from solver.errors import InputError
from solver.lexicon.facts import Facts
from solver.prose import listed

Input = tuple[Any, ...]  # the arguments of a task's `solve`, all hashable
Evidence = Mapping[Input, str | None]  # the pupil's answer to each input; None where the code failed

_RANDOM_CASES = 80
_SAMPLES = 10


@dataclass(frozen=True)
class Case:
    """What one run of a pupil's code is given."""

    stdin: str = ""
    files: dict[str, str] = field(default_factory=dict)
    call: str = ""  # for a task that asks for a function: an expression that calls it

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
    """A wrong way to do a task. It is recognised when `solve` gives the pupil's answers on every input."""

    labels: tuple[str, ...]  # a few words for each thing that is wrong, for a class's tally
    hint: str
    solve: Callable[..., object]
    effect: str = ""  # of a single flaw: what follows "if" in its hint


@dataclass(frozen=True)
class Remark:
    """What can be said of a wrong answer that fits no known mistake. It must hold whatever the cause."""

    sentence: str
    label: str = ""


@dataclass(frozen=True)
class Growth:
    """Ever larger inputs, which show whether a right answer is also quick enough."""

    unit: str  # what the size counts, in the singular
    size_of: Callable[..., int]
    sizes: Sequence[int]
    make: Callable[[Random, int], Input]
    seconds: float  # allowed for each
    advice: str
    spare_sizes: Sequence[int] = ()  # tried on code that has proved quick; only a wrong answer fails these

    def inputs(self, sizes: Sequence[int]) -> list[Input]:
        return [self.make(Random(size), size) for size in sizes]


@dataclass(frozen=True, kw_only=True, eq=False)
class Task:
    """One task of an exercise set. In the statement and the hints, backticks mark code."""

    name: str  # in addresses and saved data, so it never changes
    title: str
    statement: Sequence[str]  # paragraphs
    starter: str
    hints: Sequence[str]
    model: str
    uses: Sequence[str] = ()  # earlier tasks whose functions help with this one

    function: str = ""  # the function to write, if it is not a whole program
    program_case: Callable[..., Case] | None = None  # for a whole program: an input as stdin and files
    solve: Callable[..., object]  # the right answer: what to return, or what to print
    example_inputs: Sequence[Input]
    edge_inputs: Sequence[Input] = ()
    random_input: Callable[[Random], Input] | None = None
    smaller: Callable[..., Iterable[Input]]  # valid inputs a step simpler than one, biggest steps first
    mistakes: Callable[[Evidence], Iterable[Mistake]]  # those to try, likeliest first
    remark: Callable[[Input, Evidence], Remark | None] = lambda _failing, _evidence: None
    growth: Growth | None = None

    def case(self, given: Input) -> Case:
        if self.program_case:
            return self.program_case(*given)
        arguments = (list(each) if isinstance(each, tuple) else each for each in given)
        return Case(call=f"{self.function}({', '.join(map(repr, arguments))})")

    def written(self, answer: object) -> str:
        """An answer as text: a function's as Python writes it, and a program's as it is printed."""
        if self.function:
            return repr(answer)
        return "\n".join(answer) if isinstance(answer, list) else str(answer)

    def expected(self, given: Input) -> str:
        return self.written(self.solve(*given))

    @property
    def examples(self) -> list[tuple[Case, str]]:
        return [(self.case(given), self.expected(given)) for given in self.example_inputs]

    def small_inputs(self) -> list[Input]:
        """The examples, the edge cases and some random ones, which are the same every time."""
        random = Random(self.name)
        drawn = [self.random_input(random) for _ in range(_RANDOM_CASES)] if self.random_input else []
        return list(dict.fromkeys([*self.example_inputs, *self.edge_inputs, *drawn]))

    def samples(self) -> list[tuple[Case, str]]:
        """A few cases with their answers, to try a solution on away from the judge."""
        return [(self.case(given), self.expected(given)) for given in self.small_inputs()[:_SAMPLES]]


@dataclass(frozen=True)
class ExerciseSet:
    """A puzzle's tasks, easiest first."""

    tasks: Sequence[Task]
    program: Task  # the whole program, as the original exercise sets it
    original: Callable[[Callable[[str], bytes], Facts], Case]  # its full-size input, from the data files
    clue: str  # text that most whole programs for this puzzle have, and those for others do not
    credit: str = ""  # for the data in that input, wherever a copy of it goes

    def task(self, name: str) -> Task:
        for task in self.tasks:
            if task.name == name:
                return task
        names = listed((task.name for task in self.tasks), "or")
        raise InputError(f"There is no task called “{name[:20]}”. Choose {names}.", "task")
