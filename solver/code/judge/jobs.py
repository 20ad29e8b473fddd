"""What goes to the runner, and what comes back. The pupil's code could have written any of the latter."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from solver.code.judge.faults import HALTED, Fault, fault_from
from solver.code.judge.tasks import Case
from solver.code.judge.trace import TraceStep, steps_from
from solver.errors import InputError
from solver.job import Job

MAX_SOURCE = 50_000  # characters
MAX_INPUT = 2_000_000
RUN_SECONDS = 5.0
JOB_SECONDS = 25.0  # for all the cases of one job together
_GRACE = 3.0  # seconds for imports and for stopping, beyond a case's own time
_LONGEST_LINE = 3_000_000


@dataclass(frozen=True)
class Outcome:
    """What the pupil's code did on one case."""

    printed: str = ""
    prompt_end: int = 0  # how much of that came before the last of the input was read
    returned: str | None = None
    fault: Fault | None = None
    seconds: float = 0.0
    steps: tuple[TraceStep, ...] = ()
    more_steps: bool = False
    returned_again: str | None = None  # by a second call, just like the first


def job_for(
    source: str, cases: Sequence[Case], seconds: float, *, echo: bool = False, trace: bool = False
) -> Job:
    if len(source) > MAX_SOURCE:
        raise InputError(f"The code is too long: the limit is {MAX_SOURCE:,} characters.", "code")
    options = {"seconds": seconds, "seconds_in_all": JOB_SECONDS, "echo": echo, "trace": trace}
    source = source.removeprefix("\ufeff")
    return Job(json.dumps({"source": source, "cases": [*map(asdict, cases)], **options}), seconds + _GRACE)


def run_job_for(source: str, case: Case, *, trace: bool = False) -> Job:
    """The job that runs code once for the pupil to see, and with `trace` records its steps."""
    if len(case.call) + len(case.stdin) + sum(map(len, case.files.values())) > MAX_INPUT:
        raise InputError(f"The input is too long: the limit is {MAX_INPUT:,} characters.", "input")
    return job_for(source, [case], RUN_SECONDS, echo=True, trace=trace)


def read_outcome(lines: Sequence[str]) -> Outcome:
    """The outcome of a job with one case."""
    return read_outcomes(lines, 1)[0]


def read_outcomes(lines: Sequence[str], count: int) -> list[Outcome]:
    """The outcomes of a job's cases, up to the first that ended the job. There is always at least one."""
    outcomes = []
    for number in range(count):
        outcomes.append(_outcome(lines[number]) if number < len(lines) else Outcome(fault=HALTED))
        if (fault := outcomes[-1].fault) and fault.ends_job:
            break
    return outcomes


def _outcome(line: str) -> Outcome:
    try:
        report = json.loads(line[:_LONGEST_LINE])
        printed = _text(report.get("printed", ""))
        seconds = float(report.get("seconds", 0))
        return Outcome(
            printed,
            int(report.get("prompt_end", 0)),
            _text(report["returned"]) if "returned" in report else None,
            fault_from(report["fault"]) if "fault" in report else None,
            seconds if math.isfinite(seconds) else 0.0,
            tuple(steps_from(report.get("steps", []), printed)),
            bool(report.get("more_steps")),
            _text(report["returned_again"]) if "returned_again" in report else None,
        )
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        return Outcome(fault=HALTED)


def _text(value: object) -> str:
    return str(value).encode(errors="replace").decode().replace("\r\n", "\n")
