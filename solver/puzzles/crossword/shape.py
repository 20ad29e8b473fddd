"""A crossword pattern: the squares of an answer, and where its words break."""

import fnmatch
import re
from dataclasses import dataclass
from itertools import accumulate, chain

from solver.errors import InputError
from solver.letters import ALPHABET, fold, read_letters
from solver.lexicon.queries import ANY_RUN, MAX_PATTERN, Pattern, Slot, read_pattern
from solver.prose import counted

Word = tuple[Slot, ...]

_LENGTHS = r"\d+(?:[\s,./-]+\d+)*(?: letters)?"
_LENGTHS_AT_END = re.compile(rf"\(\s*({_LENGTHS})\s*\)$|(?:^|(?<=\s))({_LENGTHS})$")
_BREAK = re.compile(r"[\s,/-]+(?![^\[]*\])")  # but not the hyphen of [a-e]
_MOST_TYPED = 4 * MAX_PATTERN  # characters, with room for spaces and lengths
_TOO_LONG = f"Too long: the limit for the pattern is {MAX_PATTERN} letters."


@dataclass(frozen=True)
class Shape:
    """The slots of each word. A shape of one word is a run of letters, which a phrase may fill too."""

    words: tuple[Word, ...]

    @property
    def pattern(self) -> Pattern:
        """The letters alone, without their breaks."""
        return Pattern(tuple(chain.from_iterable(self.words)))

    @property
    def has_breaks(self) -> bool:
        return len(self.words) > 1

    def __str__(self) -> str:
        """The shape as it could be typed."""
        return " ".join("".join(map(_typed, word)) for word in self.words)

    def phrase_regex(self) -> re.Pattern[str]:
        """What a phrase must match, in lower case with a space at each break."""
        globs = ("".join(slot if slot == ANY_RUN else f"[{slot}]" for slot in word) for word in self.words)
        return re.compile(fnmatch.translate(" ".join(globs)))


ANY_SHAPE = Shape(((ANY_RUN,),))


def read_shape(text: str) -> Shape | None:
    """A pattern as typed, or None if there is none. It is a Finder's pattern with breaks and lengths.

    >>> [len(word) for word in read_shape("i?e ?r?a?").words]
    [3, 5]
    >>> read_shape("i?e?r?a? (3,5)") == read_shape("i?e-1r1a1") == read_shape("i?e ?r?a?")
    True
    """
    if len(text) > _MOST_TYPED:
        raise InputError(_TOO_LONG, "pattern")
    read_letters(text, "pattern", also="?._-*@#[^]0123456789()/", skip=",'")  # names any stray character
    plain = " ".join(fold(text).replace("'", "").split())
    squares, lengths = split_lengths(plain)
    words = _words(squares)
    if lengths and words and not _describe_the_same(words, lengths) and re.fullmatch(r".* \d+", plain):
        words, lengths = _words(plain), ()  # "ice 5": the number is one more word
    if lengths:
        words = _cut(tuple(chain.from_iterable(words)) or (ANY_RUN,), lengths)
    if sum(map(len, words)) > MAX_PATTERN:
        raise InputError(_TOO_LONG, "pattern")
    return Shape(words) if words else None


def split_lengths(text: str) -> tuple[str, tuple[int, ...]]:
    """What comes before any word lengths at the end of a text, and those lengths.

    >>> split_lengths("i?e????? (3,5)"), split_lengths("1-3"), split_lengths("c3s")
    (('i?e?????', (3, 5)), ('', (1, 3)), ('c3s', ()))
    """
    found = _LENGTHS_AT_END.search(text)
    if not found:
        return text, ()
    return text[: found.start()].strip(), tuple(map(_length, re.findall(r"\d+", found[0])))


def _typed(slot: Slot) -> str:
    return slot if len(slot) == 1 else "?" if slot == ALPHABET else f"[{slot}]"


def _length(digits: str) -> int:
    if int(digits) > MAX_PATTERN:
        raise InputError(_TOO_LONG, "pattern")
    if int(digits) == 0:
        raise InputError("A word cannot have 0 letters.", "pattern")
    return int(digits)


def _words(squares: str) -> tuple[Word, ...]:
    if "(" in squares or ")" in squares:
        raise InputError("Round brackets go at the end, and hold word lengths, as in (3,5).", "pattern")
    if _hyphens_are_squares(squares):
        squares = re.sub(r"-(?![^\[]*\])", "?", squares)
    squares = re.sub(r"\d+", lambda run: "?" * _length(run[0]), squares)
    words = tuple(slots for part in _BREAK.split(squares) if (slots := read_pattern(part).slots))
    if len(words) > 2 and all(len(word) == 1 and word != (ANY_RUN,) for word in words):  # c _ o _ s
        return (tuple(chain.from_iterable(words)),)
    return words


def _hyphens_are_squares(squares: str) -> bool:
    """Whether hyphens stand for unknown letters, as in c-o-s and --oss: there they cannot be breaks."""
    if re.search(r"[?._\d]", squares):
        return False
    return bool(re.search(r"(^|[ -])-|-( |$)|^[a-z](-[a-z])+$", squares))


def _describe_the_same(words: tuple[Word, ...], lengths: tuple[int, ...]) -> bool:
    """Whether the lengths are plainly those of the squares before them."""
    return len(lengths) > 1 or sum(map(len, words)) == lengths[0] or ANY_RUN in words[-1]


def _cut(slots: Word, lengths: tuple[int, ...]) -> tuple[Word, ...]:
    """The slots as words of these lengths. One * stretches to make up the number."""
    total, runs = sum(lengths), slots.count(ANY_RUN)
    if total > MAX_PATTERN:
        raise InputError(_TOO_LONG, "pattern")
    if runs > 1:
        raise InputError("With word lengths, the pattern may have only one *.", "pattern")
    given = len(slots) - runs
    if given > total or (given < total and not runs):
        message = f"The pattern has {counted(given, 'letter')}, but its lengths add up to {total}."
        raise InputError(message, "pattern")
    if runs:
        place = slots.index(ANY_RUN)
        slots = slots[:place] + (ALPHABET,) * (total - given) + slots[place + 1 :]
    return tuple(slots[end - length : end] for length, end in zip(lengths, accumulate(lengths), strict=True))
