"""Finding an answer that is a number among labels, workings and timings."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

NUMBER = re.compile(r"(?:(?<![\w-])-)?(?>[0-9]+(?:,[0-9]{3}(?![0-9]))*(?:\.[0-9]+)?(?:e[-+]?[0-9]+)?)")

_LINES_READ = 40  # at each end of the output
_LONGEST_LINE = 300  # characters read at each end of a line
_PLACES_TRIED = 8
_MOST_WORDINGS = 4  # of one line over all the cases; one with more is about the input, as workings are
_FRACTION = re.compile(r"\.[0-9]|e-")
_TIME_BEFORE = re.compile(r"(?i)(time|elapsed|took|taken|duration)\b\D{0,20}$|^:$")
_TIME_AFTER = re.compile(r"(?i)\s*([mnuµ]?s|(milli|micro|nano)?sec(ond)?s?)\b|:[0-9]{2}")
_CALLED_ANSWER = re.compile(r"(?i)\b(answer|result|solution)( is)?\W*$")
_CALLED_TOTAL = re.compile(r"(?i)\b(answer|result|solution|final|total|sum)\b")
_CALLED_COUNT = re.compile(r"(?i)count|number of|(\w{3}s|\b(of|for|all|over))\W*$")  # as in "Total lines:"


@dataclass(frozen=True)
class _Number:
    text: str
    label: str  # what stands between it and the number before, or the start of its line
    after: str
    wording: str  # its line, with # for each number
    line: int

    @property
    def is_timing(self) -> bool:
        return bool(_TIME_BEFORE.search(self.label) or _TIME_AFTER.match(self.after))

    @property
    def is_bare(self) -> bool:
        return not any(map(str.isalpha, self.wording))


Place = Callable[[Sequence[_Number]], int | None]  # which of an output's numbers is the answer


def is_same_number(one: str, other: str) -> bool:
    """Whether two texts are one number, however each is written.

    >>> is_same_number("1,200.0", "1200"), is_same_number("007", "7")
    (True, False)
    """
    one, other = (re.sub(r"\.0+$", "", text.replace(",", "")) for text in (one, other))
    if one == other or not all(NUMBER.fullmatch(text) and not text.isdigit() for text in (one, other)):
        return one == other
    return "." in one + other and math.isclose(float(one), float(other), rel_tol=1e-9)


def wording_of(text: str) -> str:
    return NUMBER.sub("#", text)


def number_finders(
    texts: Sequence[str], inputs: Sequence[str], *, are_whole: bool
) -> Iterator[Callable[[str], str | None]]:
    """Ways to take the number from one place of a program's output for each input, likeliest first.

    A place will not do if, in any output, a reader would take another number for the answer.
    """
    outputs = [numbers for text in texts if (numbers := _numbers_in(text))]
    if _ends_with_count(texts, inputs):  # as `print(total, place)` does
        yield partial(_number_at, partial(_nth, -2))
    for place in _places(outputs):
        if _is_in_copy_of_input(place, texts, inputs):
            continue
        chosen = [(numbers, index) for numbers in outputs if (index := place(numbers)) is not None]
        wordings = {numbers[index].wording for numbers, index in chosen}
        are_workings = len(wordings) > _MOST_WORDINGS or any(_is_repeated(*each) for each in chosen)
        if not any(_has_rival(*each, in_workings=are_workings, is_whole=are_whole) for each in chosen):
            yield partial(_number_at, place)


def untimed_numbers(text: str) -> list[str]:
    return [number.text for number in _numbers_in(text) if not number.is_timing]


def _number_at(place: Place, text: str) -> str | None:
    numbers = _numbers_in(text)
    index = place(numbers)
    return None if index is None else numbers[index].text


def _ends_with_count(texts: Sequence[str], inputs: Sequence[str]) -> bool:
    """Whether each output is two numbers, of which the second only counts the items of the input."""
    counts = [len(re.findall(r"\w+", given)) for given in inputs]
    return len(set(counts)) > 1 and any(
        all(text.split()[1:] == [str(count + extra)] for text, count in zip(texts, counts, strict=True))
        for extra in (0, 1)
    )


def _is_in_copy_of_input(place: Place, texts: Sequence[str], inputs: Sequence[str]) -> bool:
    """Whether the place is in a row of the input's own numbers, as the largest is when they are sorted."""
    longest = 0
    for text, given in zip(texts, inputs, strict=True):
        numbers = _numbers_in(text)
        if (index := place(numbers)) is None:
            continue
        row = [numbers[index].text]
        while (
            index
            and numbers[index].label.strip(" ,") == ""
            and numbers[index - 1].line == numbers[index].line
        ):
            index -= 1
            row.append(numbers[index].text)
        if Counter(row) - Counter(NUMBER.findall(given)):
            return False
        longest = max(longest, len(row))
    return longest > 1


def _places(outputs: Sequence[Sequence[_Number]]) -> Iterator[Place]:
    """Places counted from the end, then those that a label marks, and then those counted from the start."""
    yield _last_untimed
    for count in range(1, _PLACES_TRIED + 1):
        yield partial(_nth, -count)
    labels = [number.label for number in outputs[0] if number.label.strip()] if outputs else []
    for label in [*dict.fromkeys(reversed(labels))][:_PLACES_TRIED]:
        yield partial(_last_labelled, label)
    for count in range(_PLACES_TRIED):
        yield partial(_nth, count)


def _last_untimed(numbers: Sequence[_Number]) -> int | None:
    return max((index for index, number in enumerate(numbers) if not number.is_timing), default=None)


def _nth(index: int, numbers: Sequence[_Number]) -> int | None:
    return index % len(numbers) if -len(numbers) <= index < len(numbers) else None


def _last_labelled(label: str, numbers: Sequence[_Number]) -> int | None:
    return max((index for index, number in enumerate(numbers) if number.label == label), default=None)


def _is_repeated(numbers: Sequence[_Number], index: int) -> bool:
    """Whether a number's line is worded like another, as lines are that a loop prints."""
    own = numbers[index]
    return not own.is_bare and any(each.wording == own.wording and each.line != own.line for each in numbers)


def _has_rival(numbers: Sequence[_Number], index: int, *, in_workings: bool, is_whole: bool) -> bool:
    """Whether another number claims to be the answer: by its label, or by standing last with none."""
    if not _CALLED_ANSWER.search(numbers[index].label) and any(
        _CALLED_ANSWER.search(number.label) for number in numbers[:index]
    ):
        return True
    for later in numbers[index + 1 :]:
        could_be_seconds = is_whole and _FRACTION.search(later.text) and not _CALLED_TOTAL.search(later.label)
        if later.is_timing or could_be_seconds or later.text == numbers[index].text:
            continue
        is_called_total = _CALLED_TOTAL.search(later.label) and not _CALLED_COUNT.search(later.label)
        is_in_a_row = later.label.strip(" ,") in ("", "or") and later.line == numbers[index].line
        if in_workings or later.is_bare or is_called_total or is_in_a_row:
            return True
    return False


@lru_cache(maxsize=256)
def _numbers_in(text: str) -> tuple[_Number, ...]:
    """The numbers near the start and the end of some output. The middle can only be workings."""
    lines, numbers = text.split("\n"), []
    del lines[_LINES_READ:-_LINES_READ]
    for row, whole in enumerate(lines):
        is_long = len(whole) > 2 * _LONGEST_LINE
        line = f"{whole[:_LONGEST_LINE]} … {whole[-_LONGEST_LINE:]}" if is_long else whole
        wording, start = wording_of(line), 0
        for found in NUMBER.finditer(line):
            numbers.append(_Number(found[0], line[start : found.start()], line[found.end() :], wording, row))
            start = found.end()
    return tuple(numbers)
