"""A lexicon: the words that count, and the one search that every puzzle puts to them."""

import warnings
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, groupby
from math import inf

from solver.letters import ALPHABET, fold
from solver.lexicon.facts import Facts, builtin_facts
from solver.lexicon.index import Rack, WordIndex
from solver.lexicon.levels import Level
from solver.lexicon.queries import BLANK, Pattern, read_pattern, read_rack

WordsByLength = Mapping[int, Sequence[str]]  # each length's words, A to Z


@dataclass(frozen=True)
class _Sources:
    """Where a lexicon's words come from. Nothing is read until a length is asked for."""

    facts: Facts = field(default_factory=builtin_facts)
    level: Level | None = None  # None when `listed` is the whole list
    filtered: bool = False
    listed: WordsByLength = field(default_factory=dict)
    added: WordsByLength = field(default_factory=dict)
    banned: frozenset[str] = frozenset()


class Lexicon:
    """A word list that can be searched. Make one with `Lexicon.builtin` or `Lexicon.from_words`.

    It supports `in`, `len` and iteration, A to Z. Those, the two ways to make one, `makeable` and
    `matching` are public; its other methods may change.

    >>> lexicon = Lexicon.from_words(["Tea", "eat", "teeth", "crème"])
    >>> lexicon.makeable("ta?"), lexicon.matching("*e"), "Creme" in lexicon
    (['eat', 'tea'], ['creme'], True)
    """

    def __init__(self, _sources: _Sources, /) -> None:
        if not isinstance(_sources, _Sources):
            raise TypeError("Make a lexicon with Lexicon.builtin() or Lexicon.from_words(words).")
        self._sources = _sources
        self._words: dict[int, Sequence[str]] = {}
        self._indexes: dict[int, WordIndex] = {}
        self._levels: dict[int, dict[str, Level]] = {}
        self._variants: dict[str, Lexicon] = {}

    @classmethod
    def from_words(cls, words: Iterable[str]) -> "Lexicon":
        """Exactly these words, unfiltered, with case, accents and surrounding spaces folded away.

        An entry that letters alone cannot spell, such as “don't”, is left out with a UserWarning.
        """
        entries = words if isinstance(words, str) else list(words)
        plain = _plain_words(entries)
        suspects = entries if len(plain) < len(entries) else []
        if lost := [entry for entry in suspects if entry.strip() and not _plain_words([entry])]:
            examples = ", ".join(entry.strip()[:40] for entry in lost[:3])
            warnings.warn(f"{len(lost):,} left out, as not spelt with A to Z alone: {examples}", stacklevel=2)
        return cls(_Sources(listed=_by_length(plain)))

    @classmethod
    def builtin(cls, level: str = "standard", *, unfiltered: bool = False) -> "Lexicon":
        """The built-in everyday, common, standard or full list, less offensive words unless `unfiltered`."""
        return cls(_Sources(level=Level.named(str(level)), filtered=not unfiltered))

    def makeable(self, rack: str) -> list[str]:
        """The words that some or all of a rack's letters spell, A to Z. A ? is a blank."""
        return self.search(rack=read_rack(rack))

    def matching(self, pattern: str) -> list[str]:
        """The words that fit a pattern, A to Z.

        ? is any letter, * any run of letters, @ a vowel, # a consonant, [abc] one of those letters and
        [^abc] any other.
        """
        return self.search(pattern=read_pattern(pattern))

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        plain = fold(word).strip()
        return _sorted_contains(self._words_of(len(plain)), plain)

    def __len__(self) -> int:
        return sum(len(self._words_of(length)) for length in self._lengths)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(chain.from_iterable(map(self._words_of, self._lengths))))

    def __repr__(self) -> str:
        return f"<Lexicon: {'own list' if self._sources.level is None else self._sources.level}>"

    # The rest serves the package itself, and may change.

    @classmethod
    def assemble(
        cls,
        facts: Facts,
        level: Level = Level.STANDARD,
        *,
        unfiltered: bool = False,
        own: Iterable[str] | None = None,
        added: Iterable[str] = (),
        banned: Iterable[str] = (),
    ) -> "Lexicon":
        """The lexicon that a user's settings describe.

        An `own` list takes the place of the built-in one, and is filtered like it. A word that was `added`
        by name counts whatever the filter says, and one that was `banned` never does.
        """
        sources = _Sources(
            facts=facts,
            level=level if own is None else None,
            filtered=not unfiltered,
            listed=_by_length(own or ()),
            added=_by_length(added),
            banned=frozenset(_plain_words(banned)),
        )
        return cls(sources)

    @property
    def facts(self) -> Facts:
        """What is known about English words."""
        return self._sources.facts

    @property
    def level(self) -> Level | None:
        """Which built-in list this is, or None for somebody's own list."""
        return self._sources.level

    @property
    def is_filtered(self) -> bool:
        """Whether offensive words are kept out."""
        return self._sources.filtered

    @property
    def banned(self) -> frozenset[str]:
        """The words that the user has banned."""
        return self._sources.banned

    def is_banned(self, word: str) -> bool:
        """Whether the user has banned a word, which must be a to z."""
        return word in self._sources.banned

    def is_added(self, word: str) -> bool:
        """Whether the user has added a word by name. It must be a to z."""
        return _sorted_contains(self._sources.added.get(len(word), ()), word)

    def may_ask(self, word: str) -> bool:
        """Whether a word may be put to a class unprompted: in a goal, hint, key, lesson or phrase.

        With the filter on, a mild or offensive word may not, unless the user added it by name. The word
        must be a to z, and need not be in this list.

        >>> Lexicon.builtin().may_ask("moron"), Lexicon.builtin(unfiltered=True).may_ask("moron")
        (False, True)
        """
        if not self.is_filtered or self.is_added(word):
            return True
        return not (self.facts.is_mild(word) or self.facts.is_offensive(word))

    def commonness(self, word: str) -> Level:
        """The smallest built-in list that has a word; FULL for any word beyond the standard list.

        The answer never needs the full list, which is a large download.
        """
        return self._levels_of(len(word)).get(word, Level.FULL)

    def by_commonness(self, words: Sequence[str]) -> list[list[str]]:
        """Words grouped by their `commonness`, keeping their order: a list for each level."""
        levels = {length: self._levels_of(length) for length in set(map(len, words))}
        groups: dict[Level | None, list[str]] = {level: [] for level in Level}
        groups[None] = groups[Level.FULL]  # for the words that are in no smaller list
        for word in words:
            groups[levels[len(word)].get(word)].append(word)
        return [groups[level] for level in Level]

    def at_level(self, level: Level) -> "Lexicon":
        """The built-in list of a level, with this lexicon's filter and its added and banned words."""
        return self._variant(str(level), replace(self._sources, level=level, listed={}))

    def without_filter(self) -> "Lexicon":
        return self._variant("unfiltered", replace(self._sources, filtered=False))

    def without_bans(self) -> "Lexicon":
        return self._variant("unbanned", replace(self._sources, banned=frozenset()))

    def search(
        self,
        *,
        rack: str | None = None,
        pattern: Pattern | None = None,
        only: str = ALPHABET,
        include: str = "",
        min_length: int = 1,
        max_length: int | None = None,
    ) -> list[str]:
        """The words that meet every condition given, A to Z. All letters must already be plain a to z.

        The `rack` supplies each of its letters once, and any letter for each ?. A word uses `only` the
        letters given, as often as it likes, and has each letter of `include` at least as often as that does.

        >>> Lexicon.from_words(["at", "tat", "tea", "teat", "test"]).search(only="aet", include="tt")
        ['tat', 'teat']
        """
        shortest, longest = min_length, inf if max_length is None else max_length
        if rack is not None:
            longest = min(longest, len(rack))
        if pattern:
            shortest, longest = max(shortest, pattern.min_length), min(longest, pattern.max_length)
        tiles = Rack(rack.replace(BLANK, "")) if rack else None
        blanks = rack.count(BLANK) if rack else 0
        unwanted = Rack(only).absent

        found: list[str] = []
        for index in self._indexes_between(shortest, longest):
            chosen = index.everything
            if tiles:
                chosen = index.makeable_with_blanks(tiles, blanks) if blanks else index.makeable(tiles)
            if pattern:
                chosen &= pattern.matches(index)
            for letter in include:
                chosen &= index.having(letter, include.count(letter))
            for letters in unwanted:
                chosen ^= chosen & index.using_any[letters]
            found += index.words_in(chosen)
        found.sort()
        return found

    def index_for(self, length: int) -> WordIndex:
        """The index of the words of one length."""
        if length not in self._indexes:
            self._indexes[length] = WordIndex(self._words_of(length), length)
        return self._indexes[length]

    @cached_property
    def _lengths(self) -> list[int]:
        """Every length that may have words, shortest first."""
        sources = self._sources
        lengths = sources.listed if sources.level is None else range(1, self.facts.longest + 1)
        return sorted({*lengths, *sources.added})

    def _variant(self, name: str, sources: _Sources) -> "Lexicon":
        """A lexicon like this one. It is remembered, so that its index is built only once."""
        if name not in self._variants:
            self._variants[name] = self if sources == self._sources else Lexicon(sources)
        return self._variants[name]

    def _words_of(self, length: int) -> Sequence[str]:
        if length not in self._words:
            self._words[length] = self._load_words(length)
        return self._words[length]

    def _load_words(self, length: int) -> Sequence[str]:
        """The list's words of one length, less the filtered, plus the added, less the banned."""
        sources = self._sources
        if sources.level is None:
            words = sources.listed.get(length, ())
        else:
            levels = (level for level in Level if level <= sources.level)
            words = sorted(chain.from_iterable(self.facts.words(length, level) for level in levels))
        if sources.filtered:
            words = _without(words, self.facts.offensive_words)
        if length in sources.added:
            words = sorted({*words, *sources.added[length]})
        return _without(words, sources.banned) if sources.banned else words

    def _levels_of(self, length: int) -> dict[str, Level]:
        if length not in self._levels:
            levels = (Level.EVERYDAY, Level.COMMON, Level.STANDARD)
            self._levels[length] = {
                word: level for level in levels for word in self.facts.words(length, level)
            }
        return self._levels[length]

    def _indexes_between(self, shortest: int, longest: float) -> Iterator[WordIndex]:
        for length in self._lengths:
            if length > longest:
                break
            if length >= shortest:
                yield self.index_for(length)


def _plain_words(entries: Iterable[str]) -> list[str]:
    if isinstance(entries, str):
        raise TypeError("Expected a list of words, not one string.")
    words = list(entries)
    text = "".join(words).encode(errors="replace")
    if text.isalpha() and text.islower() and all(words):  # most lists are clean: check them in one go
        return words
    return [word for word in map(str.strip, map(fold, words)) if word.isascii() and word.isalpha()]


def _by_length(entries: Iterable[str]) -> WordsByLength:
    shortest_first = sorted(_plain_words(entries), key=len)
    return {length: sorted(dict.fromkeys(words)) for length, words in groupby(shortest_first, len)}


def _without(words: Sequence[str], unwanted: frozenset[str]) -> list[str]:
    return [word for word in words if word not in unwanted]


def _sorted_contains(words: Sequence[str], word: str) -> bool:
    place = bisect_left(words, word)
    return place < len(words) and words[place] == word
