"""A function's >>> examples: whether the model agrees with them, and which calls they make.

The calls are written out again with plain values, since a pupil's code has none of the file's other names.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from .solutions import ExerciseError, Solutions, evaluate
from .values import as_shown, is_same, raising, tidied, written

Arguments = dict[int | str, str]  # the code of each, by its place or its keyword


class Examples:
    """Runs the examples, and learns from them what a call of the function must show."""

    def __init__(self, solutions: Solutions) -> None:
        self.problems: list[ExerciseError] = []
        self.errors: set[str] = set()  # the classes that the function is meant to raise
        self._solutions, self._model = solutions, solutions.names[solutions.name]
        self._calls: list[Arguments | str] = []  # as the example's own code, if the arguments are not plain
        self._watched: set[int | str] = set()  # the arguments whose values afterwards are part of the answer
        self._returns = self._yields = False
        self._sorted: list[
            bool
        ] = []  # for each call: whether its example sorts a list, to leave the order free
        self._names = solutions.names | {solutions.name: self._note_call}
        doctests = solutions.task["doctests"]
        for place, (source, below) in enumerate(doctests):
            self._source = source
            # What the examples look at between this call and the next.
            later = "\n".join(each for each, _ in doctests[place + 1 :])
            self._looked_at = re.sub(r"(?m)^\w+ *=[^=].*", "", later).partition(f"{solutions.name}(")[0]
            self._run(source, as_shown(below))

    @property
    def calls(self) -> list[str]:
        return [each if isinstance(each, str) else self.call_with(each) for each in self._calls]

    def call_with(self, arguments: Arguments) -> str:
        """Code that calls the function, and whose value, or output, is all of its answer."""
        watched = {key: self._parameter(key) for key in arguments if key in self._watched}
        given = [
            f"{'' if isinstance(key, int) else f'{key}='}{watched.get(key, code)}"
            for key, code in arguments.items()
        ]
        call = f"{self._solutions.name}({', '.join(given)})"
        if self._sorted and all(self._sorted):
            call = f"sorted({call})"
        elif self._yields:
            call = f"list({call})"
        lines = [f"{name} = {arguments[key]}" for key, name in watched.items()]
        shown = [call, *watched.values()]
        if watched and not self._returns:
            lines.append(shown.pop(0))
        answer = ", ".join(shown)
        must_print = self._solutions.task["prints"] and (self._returns or watched)
        return "\n".join([*lines, f"print({answer})" if must_print else answer])

    def _parameter(self, key: int | str) -> str:
        if isinstance(key, str):
            return key
        code = getattr(self._model, "__code__", None)
        return str(code.co_varnames[key]) if code and key < code.co_argcount else f"argument_{key + 1}"

    def _run(self, source: str, wanted: str) -> None:
        line = self._solutions.task["line"]
        try:
            with self._solutions.running(f"The example `{source}`") as output:
                if (value := evaluate(source, self._names)) is not None:
                    print(repr(value))
            got = tidied(output.getvalue())
        except ExerciseError as error:
            if wanted == raising(error.kind):
                self.errors.add(error.kind)
            elif error.kind == "FileNotFoundError":
                advice = "Only a whole program can be given a file: a function can take the file’s text."
                self.problems.append(ExerciseError(f"{error}. {advice}", error.line or line))
            else:
                self.problems.append(ExerciseError(f"{error}.", error.line or line))
            return
        is_loose = "doctest:" in source  # as with +ELLIPSIS
        if not (
            is_loose or is_same(got or "None", tidied(wanted) or "None") or got.split() == wanted.split()
        ):
            said = f"The example says that `{source}` gives `{wanted or None}`"
            self.problems.append(ExerciseError(f"{said}, but the model answer gives `{got or None}`.", line))

    def _note_call(self, *positional: object, **keywords: object) -> Any:  # noqa: ANN401
        values: dict[int | str, object] = dict(enumerate(positional))
        values.update(keywords.items())
        try:
            before = {key: written(value) for key, value in values.items()}
        except TypeError:
            before = {}
        self._calls.append(before if before or not values else self._source)
        result = self._model(*positional, **keywords)
        self._returns |= result is not None
        self._yields |= isinstance(result, Iterator)
        is_sorted = self._source.startswith(f"sorted({self._solutions.name}(") and "key=" not in self._source
        self._sorted.append(is_sorted and isinstance(result, list))
        shown = [self._names.get(name) for name in re.findall(r"\w+", self._looked_at)]
        for key in before:
            is_shown = isinstance(values[key], list | dict | set) and any(it is values[key] for it in shown)
            with suppress(TypeError):
                if is_shown or (result is None and written(values[key]) != before[key]):
                    self._watched.add(key)
        return result
