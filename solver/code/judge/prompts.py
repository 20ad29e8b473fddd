"""Telling a program's talk with its user ("Letters?", "Press Enter", "Again?") from its other output."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, takewhile

from solver.code.judge.jobs import Outcome
from solver.code.judge.reference.values import tidied

Part = Callable[[Outcome], str]  # what is left of the output without the talk

_MOST_CLOSING_LINES = 4
_SCREEN_CONTROL = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1bc|[\f\a]")
_ENDS_IN_PROMPT = re.compile(r"(?m)^.*[:?>] *\n?\Z|^.+\Z")
# For a program whose reading cannot be watched, as in another language, the words must tell.
_OPENING = re.compile(r"(?i)\A(\s*[^\n:?]{0,40}\b(enter|type|input)\b[^\n:?]{0,80}[:?\n] *)+")
_CLOSING = re.compile(r"(?i)(.{0,40}\b(press|hit|again|another|continue)\b.{0,60})?")


def parts_of(outcomes: Sequence[Outcome], *, is_interactive: bool) -> Iterator[Part]:
    """The ways to leave out the talk that could suit these outcomes of one program, likeliest first."""
    all_through = [_whole, _without_prompts]
    for start in all_through if is_interactive else [_after_input, *all_through, _last_output]:
        yield partial(_part, start, None, "")
        for wait in (0, -1) if any(outcome.waits for outcome in outcomes) else ():
            texts = [_part(start, wait, "", outcome) for outcome in outcomes if outcome.waits]
            for closing in _common_endings(texts):
                yield partial(_part, start, wait, closing)
    yield partial(_without_known_prompts, _whole if is_interactive else _after_input)


def _part(start: Callable[[Outcome, int], str], wait: int | None, closing: str, outcome: Outcome) -> str:
    """The output from `start` until the program waited for input that was not there, less its `closing`."""
    if wait is None or not outcome.waits:
        return _as_seen(start(outcome, len(outcome.printed)))
    return tidied(_as_seen(start(outcome, outcome.waits[wait])).removesuffix(closing))


def _as_seen(printed: str) -> str:
    """Without colours, clearing of the screen, and white space at the ends."""
    return tidied(_SCREEN_CONTROL.sub("", printed))


def _after_input(outcome: Outcome, end: int) -> str:
    return outcome.printed[outcome.prompt_end : end]


def _whole(outcome: Outcome, end: int) -> str:
    return outcome.printed[:end]


def _without_prompts(outcome: Outcome, end: int) -> str:
    """For a program that answers as it goes: all but the question that came just before each read."""
    before_reads = (outcome.printed[a:b] for a, b in pairwise([0, *outcome.reads]))
    return "".join(_ENDS_IN_PROMPT.sub("", text) for text in before_reads) + _after_input(outcome, end)


def _last_output(outcome: Outcome, end: int) -> str:
    """For a program that sometimes knows its answer before it has read everything."""
    texts = [outcome.printed[a:b] for a, b in pairwise([0, *outcome.reads, end])]
    return next((text for text in reversed(texts) if text.strip()), "")


def _without_known_prompts(start: Callable[[Outcome, int], str], outcome: Outcome) -> str:
    lines = _OPENING.sub("", _as_seen(start(outcome, len(outcome.printed)))).split("\n")
    closing = [*takewhile(_CLOSING.fullmatch, reversed(lines[-_MOST_CLOSING_LINES:]))]
    return tidied("\n".join(lines[: len(lines) - len(closing)]))


def _common_endings(texts: Sequence[str]) -> list[str]:
    """No lines, the last line, the last two and so on, for as long as every text ends in the same ones."""
    from_the_end = zip(*(reversed(text.split("\n")) for text in texts), strict=False)
    common = [lines[0] for lines in takewhile(lambda lines: len(set(lines)) == 1, from_the_end)]
    counts = range(min(len(common), _MOST_CLOSING_LINES) + 1)
    return ["\n".join(reversed(common[:count])) for count in counts]
