"""The file that a pupil hands in: their name, their code for each task of one set, and the help they used.

It is plain text, so that a teacher can read it anywhere. Marking trusts no verdict in it: anyone can edit it.
docs/work-at-home.md describes the format.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from solver.code.judge.tasks import NAME_PATTERN
from solver.errors import InputError
from solver.prose import counted

MAX_NAME = 60  # characters
_VERSION = 2
_FIRST_LINE = re.compile(r"\s*Letterbench hand-in, version ([0-9]{1,6})\s*$", re.MULTILINE)
_DIVIDER = re.compile(rf"^#==== (task {NAME_PATTERN}|end) ====[ \t]*(?:\n|\Z)", re.MULTILINE)
_HELP = re.compile(rf"(?m)^Help with ({NAME_PATTERN}):(.*)")
_EDITED = re.compile(rf"(?m)^Edited ({NAME_PATTERN}): *([0-9]{{1,12}})\b")
_LINES = "lines to order"
_DAMAGED = "This hand-in is cut short or damaged. Ask for it again."


@dataclass(frozen=True)
class Help:
    """The help that a pupil took with one task."""

    hints: int = 0
    saw_lines: bool = False  # the model answer's, to put in order

    @property
    def text(self) -> str:
        """
        >>> Help(2, True).text, Help().text
        ('2 hints, lines to order', '')
        """
        used = [counted(self.hints, "hint") if self.hints else "", _LINES if self.saw_lines else ""]
        return ", ".join(filter(None, used))


@dataclass(frozen=True)
class HandIn:
    name: str  # the pupil's
    puzzle: str  # the exercise set's name
    code: Mapping[str, str]  # by the task's name
    date: str = ""  # as 2026-03-09, by the pupil's clock
    help: Mapping[str, Help] | None = None  # for each task that had any; None if the file does not say
    # These two are only for giving the pupil their work back.
    edited: Mapping[str, int] = field(default_factory=dict)  # when each task was, in seconds since 1970
    ticked: tuple[str, ...] = ()  # the tasks that the pupil's page showed as passed

    @property
    def filename(self) -> str:
        """A name that every system accepts, and that tells a class's files apart.

        >>> HandIn("Zoë O'Neil", "names", {}).filename
        'Zoë-O-Neil.names.txt'
        """
        words = re.findall(r"[^\W_]+", self.name)
        return f"{'-'.join(words) or 'pupil'}.{self.puzzle}.txt"


def write_hand_in(hand_in: HandIn) -> str:
    """The file's text. Raises InputError for the field `name` if there is no usable name."""
    name = tidy_name(hand_in.name)
    if not name:
        raise InputError("Type your name, so that your teacher knows whose work this is.", "name")
    if len(name) > MAX_NAME:
        raise InputError(f"That name is longer than the limit of {MAX_NAME} characters.", "name")
    lines = [f"Letterbench hand-in, version {_VERSION}", f"Name: {name}", f"Puzzle: {hand_in.puzzle}"]
    lines += [f"Date: {hand_in.date}"]
    lines += [f"Help with {task}: {used.text}" for task, used in (hand_in.help or {}).items() if used.text]
    lines += [f"Edited {task}: {seconds}" for task, seconds in hand_in.edited.items()]
    lines += [f"Ticked: {' '.join(hand_in.ticked)}", ""] if hand_in.ticked else [""]
    for task, code in hand_in.code.items():
        # A line of code that looks like a divider gains a #, which reading takes off again.
        lines += [f"#==== task {task} ====", re.sub(r"(?m)^(?=#+==== )", "#", re.sub("\r\n?", "\n", code))]
    return "\n".join([*lines, "#==== end ====\n"])


def is_hand_in(text: str) -> bool:
    return bool(_FIRST_LINE.match(text))


def read_hand_in(text: str) -> HandIn:
    r"""The hand-in in some text whose lines end in \n."""
    first = _FIRST_LINE.match(text)
    if not first:
        raise InputError("This is not a Letterbench hand-in.")
    if int(first[1]) > _VERSION:
        raise InputError("This hand-in comes from a newer Letterbench. Reload this page to update it.")
    heading, *parts = _DIVIDER.split(text)
    heading = "\n".join(map(tidy_name, heading.split("\n")))  # mail can put in non-breaking spaces
    facts = dict(re.findall(r"(?m)^(Name|Puzzle|Date|Ticked):(.*)", heading))
    name, puzzle, date = (tidy_name(facts.get(key, ""))[:MAX_NAME] for key in ("Name", "Puzzle", "Date"))
    dividers, bodies = parts[::2], parts[1::2]
    if not name or not puzzle or dividers[-1:] != ["end"] or len(set(dividers)) < len(dividers):
        raise InputError(_DAMAGED)
    code = {
        divider.removeprefix("task "): re.sub(r"(?m)^#(?=#+==== )", "", body.removesuffix("\n"))
        for divider, body in zip(dividers[:-1], bodies, strict=False)
    }
    used = {task: _help_in(text) for task, text in _HELP.findall(heading)} if int(first[1]) > 1 else None
    edited = {task: int(seconds) for task, seconds in _EDITED.findall(heading)}
    return HandIn(name, puzzle, code, date, used, edited, tuple(facts.get("Ticked", "").split()))


def _help_in(text: str) -> Help:
    hints = re.search(r"\b([0-9]{1,3}) hint", text)
    return Help(int(hints[1]) if hints else 0, _LINES in text)


def tidy_name(typed: str) -> str:
    """A name on one line, with single spaces and nothing invisible."""
    return " ".join("".join(each for each in typed if each.isprintable() or each.isspace()).split())
