"""What goes to the runner, and what comes back. The pupil's code could have written any of the latter."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from solver.code.judge.faults import HALTED, Fault, fault_from
from solver.code.judge.programs import Program
from solver.code.judge.tasks import Case
from solver.code.judge.trace import TraceStep, steps_from
from solver.errors import InputError
from solver.job import Job

MAX_SOURCE = 50_000  # characters
MAX_INPUT = 2_000_000
RUN_SECONDS = 5.0  # every time here is in standard seconds: see runner/limits.py
JOB_SECONDS = 25.0  # for all the cases of one job together
_GRACE = 3.0  # seconds for imports and for stopping, beyond a case's own time
_LONGEST_LINE = 3_000_000


@dataclass(frozen=True)
class Outcome:
    """What the pupil's code did on one case."""

    printed: str = ""
    reads: tuple[int, ...] = ()  # how much of that had been printed at each read of input, or at the call
    waits: tuple[int, ...] = ()  # likewise at the first and the last read that found no input left
    returned: str | None = None
    fault: Fault | None = None
    seconds: float = 0.0
    steps: tuple[TraceStep, ...] = ()
    more_steps: bool = False
    served_as: dict[str, str] = field(default_factory=dict)  # data files that it opened by other names
    false_assert: int = 0  # the line of an `assert` that had to be passed over

    @property
    def prompt_end(self) -> int:
        """How much was printed before the last of the input was read."""
        return max(self.reads, default=0)


@dataclass(frozen=True)
class Typing:
    """How a case's stdin is being typed at the console. A run that wants more of it ends with a wait."""

    times: tuple[float, ...]  # when the run began, and when each line was typed, in seconds since 1970
    has_ended: bool = False  # whether the pupil has said that there is no more


def job_for(
    program: Program | str,
    cases: Sequence[Case],
    seconds: float,
    *,
    echo: bool = False,
    typing: Typing | None = None,
    trace: bool = False,
    seed: float = 0,
    strip_lines: bool = False,
) -> Job:
    """The job that runs a program on some cases, with `seconds` for each.

    `echo` shows all that a terminal would, and `trace` records the steps. `seed` starts `random` for each
    case. With `strip_lines`, the lines of files and of stdin come without their ends.
    """
    program = Program(program) if isinstance(program, str) else program
    for source in [program.source, *program.modules.values(), *program.earlier.values()]:
        check_length(source)
    job = asdict(program) | {"source": program.source.removeprefix("\ufeff"), "cases": [*map(asdict, cases)]}
    job |= {"seconds": seconds, "seconds_in_all": JOB_SECONDS}
    job |= {"echo": echo, "trace": trace, "seed": seed, "strip_lines": strip_lines}
    job |= {"typing": typing and asdict(typing)}
    return Job(json.dumps(job), seconds + _GRACE)


def check_length(source: str) -> None:
    if len(source) > MAX_SOURCE:
        raise InputError(f"The code is too long: the limit is {MAX_SOURCE:,} characters.", "code")


def run_job_for(
    program: Program | str, case: Case, typing: Typing | None = None, *, trace: bool = False
) -> Job:
    """The job that runs code once for the pupil to see, and with `trace` records its steps."""
    if len(case.call) + len(case.stdin) + sum(map(len, case.files.values())) > MAX_INPUT:
        raise InputError(f"The input is too long: the limit is {MAX_INPUT:,} characters.", "input")
    seed = typing.times[0] if typing else 0
    return job_for(program, [case], RUN_SECONDS, echo=True, typing=typing, trace=trace, seed=seed)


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
            tuple(map(int, report.get("reads", []))),
            tuple(map(int, report.get("waits", []))),
            _text(report["returned"]) if "returned" in report else None,
            fault_from(report["fault"]) if "fault" in report else None,
            seconds if math.isfinite(seconds) else 0.0,
            tuple(steps_from(report.get("steps", []), printed)),
            bool(report.get("more_steps")),
            {_text(name): _text(path)[:100] for name, path in report.get("served_as", {}).items()},
            abs(int(report.get("false_assert") or 0)),
        )
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        return Outcome(fault=HALTED)


def _text(value: object) -> str:
    return str(value).encode(errors="replace").decode()
