"""An exercise file, loaded, and what its functions make of a case."""

import ast
import builtins
import io
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import PurePath
from types import CodeType, ModuleType
from typing import Any

from .values import PRINTED_INSTEAD, tidied, written

Case = dict[str, Any]  # stdin, files and call, as in tasks.Case

MODEL_LOOPS = 5_000_000  # times round `while` loops, in one run
_FILENAME = "<exercise>"
_MODULE = "exercise"


class EndlessLoopError(BaseException):
    """Raised inside the file's code. `except Exception` does not catch it."""


class ExerciseError(Exception):
    """The file's code went wrong. The message is for its author."""

    def __init__(self, message: str, line: int | None = None, kind: str = "") -> None:
        super().__init__(message)
        self.line, self.kind = line, kind  # the latter is the class of the error behind it

    def as_problem(self, *, is_fatal: bool) -> dict[str, Any]:
        return {"sentence": str(self), "line": self.line, "is_fatal": is_fatal}


class Solutions:
    """The file's functions, as one task uses them."""

    def __init__(self, source: str, task: dict[str, Any]) -> None:
        self.source, self.task = source, task
        self.name: str = task["definition"]
        self.most_loops, self._loops = MODEL_LOOPS, 0
        self._uses_random = "import random" in source or "from random" in source
        module = ModuleType(_MODULE)
        self.names = vars(module)
        self.names.update(_count_loop=self._count_loop, input=_input)
        sys.modules[_MODULE] = module  # where a dataclass looks for it
        with self.running("The file"):
            exec(compiled(source), self.names)

    def answer(self, case: Case) -> str:
        """What the task's function, as it now stands, makes of a case. Raises ExerciseError."""
        with self.running(f"`{self.name}`", case) as output:
            if case["call"]:
                returned = evaluate(case["call"], dict(self.names))
            else:
                with suppress(SystemExit):
                    self.names[self.name]()
            if self.task["prints"]:
                return tidied(output.getvalue())
            if returned is None and output.getvalue():
                return PRINTED_INSTEAD
            try:
                return written(returned)
            except TypeError:
                return repr(returned)

    def workings(self, case: Case) -> str:
        """What NAME_explain has to say about the right answer to a case."""
        if "_explain" not in self.task["companions"]:
            return ""
        with suppress(ExerciseError), self.running("", case):
            explain = self.names[f"{self.name}_explain"]
            sentence = evaluate(case["call"] or f"{self.name}()", self.names | {self.name: explain})
            return sentence if isinstance(sentence, str) else ""
        return ""

    @contextmanager
    def running(self, subject: str, case: Case | None = None) -> Iterator[io.StringIO]:
        """Give the file's code a case's stdin and files, and gather what it prints."""
        output, self._loops = io.StringIO(), 0
        if self._uses_random:
            random.seed(0)  # as it is for the pupil's code
        earlier = sys.stdin, sys.stdout, builtins.open, io.open
        sys.stdin, sys.stdout = io.StringIO(case["stdin"] if case else ""), output
        if case and case["files"]:
            builtins.open = io.open = _opener(case["files"])
        try:
            yield output
        except EndlessLoopError as error:
            raise ExerciseError(f"{subject} never finishes", _line_of(error), "endless") from None
        except (Exception, SystemExit) as error:
            kind = type(error).__name__
            raise ExerciseError(f"{subject} stops with `{kind}: {error}`", _line_of(error), kind) from None
        finally:
            sys.stdin, sys.stdout, builtins.open, io.open = earlier

    def _count_loop(self) -> None:
        self._loops += 1
        if self._loops > self.most_loops:
            raise EndlessLoopError


@lru_cache(maxsize=256)
def compiled(source: str) -> CodeType:
    """Code whose `while` loops count their turns, so that one without an end can be stopped."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.While):
            node.body.insert(0, ast.Expr(ast.Call(ast.Name("_count_loop", ast.Load()), [], [])))
    return compile(ast.fix_missing_locations(tree), _FILENAME, "exec", dont_inherit=True, optimize=0)


def evaluate(code: str, names: dict[str, Any]) -> Any:  # noqa: ANN401
    """Run some statements, and give the value of the last if that is an expression."""
    statements, last = _statements_and_last(code)
    exec(statements, names)
    return eval(last, names)


@lru_cache(maxsize=512)
def _statements_and_last(code: str) -> tuple[CodeType, CodeType]:
    tree = ast.parse(code)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else ast.parse("None").body[0]
    assert isinstance(last, ast.Expr)
    return compile(tree, "<call>", "exec"), compile(ast.Expression(last.value), "<call>", "eval")


def _input(_prompt: object = "") -> str:
    """A prompt is no part of the answer."""
    if line := sys.stdin.readline():
        return line.removesuffix("\n")
    raise EOFError("there is no more input")


def _opener(files: dict[str, str]) -> Callable[..., Any]:
    def open_(file: str, mode: str = "r", *_arguments: object, **_options: object) -> io.IOBase:
        name = PurePath(file).name
        if "r" not in mode:
            raise OSError("only what is printed is judged, so a task cannot write a file")
        if name not in files:
            raise FileNotFoundError(f"the input has no file called {name}")
        return io.BytesIO(files[name].encode()) if "b" in mode else io.StringIO(files[name])

    return open_


def _line_of(error: BaseException) -> int | None:
    line, step = (
        getattr(error, "lineno", None) if isinstance(error, SyntaxError) else None,
        error.__traceback__,
    )
    while step:
        if step.tb_frame.f_code.co_filename == _FILENAME:
            line = step.tb_lineno
        step = step.tb_next
    return line
