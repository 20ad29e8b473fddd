"""What every lesson is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Generic, TypeVar

from solver.explain.tracer import Step

Scene = TypeVar("Scene", covariant=True)
Item = TypeVar("Item")

_LONGEST_VALUE = 44


@dataclass(frozen=True)
class Slide(Generic[Scene]):
    """One step as the class sees it."""

    chapter: str
    step: Step
    caption: str
    scene: Scene  # what to draw
    variables: Mapping[str, str] = field(default_factory=dict)
    question: str = ""  # what the class could predict before seeing this slide
    note: str = ""  # what has been left out, if anything
    is_pause: bool = False


def with_pauses(slides: Sequence[Slide[Scene]]) -> list[Slide[Scene]]:
    """The slides with their questions asked.

    A question is asked over the picture of the step before, but in the chapter of its answer.
    """
    paused = [slides[0]]
    for before, slide in pairwise(slides):
        if slide.question:
            paused.append(replace(before, chapter=slide.chapter, caption=slide.question, is_pause=True))
        paused.append(slide)
    return paused


def shown_variables(step: Step, *names: str) -> dict[str, str]:
    """Some of a step's variables, ready to show."""
    return {name: short_repr(step[name]) for name in names}


def short_repr(value: object) -> str:
    """A value as Python would write it, cut short if it is long.

    >>> short_repr({"b", "a"}), short_repr(list(range(100)))
    ("{'a', 'b'}", '[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, …]')
    """
    text = repr(value[:_LONGEST_VALUE] if isinstance(value, str | list | tuple) else value)
    if isinstance(value, set) and value:
        text = f"{{{repr(sorted(value))[1:-1]}}}"
    if len(text) <= _LONGEST_VALUE:
        return text
    start, closing = text[: _LONGEST_VALUE - 2], text[-1]
    whole_items, comma, _ = start.rpartition(", ")
    return f"{whole_items}, …{closing}" if comma else f"{start}…{closing}"


def shortened(text: str, most: int = 20) -> str:
    """Text that is sure to fit in a sentence."""
    return text if len(text) <= most else f"{text[: most - 1]}…"


def even_sample(items: Sequence[Item], most: int) -> list[Item]:
    """A sample at even intervals, in order.

    >>> even_sample("abcdefghi", 3), even_sample("ab", 3)
    (['b', 'e', 'h'], ['a', 'b'])
    """
    count = min(most, len(items))
    return [items[(2 * n + 1) * len(items) // (2 * count)] for n in range(count)]
