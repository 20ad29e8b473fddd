"""What counts as the answer of code that prints it."""

from solver.code.judge.jobs import Outcome
from solver.code.judge.reference.values import tidied
from solver.code.judge.tasks import Task


def answer_in(outcome: Outcome, task: Task, expected: str) -> str:
    """What was printed, less its prompts and trailing white space.

    Anything printed before the last of the input was read is a prompt, unless the answer itself came
    that early.
    """
    after_input = tidied(outcome.printed[outcome.prompt_end :])
    is_early = task.is_interactive or (expected and not after_input and not task.function)
    return tidied(outcome.printed) if is_early else after_input


def asks_for_more(outcome: Outcome, task: Task) -> bool:
    """Whether a program's only fault was to want more input, as for "Press Enter" or "Again?"."""
    return bool(outcome.fault and outcome.fault.label == "EOFError" and not task.function)
