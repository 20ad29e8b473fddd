"""The word finder: the words that meet any mix of conditions, in a chosen order.

simple.py is the obvious version. Here the lexicon's index does the searching.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from solver.errors import InputError
from solver.letters import ALPHABET, SCRABBLE_VALUES, read_letters, word_value
from solver.lexicon import Lexicon
from solver.lexicon.queries import BLANK, MAX_RACK, Pattern, read_pattern, read_rack
from solver.prose import counted, listed
from solver.puzzles.finder.wordle.colours import Guess, candidates, clash, read_guesses

SORTS = ("length", "alpha", "common", "value", "scrabble")


class NothingAskedError(InputError):
    """No condition was given at all."""


@dataclass(frozen=True)
class FoundWord:
    """A word, the places in it (from 0) that blanks fill, its alphabet value and its Scrabble score.

    The value belongs to the word, however it is made. The score is that of the tiles: a blank adds nothing.
    """

    word: str
    blanks: tuple[int, ...]
    value: int
    score: int


def find_words(
    lexicon: Lexicon,
    *,
    letters: str = "",
    pattern: str = "",
    include: str = "",
    exclude: str = "",
    length: int | None = None,
    min_length: int | None = None,
    max_length: int | None = None,
    exact: bool = False,
    value: int | None = None,
    sort: str = "length",
    guesses: str | Iterable[str] = (),
) -> list[FoundWord]:
    """The words that meet every condition given.

    `letters` is a rack, with ? for a blank; if `exact`, a word must use all of it. `pattern` is as in
    `Lexicon.matching`. Given both, the pattern's fixed letters are free and the rack fills the rest, with
    at least one tile. Each of `guesses` is a Wordle guess and its colours, such as "crane:-y--g".
    A word has every letter of `include` (twice, if it is there twice), none of `exclude`, and the alphabet
    `value`. `sort` puts the greatest length, value or scrabble score first, or the most common, or is alpha.

    >>> find_words(Lexicon.from_words(["quit", "quiz", "suit"]), letters="ui?", pattern="q*", sort="value")[0]
    FoundWord(word='quiz', blanks=(3,), value=73, score=12)
    """
    query = read_query(
        letters=letters,
        pattern=pattern,
        include=include,
        exclude=exclude,
        length=length,
        min_length=min_length,
        max_length=max_length,
        exact=exact,
        value=value,
        sort=sort,
        guesses=guesses,
    )
    return [query.described(word) for word in query.words(lexicon)]


@dataclass(frozen=True)
class Query:
    """Conditions that have been read and checked. A page finds all the words but describes only a few."""

    rack: str
    pattern: Pattern | None
    include: str
    exclude: str
    min_length: int
    max_length: int | None
    exact: bool
    value: int | None
    sort: str
    guesses: tuple[Guess, ...]

    @property
    def fixed_letters(self) -> str:
        return self.pattern.fixed_letters if self.pattern else ""

    @property
    def is_wordle_only(self) -> bool:
        """Whether nothing is asked but the guesses, if there are any."""
        lengths = self.min_length > 1 or self.max_length
        return not (self.rack or self.pattern or self.include or self.exclude or self.value or lengths)

    @property
    def tiles(self) -> str:
        """The rack, and the letters that the pattern has already put on the board."""
        return self.rack + self.fixed_letters

    def words(self, lexicon: Lexicon) -> list[str]:
        """The words that meet the conditions, in order. Ties go A to Z."""
        if not self.guesses:
            words = self._search(lexicon)
        elif self.is_wordle_only:
            words = candidates(self.guesses, lexicon)
        else:
            words = sorted(set(candidates(self.guesses, lexicon)).intersection(self._search(lexicon)))
        if self.value is not None:
            words = [word for word in words if word_value(word) == self.value]
        if self.sort == "common":
            return [word for group in lexicon.by_commonness(words) for word in group]
        sort_keys: dict[str, Callable[[str], int]] = {
            "length": len,
            "value": word_value,
            "scrabble": self.score,
        }
        return words if self.sort == "alpha" else sorted(words, key=sort_keys[self.sort], reverse=True)

    def described(self, word: str) -> FoundWord:
        """One of the words found, with its blanks and its worth."""
        return FoundWord(word, self._blank_places(word), word_value(word), self.score(word))

    def score(self, word: str) -> int:
        """The Scrabble score of one of the words found."""
        return word_value(word, SCRABBLE_VALUES) - word_value(self._letters_for_blanks(word), SCRABBLE_VALUES)

    def contradiction(self) -> str:
        """Why no word at all could meet the conditions, if there is a plain reason."""
        if both := sorted(set(self.exclude) & set(self.include + self.fixed_letters)):
            return (
                f"You have both asked for and ruled out {listed(map(str.upper, both))}. "
                f"To rule a letter out of one place only, put [^{both[0]}] there in the pattern."
            )
        if self.rack and self.pattern:
            gaps = self.pattern.min_length - len(self.fixed_letters)
            if gaps > len(self.rack):
                needed, held = counted(gaps, "place"), counted(len(self.rack), "letter")
                return f"The pattern has {needed} to fill, and you have only {held}."
            if self.pattern.max_length == len(self.fixed_letters):
                return "The pattern leaves no place for a tile. Add a ? or a *, or empty the rack."
        return clash(self.guesses)

    def _search(self, lexicon: Lexicon) -> list[str]:
        least_placed = len(self.rack) if self.exact else min(1, len(self.rack))
        return lexicon.search(
            rack=self.tiles if self.rack else None,
            pattern=self.pattern,
            only="".join(letter for letter in ALPHABET if letter not in self.exclude),
            include=self.include,
            min_length=max(self.min_length, len(self.fixed_letters) + least_placed),
            max_length=self.max_length,
        )

    def _letters_for_blanks(self, word: str) -> str:
        """The letters of a word that blanks must stand for."""
        if BLANK not in self.rack:
            return ""
        for tile in self.tiles:
            word = word.replace(tile, "", 1)
        return word

    def _blank_places(self, word: str) -> tuple[int, ...]:
        """Where a letter is repeated, the real tiles go first and the blanks last."""
        lacking = self._letters_for_blanks(word)
        if not lacking:
            return ()
        fixed = self.pattern.fixed_places(word) if self.pattern else set()
        places = []
        for place in reversed(range(len(word))):
            if word[place] in lacking and place not in fixed:
                lacking = lacking.replace(word[place], "", 1)
                places.append(place)
        return tuple(reversed(places))


def read_query(
    *,
    letters: str,
    pattern: str,
    include: str,
    exclude: str,
    length: int | None,
    min_length: int | None,
    max_length: int | None,
    exact: bool,
    value: int | None,
    sort: str,
    guesses: str | Iterable[str] = (),
) -> Query:
    """The conditions of `find_words`, as typed, or an InputError."""
    shape, played, order = read_pattern(pattern), read_guesses(guesses), sort.strip().lower()
    query = Query(
        rack=read_rack(letters),
        pattern=shape if shape.slots else None,
        include=read_letters(include, "include", called="letters to include", limit=MAX_RACK),
        exclude=read_letters(exclude, "exclude", called="letters to exclude", limit=MAX_RACK),
        min_length=length or min_length or 1,
        max_length=length or max_length,
        exact=exact,
        value=value,
        sort="common" if played and order == "length" else order,  # Wordle's words are all one length
        guesses=played,
    )
    numbers = {"length": length, "min-length": min_length, "max-length": max_length, "value": value}
    for field, number in numbers.items():
        if number is not None and number < 1:
            raise InputError(f"The {field.rpartition('-')[2]} must be 1 or more, not {number}.", field)
    if length and not (min_length or 1) <= length <= (max_length or length):
        raise InputError(f"The length, {length}, is outside the least and greatest lengths given.", "length")
    if min_length and max_length and min_length > max_length:
        message = f"The least length, {min_length}, is more than the greatest, {max_length}."
        raise InputError(message, "min-length")
    if query.sort not in SORTS:
        raise InputError(f"There is no order called “{sort}”. Choose {listed(SORTS, 'or')}.", "sort")
    if exact and not query.rack:
        raise InputError("Exact anagrams need some letters to rearrange.", "letters")
    if query.is_wordle_only and not (played or min_length):
        raise NothingAskedError(
            "Give some letters, a pattern, a length, a value or a guess to look for.", "letters"
        )
    return query
