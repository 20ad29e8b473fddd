"""From a failure, and everything else that the code did, to the most helpful thing to say about it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from solver.judge.answers import tidied
from solver.judge.faults import Fault
from solver.judge.forms import difference, wrong_form
from solver.judge.jobs import Outcome
from solver.judge.mistakes import known_mistake
from solver.judge.tasks import Input, Task
from solver.judge.verdicts import Verdict

_LONGEST_EVIDENCE = 600  # characters of input; longer cases are slow to try mistakes on


@dataclass(frozen=True)
class Trial:
    """What the pupil's code made of one input."""

    given: Input
    outcome: Outcome
    answer: str
    expected: str
    is_right: bool

    @property
    def failure(self) -> str:
        """The way in which it failed, or "" if it did not."""
        return self.outcome.fault.label if self.outcome.fault else "" if self.is_right else "wrong"

    @property
    def limit(self) -> str:
        return self.outcome.fault.limit if self.outcome.fault else ""


def diagnose(task: Task, failed: Trial, trials: Iterable[Trial]) -> Verdict:
    usable = [each for each in trials if not each.limit and len(repr(each.given)) <= _LONGEST_EVIDENCE]
    if fault := failed.outcome.fault:
        return _diagnose_fault(task, fault, failed, usable)
    hint, labels = _diagnose_answer(task, failed, [failed, *usable])
    return Verdict("wrong", "Wrong answer", hint, labels)


def _diagnose_fault(task: Task, fault: Fault, failed: Trial, trials: Sequence[Trial]) -> Verdict:
    if task.function and not fault.line and fault.label == "NameError":
        hint = f"The task needs a function called `{task.function}`. Check the spelling on your `def` line."
        return Verdict("error", "The function is missing", hint, ("function missing",))
    verdict = fault_verdict(fault)
    if task.function and fault.label in ("EOFError", "FileNotFoundError"):
        hint = "This task has nothing to read, inside or outside your function. Use the function's arguments."
        return replace(verdict, hint=hint)
    evidence = _evidence([failed, *trials])
    if (
        not fault.limit
        and any(evidence.values())
        and (mistake := known_mistake(task, evidence, failed.given))
    ):
        return replace(verdict, hint=f"{fault.sentence} {mistake.hint}", mistakes=mistake.labels)
    return verdict


def _diagnose_answer(task: Task, failed: Trial, trials: Sequence[Trial]) -> tuple[str, tuple[str, ...]]:
    """A hint, and the labels of the mistakes that it names."""
    outcome = failed.outcome
    if task.function and failed.answer == "None" and tidied(outcome.printed[outcome.prompt_end :]):
        hint = "Your function prints, but it must `return` its answer, so that other code can use it."
        return hint, ("prints and does not return",)
    pairs = [(trial.answer, trial.expected) for trial in trials if not trial.outcome.fault]
    evidence = _evidence(trials)
    is_constant = len(set(evidence.values())) == 1  # then too many mistakes would fit
    if not is_constant and (mistake := known_mistake(task, evidence, failed.given)):
        return mistake.hint, mistake.labels
    if form := wrong_form(task, pairs):
        return form.hint, (form.label,)
    # A label such as "Total: 0" may hide a known mistake in the number after it.
    numbers = {given: answer and _last_number(answer) for given, answer in evidence.items()}
    if not task.function and numbers != evidence and (mistake := known_mistake(task, numbers, failed.given)):
        return f"{mistake.hint} Also, print the answer alone, with no other text.", mistake.labels
    hint = f"{difference(failed.answer, failed.expected)} Work this input out by hand, and compare."
    return hint, ("another wrong answer",)


def _evidence(trials: Sequence[Trial]) -> dict[Input, str | None]:
    return {trial.given: None if trial.outcome.fault else trial.answer for trial in trials}


def _last_number(answer: str) -> str:
    found = re.search(r"(-?[0-9]+)\.?$", answer[-30:])
    return found[1] if found else answer


def fault_verdict(fault: Fault) -> Verdict:
    headline = f"Error on line {fault.line}" if fault.line else "Error"
    verdict = Verdict("error", headline, fault.sentence, (fault.label,), line=fault.line, error=fault.error)
    if fault.limit:
        return replace(
            verdict, kind="stuck", headline=f"Stopped at line {fault.line}" if fault.line else "Stopped"
        )
    return verdict
