"""A task's inputs, each with the model's answer. They come only from the file's examples and makers."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from .choices import Awkward, Choices, simpler_choices
from .examples import Examples
from .solutions import Case, ExerciseError, Solutions
from .values import raising, written

Sample = dict[str, Any]  # a case, its answer, and the choices or the size that it was made from

_RANDOM_CASES = 80
_MOST_DRAWS = 200  # for a maker that has few different inputs
_TIED_CASES = 8
_MOST_AWKWARD = 40
_MOST_LISTED = 200
_MOST_CHARACTERS = 400_000  # of all the small cases together
_VARIATIONS = 500
_MOST_SIMPLER = 120


class Inputs:
    def __init__(self, solutions: Solutions) -> None:
        self._solutions, self._task, self._name = solutions, solutions.task, solutions.name
        self._problems: dict[str, dict[str, Any]] = {}  # the first of each kind

    @property
    def problems(self) -> list[dict[str, Any]]:
        return list(self._problems.values())

    def small(self) -> list[Sample]:
        """The examples, the listed cases and some random ones, which are the same every time."""
        samples = {repr(sample["case"]): sample for sample in self._example_samples()}
        examples, room = len(samples), _MOST_CHARACTERS
        if any(problem["is_fatal"] for problem in self.problems):
            return []
        for case, choices in self._made_cases():
            if repr(case) not in samples and (sample := self._sample(case, choices=choices)):
                samples[repr(case)] = sample
                room -= _size(case)[0] + len(sample["expected"])
            if room < 0 or "endless" in self._problems:
                break
        if self._problems and len(samples) == examples:  # the examples alone would let wrong code pass
            self.problems[0]["is_fatal"] = True
        return list(samples.values())

    def large(self, sizes: Sequence[int], keep_alive: Callable[[], object]) -> list[Sample]:
        self._solutions.most_loops *= 10
        samples = []
        for size in sizes:
            keep_alive()
            random = Choices(Random(size))
            if case := self._made("_large", random, size):
                samples.append(self._sample(case, choices=random.to_shrink, size=size))
        return list(filter(None, samples))

    def simpler(self, choices: list[int], size: int) -> list[Sample]:
        """Inputs that are simpler than the one that these choices make, simplest first."""
        made: dict[tuple[int, str], tuple[Case, list[int]]] = {}

        def make(given: list[int]) -> int:
            random = Choices(given)
            if case := self._made("_large", random, size) if size else self._made("_input", random):
                made.setdefault(_size(case), (case, random.made))
            return len(random.made)

        make(choices)
        limit = min(made, default=(0, ""))
        for variation in islice(simpler_choices(choices, make), _VARIATIONS):
            make(variation)
        simpler = [made[key] for key in sorted(made) if key < limit]
        spread = simpler[:: 1 + len(simpler) // _MOST_SIMPLER]
        return [sample for case, used in spread if (sample := self._sample(case, choices=used, size=size))]

    @cached_property
    def _examples(self) -> Examples:
        return Examples(self._solutions)

    def _example_samples(self) -> Iterator[Sample]:
        line = self._task["line"]
        for error in self._examples.problems:
            self._note(str(error), error, is_fatal=True)
        if self._task["doctests"] and not self._examples.calls:
            self._note("uncalled", ExerciseError(f"No example calls `{self._name}`.", line), is_fatal=True)
        for call in [] if self._problems else self._examples.calls:
            if sample := self._sample(_case(call=call)):
                yield sample
        for case, wanted in self._task["runs"]:
            if sample := self._sample(case, is_fatal=True):
                if sample["expected"].split() != wanted.split():
                    said = f"An example’s output is `{wanted}`, but the model answer prints"
                    error = ExerciseError(f"{said} `{sample['expected'] or 'nothing'}`.", line)
                    self._note(str(error), error, is_fatal=True)
                yield sample

    def _made_cases(self) -> Iterator[tuple[Case, list[int]]]:
        if "_cases" in self._task["companions"]:
            for case in self._attempt("_cases", lambda listed: [*map(self._case_for, _items(listed))]) or []:
                yield case, []
        source, seen = Random(self._name), set()
        for _ in range(_MOST_DRAWS if "_input" in self._task["companions"] else 0):
            random = Choices(source)
            if case := self._made("_input", random):
                seen.add(repr(case))
                yield case, random.to_shrink
            if len(seen) == _RANDOM_CASES:
                break
        if seen:
            yield from islice(self._awkward_cases(source), _MOST_AWKWARD)

    def _awkward_cases(self, source: Random) -> Iterator[tuple[Case, list[int]]]:
        """Inputs with ties, and with the model's own numbers, where `>` and `>=` part company."""
        numbers = [0, *self._task["numbers"]]
        edges = dict.fromkeys(sign * n + step for step in (0, -1, 1) for sign in (1, -1) for n in numbers)
        for edge in [*[None] * _TIED_CASES, *edges]:
            random = Awkward(source, edge)
            if (case := self._made("_input", random)) and random.has_leaned:
                yield case, random.to_shrink

    def _made(self, companion: str, *arguments: object) -> Case | None:
        case: Case | None = self._attempt(companion, lambda make: self._case_for(make(*arguments)))
        return case

    def _attempt(self, companion: str, use: Callable[[Any], Any]) -> Any:  # noqa: ANN401
        """What comes of using a companion, or None if that goes wrong."""
        name = self._name + companion
        try:
            with self._solutions.running(f"`{name}`"):
                return use(self._solutions.names[name])
        except ExerciseError as error:
            self._note("endless" if error.kind == "endless" else name, ExerciseError(f"{error}.", error.line))
            return None

    def _case_for(self, given: object) -> Case:
        """The case for what a maker returns."""
        if self._task["doctests"]:
            arguments = given if isinstance(given, tuple) else (given,)
            return _case(call=self._examples.call_with(dict(enumerate(map(written, arguments)))))
        texts: dict[Any, Any] = dict(given) if isinstance(given, dict) else {"input": given}
        texts = {name: _as_text(each) for name, each in texts.items()}
        if not all(isinstance(each, str) for each in [*texts, *texts.values()]):
            raise TypeError("a program’s input must be a string, or a dictionary of strings")
        stdin = texts.pop("input", "")
        return _case(stdin=stdin and stdin.removesuffix("\n") + "\n", files=texts)

    def _sample(self, case: Case, *, is_fatal: bool = False, **origin: object) -> Sample | None:
        try:
            expected = self._solutions.answer(case)
        except ExerciseError as error:
            if error.kind not in self._examples.errors:
                shown = (case["call"] or case["stdin"] or "".join(case["files"].values())).strip()[:200]
                where = ExerciseError(f"{error} on the input `{shown}`.", error.line or self._task["line"])
                self._note(error.kind, where, is_fatal=is_fatal)
                return None
            expected = raising(error.kind)
        return {"case": case, "expected": expected, **origin}

    def _note(self, kind: str, error: ExerciseError, *, is_fatal: bool = False) -> None:
        self._problems.setdefault(kind, error.as_problem(is_fatal=is_fatal))


def _case(stdin: str = "", files: dict[str, str] | None = None, call: str = "") -> Case:
    return {"stdin": stdin, "files": files or {}, "call": call}


def _as_text(given: object) -> object:
    """A number as it would be typed, and a list or a tuple with an item on each line."""
    if isinstance(given, list | tuple):
        return "".join(f"{line}\n" for line in given)
    return str(given) if isinstance(given, int | float) else given


def _items(listed: Any) -> Iterator[object]:  # noqa: ANN401
    return islice(listed() if callable(listed) else listed, _MOST_LISTED)


def _size(case: Case) -> tuple[int, str]:
    """Shorter is simpler, and then earlier in the alphabet."""
    text = "".join([case["call"], case["stdin"], *case["files"].values()])
    return len(text), text
