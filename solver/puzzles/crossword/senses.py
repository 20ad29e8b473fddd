"""WordNet's senses as one text, a line for each, searched for a word as a text editor would."""

import re
from collections import Counter
from collections.abc import Collection
from enum import IntEnum, auto
from os.path import commonprefix
from typing import NamedTuple

from solver.errors import InputError
from solver.lexicon.facts import versioned_text
from solver.puzzles.crossword.entries import OFFENSIVE_MARK

SENSES = "crossword-senses.txt.xz"

Place = int  # where a sense's line starts in the text

_FOR_SEARCH = bytes.maketrans(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ-", b"abcdefghijklmnopqrstuvwxyz ")
_SAMPLED = 13  # one sense in so many
_NAME = re.compile(r"([^,\d]+)(\d?)")


class Role(IntEnum):
    """Where in a sense a word stands."""

    NAME = auto()  # it has this sense
    PART = auto()  # it is one word of a phrase that has this sense
    RELATED = auto()  # it names a broader, similar, opposite or derived sense
    GLOSS = auto()


class Sense(NamedTuple):
    part_of_speech: str  # n, v, a or r for a noun, verb, adjective or adverb
    names: list[tuple[str, int]]  # each with this sense's place among its own senses, from 1
    related: list[str]
    gloss: str


class Senses:
    """Finds and reads senses. Having no index halves the download, and one search takes milliseconds."""

    def __init__(self, data: bytes) -> None:
        lines = _unpacked(data)
        self._text = versioned_text(lines, SENSES)
        self._searched = lines.translate(_FOR_SEARCH).decode("ascii")
        self._count = lines.count(b"\n") - 1

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, place: Place) -> Sense:
        flags, names, related, gloss = self._text[place : self._text.index("\n", place)].split("\t")
        ranked = [(name, int(rank or 1)) for name, rank in _NAME.findall(names)]
        return Sense(flags[0], ranked, related.split(",") if related else [], gloss)

    def word_counts(self) -> dict[str, int]:
        """Roughly how often the senses use each of their commoner words, from a sample of them."""
        sample = " ".join(self._searched.splitlines()[::_SAMPLED])
        counts = Counter(re.findall("[a-z]+", sample))
        return {word: count * _SAMPLED for word, count in counts.items() if count > 1}

    def mentioning(self, spellings: Collection[str], *, unfiltered: bool) -> dict[Place, Role]:
        """The senses that have any of a word's spellings, each with the word's foremost role there."""
        text, start = self._searched, commonprefix(list(spellings))  # noqa: RUF071 - letters, not paths
        endings = "|".join(re.escape(spelling.removeprefix(start)) for spelling in sorted(spellings))
        start = re.escape(start)
        found: dict[Place, Role] = {}
        # The search is far quicker if it opens with plain letters, so it looks back for the word's edge.
        for match in re.finditer(f"{start}(?<![a-z]{start})(?:{endings})(?![a-z])", text):
            before, after = match.span()
            place = text.rfind("\n", 0, before) + 1
            field = text.count("\t", place, before)
            if field == 0 or (text[place + 1] == OFFENSIVE_MARK and not unfiltered):
                continue
            if field == 1 and text[before - 1] in "\t," and text[after] not in " '.":
                found[place] = Role.NAME
            elif place not in found:
                found[place] = (Role.PART, Role.RELATED, Role.GLOSS)[field - 1]
        return found


def _unpacked(data: bytes) -> bytes:
    try:
        import lzma  # here, since a Python that was built without it can do all else, and build the site
    except ImportError:
        raise InputError("Meanings need Python’s lzma module, which this Python lacks.", "means") from None
    return lzma.decompress(data)
