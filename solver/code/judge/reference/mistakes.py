"""Name what a pupil did wrong, from what their code does and never from how it looks.

A wrong solution stands in for one of the file's functions, so every task that calls it can show the
mistake. Mistakes combine if they are in different functions or on different lines, or if one calls the right
function and so can wrap the other.
"""

import ast
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from difflib import SequenceMatcher
from functools import cached_property, partial
from itertools import combinations, pairwise
from textwrap import dedent, indent
from typing import Any

from .inputs import Sample
from .solutions import Case, ExerciseError, Solutions, compiled
from .values import is_same, raising

Function = Callable[..., object]
Edit = tuple[int, int, list[str]]  # the start and end of some lines, and what replaces them

_MOST_LOOPS = 50_000  # evidence is short, so a wrong solution that needs more has no end
_MOST_RUNS = 8000
_LARGEST_COMBINED_FAMILY = 5


class KnownMistakes:
    """A task's mistakes, each known by its place in the list."""

    def __init__(self, solutions: Solutions, mistakes: Sequence[dict[str, Any]]) -> None:
        self._solutions, self._mistakes = solutions, mistakes
        self._runs = 0
        self._endless: set[int] = set()
        self._edits: dict[int, list[Edit]] = {}

    def matching(
        self, cases: Sequence[Case], readings: Sequence[Sequence[str | None]], *, singly: bool
    ) -> dict[str, Any]:
        """The fewest mistakes that would give every answer of one reading, and any other that would alone.

        A reading has the pupil's answer to each case, or None where their code stopped with an error.
        """
        self._solutions.most_loops = _MOST_LOOPS
        is_telling = [_is_telling(answers) for answers in readings]
        for chosen in combinations(range(len(self._mistakes)), 1) if singly else self._combinations():
            for number in self._readings_that_fit(chosen, cases, readings):
                if len(chosen) > 1 and is_telling[number]:
                    return {"mistakes": chosen, "reading": number}
                if len(chosen) == 1:
                    later = self._later_than(chosen[0], in_any_function=is_telling[number])
                    alike = [it for it in later if self._readings_that_fit((it,), cases, [readings[number]])]
                    return {"mistakes": chosen, "reading": number, "alike": alike}
            if self._runs > _MOST_RUNS:
                break
        return {}

    def unseen(self, samples: Sequence[Sample]) -> list[int]:
        """The mistakes that give the right answer to every one of these."""
        self._solutions.most_loops = _MOST_LOOPS
        cases, answers = [each["case"] for each in samples], [each["expected"] for each in samples]
        return [it for it in range(len(self._mistakes)) if self._readings_that_fit((it,), cases, [answers])]

    def _later_than(self, first: int, *, in_any_function: bool) -> list[int]:
        replaced = [mistake["replaces"] for mistake in self._mistakes]
        later = range(first + 1, len(replaced))
        return [number for number in later if in_any_function or replaced[number] == replaced[first]]

    def _combinations(self) -> Iterator[tuple[int, ...]]:
        mistakes = self._mistakes
        yield from combinations(range(len(mistakes)), 1)
        family_sizes = Counter(mistake["function"] for mistake in mistakes)
        usable = [
            number
            for number, mistake in enumerate(mistakes)
            if family_sizes[mistake["function"]] <= _LARGEST_COMBINED_FAMILY and number not in self._endless
        ]
        common = [number for number in usable if mistakes[number]["is_common"]]
        yield from sorted(combinations(usable, 2), key=lambda pair: -len(set(pair).intersection(common)))
        yield from combinations(common, 3)

    def _readings_that_fit(
        self, chosen: tuple[int, ...], cases: Sequence[Case], readings: Sequence[Sequence[str | None]]
    ) -> list[int]:
        stand_ins = self._stand_ins(chosen)
        fitting = list(range(len(readings))) if stand_ins else []
        with _replaced(self._solutions.names, stand_ins):
            for place, case in enumerate(cases):
                if not fitting:
                    break
                predicted = self._answers(chosen, case)
                fitting = [each for each in fitting if _agrees(readings[each][place], predicted)]
        return fitting

    def _answers(self, chosen: tuple[int, ...], case: Case) -> list[str | None]:
        """What a pupil who made these mistakes could be seen to answer."""
        self._runs += 1
        try:
            return [self._solutions.answer(case)]
        except ExerciseError as error:
            if error.kind == "endless":
                self._endless.update(chosen)
            return [None, raising(error.kind)]

    def _stand_ins(self, chosen: tuple[int, ...]) -> dict[str, Function]:
        """The functions that make these mistakes together, by the names they replace. Empty if they clash."""
        names, stand_ins = self._solutions.names, {}
        for name in {self._mistakes[number]["replaces"] for number in chosen}:
            group = [number for number in chosen if self._mistakes[number]["replaces"] == name]
            rewrites = [number for number in group if group[1:] and not self._wraps(number)]
            function = names[name]
            if len(rewrites) > 1:
                function = self._merged(name, rewrites)
            elif rewrites:
                function = self._in_place_of(name, function, self._wrong(rewrites[0]))
            if function is None:
                return {}
            for number in group:
                if number not in rewrites:
                    function = self._in_place_of(name, function, self._wrong(number))
            stand_ins[name] = function
        return stand_ins

    def _wrong(self, number: int) -> Function:
        mistake = self._mistakes[number]
        function: Function = self._solutions.names[mistake["function"]]
        return function if mistake["each"] is None else partial(function, each=mistake["each"])

    def _in_place_of(self, name: str, earlier: Function, wrong: Function) -> Function:
        """While the wrong solution runs, `name` means what it did before, just as it does in the file."""

        def stand_in(*arguments: object, **keywords: object) -> object:
            names = self._solutions.names
            outer, names[name] = names[name], earlier
            try:
                return wrong(*arguments, **keywords)
            finally:
                names[name] = outer

        return stand_in

    @cached_property
    def _definitions(self) -> dict[str, ast.FunctionDef]:
        tree = ast.parse(self._solutions.source)
        return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}

    @cached_property
    def _wrappers(self) -> set[str]:
        return {
            function
            for function, name in {(each["function"], each["replaces"]) for each in self._mistakes}
            if any(getattr(node, "id", "") == name for node in ast.walk(self._definitions[function]))
        }

    def _wraps(self, number: int) -> bool:
        return self._mistakes[number]["function"] in self._wrappers

    @cached_property
    def _bodies(self) -> dict[str, list[str]]:
        lines, bodies = self._solutions.source.split("\n"), {}
        for name, node in self._definitions.items():
            first = node.body[1] if ast.get_docstring(node) and node.body[1:] else node.body[0]
            bodies[name] = dedent("\n".join(lines[first.lineno - 1 : node.end_lineno])).split("\n")
        return bodies

    def _merged(self, name: str, rewrites: list[int]) -> Function | None:
        """The right function with the changed lines of several wrong ones, unless two change the same."""
        if any(self._mistakes[number]["each"] is not None for number in rewrites):
            return None
        edits = sorted(edit for number in rewrites for edit in self._edits_of(number))
        if any(one[1] > other[0] or one[:2] == other[:2] for one, other in pairwise(edits)):
            return None
        body = list(self._bodies[name])
        for start, end, lines in reversed(edits):
            body[start:end] = lines
        header = f"def merged({ast.unparse(self._definitions[name].args)}):\n"
        made: dict[str, Function] = {}
        try:
            exec(compiled(header + indent("\n".join(body), "    ")), self._solutions.names, made)
        except SyntaxError:
            return None
        return made["merged"]

    def _edits_of(self, number: int) -> list[Edit]:
        if number not in self._edits:
            right, wrong = (self._bodies[self._mistakes[number][key]] for key in ("replaces", "function"))
            self._edits[number] = [
                (start, end, wrong[new_start:new_end])
                for kind, start, end, new_start, new_end in SequenceMatcher(None, right, wrong).get_opcodes()
                if kind != "equal"
            ]
        return self._edits[number]


def _is_telling(answers: Sequence[str | None]) -> bool:
    """Whether a match means much. Many unrelated mistakes give a constant, or mostly stop with an error."""
    return len(set(answers)) > 1 and answers.count(None) <= len(answers) / 2


def _agrees(answer: str | None, predicted: list[str | None]) -> bool:
    return any(each == answer or (each and answer and is_same(answer, each)) for each in predicted)


@contextmanager
def _replaced(names: dict[str, Any], stand_ins: dict[str, Function]) -> Iterator[None]:
    earlier = {name: names[name] for name in stand_ins}
    names.update(stand_ins)
    try:
        yield
    finally:
        names.update(earlier)
