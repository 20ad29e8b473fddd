"""The parts of a docstring in an exercise file: paragraphs, hints, settings, blocks and >>> examples.

The doctest module is not used for the last, since it would bring pdb and unittest into the page.
"""

import re
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from textwrap import dedent

_HEADING = re.compile(r"(File (?=\w[\w.-]*:)|[A-Z][a-z]+(?: [a-z]+)?)(\S*?| \d+):(?: +(.*)|$)")
_LIST_ITEM = re.compile(r"([-*•]|\d+[.)]) ")
_BLOCKS = ("Starter", "Example", "Input", "Output", "File")


@dataclass(frozen=True)
class Block:
    """Text that is indented under a heading."""

    heading: str
    name: str  # the words.txt of "File words.txt:"
    text: str


@dataclass
class Docstring:
    paragraphs: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)
    blocks: list[Block] = field(default_factory=list)
    doctests: list[tuple[str, str]] = field(default_factory=list)  # a statement, and what is below it

    def block(self, heading: str) -> str:
        """The first block with this heading, with a line end, or ""."""
        return next((f"{each.text}\n" for each in self.blocks if each.heading == heading), "")

    def says_yes(self, setting: str) -> bool:
        return self.settings.get(setting, "").lower() in ("yes", "true")


def parse(text: str, headings: Collection[str]) -> Docstring:
    r"""Take a docstring apart. A line that starts with any other heading than these is ordinary text.

    >>> parts = parse("Add up\n\nNote: be\nbrief.\nHint: Loop.\n>>> add([1, 2])\n3", ["Hint"])
    >>> parts.paragraphs, parts.hints, parts.doctests
    (['Add up', 'Note: be brief.'], ['Loop.'], [('add([1, 2])', '3')])
    """

    def heading_of(line: str) -> re.Match[str] | None:
        found = _HEADING.match(line)
        return found if found and found[1].strip() in headings else None

    def is_prose(line: str) -> bool:
        return bool(line) and not _is_prompt(line) and not heading_of(line)

    parts, lines = Docstring(), deque(line.rstrip() for line in text.split("\n"))
    while lines:
        if not lines[0]:
            lines.popleft()
        elif _is_prompt(lines[0]):
            parts.doctests.append(_doctest(lines))
        elif found := heading_of(lines[0]):
            lines.popleft()
            heading, rest = found[1].strip(), found[3] or ""
            if heading in _BLOCKS:
                below = dedent("\n".join(_take(lines, lambda line: not line or line.startswith(" "))))
                parts.blocks.append(Block(heading, found[2], f"{rest}\n{below}".strip("\n")))
            elif heading == "Hint":
                parts.hints.append(" ".join([rest, *map(str.strip, _take(lines, is_prose))]).strip())
            else:
                parts.settings[heading] = rest
        else:
            parts.paragraphs += _paragraphs(_take(lines, is_prose))
    return parts


def _take(lines: deque[str], belongs: Callable[[str], bool]) -> list[str]:
    taken = []
    while lines and belongs(lines[0]):
        taken.append(lines.popleft())
    return taken


def _is_prompt(line: str) -> bool:
    return line.lstrip().startswith(">>>")


def _doctest(lines: deque[str]) -> tuple[str, str]:
    margin = lines[0].index(">>>")
    source = [lines.popleft(), *_take(lines, lambda line: line[margin : margin + 4] in ("... ", "..."))]
    below = [line[margin:] for line in _take(lines, lambda line: bool(line) and not _is_prompt(line))]
    return (
        "\n".join(line[margin + 3 :].removeprefix(" ") for line in source).strip(),
        "\n".join("" if line == "<BLANKLINE>" else line for line in below),
    )


def _paragraphs(lines: list[str]) -> list[str]:
    """Running text is joined. Each item of a list is a paragraph, and indented lines stay as they are."""
    paragraphs: list[str] = []
    for line in lines:
        last, is_indented = paragraphs[-1] if paragraphs else "", line.startswith(" ")
        if last.startswith(" ") and is_indented:
            paragraphs[-1] += f"\n{line}"
        elif (
            not last
            or last.startswith(" ")
            or _LIST_ITEM.match(line)
            or (is_indented and not _LIST_ITEM.match(last))
        ):
            paragraphs.append(line)
        else:
            paragraphs[-1] += f" {line.strip()}"
    return [each for each in paragraphs if not re.fullmatch("(?i)(for )?examples?:?", each)]
