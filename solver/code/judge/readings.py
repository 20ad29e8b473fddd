"""Which part of a program's output is its answer.

A reading is one rule for that, such as "the last number". A program is right only if a single reading gives
the right answer in every case, so it gains nothing by printing many things in the hope that one will do.
"""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Literal

from solver.code.judge.jobs import Outcome
from solver.code.judge.labelled_numbers import (
    NUMBER,
    is_same_number,
    number_finders,
    untimed_numbers,
    wording_of,
)
from solver.code.judge.labelled_text import (
    Finder,
    bare_finders,
    chatter_finder,
    message_finders,
    shape_of,
    text_finders,
)
from solver.code.judge.prompts import Part, parts_of

_LABEL = re.compile(r"([a-z]+)[^\w#\n]*#")  # the word before a number
_MOST_PARTS = 4  # that are searched for labels
_SAMPLE = 16  # cases on which readings are ranked, when none is always right
_MOST_SEARCHED = 400_000  # characters of output; beyond that, a reading is chosen on fewer cases


@dataclass(frozen=True)
class Reading:
    part: Part  # the output less its prompts
    find: Finder = str  # the answer in that
    matches: Callable[[str, str], bool] = operator.eq  # given that answer and the expected one
    # Framed: with labels, workings or timings around it. Reshaped: itself written in another way.
    fit: Literal["plain", "framed", "reshaped"] = "plain"
    label: str = ""  # a few words for what is not plain
    advice: str = ""

    def answer(self, outcome: Outcome) -> str:
        return self.find(self.part(outcome))

    def is_right(self, outcome: Outcome, expected: str) -> bool:
        has_finished = not outcome.fault or outcome.fault.may_follow_answer
        return has_finished and self.matches(self.answer(outcome), expected)


@dataclass(frozen=True)
class Run:
    """One case, as evidence of where a program puts its answer."""

    given: str  # the input, as text
    outcome: Outcome
    expected: str


def readings_of(runs: Sequence[Run], *, is_interactive: bool = False) -> list[Reading]:
    """The reading that makes every run right or, if there is none, those most likely meant, best first."""
    finished = [run for run in runs if not run.outcome.fault or run.outcome.fault.may_follow_answer]
    if not finished:
        return [Reading(next(parts_of([], is_interactive=is_interactive)))]
    finished = finished[:: 1 + sum(len(run.outcome.printed) for run in finished) // _MOST_SEARCHED]
    readings = []
    for reading in _candidates(finished, is_interactive=is_interactive):
        if all(reading.is_right(run.outcome, run.expected) for run in finished):
            return [reading]
        readings.append(reading)
    telling = [run for run in finished if run.expected] or finished
    sample = telling[:: 1 + len(telling) // _SAMPLE]
    shapes = _shapes(run.expected for run in finished)
    alike: dict[tuple[str, ...], list[Reading]] = {}
    for reading in readings:
        answers = tuple(reading.answer(run.outcome) for run in sample)
        alike.setdefault(answers, []).append(reading)
    merits = {}
    for answers, group in alike.items():  # of those that find the same answers, the most forgiving
        reading = max(group, key=lambda each: _right_in(each, answers, sample))
        merits[reading] = _merit(reading, answers, sample, shapes)
    return sorted(merits, key=merits.__getitem__, reverse=True)


def _right_in(reading: Reading, answers: Sequence[str], runs: Sequence[Run]) -> int:
    return sum(reading.matches(answer, run.expected) for answer, run in zip(answers, runs, strict=True))


def _merit(
    reading: Reading, answers: Sequence[str], runs: Sequence[Run], shapes: set[str]
) -> tuple[int, bool]:
    """How often it is right, if too often for chance, and whether what it finds looks like answers."""
    right = _right_in(reading, answers, runs)
    return right if 2 * right > len(runs) else 0, set() < _shapes(answers) <= shapes


def ends_by_waiting(reading: Reading, runs: Sequence[Run]) -> bool:
    """Whether a program always gives some answer, and then asks for more input, as for "Again?"."""
    answers = {reading.answer(run.outcome) for run in runs}
    always_waits = all(run.outcome.fault for run in runs)
    return always_waits and len(answers) > 1 and _shapes(answers) <= _shapes(run.expected for run in runs)


def _shapes(answers: Iterable[str]) -> set[str]:
    return {shape_of(line.removeprefix("-")) for answer in answers for line in answer.split("\n") if line}


def _candidates(runs: Sequence[Run], *, is_interactive: bool) -> Iterator[Reading]:
    """Every reading worth trying, the strictest first."""
    outcomes = [run.outcome for run in runs]
    inputs, expected = [run.given for run in runs], [run.expected for run in runs]
    parts: dict[tuple[str, ...], Part] = {}
    for part in parts_of(outcomes, is_interactive=is_interactive):
        if parts.setdefault(tuple(map(part, outcomes)), part) is part:
            yield Reading(part)
    searched = list(parts.items())[:_MOST_PARTS]
    for texts, part in searched:
        readings = _framed(Reading(part, fit="framed"), texts, runs)
        if is_interactive:
            readings = chain(readings, [Reading(part, chatter_finder(inputs, expected), fit="framed")])
        for reading in readings:
            yield replace(reading, label="prints more than the answer", advice=_advice_on_extras(texts))
    if not _is_about_form(runs):
        yield from (_reshaped(part, texts, str) for texts, part in searched)
        for texts, part in searched:
            yield from (_reshaped(part, texts, find) for find in bare_finders(texts, expected))


def _framed(reading: Reading, texts: Sequence[str], runs: Sequence[Run]) -> Iterator[Reading]:
    inputs, expected = [run.given for run in runs], [run.expected for run in runs]
    are_whole = not any(re.search(r"\.[0-9]", answer) for answer in expected)
    numbers = [answer for answer in expected if NUMBER.fullmatch(answer)]
    messages = sorted(set(expected).difference(numbers))
    are_rows = any(len(NUMBER.findall(message)) > 1 for message in messages)  # of which some have one number
    if numbers and not are_rows and all(answer and "\n" not in answer for answer in expected):
        for find in number_finders(texts, inputs, are_whole=are_whole):
            yield replace(reading, find=partial(_number_or_message, find, messages), matches=is_same_number)
        return
    for finder in text_finders(texts, inputs, expected):
        yield replace(reading, find=finder, matches=operator.eq if are_whole else _has_same_numbers)
    for finder in () if _is_about_form(runs) else message_finders(inputs, expected):
        yield replace(reading, find=finder)
    if places := _numbers_that_vary(expected):  # so the words are the model answer's own labels
        finders: list[Callable[[str], str | None]] = [
            partial(_last_numbers, count, expected[0])
            for count in (len(NUMBER.findall(expected[0])), len(places))
        ]
        if len(places) == 1:
            finders = [*number_finders(texts, inputs, are_whole=are_whole)]
        for find in finders:
            yield replace(
                reading, find=partial(_reworded, find, expected[0], places), matches=_has_same_numbers
            )


def _number_or_message(find: Callable[[str], str | None], messages: Sequence[str], text: str) -> str:
    """The number, or else the message, such as "No way", that some answers are. Both together are neither."""
    said = [each for each in messages if re.search(rf"(?<!\w){re.escape(each)}(?!\w)", text)]
    if not said:
        return find(text) or text
    has_number = any(map(NUMBER.fullmatch, text.split("\n"))) or untimed_numbers(text.rpartition(said[0])[2])
    return text if has_number or len(said) > 1 else said[0]


def _numbers_that_vary(expected: Sequence[str]) -> list[int]:
    """If the answers have the same words and differ only in some numbers, which numbers those are."""
    wordings = set(map(wording_of, expected))
    if len(wordings) > 1 or not any(map(str.isalpha, wordings.pop())):
        return []
    columns = zip(*map(NUMBER.findall, expected), strict=True)
    return [place for place, column in enumerate(columns) if len(set(column)) > 1]


def _last_numbers(count: int, example: str, text: str) -> str | None:
    """The last few numbers, unless they have the example's labels in another order."""
    labels, own = (_LABEL.findall(wording_of(each).lower()) for each in (example, text))
    shared = [label for label in own if label in labels]
    if shared != [label for label in labels if label in shared]:
        return None
    return " ".join(untimed_numbers(text)[-count:])


def _reworded(find: Callable[[str], str | None], example: str, places: Sequence[int], text: str) -> str:
    """The example's words around the numbers that are found in the text."""
    if wording_of(text).count(wording_of(example)) > 1:  # it claims several answers, as from inside a loop
        return text
    found, numbers = (find(text) or "").split(), NUMBER.findall(example)
    if len(found) == len(places):
        for place, number in zip(places, found, strict=True):
            numbers[place] = number
    elif len(found) == len(numbers):
        numbers = found
    else:
        return text
    remaining = iter(numbers)
    return NUMBER.sub(lambda _: next(remaining), example)


def _has_same_numbers(answer: str, expected: str) -> bool:
    pairs = zip(NUMBER.findall(answer), NUMBER.findall(expected), strict=False)
    return wording_of(answer) == wording_of(expected) and all(is_same_number(*pair) for pair in pairs)


def _advice_on_extras(texts: Sequence[str]) -> str:
    if all("None" in text.split("\n") for text in texts):
        return "`None` is printed too. That is what a function with no `return` gives."
    return "It prints labels, workings or a wording of its own with the answer."


def _reshaped(part: Part, texts: Sequence[str], find: Finder) -> Reading:
    reading = Reading(part, lambda text: "\n".join(_words(find(text))), _has_same_words, "reshaped")
    if all(find(text).lstrip().startswith(("[", "{", "(", "set(")) for text in texts if text):
        advice = "A whole list is printed, brackets and all. Print its items one by one."
        return replace(reading, label="prints a list", advice=advice)
    advice = "Its capitals, spaces, line ends or punctuation differ."
    return replace(reading, label="capitals, spaces or punctuation", advice=advice)


def _has_same_words(answer: str, expected: str) -> bool:
    return _words(answer) == _words(expected)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|-?[0-9]+(?:\.[0-9]+)?", text.lower())


def _is_about_form(runs: Sequence[Run]) -> bool:
    """Whether capitals, spaces and punctuation are the very thing that the task is about."""
    letters = [("".join(_words(run.given)), "".join(_words(run.expected))) for run in runs if run.expected]
    is_echo = 2 * sum(given == answer for given, answer in letters) > len(letters)
    ways = {answer for _, answer in letters}
    return is_echo or 2 * len(ways) <= len({run.expected for run in runs if run.expected})
