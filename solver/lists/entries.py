"""Sorts the entries of a column into names and everything else."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from solver.letters import letters_of
from solver.lists.cells import is_section, is_total, marker_remover
from solver.lists.files import MAX_ENTRIES, check_count
from solver.lists.tables import SAMPLE_ROWS, is_rule, mostly, shortened, some, tidy

_LONGEST_NAME = 6  # in words; where most lines have more, spaces separate names
# Nearly every name passes this one quick test, and so skips the slower ones.
_PLAIN_NAME = re.compile(r'(?!Sub-?total|Grand [Tt]otal|Total |Points P|Class [Aa]v)[A-Za-z][^0-9:</("@]*')
# The apostrophe that keeps a spreadsheet's cell as text, and the address after a name copied from an email.
_WRAPPING = re.compile(r"^'(?=[-=+@])| <[^\s<>@]+@[^\s<>@]+>$")
# Signs of letters that are no part of the name, as in "Ann (7B)".
_EXTRAS = re.compile(r'\d[A-Za-z]|\w.?[(:"/<@]["\s]*\w')


@dataclass
class Sifted:
    """The entries, by kind."""

    names: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # they cannot be scored
    skipped: list[str] = field(default_factory=list)  # titles, headings and totals
    doubtful: list[str] = field(default_factory=list)  # names too, but worth a second look

    def remarks(self) -> Iterator[str]:
        """What a summary should say about all but the plain names."""
        if self.left_out:
            yield f"{len(self.left_out):,} left out: {some(self.left_out, 5)}"
        if self.skipped:
            yield f"skipped {_quoted(self.skipped)}"
        if self.doubtful:
            yield f"every letter counts in {_quoted(self.doubtful)}"
        if len(self.names) == 1 and self.names[0].count(" ") > 1:
            yield "if that is several names, put commas between them"


def sift(cells: Iterable[str], heading: str, titles: list[str], *, may_split: bool) -> Sifted:
    """Sort out the cells below a heading. With `may_split`, lines too long for names split at spaces."""
    entries: Iterator[str] = filter(None, map(tidy, cells))
    sample = list(islice(entries, SAMPLE_ROWS))
    entries = chain(sample, entries)
    if may_split and mostly(lambda entry: entry.count(" ") >= _LONGEST_NAME, sample):
        return sift(chain.from_iterable(map(words_of, entries)), heading, titles, may_split=False)
    has_sections = not mostly(is_section, sample)
    if remove_marker := marker_remover([entry for entry in sample if not is_section(entry)]):
        entries = (entry if is_total(entry) else remove_marker(entry) for entry in entries)
    found = Sifted(skipped=titles)
    for count, entry in enumerate(entries):
        if count > MAX_ENTRIES:
            check_count(len(found.names) + len(found.left_out))
        if entry == heading:  # printed lists repeat it on each page
            found.skipped.append(entry)
        elif _PLAIN_NAME.fullmatch(entry):
            found.names.append(entry)
        elif not is_rule(entry):
            _sift_unusual(entry, found, has_sections=has_sections)
    check_count(len(found.names) + len(found.left_out))
    while len(found.names) > 1 and is_total(found.names[-1]):  # further up, "total" is a word like any other
        found.skipped.append(found.names.pop())
    return found


def _sift_unusual(entry: str, found: Sifted, *, has_sections: bool) -> None:
    if is_total(entry) or entry.startswith("# ") or (has_sections and is_section(entry)):
        found.skipped.append(entry)
    elif not letters_of(entry) or entry.startswith("#") or entry.lower() == "n/a":
        found.left_out.append(entry)
    else:
        found.names.append(name := _WRAPPING.sub("", entry))
        if _EXTRAS.search(name):
            found.doubtful.append(name)


def words_of(line: str) -> list[str]:
    """A line split at its spaces, unless it has too many."""
    check_count(line.count(" "))
    return line.split()


def _quoted(entries: list[str]) -> str:
    return some(entries, show=lambda entry: f"“{shortened(entry)}”")
