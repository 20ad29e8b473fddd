"""The mistakes that learners make in Scrambled Scrabble, each as code that makes it."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import pairwise

from solver.code.judge.mistakes import RIGHT_VALUES, Flaw, Values, from_flaws, from_values
from solver.code.judge.tasks import Evidence, Input, Mistake, Remark
from solver.puzzles.scrambled.solve import CANNOT, GAP

Flaws = Collection[Flaw]

A_IS_0 = Flaw(
    "a is worth 0",
    "a is worth 0 and not 1",
    "`index` and `ord(…) - ord('a')` both count from 0.",
    is_common=True,
)
CODES = Flaw(
    "character codes as values", "a is worth 97, its character code", "Take enough off `ord` to make a 1."
)
CAPITAL_CODES = Flaw(
    "small letters valued as capitals",
    "letters are counted from capital A",
    "`ord('A')` is 65 but `ord('a')` is 97, and these letters are small.",
)
_OFFSETS = {A_IS_0: -1, CODES: 96, CAPITAL_CODES: 32}
FIRST_LETTER = Flaw("only the first letter", "only the first letter counts", "Is `return` inside the loop?")
LAST_LETTER = Flaw("only the last letter", "only the last letter counts", "`=` replaces, and `+=` adds.")
NO_LAST_LETTER = Flaw(
    "last letter skipped", "the last letter is left out", "`range` already stops before its end."
)
VALUE_FLAWS = [*_OFFSETS, FIRST_LETTER, LAST_LETTER, NO_LAST_LETTER]

Y_VOWEL = Flaw("y as a vowel", "y is a vowel", "In this puzzle it is a consonant.", is_common=True)
_NOT_VOWELS = {
    vowel: Flaw("a vowel forgotten", f"{vowel} is a consonant", "The vowels are a, e, i, o and u.")
    for vowel in "aeiou"
}
KIND_FLAWS = [Y_VOWEL, *_NOT_VOWELS.values()]

GAP_CONSONANT = Flaw("gaps taken for consonants", "a hyphen counts as a consonant", "A gap fits either kind.")
FIRST_PLACE = Flaw(
    "only the first place", "only the first place is checked", "Is `return True` inside the loop?"
)
FIRST_FIXED = Flaw(
    "clashes missed",
    "only the first fixed letter is checked",
    "A later one may disagree with it, and then it cannot be done.",
    is_common=True,
)
LAST_FIXED = Flaw(
    "clashes missed", "only the last fixed letter is checked", "An earlier one may disagree with it."
)
NO_LAST_PLACE = Flaw(
    "last place skipped", "the last place is never checked", "`range` already stops before its end."
)
FITTING_FLAWS = [GAP_CONSONANT, FIRST_PLACE, FIRST_FIXED, LAST_FIXED, NO_LAST_PLACE]

REUSED = Flaw(
    "letters reused", "the best letter is used again and again", "Each can be used only once.", is_common=True
)
WORST_FIRST = Flaw(
    "worst letters first", "the least valuable letters are used first", "`pop()` takes from the end."
)
BY_PLACE = Flaw(
    "piles indexed by place", "a gap’s place chooses its letter", "Count the letters used from each pile."
)
FILLING_FLAWS = [REUSED, WORST_FIRST, BY_PLACE]
BANK_AS_SET = Flaw("repeated letters lost", "a repeated letter is kept only once", "Every copy can be used.")

NEIGHBOURS = Flaw(
    "clashes missed",
    "fixed letters are compared only when they stand side by side",
    "They can clash across a gap too, as in `a-b`.",
)
VOWEL_START = Flaw(
    "always starts with a vowel", "the word must start with a vowel", "It may start with either."
)
CONSONANT_START = Flaw(
    "always starts with a consonant", "the word must start with a consonant", "It may start with either."
)
NO_PARITY = Flaw(
    "place of the fixed letter ignored",
    "the word starts with the same kind as its first fixed letter",
    "That depends on whether the letter’s place is odd or even.",
)
PLACED_ONLY = Flaw(
    "fixed letters not counted",
    "only the letters from the bank count",
    "The whole word does.",
    is_common=True,
)
FIXED_TAKEN = Flaw("fixed letters taken from the bank", "fixed letters use up the bank’s", "They are extra.")
GAPS_LEFT = Flaw(
    "shortage missed", "a gap that cannot be filled is left empty", "Then it cannot be done.", is_common=True
)
NO_CHECK = Flaw(
    "shortage missed",
    "letters are taken from a pile that has run out",
    "First check that the bank has enough of each kind.",
)
ONE_SPARE = Flaw("exactly enough refused", "a pile needs a letter to spare", "Exactly enough is enough.")
NO_ALTERNATING = Flaw(
    "alternation ignored", "any letter can go in any gap", "Vowels and consonants must alternate."
)
PRINTS_WORD = Flaw("prints the word", "the word is printed and not its value", "Print the number.")
PROGRAM_FLAWS = [
    *(FIRST_FIXED, LAST_FIXED, NEIGHBOURS, NO_LAST_PLACE, VOWEL_START, CONSONANT_START),
    *(NO_PARITY, PLACED_ONLY, FIXED_TAKEN, GAPS_LEFT, NO_CHECK, ONE_SPARE, NO_ALTERNATING),
    *(PRINTS_WORD, REUSED, WORST_FIRST, BANK_AS_SET, *KIND_FLAWS, *_OFFSETS),
]


def word_value(flaws: Flaws, word: str, values: Values = RIGHT_VALUES) -> int:
    word = word[:1] if FIRST_LETTER in flaws else word[-1:] if LAST_LETTER in flaws else word
    offset = sum(_OFFSETS.get(flaw, 0) for flaw in flaws)
    return sum(values[letter] + offset for letter in word[: len(word) - (NO_LAST_LETTER in flaws)])


def kind_of(flaws: Flaws, letter: str) -> str:
    if letter in _NOT_VOWELS:
        return "C" if _NOT_VOWELS[letter] in flaws else "V"
    return "V" if letter == "y" and Y_VOWEL in flaws else "C"


def fits(flaws: Flaws, target: str, pattern: str) -> bool:
    checked = target[:1] if FIRST_PLACE in flaws else target[:-1] if NO_LAST_PLACE in flaws else target
    fixed = [place for place, letter in enumerate(checked) if letter != GAP or GAP_CONSONANT in flaws]
    if NEIGHBOURS in flaws and any(
        GAP not in pair and kind_of(flaws, pair[0]) == kind_of(flaws, pair[1]) for pair in pairwise(target)
    ):
        return False
    if NO_PARITY in flaws and fixed:
        return kind_of(flaws, target[fixed[0]]) == pattern[0]
    fixed = (
        fixed[:1]
        if FIRST_FIXED in flaws or NEIGHBOURS in flaws
        else fixed[-1:]
        if LAST_FIXED in flaws
        else fixed
    )
    return all(kind_of(flaws, target[place]) == pattern[place] for place in fixed)


def pile_of(flaws: Flaws, letters: str, kind: str) -> list[str]:
    pile = [letter for letter in letters if kind_of(flaws, letter) == kind]
    return list(dict.fromkeys(pile)) if BANK_AS_SET in flaws else pile


def fill(flaws: Flaws, target: str, pattern: str, vowels: Sequence[str], consonants: Sequence[str]) -> str:
    """Raises IndexError if a pile runs out."""
    piles = {"V": list(vowels), "C": list(consonants)}
    word = ""
    for place, letter in enumerate(target):
        pile = piles[pattern[place]]
        if letter != GAP:
            word += letter
        elif pile or GAPS_LEFT not in flaws:
            index = place if BY_PLACE in flaws else -1 if WORST_FIRST in flaws else 0
            word += pile[index] if REUSED in flaws or BY_PLACE in flaws else pile.pop(index)
    return word


def _patterns(flaws: Flaws, target: str) -> list[str]:
    pairs = ["VC", "CV"]
    if VOWEL_START in flaws:
        pairs = ["VC"]
    elif CONSONANT_START in flaws:
        pairs = ["CV"]
    patterns = [(pair * len(target))[: len(target)] for pair in pairs]
    return [pattern for pattern in patterns if fits(flaws, target, pattern)]


def _words(flaws: Flaws, target: str, bank: str) -> Iterator[str]:
    """The best word for each way to start that works."""
    if FIXED_TAKEN in flaws:
        for letter in target:
            bank = bank.replace(letter, "", 1)
    if NO_ALTERNATING in flaws:
        yield fill(flaws, target, "C" * len(target), [], bank)
        return
    piles = {kind: pile_of(flaws, bank, kind) for kind in "VC"}
    for pattern in _patterns(flaws, target):
        gaps = [kind for letter, kind in zip(target, pattern, strict=True) if letter == GAP]
        needs = {kind: min(1, gaps.count(kind)) if REUSED in flaws else gaps.count(kind) for kind in piles}
        is_enough = all(needs[kind] + (ONE_SPARE in flaws) <= len(piles[kind]) for kind in piles)
        if is_enough or GAPS_LEFT in flaws or NO_CHECK in flaws:
            yield fill(flaws, target, pattern, piles["V"], piles["C"])


def program(
    flaws: Flaws, target: str, bank: str, values: Values = RIGHT_VALUES, cannot: str = CANNOT
) -> object:
    words = list(_words(flaws, target, bank))
    if not words:
        return cannot
    value_of = partial(word_value, flaws, values=values)
    best = max(words, key=value_of)
    if PRINTS_WORD in flaws:
        return best
    return value_of(best) - (value_of(target.replace(GAP, "")) if PLACED_ONLY in flaws else 0)


ALONE: dict[str, Input] = {letter: (letter,) for letter in RIGHT_VALUES}
FIXED_ALONE: dict[str, Input] = {letter: (letter, "a") for letter in RIGHT_VALUES}
IMPOSSIBLE = ("a-", "ea")


def in_a_value(evidence: Evidence) -> Iterator[Mistake]:
    yield from from_flaws(word_value, VALUE_FLAWS)
    yield from from_values(lambda values, word: word_value((), word, values), ALONE, evidence)


def in_a_kind(_evidence: Evidence) -> Iterator[Mistake]:
    return from_flaws(kind_of, KIND_FLAWS)


def in_fitting(_evidence: Evidence) -> Iterator[Mistake]:
    return from_flaws(fits, [*FITTING_FLAWS, *KIND_FLAWS])


def in_a_pile(_evidence: Evidence) -> Iterator[Mistake]:
    return from_flaws(pile_of, [BANK_AS_SET, *KIND_FLAWS], "list")


def in_filling(_evidence: Evidence) -> Iterator[Mistake]:
    return from_flaws(fill, FILLING_FLAWS, "word")


def in_the_program(evidence: Evidence) -> Iterator[Mistake]:
    said = evidence.get(IMPOSSIBLE)
    if said is not None and said != CANNOT:
        hint = f"Your values are right. When there is no way to fill the gaps, print exactly `{CANNOT}`"
        if not said:
            hint += " Use `print`: a message given to `exit` is not part of the answer."
        elif said.startswith(f"{CANNOT}\n"):
            hint += " Then stop, and print nothing more."
        yield Mistake(("wrong message",), hint, partial(program, (), cannot=said))
    yield from from_flaws(program, PROGRAM_FLAWS)
    yield from from_values(
        lambda values, target, bank: program((), target, bank, values), FIXED_ALONE, evidence
    )


def about_a_kind(_failing: Input, evidence: Evidence) -> Remark | None:
    is_always_vowel = set(evidence.values()) == {"'V'"}
    return (
        Remark('Is there a test like `letter == "a" or "e"`? That is always true.')
        if is_always_vowel
        else None
    )


def about_the_program(failing: Input, evidence: Evidence) -> Remark:
    """The best word, or why there is none."""
    target, bank = failing
    if set(evidence.values()) == {CANNOT}:
        return Remark("Does it read all three lines, starting with the number?")
    gave_a_value = CANNOT not in (evidence[failing] or "")
    if words := list(_words((), target, bank)):
        best = max(words, key=partial(word_value, ()))
        values = " + ".join(str(RIGHT_VALUES[letter]) for letter in best)
        return Remark(
            f"The best word here is `{best}`, worth {values}.", "" if gave_a_value else "gives up too soon"
        )
    if _patterns((), target):
        sentence, flaw = "The bank does not have the vowels and consonants that these gaps need.", GAPS_LEFT
    else:
        sentence, flaw = "These fixed letters clash, so no filling can make the word alternate.", FIRST_FIXED
    return Remark(sentence, flaw.label if gave_a_value else "")
