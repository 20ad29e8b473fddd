"""Name what a pupil did wrong, from what their code does and never from how it looks."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from string import ascii_lowercase

from solver.judge.answers import is_same, value_of
from solver.judge.tasks import Evidence, Input, Mistake, Task
from solver.prose import listed

Values = Mapping[str, int]  # what each lower-case letter is worth

RIGHT_VALUES: Values = {letter: place for place, letter in enumerate(ascii_lowercase, start=1)}


@dataclass(frozen=True)
class Slip:
    """One thing to get wrong. A puzzle's `flawed` solver is told which slips to make."""

    label: str
    effect: str  # follows "Your answer is what you get if"
    advice: str


def from_slips(
    flawed: Callable[..., object], slips: Iterable[Slip], noun: str = "answer"
) -> Iterator[Mistake]:
    """A mistake for each slip, and then for each pair. `flawed` takes a set of slips and an input."""
    slips = list(slips)
    for made in (*combinations(slips, 1), *combinations(slips, 2)):
        effects = ", and ".join(slip.effect for slip in made)
        hint = " ".join([f"Your {noun} is what you get if {effects}.", *(slip.advice for slip in made)])
        yield Mistake(tuple(slip.label for slip in made), hint, partial(flawed, frozenset(made)))


def from_values(
    solve: Callable[..., object], probes: Mapping[str, Input], evidence: Evidence, noun: str = "answer"
) -> Iterator[Mistake]:
    """The mistake of a faulty table of letters, worked out from the answer to each letter alone.

    `solve` takes a table of values and an input. A letter that made the code fail is left out of the table.
    """
    if not all(probe in evidence for probe in probes.values()):
        return
    values: dict[str, int] = {}
    for letter, probe in probes.items():
        answer = evidence[probe]
        if answer is not None:  # "Cannot be done!" and the like mean that the word was worth nothing
            values[letter] = int(answer) if re.fullmatch(r"-?[0-9]{1,6}", answer) else 0
    wrong = [letter for letter in ascii_lowercase if values.get(letter) != RIGHT_VALUES[letter]]
    if not wrong or len(set(values.values())) < len(ascii_lowercase) // 2:
        return
    first = wrong[0].upper()
    if values.get(wrong[0], 0) in {0, -1}:
        label, effect = "a letter missing from the alphabet", f"{first} is missing from your alphabet"
    else:
        label = "a letter with the wrong value"
        effect = listed(f"{each.upper()} is worth {values.get(each, 0)}" for each in wrong[:3])
    hint = f"Your {noun} is what you get if {effect}. Check your letters one by one: "
    yield Mistake((label,), f"{hint}{first} should be {RIGHT_VALUES[wrong[0]]}.", partial(solve, values))


def known_mistake(task: Task, evidence: Evidence, failing: Input) -> Mistake | None:
    """The first of a task's mistakes that would have given every one of the pupil's answers."""
    inputs = [failing, *evidence]  # the failing one rules most mistakes out at once

    def agrees(mistake: Mistake, given: Input) -> bool:
        answer = evidence[given]
        try:
            predicted = task.written(mistake.solve(*given))
        except (LookupError, ValueError):  # the mistake would have crashed too
            return answer is None
        return answer is not None and is_same(answer, predicted, task)

    return next((each for each in task.mistakes(evidence) if all(agrees(each, i) for i in inputs)), None)


Test = Callable[[str, str], bool]  # of an answer and the expected one


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+|[0-9]+", text.lower())


def _has_within(answer: str, expected: str) -> bool:
    rest = iter(_words(answer))
    return all(word in rest for word in _words(expected))


_PROGRAM_FORMS: list[tuple[Test, str, str]] = [
    (
        lambda answer, _: not answer,
        "prints nothing",
        "Your program prints nothing. Does it `print` its answer, and is the function that does so called?",
    ),
    (
        lambda answer, expected: answer.removesuffix("None").strip() == expected,
        "prints None",
        "The answer is right, but `None` is printed too. That is what a function with no `return` gives.",
    ),
    (
        lambda answer, expected: answer.replace(",", "").removesuffix(".0") == expected,
        "number written another way",
        "The number is right, but write it in plain digits, with no commas or decimal point.",
    ),
    (
        lambda answer, expected: answer[:1] in ("[", "{", "(") and _words(answer) == _words(expected),
        "prints a list",
        "The answer is right, but a whole list is printed. Print each item on a line of its own.",
    ),
    (
        lambda answer, expected: _words(answer) == _words(expected),
        "capitals, spaces or punctuation",
        "The answer is right but for capitals, spaces, line ends or punctuation. Copy its form exactly.",
    ),
    (
        lambda answer, expected: _has_within(answer, expected) and _is_decorated(answer, expected),
        "prints more than the answer",
        "The right answer is there, but so is other text. Print it alone, with no labels or workings.",
    ),
]
_FUNCTION_FORMS: list[tuple[Test, str, str]] = [
    (
        lambda answer, _: answer == "None",
        "returns nothing",
        "Your function gives back `None`, as one does that ends without a `return`.",
    ),
    (
        lambda answer, expected: answer == "None" or answer == expected,
        "a missing return",
        "On this input your function ends without reaching a `return`, so it gives back `None`.",
    ),
    (
        lambda answer, expected: value_of(answer) == expected,
        "returns text",
        "The answer is right, but it is in quotes: your function returns it as text.",
    ),
    (
        lambda answer, expected: _words(answer) == _words(expected),
        "returns the wrong type",
        "The right things are there, but not in the form that the task asks for. Compare the two closely.",
    ),
]


def _is_decorated(answer: str, expected: str) -> bool:
    """Whether the extra output looks like labels or workings, and not like more of the answer."""
    return expected.isdigit() or not re.fullmatch(r"[a-z\n]*", answer)


def wrong_form(task: Task, pairs: Iterable[tuple[str, str]]) -> tuple[str, str] | None:
    """A label and a hint, if every answer (paired with the expected one) is off in the same plain way."""
    pairs = list(pairs)
    for test, label, hint in _FUNCTION_FORMS if task.function else _PROGRAM_FORMS:
        if all(test(answer, expected) for answer, expected in pairs):
            return label, hint
    if len({answer for answer, _ in pairs}) == 1 and len({expected for _, expected in pairs}) > 1:
        return "the same answer every time", "Your code gives this same answer whatever the input is."
    return None


def difference(answer: str, expected: str) -> str:
    """How an answer differs, for when its cause is not known.

    >>> difference("240", "245")
    'Your answer is 5 too low.'
    """
    if all(re.fullmatch(r"-?[0-9]{1,18}", each) for each in (answer, expected)):
        gap = int(answer) - int(expected)
        if gap:
            return f"Your answer is {abs(gap):,} too {'high' if gap > 0 else 'low'}."
    got, wanted = answer.splitlines(), expected.splitlines()
    if all(line.isalpha() and line.islower() for line in got + wanted):
        if missing := [line for line in wanted if line not in got]:
            return f"`{missing[0]}` is missing from your answer."
        if extra := [line for line in got if line not in wanted]:
            return f"`{extra[0][:40]}` should not be in your answer."
        if len(got) > len(wanted):
            return "Your answer has a line more than once."
        return "The lines are right, but not their order."
    return "Your answer is not the expected one."
