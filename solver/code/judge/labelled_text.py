"""Finding an answer that is text, on one line or several, among labels, workings and timings."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from solver.code.judge.labelled_numbers import NUMBER

Finder = Callable[[str], str]  # from a program's output to its answer

_WORD = re.compile(r"[^\W\d_]+")
_END_OF_LABEL = re.compile(r".*(?:[:=]|->| is) +")
_RULE_OR_SECONDS = re.compile(r"[-=_*~#]{5,}|[0-9]\.[0-9]{5,}(e-[0-9]+)?")
_LINES_TRIED = (-1, -2, -3, -4, 0, 1, 2, 3)
_LONGEST_LINE = 300
_SAMPLES = 3
_ANY_WORDS = r"\S.{0,80}?"
_MOST_MESSAGES = 12
_LITTLE_WORDS = {"a", "an", "the", "is"}
_DENIAL = re.compile(r"\b(not|no|non|never|false|\w+n t)\b")


def text_finders(texts: Sequence[str], inputs: Sequence[str], expected: Sequence[str]) -> Iterator[Finder]:
    """Ways to take the answer from the same place in each of a program's outputs, likeliest first."""
    answer_lines = {line for answer in expected for line in answer.split("\n")}
    unframers = [str, _without_label, *_frames_seen(texts, inputs, expected)]
    markers = _markers(texts, expected)
    drops_rules = all(_WORD.search(line) or line.isdigit() for line in answer_lines if line)
    for unframe in unframers:
        yield partial(_all_but_asides, unframe, markers, drops_rules)
    if all(answer and "\n" not in answer for answer in expected):
        for index in _LINES_TRIED:
            for unframe in unframers:
                if not any(_has_other_answer(text, index, unframe, answer_lines) for text in texts):
                    yield partial(_one_line, index, unframe)


def message_finders(inputs: Sequence[str], expected: Sequence[str]) -> Iterator[Finder]:
    """If each answer is one of a few messages, a way to tell which of them a sentence says.

    >>> find = next(message_finders(["4", "5", "8", "9"], ["Leap year", "Not a leap year"] * 2))
    >>> find("1900 is not a leap year."), find("It isn't a leap year")
    ('Not a leap year', "It isn't a leap year")
    """
    messages = {_gist(answer): answer for answer in expected}
    are_few = 1 < len(messages) == len(set(expected)) <= min(_MOST_MESSAGES, len(expected) / 2)
    # Words from the input are no message: how they are written may be the very task.
    pairs = zip(inputs, expected, strict=True)
    are_own = not any({*_gist(given).split()} & {*_gist(answer).split()} for given, answer in pairs)
    if (
        are_few
        and are_own
        and all(re.fullmatch(r"[^\W\d_]{2}[^\d\n]*", answer) and _gist(answer) for answer in expected)
    ):
        yield partial(_message_in, dict(sorted(messages.items(), key=lambda pair: -len(pair[0]))))


def _gist(text: str) -> str:
    return " ".join(word for word in _WORD.findall(text.lower()) if word not in _LITTLE_WORDS)


def _message_in(messages: dict[str, str], text: str) -> str:
    """The message that is said, if it is said once, and neither denied nor joined by another."""
    rest, said = _gist(text), []
    for gist, message in messages.items():
        rest, count = re.subn(rf"\b{gist}\b", "", rest)
        said += [message] * count
    return said[0] if len(said) == 1 and not _DENIAL.search(rest) else text


def bare_finders(texts: Sequence[str], expected: Sequence[str]) -> Iterator[Finder]:
    """Ways to take out the program's own words and labels, and its numbers if the answers have none."""
    own = [rf"(?!^[a-z]+$)\b{word}\b" for word in sorted(_markers(texts, expected))]
    numbers = [] if any(map(NUMBER.search, expected)) else [NUMBER.pattern]
    for extras in filter(None, ([*own, *numbers], [r"^.{0,80}?:(?= |$)", *own, *numbers])):
        yield partial(re.compile("|".join(extras), re.MULTILINE).sub, " ")


def chatter_finder(inputs: Sequence[str], expected: Sequence[str]) -> Finder:
    """For a game: a way to leave out lines such as "Bad luck!", whose words are in no input or answer."""
    known = set(_WORD.findall("\n".join([*inputs, *expected]).lower()))
    counts = Counter(line for answer in expected for line in set(answer.lower().split("\n")))
    messages = [line for line, count in counts.most_common(_MOST_MESSAGES) if count > 1 and line[2:]]

    def is_chatter(line: str) -> bool:
        is_lone_word = line.isalpha() and line.islower()
        has_message = any(message in line.lower() for message in messages)  # as in "You win, hooray!"
        return not line or not (is_lone_word or has_message or known.issuperset(_WORD.findall(line.lower())))

    return lambda text: "\n".join(line for line in text.split("\n") if not is_chatter(line))


def _without_label(line: str) -> str:
    label = _END_OF_LABEL.match(line[:_LONGEST_LINE])
    return line[label.end() :] if label else line


def _frames_seen(texts: Sequence[str], inputs: Sequence[str], expected: Sequence[str]) -> Iterator[Finder]:
    """For each way in which other text was seen around a line of the answer, a way to take that text off."""
    samples = sorted(zip(texts, inputs, expected, strict=True), key=lambda it: -len(it[2].partition("\n")[0]))
    patterns, has_numbers = set(), any(map(NUMBER.search, expected))
    for text, given, answer in samples[:_SAMPLES]:
        first = re.escape(answer.partition("\n")[0])
        for before, after in re.findall(rf"(?m)^(.{{0,80}}?)(?<![\w-]){first}(?!\w)(.{{0,80}})$", text)[-2:]:
            if not first or (has_numbers and any(map(NUMBER.fullmatch, _neighbours(before, after)))):
                continue  # one more number in the row is no label
            is_list_mark = not after and re.fullmatch(r"\s*([0-9]+[.)]|[-*•]) +", before)
            is_numbered = not has_numbers and NUMBER.search(before + after)  # as in "001 aimer"
            if _WORD.search(before + after) or is_list_mark or is_numbered:
                patterns.add(rf"\s*+{_with_any_numbers(before.lstrip())}(.*?){_with_any_numbers(after)}")
            if echoing := _frame_with_echo(before, after, given):
                patterns.add(echoing)
    for pattern in sorted(patterns):
        yield partial(_inside, re.compile(pattern))


def _neighbours(before: str, after: str) -> list[str]:
    """What stands next to the answer on each side, with only spaces and commas between."""
    return before.replace(",", " ").split()[-1:] + after.replace(",", " ").split()[:1]


def _frame_with_echo(before: str, after: str, given: str) -> str:
    """A pattern for a frame that has words of its own and some of the input, as "cat becomes " has."""
    typed = {word for word in given[:_LONGEST_LINE].split() if word.isalpha()}
    words = set(_WORD.findall(before + after))
    if not (words & typed and words - typed) or typed.intersection(_neighbours(before, after)):
        return ""
    echo = re.compile(rf"\b(?:{'|'.join(words & typed)})\b(?: (?:{'|'.join(words & typed)})\b)*")
    start, end = (_ANY_WORDS.join(map(_with_any_numbers, echo.split(side))) for side in (before, after))
    return f"{start}(.*?){end}"


def _with_any_numbers(text: str) -> str:
    """A pattern for the text, whatever its numbers, and however far they are padded into columns."""
    pattern = NUMBER.pattern.join(map(re.escape, NUMBER.split(text)))
    return re.sub(r"(\\[ \t])+", r"(?<!\\s)\\s++", pattern)


def _inside(frame: re.Pattern[str], line: str) -> str:
    found = frame.fullmatch(line)
    return found[1] if found else line


def _markers(texts: Sequence[str], expected: Sequence[str]) -> set[str]:
    """Words of the program's own: it prints them whatever the input, and no right answer has them."""
    markers: set[str] = set()
    for has_answer in (True, False):
        outputs = [text for text, answer in zip(texts, expected, strict=True) if bool(answer) == has_answer]
        if len(outputs) >= min(_SAMPLES, len(texts)):
            markers |= set.intersection(*(set(_WORD.findall(text)) for text in outputs))
    in_answers = set(_WORD.findall("\n".join(expected).lower()))
    return {word for word in markers if word.lower() not in in_answers}


def _all_but_asides(unframe: Finder, markers: set[str], drops_rules: bool, text: str) -> str:
    """Every line but for headings, workings and the like. A stray line that is none of these stays."""

    def is_aside(line: str) -> bool:
        is_lone_word = line.isalpha() and line.islower()  # which could be meant as part of the answer
        is_marked = not is_lone_word and not markers.isdisjoint(_WORD.findall(line))
        return is_marked or (drops_rules and bool(_RULE_OR_SECONDS.fullmatch(line)))

    return "\n".join(line for line in map(unframe, text.split("\n")) if not is_aside(line)).strip("\n")


def _one_line(index: int, unframe: Finder, text: str) -> str:
    lines = _lines(text)
    return unframe(lines[index]) if -len(lines) <= index < len(lines) else text


def _has_other_answer(text: str, index: int, unframe: Finder, answers: set[str]) -> bool:
    """Whether another line could be the answer, as when both yes and no are printed, or one word too many."""
    answer = _one_line(index, unframe, text)
    others = [line for line in _lines(text) if unframe(line) != answer]
    is_framed = answer not in _lines(text)
    shapes = set() if is_framed else set(map(shape_of, answers))
    return any(unframe(line) in answers or shape_of(line) in shapes for line in others)


def shape_of(line: str) -> str:
    """A line with each run of capitals, small letters or digits cut down to one.

    >>> shape_of("Jo is 12!")
    'Aa a 0!'
    """
    return re.sub("[0-9]+", "0", re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", line)))


def _lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line]
