"""What counts as a pupil's answer, and when it is the right one."""

from ast import literal_eval

from solver.code.judge.jobs import Outcome
from solver.code.judge.tasks import Task

_LONGEST_LITERAL = 20_000


def answer_in(outcome: Outcome, task: Task, expected: str) -> str:
    """What a function returned, or what a program printed, less its prompts and trailing white space.

    Anything printed before the last of the input was read is a prompt, unless the answer itself came
    that early. A function that is right the first time is judged on its second call.
    """
    if task.function:
        first = outcome.returned or ""
        return (outcome.returned_again or first) if is_same(first, expected, task) else first
    after_input = tidied(outcome.printed[outcome.prompt_end :])
    return tidied(outcome.printed) if expected and not after_input else after_input


def asks_for_more(outcome: Outcome, task: Task) -> bool:
    """Whether a program's only fault was to want more input, as for "Press Enter" or "Again?"."""
    return bool(outcome.fault and outcome.fault.label == "EOFError" and not task.function)


def tidied(printed: str) -> str:
    return "\n".join(line.rstrip() for line in printed.split("\n")).strip("\n")


def is_same(answer: str, expected: str, task: Task) -> bool:
    """Functions' answers are compared as values, so 53.0 will do for 53."""
    return answer == expected or (bool(task.function) and value_of(answer) == value_of(expected))


def value_of(text: str) -> object:
    """The value that some text spells in Python, or the text itself in a tuple if it spells none."""
    try:
        return literal_eval(text) if len(text) <= _LONGEST_LITERAL else (text,)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return (text,)
