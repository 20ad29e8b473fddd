"""Scrambled Scrabble: fill the gaps from a bank of letters so that vowels and consonants alternate.

The fixed letters decide which gaps take vowels and which take consonants. After that no gap depends on
another, and a letter is worth the same wherever it stands. So the greedy choice is the best one: take
the most valuable vowels and the most valuable consonants.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import cycle, islice, pairwise

from solver.errors import InputError
from solver.letters import VOWELS, Scale, read_letters, scale_named, word_value
from solver.prose import counted

Target = str  # fixed letters and gaps: "a-eci-"
Bank = str  # the letters on offer: "zyhdcb"
Kind = str  # VOWEL or CONSONANT
Shape = tuple[Kind, ...]  # the kind of letter that each place in the word must hold

VOWEL, CONSONANT = "vowel", "consonant"
GAP = "-"
CANNOT = "Cannot be done!"
LONGEST_TARGET = 1024
LARGEST_BANK = 10_000


@dataclass(frozen=True)
class Scrambled:
    """The answer to one puzzle. If it cannot be done, `word` and `value` are None and `reason` says why."""

    target: Target
    bank: Bank
    word: str | None
    value: int | None
    reason: str = ""
    clash: tuple[int, ...] = ()  # the places, from 0, of two fixed letters that cannot both stand
    y_vowel: bool = False
    scale: str = "alphabet"

    def __str__(self) -> str:
        return CANNOT if self.value is None else str(self.value)

    @property
    def unused(self) -> str:
        """The bank letters left over, Z to A."""
        left = Counter(self.bank + self.target.replace(GAP, "")) - Counter(self.word or self.target)
        return "".join(sorted(left.elements(), reverse=True))


def solve_scrambled(target: str, bank: str, *, y_vowel: bool = False, scale: str = "alphabet") -> Scrambled:
    """The most valuable way to fill `target` from `bank`.

    >>> answer = solve_scrambled("a-eci-", "zyhdcb")
    >>> answer.value, answer.word
    (69, 'azeciy')
    >>> solve_scrambled("--ap-", "ufdcb").reason
    'The target needs 2 vowels, the bank has 1.'
    """
    target, bank, values = read_target(target), read_bank(bank), scale_named(scale)
    if word := best_word(target, bank, values, y_vowel):
        return Scrambled(target, bank, word, word_value(word, values), "", (), y_vowel, scale)
    if clash := first_clash(target, y_vowel):
        reason = _clash_reason(target, clash, y_vowel)
    else:
        reason = _shortage_reason(target, shapes_that_fit(target, y_vowel), split_bank(bank, values, y_vowel))
    return Scrambled(target, bank, None, None, reason, clash, y_vowel, scale)


def best_word(target: Target, bank: Bank, values: Scale, y_vowel: bool) -> str | None:
    """Fill each shape that fits and keep the better word; None if no shape can be filled."""
    worth: dict[str, int] = {}  # step: start
    shapes = shapes_that_fit(target, y_vowel)
    piles = split_bank(bank, values, y_vowel)
    for shape in shapes:
        lack = shortage(target, shape, piles)  # step: enough
        if not lack:
            word = fill(target, shape, piles)
            worth[word] = word_value(word, values)  # step: value
    if not worth:
        return None  # step: cannot
    return max(worth, key=lambda word: worth[word])  # step: best


def kind_of(letter: str, y_vowel: bool = False) -> Kind:
    return VOWEL if letter in VOWELS or (y_vowel and letter == "y") else CONSONANT


def shapes_that_fit(target: Target, y_vowel: bool) -> list[Shape]:
    """Of the two ways to alternate, those that agree with every fixed letter."""
    shapes = []
    for pair in (VOWEL, CONSONANT), (CONSONANT, VOWEL):
        shape = tuple(islice(cycle(pair), len(target)))
        wrong = misfits(target, shape, y_vowel)  # step: shape
        if not wrong:
            shapes.append(shape)
    return shapes


def misfits(target: Target, shape: Shape, y_vowel: bool) -> list[int]:
    """The places, from 0, of the fixed letters that are not of the kind that a shape asks for."""
    fixed = ((place, letter) for place, letter in enumerate(target) if letter != GAP)
    return [place for place, letter in fixed if kind_of(letter, y_vowel) != shape[place]]


def split_bank(bank: Bank, values: Scale, y_vowel: bool) -> dict[Kind, str]:
    """The bank's vowels and its consonants, each with the most valuable first."""
    z_to_a = sorted(bank, reverse=True)  # settles ties
    best_first = sorted(z_to_a, key=lambda tile: -values[tile])  # step: sort
    piles = {VOWEL: "", CONSONANT: ""}
    for letter in best_first:
        piles[kind_of(letter, y_vowel)] += letter
    return piles  # step: split


def shortage(target: Target, shape: Shape, piles: dict[Kind, str]) -> str:
    """What the bank lacks for this shape, or "" if it has enough."""
    needed = Counter(kind for letter, kind in zip(target, shape, strict=True) if letter == GAP)
    return ", and ".join(
        f"needs {counted(needed[kind], kind)}, the bank has {len(pile) or 'none'}"
        for kind, pile in piles.items()
        if needed[kind] > len(pile)
    )


def fill(target: Target, shape: Shape, piles: dict[Kind, str]) -> str:
    """Give each gap the best letter left of the kind that it needs."""
    supply = {kind: iter(piles[kind]) for kind in piles}
    word = list(target)
    for place, kind in enumerate(shape):
        if word[place] == GAP:
            word[place] = next(supply[kind])  # step: place
    return "".join(word)


def first_clash(target: Target, y_vowel: bool) -> tuple[int, ...]:
    """The places of the first two fixed letters that no filling can reconcile, or () if there are none."""
    fixed = [place for place, letter in enumerate(target) if letter != GAP]
    for left, right in pairwise(fixed):
        alike = kind_of(target[left], y_vowel) == kind_of(target[right], y_vowel)
        if alike != ((right - left) % 2 == 0):
            return left, right
    return ()


def _clash_reason(target: Target, clash: tuple[int, ...], y_vowel: bool) -> str:
    left, right = clash
    kind = kind_of(target[right], y_vowel)
    wanted = CONSONANT if kind == VOWEL else VOWEL
    first, second = target[left].upper(), target[right].upper()
    return (
        f"The fixed letters clash: after {first} in place {left + 1}, "
        f"place {right + 1} needs a {wanted}, but {second} is a {kind}."
    )


def _shortage_reason(target: Target, shapes: list[Shape], piles: dict[Kind, str]) -> str:
    lacks = [shortage(target, shape, piles) for shape in shapes]
    if lacks[0] == lacks[-1]:
        return f"The target {lacks[0]}."
    return f"Starting with a vowel, the target {lacks[0]}. Starting with a consonant, it {lacks[1]}."


def read_target(text: str) -> Target:
    """A target as people type it: any case, stray spaces, and _ ? . or a smart dash for a gap."""
    target = read_letters(text, "target", also="-_?.", limit=LONGEST_TARGET)
    if not target:
        raise InputError("The target is empty. Type letters, with a hyphen for each gap: a-eci-.", "target")
    return re.sub(r"[_?.]", GAP, target)


def read_bank(text: str) -> Bank:
    """A bank in any order and of any length, none included."""
    return read_letters(text, "bank", limit=LARGEST_BANK)


def parse_exercise_input(text: str) -> tuple[Target, Bank]:
    """The target and bank in the exercise's three-line form: N, target, bank. N may be left out.

    >>> parse_exercise_input("6\\na-eci-\\nzyhdcb\\n")
    ('a-eci-', 'zyhdcb')
    """
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) == 1:  # a one-line field turns pasted line ends into spaces
        lines = lines[0].split()
    stated = lines.pop(0) if lines and lines[0].isdecimal() else ""
    if stated and len(lines) == 1:  # an empty bank leaves no line
        lines.append("")
    if len(lines) != 2:
        found = counted(len(lines) + 1 if stated else len(lines), "line")
        raise InputError(f"Expected three lines (N, the target, the bank) but found {found}.", "target")
    target = read_target(lines[0])
    if stated and stated.lstrip("0") != str(len(target)):
        length = counted(len(target), "character")
        raise InputError(f"N is {stated[:20]} on line 1, but the target has {length}.", "target")
    return target, read_bank(lines[1])
