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

    def __str__(self) -> str:
        says_nothing_more = self.value in (self.label, self.label.replace("column", "").replace(" ", ""))
        return f"{self.value} ({self.example if says_nothing_more else self.label})"


@dataclass(frozen=True)
class Preview:
    """The top of a table, and the ways of taking names from it."""

    headings: Row  # one for each column; empty where the table has none
    rows: tuple[Row, ...]
    choices: tuple[Choice, ...]


class AmbiguousListError(InputError):
    """The list needs an answer first. `field` is the option that gives it: column, header or sheet."""

    def __init__(self, question: str, field: str, preview: Preview) -> None:
        self.question = question
        self.preview = preview
        self.choices_in_words = listed(map(str, preview.choices), "or")
        super().__init__(f"{question} Choose {self.choices_in_words}.", field)
