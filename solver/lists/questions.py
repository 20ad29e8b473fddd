"""What the reader asks when a list could be read in several ways."""

from dataclasses import dataclass

from solver.errors import InputError
from solver.lists.tables import Row
from solver.prose import listed


@dataclass(frozen=True)
class Choice:
    """One answer to a question."""

    value: str  # what to give the option
    label: str
    example: str = ""  # the first names that it would give


@dataclass(frozen=True)
class Preview:
    """The top of a table, and the ways of taking names from it."""

    headings: Row  # one for each column; empty where the table has none
    rows: tuple[Row, ...]
    choices: tuple[Choice, ...]


class AmbiguousListError(InputError):
    """The list needs an answer first. `field` is the option that gives it: column, header or sheet."""

    def __init__(self, question: str, field: str, preview: Preview) -> None:
        choices = (f"{choice.value} ({choice.label})" for choice in preview.choices)
        super().__init__(f"{question} Choose {listed(choices, 'or')}.", field)
        self.question = question
        self.preview = preview
