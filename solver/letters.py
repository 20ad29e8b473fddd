"""What letters are worth, which are vowels, and how typed text becomes plain a to z."""

import unicodedata
from collections.abc import Mapping

from solver.errors import InputError

Scale = Mapping[str, int]  # what each lower-case letter is worth

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
VOWELS = frozenset("aeiou")

ALPHABET_VALUES: Scale = {letter: place for place, letter in enumerate(ALPHABET, start=1)}
_SCRABBLE_TILES = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
SCRABBLE_VALUES: Scale = {letter: points for points, tiles in _SCRABBLE_TILES.items() for letter in tiles}
SCALES: Mapping[str, Scale] = {"alphabet": ALPHABET_VALUES, "scrabble": SCRABBLE_VALUES}

# Latin letters that Unicode does not split into a plain letter and an accent.
_RESPELLINGS = {
    "æ": "ae", "œ": "oe", "þ": "th", "ŋ": "ng", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i",
    "ŧ": "t", "ə": "e", "ǝ": "e", "ɛ": "e", "ɔ": "o", "ɓ": "b", "ɗ": "d", "ɖ": "d", "ƙ": "k", "ƴ": "y",
}  # fmt: skip
# Phones "improve" two hyphens to a dash. (Three dots become an ellipsis, which Unicode undoes for us.)
_PUNCTUATION = {"—": "--", "―": "--", "–": "-", "‒": "-", "‐": "-", "−": "-", "’": "'", "‘": "'", "ʼ": "'"}
_PLAIN = str.maketrans(_RESPELLINGS | _PUNCTUATION)
_ACCENT_OR_INVISIBLE = frozenset({"Mn", "Cf"})
_NOT_LETTERS = bytes(code for code in range(128) if chr(code) not in ALPHABET)


def word_value(word: str, scale: Scale = ALPHABET_VALUES) -> int:
    """The sum of the values of a word's letters, which must be a to z.

    >>> word_value("colin")
    53
    """
    return sum(map(scale.__getitem__, word))


def is_vowel(letter: str, y_vowel: bool = False) -> bool:
    return letter in VOWELS or (y_vowel and letter == "y")


def scale_named(name: str) -> Scale:
    """The scale that an option or form field names."""
    if name not in SCALES:
        raise InputError(f"There is no scale called “{name}”. Choose {' or '.join(SCALES)}.", "scale")
    return SCALES[name]


def fold(text: str) -> str:
    """Lower case, without accents or smart punctuation. Everything else stays as it is.

    >>> fold("Crème Straße—")
    'creme strasse--'
    """
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text).casefold()
    kept = (part for part in parts if unicodedata.category(part) not in _ACCENT_OR_INVISIBLE)
    return "".join(kept).translate(_PLAIN)


def letters_of(text: str) -> str:
    """The Latin letters of any text, folded, and nothing else.

    >>> letters_of("Zoë O'Brien-Søndergaard")
    'zoeobriensondergaard'
    """
    folded = text.lower() if text.isascii() else fold(text)  # a million names notice the extra call
    return folded.encode("ascii", "ignore").translate(None, _NOT_LETTERS).decode()


def read_letters(
    text: str, field: str, *, called: str = "", also: str = "", skip: str = ",", limit: int | None = None
) -> str:
    """The letters typed into a field, folded, with any of the characters in `also`.

    Spaces and the characters in `skip` are dropped. Anything else, or more than `limit` characters, is
    an InputError that says where. If the field's name is not plain English, say what it is `called`.

    >>> read_letters("Manlier ", "letters")
    'manlier'
    """
    called = called or field
    kept: list[str] = []
    for place, typed in enumerate(text, start=1):
        for character in fold(typed):
            if character in ALPHABET or character in also:
                kept.append(character)
            elif not (character.isspace() or character in skip):
                shown = f"“{typed}”" if typed.isprintable() else f"U+{ord(typed):04X}"
                message = f"{shown} (character {place} of the {called}) is not a letter from A to Z."
                raise InputError(message, field)
        if limit is not None and len(kept) > limit:
            raise InputError(f"Too long: the limit for the {called} is {limit:,} characters.", field)
    return "".join(kept)
