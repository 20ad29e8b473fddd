"""How a view gets through a routine (see solver/job.py), though it remembers nothing between requests.

The view names the routine's arguments in a frozen dataclass, the subject, and returns the job that `advance`
gives. The page runs it, and sends the action "ran" with the subject and that job's lines. The view calls
`advance` again, and so on until that gives the result, which the view saves.

The routine waits in the cache. If it has gone, a job with no text asks the page for all of the lines again.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from solver.job import Job, Lines, Result, Routine, resume
from solver.store.codec import from_json, to_json
from solver.web.protocol import Request, Running

Subject = TypeVar("Subject")


@dataclass(frozen=True)
class _Paused:
    routine: Routine[Any]
    results: Sequence[Lines]  # those that it has been sent
    step: Any  # the job that it is waiting on, or its result


def advance(request: Request, subject: Subject, start: Callable[[Subject], Routine[Result]]) -> Job | Result:
    """The next job of the routine `start(subject)`, or its result once it needs no more."""
    name, running = to_json(subject), request.running
    if running is None or running.subject != name:
        running = Running(name, "")
    # The cache only saves replaying from the start. A routine that raises an error is not put back.
    kept: list[_Paused] = request.cache.get(advance, (request.tool, request.mode, name), list)
    paused = kept.pop() if kept else None
    earlier = paused.results[: running.left_out] if paused else []
    if len(earlier) < running.left_out:
        return Job("", 0, stage=running.stage, subject=name)
    results = [*earlier, *running.results]
    if paused is None or paused.results != results[: len(paused.results)]:
        routine = start(subject)
        paused = _Paused(routine, [], resume(routine))
    step: Job | Result = paused.step
    for lines in results[len(paused.results) :]:
        step = resume(paused.routine, lines)
    kept.append(_Paused(paused.routine, results, step))
    return replace(step, subject=name) if isinstance(step, Job) else step


def subject_of(request: Request, expected: type[Subject]) -> Subject | None:
    """What the page is running jobs for, if anything."""
    if request.running is None:
        return None
    subject: Subject = from_json(expected, json.loads(request.running.subject))
    return subject


def while_running(request: Request, job: Job | None) -> Request:
    """The request as it will be once the page has started this job or, with None, has no more to run."""
    return replace(request, running=Running(job.subject, job.stage) if job else None)
