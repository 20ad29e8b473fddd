"""Name what a pupil did wrong, from what their code does and never from how it looks."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, takewhile
from string import ascii_lowercase

from solver.code.judge.answers import is_same
from solver.code.judge.tasks import Evidence, Input, Mistake, Task
from solver.prose import listed

Values = Mapping[str, int]  # what each lower-case letter is worth

RIGHT_VALUES: Values = {letter: place for place, letter in enumerate(ascii_lowercase, start=1)}


@dataclass(frozen=True)
class Flaw:
    """One thing to get wrong. A puzzle's `flawed` solver is told which flaws to make."""

    label: str
    effect: str  # follows "Your answer is what you get if"
    advice: str
    is_common: bool = False  # so it is also tried in threes


def from_flaws(
    flawed: Callable[..., object], flaws: Iterable[Flaw], noun: str = "answer"
) -> Iterator[Mistake]:
    """A mistake for each flaw, and then for each pair and common three.

    `flawed` takes a set of flaws and an input.
    """
    flaws = list(flaws)
    common = [flaw for flaw in flaws if flaw.is_common]
    for made in (*combinations(flaws, 1), *combinations(flaws, 2), *combinations(common, 3)):
        effects = ", and ".join(flaw.effect for flaw in made)
        hint = " ".join([f"Your {noun} is what you get if {effects}.", *(flaw.advice for flaw in made)])
        labels = tuple(flaw.label for flaw in made)
        yield Mistake(labels, hint, partial(flawed, frozenset(made)), effects if len(made) == 1 else "")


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
    """The first of a task's mistakes that would have given every one of the pupil's answers.

    If another single flaw behaves just the same, the hint names both.
    """
    inputs = [failing, *evidence]  # the failing one rules most mistakes out at once

    def agrees(mistake: Mistake, given: Input) -> bool:
        answer = evidence[given]
        try:
            predicted = task.written(mistake.solve(*given))
        except (LookupError, ValueError):  # the mistake would have crashed too
            return answer is None
        return answer is not None and is_same(answer, predicted, task)

    mistakes = iter(task.mistakes(evidence))
    found = next((each for each in mistakes if all(agrees(each, given) for given in inputs)), None)
    if found and found.effect:
        for other in takewhile(lambda each: each.effect, mistakes):
            if other.labels != found.labels and all(agrees(other, given) for given in inputs):
                return replace(found, hint=f"{found.hint} You would also get it if {other.effect}.")
    return found
