"""From a failure, and everything else that the code did, to the most helpful thing to say about it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from solver.code.judge.answers import asks_for_more, is_same, tidied
from solver.code.judge.faults import Fault
from solver.code.judge.forms import difference, wrong_form
from solver.code.judge.jobs import Outcome
from solver.code.judge.mistakes import known_mistake
from solver.code.judge.tasks import Evidence, Growth, Input, Remark, Task
from solver.code.judge.verdicts import Verdict
from solver.prose import counted

_LONGEST_EVIDENCE = 600  # characters of input; longer cases are slow to try mistakes on
_LONGEST_BY_HAND = 200
# Ways to find the answer among labels, timings and brackets, where it may still show a known mistake.
_CORES: list[Callable[[str], str]] = [
    lambda printed: "".join(re.findall(r"-?[0-9]+", printed)[-1:]) or printed,
    lambda printed: "".join(re.findall(r"-?[0-9]+", printed)[:1]) or printed,
    lambda printed: "\n".join(re.findall(r"(?m)^[a-z]+$", printed)),
    lambda printed: "\n".join(re.findall(r"\b[a-z]+\b", printed)),
]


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
    def is_long(self) -> bool:
        return len(repr(self.given)) > _LONGEST_BY_HAND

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
        hint = "This task has nothing to read. Use the function’s arguments."
        return replace(verdict, hint=hint)
    if asks_for_more(failed.outcome, task):  # which is forgiven, so the answer before it may be the trouble
        answers = {trial.given: trial.answer for trial in [failed, *trials]}
        if len(set(answers.values())) > 1 and (mistake := known_mistake(task, answers, failed.given)):
            return Verdict("wrong", "Wrong answer", mistake.hint, mistake.labels)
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
    if task.function and is_same(outcome.returned or "", failed.expected, task):
        hint = (
            "The first call gives the right answer, but the same call again does not. Something is kept from "
            "one call to the next: set your variables up inside the function."
        )
        return hint, ("keeps values between calls",)
    evidence = _evidence(trials)
    is_constant = len(set(evidence.values())) == 1  # then too many mistakes would fit
    if not is_constant and (mistake := known_mistake(task, evidence, failed.given)):
        return mistake.hint, mistake.labels
    pairs = [(trial.answer, trial.expected) for trial in trials if not trial.outcome.fault]
    if form := wrong_form(task, pairs):
        return form.hint, (form.label,)
    for core in () if task.function or is_constant else _CORES:
        cores = {given: answer and core(answer) for given, answer in evidence.items()}
        if (
            cores != evidence
            and len(set(cores.values())) > 1
            and (mistake := known_mistake(task, cores, failed.given))
        ):
            return f"{mistake.hint} Also, print the answer alone, in the form shown.", mistake.labels
    return _unexplained(task, failed, evidence, is_constant and len({each for _, each in pairs}) > 1)


def _unexplained(
    task: Task, failed: Trial, evidence: Evidence, is_constant: bool
) -> tuple[str, tuple[str, ...]]:
    """What is certain about a wrong answer whose cause is not known."""
    gap = difference(failed.answer, failed.expected, is_value=bool(task.function))
    if failed.is_long:
        hint = (
            f"{gap} It got every short input right. Does it assume a limit, or read only part of its input?"
        )
        return hint, ("wrong on long input",)
    remark = task.remark(failed.given, evidence) or Remark("Work this input out by hand, and compare.")
    if is_constant:
        hint = f"Your code gives this answer whatever the input is. {remark.sentence}"
        return hint, ("the same answer every time",)
    return f"{gap} {remark.sentence}".lstrip(), (remark.label or "another wrong answer",)


def _evidence(trials: Sequence[Trial]) -> dict[Input, str | None]:
    return {trial.given: None if trial.outcome.fault else trial.answer for trial in trials}


def too_deep(failed: Trial, growth: Growth) -> Verdict:
    """The verdict on recursion that is sound, but that a large input takes past Python's limit."""
    assert failed.outcome.fault
    hint = (
        f"Every answer so far is right, but with {counted(growth.size_of(*failed.given), growth.unit)} your "
        "function calls itself more deeply than Python allows. A loop has no such limit."
    )
    return replace(fault_verdict(failed.outcome.fault), hint=hint, mistakes=("recursion too deep",))


def fault_verdict(fault: Fault) -> Verdict:
    headline = f"Error on line {fault.line}" if fault.line else "Error"
    verdict = Verdict("error", headline, fault.sentence, (fault.label,), line=fault.line, error=fault.error)
    if fault.limit:
        return replace(
            verdict, kind="stuck", headline=f"Stopped at line {fault.line}" if fault.line else "Stopped"
        )
    return verdict
