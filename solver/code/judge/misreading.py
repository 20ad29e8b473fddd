"""Programs that do the task well but misread its input. Each guess is tested by mending the input to suit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from solver.code.judge.jobs import job_for, read_outcomes
from solver.code.judge.programs import Program
from solver.code.judge.readings import Run, readings_of
from solver.code.judge.tasks import Case, Task
from solver.code.judge.trials import Trial, Trials
from solver.job import Routine

_CASES_TRIED = 12
_SECONDS = 0.5


@dataclass(frozen=True)
class Misreading:
    label: str
    hint: str
    cases: Sequence[Case]  # mended, so that a program that misreads in this way gets them right
    strip_lines: bool = False


def misreading_by(trials: Trials, evidence: Sequence[Trial], failed: Trial) -> Routine[Misreading | None]:
    """The misreading without which a program that gets few cases right would get most of them right."""
    task, program = trials.task, trials.program
    telling = [trial for trial in evidence if trial.sample.expected]
    telling = telling[:: 1 + len(telling) // _CASES_TRIED]
    right_before = _right_in(task, [trial.run for trial in telling])
    if 2 * right_before >= len(telling):
        return None
    for guess in _guesses(program, [trial.sample.case for trial in telling], failed.sample.case):
        job = job_for(program, guess.cases, _SECONDS, strip_lines=guess.strip_lines)
        outcomes = read_outcomes((yield replace(job, stage="Looking for the cause")), len(telling))
        runs = [
            replace(trial.run, outcome=outcome) for trial, outcome in zip(telling, outcomes, strict=False)
        ]
        if _right_in(task, runs) > max(len(telling) / 2, 2 * right_before):
            return guess
    return None


def _right_in(task: Task, runs: Sequence[Run]) -> int:
    reading = readings_of(runs, is_interactive=task.is_interactive)[0]
    return sum(reading.is_right(run.outcome, run.expected) for run in runs)


def _guesses(program: Program, cases: Sequence[Case], failing: Case) -> Iterator[Misreading]:
    if all(len(case.stdin.splitlines()) > 1 for case in cases):
        first = failing.stdin.partition("\n")[0][:40]
        yield Misreading(
            "forgets the first line of input",
            f"Your program forgets the first line of input, here `{first}`, and so takes each line for the "
            "next. Read that line too, even if you have no use for it.",
            [replace(case, stdin=case.stdin.partition("\n")[2]) for case in cases],
        )
    if all(len(case.files) == 1 and not case.stdin for case in cases):
        yield Misreading(
            "reads stdin and not the file",
            f"Your program waits for its data to be typed, but it is in the file `{min(failing.files)}`.",
            [replace(case, stdin="".join(case.files.values())) for case in cases],
        )
    label = "line ends not stripped"
    hint = "Each line that your program reads still has its line end, `\\n`, which counts as a character."
    if not program.command:
        yield Misreading(label, f"{hint} `strip()` takes it off.", cases, strip_lines=True)
    elif all(case.stdin.count("\n") == 1 for case in cases):
        unended = [replace(case, stdin=case.stdin.rstrip("\n")) for case in cases]
        yield Misreading(label, f"{hint} Take it off.", unended)
