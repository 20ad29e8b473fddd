"""The mistakes that learners make in Name Scores, each as code that makes it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from solver.code.judge.mistakes import RIGHT_VALUES, Flaw, Values, from_flaws, from_values
from solver.code.judge.tasks import Evidence, Input, Mistake, Remark
from solver.prose import listed

A_IS_0 = Flaw(
    "A is worth 0",
    "A is worth 0 and not 1",
    "`index` and `ord(…) - ord('A')` both count from 0.",
    is_common=True,
)
A_IS_2 = Flaw("A is worth 2", "A is worth 2 and not 1", "One too many is added to each letter.")
CODES = Flaw(
    "character codes as values", "A is worth 65, its character code", "Take enough off `ord` to make A 1."
)
SMALL_CODES = Flaw(
    "capitals valued as small letters",
    "capitals are counted from small a",
    "`ord('a')` is 97 but `ord('A')` is 65, and these letters are capitals.",
)
LOWERED_CODES = Flaw(
    "small letters valued as capitals",
    "the letters are made small but counted from capital A",
    "`ord('A')` is 65 but `ord('a')` is 97.",
)
LETTER_FLAWS = [A_IS_0, A_IS_2, CODES, SMALL_CODES, LOWERED_CODES]
_OFFSETS = {A_IS_0: -1, A_IS_2: 1, CODES: 64, SMALL_CODES: -32, LOWERED_CODES: 32}

FIRST_LETTER = Flaw(
    "only the first letter", "only a name’s first letter counts", "Is `return` inside the loop?"
)
LAST_LETTER = Flaw("only the last letter", "only a name’s last letter counts", "`=` replaces, and `+=` adds.")
NO_FIRST_LETTER = Flaw("first letter skipped", "each name loses its first letter", "Indexes start at 0.")
NO_LAST_LETTER = Flaw(
    "last letter skipped", "each name loses its last letter", "A range or slice already stops before its end."
)
LETTERS_ONCE = Flaw(
    "repeated letters counted once", "a repeated letter counts only once", "ANNA has two of each."
)
IN_THE_NAME = Flaw(
    "letter sought in the name", "a letter is worth its place in the name", "Look it up in the alphabet."
)
NAME_FLAWS = [FIRST_LETTER, LAST_LETTER, NO_FIRST_LETTER, NO_LAST_LETTER, LETTERS_ONCE, IN_THE_NAME]

FROM_0 = Flaw("places start at 0", "places start at 0", "The first name is in place 1.", is_common=True)
FROM_2 = Flaw(
    "places start at 2",
    "places start at 2",
    "Is the place raised too early, or is there an empty name first?",
)
NO_SORT = Flaw(
    "not sorted",
    "the names are not sorted",
    "`sorted(names)` gives a new list, which you must keep and use.",
    is_common=True,
)
BACKWARDS = Flaw("sorted backwards", "the names are sorted from Z to A", "Sort them from A to Z.")
BY_LENGTH = Flaw("sorted by length", "short names come before long ones", "Sort them from A to Z only.")
BY_VALUE = Flaw("sorted by value", "the names are sorted by their values", "Sort the names themselves.")
BY_INITIAL = Flaw("sorted by first letter", "only first letters are sorted", "ABE comes before AMY.")
NO_PLACES = Flaw(
    "places not used",
    "values are not multiplied by places",
    "A score is a value times a place, which must rise.",
)
PLACE_ADDED = Flaw("place added", "the place is added to the value", "Multiply them.")
CARRIED = Flaw(
    "value not reset",
    "each name’s value starts from the last one’s",
    "Set it back to 0 for each name.",
    is_common=True,
)
LAST_SCORE = Flaw("only the last score", "only the last name’s score counts", "`=` replaces, and `+=` adds.")
FIRST_SCORE = Flaw(
    "only the first score", "only the first name’s score counts", "Is `return` inside the loop?"
)
NO_LAST_PLACE = Flaw("last name skipped", "the last name in order is left out", "Check where your loop ends.")
NO_FIRST_PLACE = Flaw(
    "first name skipped", "the first name in order is left out", "A list’s indexes start at 0."
)
NO_BRACKETS = Flaw(
    "brackets missing", "1 is added after the multiplying", "`value * i + 1` is not `value * (i + 1)`."
)
EACH_LETTER = Flaw(
    "scored after every letter", "a score is added after every letter", "Check that line’s indentation."
)
SHARED_PLACE = Flaw(
    "place found by value", "names of equal value share a place", "`index` finds only the first of them."
)
TOTAL_FLAWS = [
    *(FROM_0, FROM_2, NO_SORT, BACKWARDS, BY_LENGTH, BY_VALUE, BY_INITIAL, NO_PLACES, PLACE_ADDED),
    *(
        CARRIED,
        LAST_SCORE,
        FIRST_SCORE,
        NO_LAST_PLACE,
        NO_FIRST_PLACE,
        NO_BRACKETS,
        EACH_LETTER,
        SHARED_PLACE,
    ),
]

_SLICE = "Print the first and last names in your list, and check your slices."
QUOTES = Flaw(
    "quotes counted as letters",
    "the quotes count as letters",
    "Take them off each name first.",
    is_common=True,
)
# What a quote comes to: by ord, by find, by ord among small letters, and by ord % 32.
_QUOTE_VALUES = {QUOTES: -30} | {
    replace(QUOTES, effect=f"the quotes count as letters worth {value}", is_common=False): value
    for value in (-1, -62, 2)
}
QUOTES_KEPT = Flaw("quotes kept", "the quotes stay on the names", "`strip` can take them off both ends.")
FIRST_QUOTE = Flaw(
    "end quotes kept", "the file’s first name keeps its opening quote", "A quote sorts before A."
)
END_QUOTES = Flaw(
    "end quotes kept",
    "the file’s very first and last quotes stay on their names",
    "Splitting leaves those two.",
)
FIRST_CUT = Flaw("first name mangled", "the file’s first name loses its first letter", _SLICE)
LAST_CUT = Flaw("last name mangled", "the file’s last name loses its last letter", _SLICE)
FIRST_LOST = Flaw("first name lost", "the file’s first name is lost", _SLICE)
LAST_LOST = Flaw("last name lost", "the file’s last name is lost", "No comma follows it.")
UNSPLIT = Flaw("not split", "the whole text is taken as one name", "Split it at the commas.")
AT_QUOTES = Flaw("split at the quotes", "the commas between the names count as names too", "Print your list.")
EACH_CUT = Flaw(
    "names mangled", "a letter is cut off the end of each name", "Print your list, and check your slice."
)
READING_FLAWS = [
    AT_QUOTES,
    EACH_CUT,
    FIRST_QUOTE,
    END_QUOTES,
    FIRST_CUT,
    LAST_CUT,
    FIRST_LOST,
    LAST_LOST,
    UNSPLIT,
]


def name_value(flaws: Collection[Flaw], name: str, values: Values = RIGHT_VALUES) -> int:
    letters = name.lower()
    quote_value = next((value for flaw, value in _QUOTE_VALUES.items() if flaw in flaws), 0)
    if not quote_value:
        letters = letters.replace('"', "").replace(",", "")
    if LETTERS_ONCE in flaws:
        letters = "".join(set(letters))
    letters = letters[NO_FIRST_LETTER in flaws : len(letters) - (NO_LAST_LETTER in flaws)]
    letters = letters[:1] if FIRST_LETTER in flaws else letters[-1:] if LAST_LETTER in flaws else letters
    offset = sum(_OFFSETS.get(flaw, 0) for flaw in flaws)

    def value(letter: str) -> int:
        if IN_THE_NAME in flaws:
            return letters.index(letter) + 1 + offset
        return values[letter] + offset if letter.isalpha() else quote_value + offset * (QUOTES in flaws)

    return sum(map(value, letters))


def split_names(flaws: Collection[Flaw], text: str) -> list[str]:
    if UNSPLIT in flaws:
        return [text.replace('"', "")]
    names = text.split(",")
    if AT_QUOTES in flaws:
        names = text.split('"')
    elif END_QUOTES in flaws or FIRST_QUOTE in flaws:
        names = (text if END_QUOTES in flaws else text[:-1]).split('","')
    elif not {*_QUOTE_VALUES, QUOTES_KEPT} & set(flaws):
        names = [name.strip('"') for name in names]
    if EACH_CUT in flaws:
        names = [name[:-1] for name in names]
    if FIRST_CUT in flaws:
        names[0] = names[0][1:]
    if LAST_CUT in flaws:
        names[-1] = names[-1][:-1]
    return names[FIRST_LOST in flaws : len(names) - (LAST_LOST in flaws)]


def total_score(flaws: Collection[Flaw], names: Sequence[str], values: Values = RIGHT_VALUES) -> int:
    value_of = partial(name_value, flaws, values=values)
    ranked = list(names)
    if BY_INITIAL in flaws:
        ranked.sort(key=lambda name: name[:1])
    elif NO_SORT not in flaws:
        ranked.sort(reverse=BACKWARDS in flaws)
    if BY_LENGTH in flaws or BY_VALUE in flaws:
        ranked.sort(key=len if BY_LENGTH in flaws else value_of)
    scores, value = [], 0
    places: dict[int, int] = {}  # the first at which each value is met
    for place, name in enumerate(ranked, start=1 - (FROM_0 in flaws) + (FROM_2 in flaws)):
        value = value_of(name) + (value if CARRIED in flaws else 0)
        if EACH_LETTER in flaws:
            value = sum(value_of(name[: end + 1]) for end in range(len(name)))
        times = (
            places.setdefault(value, place) if SHARED_PLACE in flaws else 1 if NO_PLACES in flaws else place
        )
        score = value + place if PLACE_ADDED in flaws else value * times
        scores.append(score - value + 1 if NO_BRACKETS in flaws else score)
    scores = scores[NO_FIRST_PLACE in flaws : len(scores) - (NO_LAST_PLACE in flaws)]
    return sum(scores[:1] if FIRST_SCORE in flaws else scores[-1:] if LAST_SCORE in flaws else scores)


def file_text(names: Sequence[str]) -> str:
    """Names as Project Euler's file has them."""
    return ",".join(f'"{name}"' for name in names)


def _program(flaws: Collection[Flaw], names: Sequence[str]) -> int:
    return total_score(flaws, split_names(flaws, file_text(names)))


ALONE: dict[str, Input] = {letter: (letter.upper(),) for letter in RIGHT_VALUES}
IN_A_LIST: dict[str, Input] = {letter: ((letter.upper(),),) for letter in RIGHT_VALUES}


def in_a_value(flaws: Sequence[Flaw], evidence: Evidence) -> Iterator[Mistake]:
    yield from from_flaws(name_value, flaws)
    yield from from_values(lambda values, name: name_value((), name, values), ALONE, evidence)


def in_splitting(_evidence: Evidence) -> Iterator[Mistake]:
    return from_flaws(split_names, [QUOTES_KEPT, *READING_FLAWS], "list")


def in_the_total(evidence: Evidence) -> Iterator[Mistake]:
    yield from from_flaws(total_score, [*TOTAL_FLAWS, *LETTER_FLAWS, *NAME_FLAWS], "total")
    yield from from_values(lambda values, names: total_score((), names, values), IN_A_LIST, evidence, "total")


def in_the_program(evidence: Evidence) -> Iterator[Mistake]:
    flaws = [*TOTAL_FLAWS, *_QUOTE_VALUES, *READING_FLAWS, *LETTER_FLAWS, *NAME_FLAWS]
    yield from from_flaws(_program, flaws, "total")
    yield from from_values(lambda values, names: total_score((), names, values), IN_A_LIST, evidence, "total")


def workings(failing: Input, evidence: Evidence) -> Remark | None:
    """The right sum for a few names."""
    if set(evidence.values()) == {"0"}:
        return Remark("Is anything added to the total? Are capitals being looked for among small letters?")
    scores = [
        f"{name} scores {name_value((), name)} × {place}" for place, name in enumerate(sorted(failing[0]), 1)
    ]
    return (
        Remark(f"Here {listed(scores)}. Print your own workings, and compare.") if len(scores) <= 5 else None
    )
