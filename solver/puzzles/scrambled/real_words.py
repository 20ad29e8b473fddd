"""Scrambled Scrabble with real words: the dictionary words that fill a target from a bank."""

from dataclasses import dataclass

from solver.letters import ALPHABET, scale_named, word_value
from solver.lexicon import Lexicon
from solver.lexicon.queries import Pattern
from solver.puzzles.scrambled.solve import (
    GAP,
    Shape,
    Target,
    kind_of,
    read_bank,
    read_target,
    shapes_that_fit,
)


@dataclass(frozen=True)
class RealWord:
    """A word that fills the target, and its value."""

    word: str
    value: int


def best_real_words(
    target: str,
    bank: str,
    lexicon: Lexicon,
    *,
    alternate: bool = True,
    y_vowel: bool = False,
    scale: str = "alphabet",
) -> list[RealWord]:
    """Every word that fills the target's gaps from the bank, the most valuable first, and then A to Z.

    >>> lexicon = Lexicon.from_words(["cart", "cave", "care", "cafe"])
    >>> best_real_words("ca--", "vtre", lexicon)
    [RealWord(word='cave', value=31), RealWord(word='care', value=27)]
    >>> best_real_words("ca--", "vtre", lexicon, alternate=False)[0]
    RealWord(word='cart', value=42)
    """
    target, bank, values = read_target(target), read_bank(bank), scale_named(scale)
    if alternate:
        patterns = [_alternating(target, shape, y_vowel) for shape in shapes_that_fit(target, y_vowel)]
    else:
        patterns = [Pattern(tuple(ALPHABET if letter == GAP else letter for letter in target))]
    tiles = bank + target.replace(GAP, "")
    words = [word for pattern in patterns for word in lexicon.search(rack=tiles, pattern=pattern)]
    rows = [RealWord(word, word_value(word, values)) for word in words]
    return sorted(rows, key=lambda row: (-row.value, row.word))


def _alternating(target: Target, shape: Shape, y_vowel: bool) -> Pattern:
    of_kind = {kind: "".join(one for one in ALPHABET if kind_of(one, y_vowel) == kind) for kind in set(shape)}
    places = zip(target, shape, strict=True)
    return Pattern(tuple(of_kind[kind] if letter == GAP else letter for letter, kind in places))
