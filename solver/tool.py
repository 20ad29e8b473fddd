"""The record that describes a tool to the rest of the program."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from importlib import import_module
from typing import Any


class Way(StrEnum):
    """The ways in, by which the home page and the menu group their entries."""

    PLAY = "Play"
    SOLVE = "Solve"
    LEARN = "Learn"
    TEACH = "Teach"
    MORE = "More"  # in the menu only


@dataclass(frozen=True)
class Daily:
    """A puzzle that is set once a day, the same for everyone."""

    name: str  # of its streak in saved data
    title: str
    blurb: str
    fields: Mapping[str, str] = field(default_factory=dict)  # tell it from its tool's other games


@dataclass(frozen=True)
class Activity:
    """A further use of a tool, with an entry of its own on the home page and in the menu."""

    way: Way
    title: str
    blurb: str
    mode: str
    fields: Mapping[str, str] = field(default_factory=dict)  # of its address
    icon: str = ""  # its picture, if not the tool's own


@dataclass(frozen=True)
class Tool:
    """What a tool is called, and where its parts are.

    A part is written "module:name", relative to `package` unless it starts with "solver.". It is imported
    only when it is first used, so the page starts with only the tool that it is showing.
    """

    name: str  # in addresses, and as a command
    title: str
    package: str
    views: Mapping[str, str]  # a protocol.View for each mode
    way: Way | None = Way.SOLVE  # where its first view is listed; None if another page lists it
    blurb: str = ""  # what it is for, in a short line on the home page
    activities: tuple[Activity, ...] = ()
    letters_field: str = ""  # where the letters that were typed on the home page go, if it can use them
    takes_blanks: bool = False  # whether those letters may include ?
    pattern_marks: str = (
        ""  # if it has a `pattern` field for patterns typed there: what it takes besides letters
    )
    # Another tool's address leads here if it has one of these fields, as documented links must go on working.
    takes_over: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    form: str = "form.html"  # its introduction and fields: a file of plain HTML in the package
    opens: str = ""  # what its file input takes, as offered when a file is dropped on another page
    uses_words: bool = False  # so the page downloads the word list while Python starts
    uses_sets: bool = False  # so the page downloads every exercise set with its view, and not one by one
    saves: Mapping[str, str] = field(default_factory=dict)  # each store.Kind that it owns, by its prefix
    dailies: tuple[Daily, ...] = ()
    card_buttons: str = ""  # a function of a request and a word: what the tool adds to that word's card
    worksheet: str = ""  # its ways to go on paper, by name
    command: str = ""  # a module with `add_arguments(parser)` and `run(args)`; its docstring is its help
    summary: str = ""  # the command's line in `letterbench --help`

    def load(self, part: str) -> Any:  # noqa: ANN401
        """Import a part: a name within a module or, if there is no colon, the module itself."""
        module, name = import_module(self.module_of(part)), part.partition(":")[2]
        return getattr(module, name) if name else module

    def module_of(self, part: str) -> str:
        module = part.partition(":")[0]
        return module if module.startswith("solver.") else f"{self.package}.{module}"
