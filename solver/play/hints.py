"""Giving a word away a little at a time: its meaning, and then its letters."""

import re
from dataclasses import dataclass, replace

from solver.lexicon import Lexicon
from solver.lexicon.definitions import Base, Definition, Sense
from solver.play.challenge import Word

_STEM = 4  # a word that starts with this much of the answer would give it away


@dataclass(frozen=True)
class Hint:
    """A word, its clue, and how many of its letters are showing."""

    word: Word
    clue: str
    letters: int

    def advanced(self, lexicon: Lexicon, most: int | None = None) -> "Hint | None":
        """The hint with more letters, but never the last or more than `most`; None if there are no more.

        It steps over a start that spells a hidden word:

        >>> Hint("title", "", 2).advanced(Lexicon.builtin()).letters
        4
        """
        limit = min(len(self.word) - 1, most or len(self.word))
        counts = (count for count in range(self.letters + 1, limit + 1) if lexicon.may_ask(self.word[:count]))
        count = next(counts, None)
        return None if count is None else replace(self, letters=count)

    def start(self, lexicon: Lexicon) -> str:
        """The letters to show. The filter is asked again, as it may have changed since the hint was saved."""
        letters = self.word[: self.letters]
        while letters and not lexicon.may_ask(letters):
            letters = letters[:-1]
        return letters


def first_meaning(definition: Definition, lexicon: Lexicon) -> tuple[Sense, Base | None] | None:
    """A word's first sense that is fit to put to a class, with the base that it belongs to, if any."""
    meanings: list[tuple[Sense, Base | None]] = [(sense, None) for sense in definition.senses]
    meanings += [(sense, base) for base in definition.bases for sense in base.senses]
    for sense, base in meanings:
        if all(map(lexicon.may_ask, re.findall("[a-z]+", sense.gloss.lower()))):
            return sense, base
    return None


def clue_in(definition: Definition, lexicon: Lexicon) -> str:
    """A word's first meaning in brief, with the word and its relations blanked out; "" if it has none."""
    meaning = first_meaning(definition, lexicon)
    if meaning is None:
        return ""
    sense, origin = meaning
    form = f", {origin.forms[0].description}" if origin else ""
    stems = [definition.word, *(base.word for base in definition.bases)]
    giveaway = "|".join(
        rf"\b{stem[:_STEM]}\w*|\w*{stem}\w*" if len(stem) > 2 else rf"\b{stem}\b" for stem in stems
    )
    gloss = re.sub(giveaway, "…", sense.gloss.partition(";")[0], flags=re.IGNORECASE)
    return f"({sense.part_of_speech}{form}) {gloss}"
