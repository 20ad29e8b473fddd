"""Lines to order: a model answer cut into lines that a pupil arranges and indents (a Parsons problem)."""

import tokenize
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from io import StringIO
from random import Random

INDENT = "    "
DEEPEST = 10  # levels of indentation
_SHUFFLES = 20  # tries at an order that is not the answer
_NOT_CODE = (tokenize.COMMENT, tokenize.NL, tokenize.INDENT, tokenize.DEDENT, tokenize.ENDMARKER)


@dataclass(frozen=True)
class Line:
    """A statement or the heading of one. Its brackets or quotes may run over several lines of text."""

    number: int  # its place in the jumble, which says nothing of its place in the answer
    text: str  # with no indentation
    part: int  # each function of a long answer is jumbled by itself
    depth: int = 0  # how far the pupil has indented it


def jumbled(model: str) -> tuple[Line, ...]:
    r"""The lines of some code out of order, and always in the same order.

    >>> [line.text for line in jumbled("if a:\n    # Why.\n    print(a)\n")]
    ['print(a)', 'if a:']
    """
    parts: list[list[str]] = [[]]
    is_in_definition = False
    for column, text in _logical_lines(model):
        if column == 0:
            starts_definition = text.startswith(("def ", "class ", "@"))
            if is_in_definition and not parts[-1][-1].startswith("@"):
                parts.append([])
            is_in_definition = starts_definition
        parts[-1].append(text)
    texts = [(part, text) for part, lines in enumerate(parts) for text in _shuffled(lines)]
    return tuple(Line(number, text, part) for number, (part, text) in enumerate(texts))


def _logical_lines(source: str) -> Iterator[tuple[int, str]]:
    """The column at which each starts, and its text."""
    rows, start = source.split("\n"), None
    for token in tokenize.generate_tokens(StringIO(source).readline):
        if token.type == tokenize.NEWLINE and start:
            row, column = start
            yield column, "\n".join(rows[row - 1 : token.start[0]])[column:].rstrip()
            start = None
        elif token.type not in _NOT_CODE:
            start = start or token.start


def _shuffled(texts: list[str]) -> list[str]:
    random = Random("\n".join(texts))
    orders = (random.sample(texts, len(texts)) for _ in range(_SHUFFLES))
    return next((order for order in orders if order != texts), texts)


@dataclass(frozen=True)
class Arrangement:
    """The lines that a pupil has placed so far. Each move gives a new arrangement."""

    lines: tuple[Line, ...]  # all of them, jumbled
    placed: tuple[Line, ...] = ()

    @classmethod
    def restore(cls, lines: tuple[Line, ...], saved: Sequence[str]) -> "Arrangement":
        """From `texts`. A line that a corrected model answer no longer has is left out."""
        arrangement = cls(lines)
        for text in saved:
            code = text.lstrip(" ")
            if line := next((each for each in arrangement.spare if each.text == code), None):
                depth = (len(text) - len(code)) // len(INDENT)
                arrangement = arrangement.put(line.number, len(arrangement.placed), depth)
        return arrangement

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(INDENT * line.depth + line.text for line in self.placed)

    @property
    def source(self) -> str:
        return "".join(f"{text}\n" for text in self.texts)

    @property
    def spare(self) -> list[Line]:
        used = {line.number for line in self.placed}
        return [line for line in self.lines if line.number not in used]

    def place_of(self, number: int) -> int | None:
        return next((place for place, line in enumerate(self.placed) if line.number == number), None)

    def without(self, number: int) -> "Arrangement":
        return replace(self, placed=tuple(line for line in self.placed if line.number != number))

    def put(self, number: int, place: int, depth: int) -> "Arrangement":
        """With a line at a place among the others, or as near to that place and depth as can be."""
        others, place = self.without(number).placed, max(place, 0)
        line = replace(self.lines[number], depth=min(max(depth, 0), DEEPEST))
        return replace(self, placed=(*others[:place], line, *others[place:]))
