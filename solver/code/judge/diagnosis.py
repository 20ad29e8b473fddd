"""From a failure, and everything else that the code did, to the most helpful thing to say about it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from solver.code.judge.faults import Fault
from solver.code.judge.forms import PRINTS_NOTHING, difference, wrong_form
from solver.code.judge.function_answers import is_left_alone, value_difference, wrong_value_form
from solver.code.judge.misreading import misreading_by
from solver.code.judge.reference.values import PRINTED_INSTEAD, tidied
from solver.code.judge.reference_requests import Answers, Reply, matching_mistakes
from solver.code.judge.source_lines import reads_a_variable
from solver.code.judge.tasks import Growth, Task
from solver.code.judge.trials import Trial, Trials
from solver.code.judge.verdicts import Verdict
from solver.job import Routine
from solver.prose import counted

_LONGEST_EVIDENCE = 600  # characters of input; longer cases are slow to try mistakes on
_MOST_EVIDENCE = 250  # cases
_LONGEST_ANSWER = 5000
_SAME_EVERY_TIME = "Your code gives this answer whatever the input is."
_MOST_READINGS = 4
_FEW_ANSWERS = 2


def diagnose(trials: Trials, failed: Trial) -> Routine[Verdict]:
    task = trials.task
    others = [each for each in trials.so_far if each is not failed and not each.limit and _is_short(each)]
    # The failure comes first, and then the longest, as those rule most mistakes out.
    evidence = [failed, *sorted(others[:_MOST_EVIDENCE], key=lambda each: -len(each.sample.case.text))]
    fault = failed.outcome.fault
    may_misread = not (task.function or failed.limit) and _is_short(failed)
    misreading = (yield from misreading_by(trials, evidence, failed)) if may_misread else None
    if misreading and not (yield from _is_one_mistake(task, evidence)):
        verdict = fault_verdict(fault) if fault else Verdict("wrong", "Wrong answer")
        return replace(verdict, hint=misreading.hint, mistakes=(misreading.label,))
    if fault:
        return (yield from _diagnose_fault(task, fault, evidence))
    hint, labels = yield from _diagnose_answer(trials, evidence)
    if labels == (PRINTS_NOTHING.label,) and re.search(r"(?m)^def ", trials.program.source):
        hint += " A function runs only when it is called."
    return Verdict("wrong", "Wrong answer", hint, labels)


def is_known_mistake(task: Task, trials: Sequence[Trial]) -> Routine[bool]:
    """Whether a single known mistake prints just what this code does, labels and all."""
    short = [*filter(_is_short, trials)]
    if not task.mistakes or all(it.shown == it.sample.expected for it in short):
        return False
    cases, printed = [it.sample.case for it in short], [it.shown[:_LONGEST_ANSWER] for it in short]
    return bool((yield from matching_mistakes(task, cases, [printed], singly=True)).mistakes)


def _is_one_mistake(task: Task, evidence: Sequence[Trial]) -> Routine[bool]:
    """Whether a single known mistake gives these answers, which vary too much for that to be chance."""
    answers, cases = _answers(task, evidence), [trial.sample.case for trial in evidence]
    if not task.mistakes or len(set(answers)) <= _FEW_ANSWERS:
        return False
    return bool((yield from matching_mistakes(task, cases, [answers], singly=True)).mistakes)


def _is_short(trial: Trial) -> bool:
    return len(trial.sample.case.text) <= _LONGEST_EVIDENCE


def _answers(task: Task, evidence: Sequence[Trial]) -> list[str | None]:
    """As the known mistakes' answers are written."""

    def answer(trial: Trial) -> str | None:
        outcome = trial.outcome
        if not task.prints and trial.answer == "None" and tidied(outcome.printed[outcome.prompt_end :]):
            return PRINTED_INSTEAD
        return None if outcome.fault else trial.answer[:_LONGEST_ANSWER]

    return [*map(answer, evidence)]


def _known_mistakes(task: Task, evidence: Sequence[Trial], readings: Sequence[Answers]) -> Routine[Reply]:
    if not _is_short(evidence[0]):
        return Reply()
    return (yield from matching_mistakes(task, [trial.sample.case for trial in evidence], readings))


def _hint_and_labels(found: Reply) -> tuple[str, tuple[str, ...]]:
    hints = list(dict.fromkeys(mistake.hint for mistake in found.mistakes))
    labels = tuple(dict.fromkeys(mistake.label for mistake in found.mistakes))
    if len(hints) > 1:
        hints = [f"There seem to be {len(hints)} mistakes."] + [
            f"({n}) {it}" for n, it in enumerate(hints, 1)
        ]
    elif other := next((mistake for mistake in found.alike if mistake.label not in labels), None):
        hints.append(f"Another mistake gives the same answers. {other.hint}")
    return " ".join(hints), labels


def _diagnose_fault(task: Task, fault: Fault, evidence: Sequence[Trial]) -> Routine[Verdict]:
    if task.function and not fault.line and fault.label == "NameError":
        hint = f"The task needs a function called `{task.function}`. Check the spelling on your `def` line."
        return Verdict("error", "The function is missing", hint, ("function missing",))
    verdict = fault_verdict(fault)
    if task.function and fault.label in ("EOFError", "FileNotFoundError"):
        return replace(verdict, hint="This task has nothing to read. Use the function’s arguments.")
    if fault.label == "NameError" and (name := _earlier_task_missing(task, fault)):
        return replace(verdict, hint=f"This needs your `{name}` from an earlier task, in the same file.")
    if fault.limit not in ("", "time"):
        return verdict
    readings = [_answers(task, evidence)]
    answers_before = [trial.answer[:_LONGEST_ANSWER] for trial in evidence]
    if fault.may_follow_answer and not task.function and len(set(answers_before)) > 1:
        readings.append([*answers_before])  # that is forgiven, so the answer before it may be the trouble
    found = yield from _known_mistakes(task, evidence, readings)
    if not found.mistakes:
        return verdict
    hint, labels = _hint_and_labels(found)
    if found.reading:
        return Verdict("wrong", "Wrong answer", hint, labels)
    return replace(verdict, hint=f"{fault.sentence} {hint}", mistakes=labels) if any(readings[0]) else verdict


def _earlier_task_missing(task: Task, fault: Fault) -> str:
    return next((name for name in task.uses if f"name '{name}' " in fault.error), "")


def _diagnose_answer(trials: Trials, evidence: Sequence[Trial]) -> Routine[tuple[str, tuple[str, ...]]]:
    """A hint, and the labels of the mistakes that it names."""
    task, failed = trials.task, evidence[0]
    answers = _answers(task, evidence)
    others = [
        [None if it.outcome.fault else reading.answer(it.outcome)[:_LONGEST_ANSWER] for it in evidence]
        for reading in trials.readings[1:_MOST_READINGS]
    ]
    found = yield from _known_mistakes(task, evidence, [answers, *(it for it in others if len(set(it)) > 1)])
    pairs = [(trial.answer, trial.sample.expected) for trial in evidence if not trial.outcome.fault]
    is_constant = len(set(answers)) == 1 and len({expected for _, expected in pairs}) > 1
    if is_constant and _is_chance(trials, found):
        found = replace(found, mistakes=())
    shown = [(trial.shown, trial.sample.expected) for trial in evidence if not trial.outcome.fault]
    form = wrong_form(shown) if task.prints else wrong_value_form(pairs)
    if found.mistakes and not (form and (found.reading or (is_constant and not failed.answer))):
        hint, labels = _hint_and_labels(found)
        if task.is_exact and (found.reading or failed.shown != failed.answer):
            return f"{hint} Also, print the answer alone, in the form shown.", labels
        return f"{_SAME_EVERY_TIME} {hint}" if is_constant else hint, labels
    if answers[0] == PRINTED_INSTEAD:
        hint = "Your function prints, but it must `return` its answer, so that other code can use it."
        return hint, ("prints and does not return",)
    if task.prints and task.function and not failed.answer and failed.outcome.returned != "None":
        return "Your function returns its answer, but this task asks it to `print`.", ("does not print",)
    if all(is_left_alone(trial.sample.case.call, trial.answer) for trial in evidence):
        hint = "Your function leaves its argument as it was. It must change that very one, and not a copy."
        return hint, ("argument not changed",)
    if message := _wrong_message(task, shown):
        return message
    return (form.hint, (form.label,)) if form else _unexplained(task, failed, found.workings, is_constant)


def _is_chance(trials: Trials, found: Reply) -> bool:
    """Code such as `return False` answers as a mistake such as `word == reverse` does, without making it."""
    task = trials.task
    return not reads_a_variable(trials.program.source, task.function) and any(
        reads_a_variable(task.file.text, mistake.function) for mistake in found.mistakes
    )


def _wrong_message(task: Task, pairs: Sequence[tuple[str, str]]) -> tuple[str, tuple[str, ...]] | None:
    """For a program that is right but for the words of one message."""
    said, message = pairs[0]
    if not task.prints or not re.fullmatch(r"\D+ \D+", message) or said in {it for _, it in pairs}:
        return None
    if len(set(pairs)) < 2 or any(got != (said if it == message else it) for got, it in pairs):
        return None
    hint = f"Your other answers are right. For an input like this, print exactly `{message}`"
    if not said:
        hint += " A message that goes to stderr, or is given to `exit`, is not part of the answer."
    elif said.startswith(f"{message}\n"):
        hint += " and then nothing more."
    return hint, ("wrong message",)


def _unexplained(task: Task, failed: Trial, workings: str, is_constant: bool) -> tuple[str, tuple[str, ...]]:
    """What is certain about a wrong answer whose cause is not known."""
    gap = (difference if task.prints else value_difference)(failed.answer, failed.sample.expected)
    if failed.is_long and failed.sample.size:
        hint = "It got every short input right. Does it assume a limit, or read only part of its input?"
        return f"{gap} {hint}".lstrip(), ("wrong on long input",)
    workings = workings or "Work this input out by hand, and compare."
    if is_constant:
        return f"{_SAME_EVERY_TIME} {workings}", ("the same answer every time",)
    return f"{gap} {workings}".lstrip(), ("another wrong answer",)


def too_deep(failed: Trial, growth: Growth) -> Verdict:
    """The verdict on recursion that is sound, but that a large input takes past Python's limit."""
    assert failed.outcome.fault
    hint = (
        f"Every answer so far is right, but with {counted(failed.sample.size, growth.unit)} your "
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
