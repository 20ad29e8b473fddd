"""Phrase anagrams: every set of words that uses up some letters.

simple.py is the obvious version. search.py is the fast one, and pacing.py runs it a little at a time.
likely.py gives the same phrases in another order.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from solver.errors import InputError
from solver.letters import fold, letters_of, read_letters
from solver.lexicon import Lexicon
from solver.prose import counted, listed
from solver.puzzles.anagram.lengths import in_order, read_lengths
from solver.puzzles.anagram.pacing import Batch, PacedSearch

MAX_PHRASE = 60
# How much the page and the command ask for, unless told otherwise.
USUAL_LIMIT = 1000
TIMEOUT_SECONDS = 10
SORTS = ("fewest", "likely")

_QUICK_LOOK = 40  # batches, after those that gather the words

_PUNCTUATION = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~“”„«»‹›¡¿·•"


def anagrams(
    phrase: str,
    lexicon: Lexicon,
    *,
    max_words: int | None = None,
    min_length: int = 1,
    include: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    lengths: str | Iterable[int] = (),
) -> Iterator[str]:
    """The phrases that use exactly the letters of `phrase`, each set of words once, found as they are needed.

    Those of fewest words come first, and of those, the ones whose rarest word is commonest. (Where a long
    phrase makes a number of words slow to search, that number is put off until later.) Each starts with the
    words to `include`, which count towards `max_words` and need not be in the lexicon. A filtered lexicon
    keeps out the words that a teacher would not want to read to a class, as well as the offensive ones.
    With `lengths`, such as "4,5", every phrase has words of just those lengths, in that order.

    >>> list(anagrams("Dormitory!", Lexicon.from_words(["room", "dirty", "dormitory", "dry"])))
    ['dormitory', 'dirty room']
    """
    query = read_query(
        phrase, max_words=max_words, min_length=min_length, include=include, exclude=exclude, lengths=lengths
    )
    return chain.from_iterable(batches(query, lexicon))


@dataclass(frozen=True)
class AnagramQuery:
    """A request for anagrams that has been read and checked."""

    typed: tuple[str, ...]  # the phrase's own words
    letters: str  # those left once the included words are taken out
    included: tuple[str, ...]
    excluded: frozenset[str]
    more_words: int  # the most that may follow the included ones
    min_length: int
    lengths: tuple[int, ...]  # of all the words in order, if they are given

    @property
    def lengths_left(self) -> list[int]:
        """The given lengths that no included word has taken."""
        return list((Counter(self.lengths) - Counter(map(len, self.included))).elements())

    @property
    def allowed_lengths(self) -> Sequence[int]:
        """How long a word that follows the included ones may be, shortest first."""
        return sorted(set(self.lengths_left)) or range(self.min_length, len(self.letters) + 1)


def read_query(
    phrase: str,
    *,
    max_words: int | None,
    min_length: int,
    include: str | Iterable[str],
    exclude: str | Iterable[str],
    lengths: str | Iterable[int] = (),
) -> AnagramQuery:
    """The arguments of `anagrams`, as typed, or an InputError."""
    letters = Counter(read_letters(phrase, "phrase", skip=_PUNCTUATION, limit=MAX_PHRASE))
    included, excluded = read_word_list(include, "include"), frozenset(read_word_list(exclude, "exclude"))
    taken = Counter("".join(included))
    if not letters:
        raise InputError("Give a name or phrase with some letters in it.", "phrase")
    if max_words is not None and max_words < 1:
        raise InputError(f"The most words must be 1 or more, not {max_words}.", "max-words")
    if min_length < 1:
        raise InputError(f"The least word length must be 1 or more, not {min_length}.", "min-length")
    if lacking := sorted(taken - letters):
        message = f"The phrase has too few of {listed(map(str.upper, lacking))} for the words to include."
        raise InputError(message, "include")
    if both := sorted(excluded.intersection(included)):
        raise InputError(f"“{both[0]}” cannot be both included and excluded.", "exclude")
    if max_words is not None and len(included) > max_words:
        message = f"There are {len(included)} words to include, but the most allowed is {max_words}."
        raise InputError(message, "max-words")
    left = "".join((letters - taken).elements())
    more_words = len(left) // min_length
    if max_words is not None:
        more_words = min(more_words, max_words - len(included))
    if given := read_lengths(lengths):
        _check_lengths(given, letters.total(), included, max_words, min_length)
        more_words = len(given) - len(included)
    typed = tuple(filter(None, map(letters_of, re.split(r"[\s,/-]", fold(phrase)))))
    return AnagramQuery(typed, left, tuple(included), excluded, more_words, min_length, given)


def _check_lengths(
    lengths: Sequence[int], letters: int, included: Sequence[str], max_words: int | None, min_length: int
) -> None:
    if sum(lengths) != letters:
        message = f"The lengths add up to {sum(lengths)}, but the phrase has {counted(letters, 'letter')}."
        raise InputError(message, "lengths")
    if max_words is not None and len(lengths) > max_words:
        raise InputError(f"There are {len(lengths)} lengths, but the most words is {max_words}.", "max-words")
    if min(lengths) < min_length:
        raise InputError(
            f"One of the lengths is {min(lengths)}, but the least is {min_length}.", "min-length"
        )
    if spare := Counter(map(len, included)) - Counter(lengths):
        word = next(word for word in reversed(included) if len(word) in spare)
        raise InputError(f"The lengths leave no place for “{word}”.", "include")


def read_word_list(words: str | Iterable[str], field: str) -> list[str]:
    """The words to include or to exclude, with spaces or commas between them."""
    text = words if isinstance(words, str) else " ".join(words)
    read_letters(text, field, called=f"words to {field}", skip=_PUNCTUATION, limit=100 * MAX_PHRASE)
    plain = map(letters_of, text.replace(",", " ").split())
    return [word for word in plain if word]


def batches(query: AnagramQuery, lexicon: Lexicon) -> Iterator[Batch]:
    """The anagrams, a few milliseconds' work at a time, so that the caller can show them or give up."""
    for batch in _in_any_order(query, lexicon):
        yield [in_order(phrase, query.lengths) for phrase in batch] if query.lengths else batch


def _in_any_order(query: AnagramQuery, lexicon: Lexicon) -> Iterator[Batch]:
    if not query.letters:
        yield [" ".join(query.included)]
        return
    search = PacedSearch(query.letters, query.lengths_left)
    yield from search.gather_words(lexicon, query.allowed_lengths, query.excluded)
    counts = range(query.more_words if query.lengths else 1, query.more_words + 1)
    yield from search.phrases("".join(word + " " for word in query.included), counts)


def soon_finds_any(query: AnagramQuery, lexicon: Lexicon) -> bool:
    """Whether a short search finds an anagram other than the phrase itself."""
    found = chain.from_iterable(islice(batches(query, lexicon), len(query.letters) + _QUICK_LOOK))
    return any(sorted(phrase.split()) != sorted(query.typed) for phrase in found)
