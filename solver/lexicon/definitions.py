"""What words mean, read from the small files, or shards, that solver.site.wordnet writes."""

import re
from binascii import crc32
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from solver.lexicon.facts import Facts, Read, versioned_text
from solver.lexicon.forms import Form

SHARDS = 96
SENSES_PER_PART = 2


@dataclass(frozen=True)
class Sense:
    """One meaning of a word."""

    part_of_speech: str
    gloss: str


@dataclass(frozen=True)
class Base:
    """A word of which the defined word is an inflection: which forms of it, and what it means."""

    word: str
    forms: tuple[Form, ...]
    senses: tuple[Sense, ...]


@dataclass(frozen=True)
class Definition:
    """A word's own senses, commonest first, and its bases. False when there is nothing to show."""

    word: str
    senses: tuple[Sense, ...] = ()
    bases: tuple[Base, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.senses or self.bases)


class Entry(NamedTuple):
    """A line of a shard: one sense of one word."""

    word: str
    part_of_speech: str
    uses: int  # how often WordNet met this sense in its sample of text
    is_marked: bool  # as sexual or insulting
    gloss: str
    is_chosen: bool = False  # by own-definitions.txt, which also gives it its place

    def line(self) -> str:
        flags = f"{self.is_marked:d}{self.is_chosen:d}"
        return f"{self.word}\t{self.part_of_speech}\t{self.uses}\t{flags}\t{self.gloss}"

    @classmethod
    def parse(cls, line: str) -> "Entry":
        word, part_of_speech, uses, flags, gloss = line.split("\t")
        return cls(word, part_of_speech, int(uses), flags[0] == "1", gloss, flags[1] == "1")

    def is_clean(self, facts: Facts) -> bool:
        """Whether the classroom filter lets this sense through."""
        words = re.findall("[a-z]+", self.gloss.lower())
        return not self.is_marked and facts.offensive_words.isdisjoint(words)


def shard_name(number: int) -> str:
    return f"define-{number:02}.txt"


def shard_of(word: str) -> int:
    """The shard that holds a word. Only its start counts, so most forms share a shard with their base."""
    return crc32(word[:3].encode()) % SHARDS


class Definitions:
    """Looks words up, reading only the shards that it needs. Exceptions from `read` pass through."""

    def __init__(self, read: Read, facts: Facts) -> None:
        self._read = read
        self._facts = facts
        self._shards: dict[int, str] = {}

    def of(self, word: str, unfiltered: bool = False) -> Definition:
        """The definition of a lower-case word, without offensive words or senses unless unfiltered."""
        if self._is_hidden(word, unfiltered):
            return Definition(word)
        forms: dict[str, list[Form]] = {}
        for inflection in self._facts.bases(word):
            if not self._is_hidden(inflection.base, unfiltered):
                forms.setdefault(inflection.base, []).append(inflection.form)
        bases = (self._base(base, tuple(forms[base]), unfiltered) for base in forms)
        return Definition(word, self._senses(word, unfiltered), tuple(bases))

    def _is_hidden(self, word: str, unfiltered: bool) -> bool:
        return not unfiltered and self._facts.is_offensive(word)

    def _base(self, word: str, forms: tuple[Form, ...], unfiltered: bool) -> Base:
        """The base with those of its senses that take these forms: "posed" has no use for the noun."""
        senses = self._senses(word, unfiltered)
        parts = {part for form in forms for part in _parts_of_speech(form)}
        return Base(word, forms, tuple(sense for sense in senses if sense.part_of_speech in parts) or senses)

    def _senses(self, word: str, unfiltered: bool) -> tuple[Sense, ...]:
        entries = [entry for entry in self._entries(word) if unfiltered or entry.is_clean(self._facts)]
        shown = [entry for entry in entries if entry.is_chosen] or _commonest(entries)
        return tuple(Sense(entry.part_of_speech, entry.gloss) for entry in shown)

    def _entries(self, word: str) -> list[Entry]:
        if not word.isalpha():
            return []
        number = shard_of(word)
        if number not in self._shards:
            name = shard_name(number)
            self._shards[number] = versioned_text(self._read(name), name)
        return list(map(Entry.parse, re.findall(f"\n({word}\t.*)", self._shards[number])))


def _parts_of_speech(form: Form) -> tuple[str, ...]:
    if form.is_verb:
        return ("verb",)
    return ("noun",) if form is Form.PLURAL else ("adjective", "adverb")


def _commonest(entries: Iterable[Entry]) -> list[Entry]:
    """For each part of speech its first sense, and the next too unless only the first is seen in use."""
    by_part: dict[str, list[Entry]] = {}
    for entry in entries:
        by_part.setdefault(entry.part_of_speech, []).append(entry)
    return [
        entry
        for rivals in by_part.values()
        for entry in rivals[:SENSES_PER_PART]
        if entry.uses or not rivals[0].uses
    ]
