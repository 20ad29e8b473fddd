"""What the judge asks of an exercise file's own code, and what comes back.

A teacher's code runs in a sandbox of its own, and could have written any of the reply. A built-in set is
ours, so the same requests are served here, which saves starting a second interpreter.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any

from solver.code.judge import reference
from solver.code.judge.tasks import Case, Mistake, Task
from solver.job import Job, Routine

_TIMEOUT_SECONDS = 15.0  # a request usually takes a hundredth of this
_MOST_SAMPLES = 400
_LONGEST_SENTENCE = 600
_MOST_NUMBERS = 20
_WHOLE_NUMBER = re.compile(r"(?<![\w.])[0-9]{1,15}(?:_[0-9]{3})*\b")
_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)

Answers = Sequence[str | None]  # the pupil's to some cases; None where the code stopped with an error


@dataclass(frozen=True)
class Sample:
    """A case with its right answer."""

    case: Case
    expected: str
    choices: tuple[int, ...] = ()  # the random ones that made it, by which it can be shrunk
    size: int = 0  # of a large input


@dataclass(frozen=True)
class Problem:
    """Something that is wrong with an exercise file, in words for its author."""

    sentence: str  # backticks mark code
    line: int | None = None
    is_fatal: bool = False  # so the task cannot be checked


@dataclass(frozen=True)
class Reply:
    samples: tuple[Sample, ...] = ()
    problems: tuple[Problem, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    alike: tuple[Mistake, ...] = ()  # others that would each give the same answers
    reading: int = 0  # which of the pupil's answers they give
    workings: str = ""

    @property
    def is_fatal(self) -> bool:
        return any(problem.is_fatal for problem in self.problems)


def small_inputs(task: Task) -> Routine[Reply]:
    """The examples, the listed cases and the random ones."""
    return _ask(task, wanted="small")


def large_inputs(task: Task, sizes: Sequence[int]) -> Routine[Reply]:
    return _ask(task, wanted="large", sizes=list(sizes))


def simpler_inputs(task: Task, sample: Sample) -> Routine[Reply]:
    """Valid inputs that are simpler than a random one, simplest first."""
    return _ask(task, wanted="simpler", choices=sample.choices, size=sample.size)


def matching_mistakes(
    task: Task, cases: Sequence[Case], readings: Sequence[Answers], *, singly: bool = False
) -> Routine[Reply]:
    """The known mistakes that would give one reading's answers, and the workings for the first case."""
    if not task.mistakes and "_explain" not in task.companions:
        return Reply()
    details = {"cases": [*map(vars, cases)], "readings": readings, "mistakes": [*map(vars, task.mistakes)]}
    return (yield from _ask(task, wanted="matching", singly=singly, **details))


def unseen_mistakes(task: Task) -> Routine[Reply]:
    """The known mistakes that no small input shows."""
    return _ask(task, wanted="unseen", mistakes=[*map(vars, task.mistakes)])


def _ask(task: Task, **details: object) -> Routine[Reply]:
    about = {name: getattr(task, name) for name in ("definition", "line", "prints", "doctests", "companions")}
    about["numbers"] = [*map(int, dict.fromkeys(_WHOLE_NUMBER.findall(task.model)))][:_MOST_NUMBERS]
    about["runs"] = [] if task.function else [(asdict(case), output) for case, output in task.examples]
    text = json.dumps({"cases": [{"source": task.file.text, "task": about, **details}]})
    if task.file.is_built_in:
        return _reply(task, json.loads(_served_here(text)))
    lines = yield Job(text, _TIMEOUT_SECONDS, stage="Working out the answers", package="reference")
    try:
        return _reply(task, json.loads(lines[0]))
    except _UNREADABLE:
        sentence = (
            f"The code for `{task.definition}` takes too long, or makes too much. Look for a loop that never "
            "ends, and keep the inputs small."
        )
        return Reply(problems=(Problem(sentence, task.line, is_fatal=True),))


@lru_cache(maxsize=16)
def _served_here(text: str) -> str:
    lines: list[str] = []
    reference.run_job(text, lines.append)
    return lines[-1]


def _reply(task: Task, data: dict[str, Any]) -> Reply:
    return Reply(
        tuple(map(_sample, data.get("samples", [])[:_MOST_SAMPLES])),
        tuple(map(_problem, data.get("problems", [])[:_MOST_SAMPLES])),
        tuple(task.mistakes[number] for number in data.get("mistakes", [])[: len(task.mistakes)]),
        tuple(task.mistakes[number] for number in data.get("alike", [])[: len(task.mistakes)]),
        int(data.get("reading", 0)),
        _text(data.get("workings", ""))[:_LONGEST_SENTENCE],
    )


def _sample(data: dict[str, Any]) -> Sample:
    given = data["case"]
    files = {_file_name(name): _text(text) for name, text in given["files"].items()}
    case = Case(_text(given["stdin"]), files, _text(given["call"]))
    choices = tuple(map(int, data.get("choices") or ()))
    return Sample(case, _text(data["expected"]), choices, min(max(int(data.get("size", 0)), 0), 10**9))


def _problem(data: dict[str, Any]) -> Problem:
    line = min(max(1, int(data["line"])), 10**6) if data["line"] else None
    return Problem(_text(data["sentence"])[:_LONGEST_SENTENCE], line, bool(data["is_fatal"]))


def _file_name(name: str) -> str:
    """Without any folder, since the file is written beside the pupil's program."""
    return _text(name).replace("\\", "/").replace(":", "/").rpartition("/")[2].lstrip(".") or "data.txt"


def _text(value: object) -> str:
    return str(value).encode(errors="replace").decode()
