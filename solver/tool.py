"""The record that describes a tool to the rest of the program."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any


@dataclass(frozen=True)
class Daily:
    """A puzzle that is set once a day, the same for everyone."""

    name: str  # of its streak in saved data
    title: str
    blurb: str
    fields: Mapping[str, str] = field(default_factory=dict)  # tell it from its tool's other games


@dataclass(frozen=True)
class Activity:
    """A use of a tool with its own entry on the home page. A game is listed for teachers."""

    title: str
    blurb: str
    fields: Mapping[str, str]  # of its address
    mode: str = "play"


@dataclass(frozen=True)
class Tool:
    """What a tool is called, and where its parts are.

    A part is written "module:name", relative to `package`, and is imported only when it is first used.
    So the page starts with only the tool that it is showing.
    """

    name: str  # in addresses, and as a command
    title: str
    package: str
    views: Mapping[str, str]  # a protocol.View for each mode
    blurb: str = ""  # one sentence on what it is for, on the home page
    emblem: str = ""  # the tiles on its card there: a capital is lit, - is a gap, and "=46" shows values
    letters_field: str = ""  # where the letters that were typed there go, if it can use them
    takes_blanks: bool = False  # whether those letters may include ?
    activities: tuple[Activity, ...] = ()
    for_teachers: bool = False  # so it is listed under that heading
    form: str = "form.html"  # its introduction and fields: a file of plain HTML in the package
    opens: str = ""  # what its file input takes, as offered when a file is dropped on another page
    uses_words: bool = False  # so the page downloads the word list while Python starts
    saves: Mapping[str, str] = field(default_factory=dict)  # each store.Kind that it owns, by its prefix
    dailies: tuple[Daily, ...] = ()
    card_buttons: str = ""  # a function of a request and a word: what the tool adds to that word's card
    worksheet: str = ""  # its ways to go on paper, by name
    exercises: str = ""  # its judge.tasks.ExerciseSet
    command: str = ""  # a module with `add_arguments(parser)` and `run(args)`; its docstring is its help
    summary: str = ""  # the command's line in `letterbench --help`

    def load(self, part: str) -> Any:  # noqa: ANN401
        """Import a part: a name within a module or, if there is no colon, the module itself."""
        module_name, _, name = part.partition(":")
        module = import_module(f"{self.package}.{module_name}")
        return getattr(module, name) if name else module
