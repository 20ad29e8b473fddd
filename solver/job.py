"""Code to be run apart from ours: in the page's sandbox, or in a child process.

Work that needs such runs is written as a routine: a generator that yields each job, is sent the lines that
came of it, and returns its result. It must depend on nothing but its arguments and those lines. Then the
command line can run it straight through, and the page can replay it to where it had got (solver/web/jobs.py).
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Lines: TypeAlias = Sequence[str]  # what came of one job

RUNNER = "runner"  # the package that runs a pupil's code
MOST_TIMEOUTS = 20  # how long empty lines can put off a result, in timeouts


@dataclass(frozen=True)
class Job:
    """A text for the `run_job(text, emit)` of one of the judge's packages.

    Two packages never share an interpreter. Any but the runner must emit the same lines for the same text,
    since they are kept and used again. An empty line is no result: it starts the timeout again.
    """

    text: str
    timeout_seconds: float  # to wait for each line, before ending the job by force
    fresh: bool = False  # whether it needs an interpreter that earlier code has not touched
    package: str = RUNNER
    stage: str = "Running"  # what the user is told meanwhile
    subject: str = ""  # in the page: its routine's arguments, as JSON


Routine: TypeAlias = Generator[Job, Lines, Result]


def resume(routine: Routine[Result], lines: Lines | None = None) -> Job | Result:
    """A routine's next job, or its result. `lines` came of its last job, and are None to start it."""
    try:
        return next(routine) if lines is None else routine.send(lines)
    except StopIteration as finished:
        result: Result = finished.value
        return result


def complete(routine: Routine[Result], run: Callable[[Job], Lines]) -> Result:
    """A routine's result, with each of its jobs given to `run`."""
    step = resume(routine)
    while isinstance(step, Job):
        step = resume(routine, run(step))
    return step
