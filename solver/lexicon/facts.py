"""What is known about each built-in word: its level, its bases and its labels.

A data file is read when it is first needed, and only the part that a question touches is split into
lines. docs/lexicon.md describes the files.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property
from itertools import product
from pathlib import Path

from solver.errors import InputError
from solver.letters import letters_of
from solver.lexicon.forms import MAIN_SPELLINGS, Inflection, decode, decode_bases, with_ending, with_s
from solver.lexicon.levels import Level

Read = Callable[[str], bytes]  # a data file's name -> its bytes

DATA = Path(__file__).parent / "data"
FORMAT_LINE = "# Letterbench lexicon, format 1"
LONGEST = 45  # letters in a word; the builder checks this, so that no file has to be read to learn it

WORDS = "words.txt"
FULL_WORDS = "words-full.txt"
PROPER_NOUNS = "proper-nouns.txt"
OFFENSIVE = "offensive.txt"
MILD = "mild.txt"
SLANG = "slang.txt"
STANDS_ALONE = "stands-alone.txt"
STARTER_FILES = (WORDS, OFFENSIVE, MILD, SLANG, STANDS_ALONE)  # all that the standard level reads

_LEVELS = tuple(Level)


def read_packaged(name: str) -> bytes:
    """A data file that came with the package."""
    return (DATA / name).read_bytes()


def words_file(level: Level) -> str:
    """The name of the file that holds a level's words."""
    return FULL_WORDS if level is Level.FULL else WORDS


def heading(level: Level, length: int) -> str:
    """The line above the words of one level and length."""
    return f"# {level} {length}"


def line_starting(prefix: str, lines: list[str]) -> str | None:
    """The first of the sorted lines that starts with the prefix, if any does."""
    place = bisect_left(lines, prefix)
    return lines[place] if place < len(lines) and lines[place].startswith(prefix) else None


def versioned_text(data: bytes, name: str) -> str:
    """The text of a generated file, which must be in the format that this code reads."""
    text = data.decode()
    if not text.startswith(FORMAT_LINE + "\n"):
        raise ValueError(f"{name} does not start with “{FORMAT_LINE}”.")
    return text


def entries_of(data: bytes, name: str) -> list[str]:
    r"""The entries of a list that people edit, which must be UTF-8.

    >>> entries_of(b"\xef\xbb\xbfOne, two  # a comment\r\n!three", "slang.txt")
    ['one', 'two', '!three']
    """
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{name} is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    text = " ".join(line.partition("#")[0] for line in text.lower().splitlines())
    entries = text.replace(",", " ").replace(";", " ").split()
    return [entry if entry.isascii() and entry.isalpha() else _normalised(entry) for entry in entries]


def _normalised(entry: str) -> str:
    return ("!" if entry.startswith("!") else "") + letters_of(entry)


def labelled_spellings(entries: list[str]) -> frozenset[str]:
    """Each listed word with its regular inflections, less the spellings that are marked with "!".

    >>> sorted(labelled_spellings(["gal", "!galled", "!galling"]))
    ['gal', 'gals']
    """
    spellings: set[str] = set()
    for word in entries:
        if word.isalpha():
            spellings.update([word], with_s(word), with_ending(word, "ed"), with_ending(word, "ing"))
            # Only words in -y get -er and -est. Added to others, -er often makes an unrelated word: dicker.
            if word.endswith("y"):
                spellings.update(with_ending(word, "er"), with_ending(word, "est"))
    return frozenset(spellings - {entry[1:] for entry in entries if entry.startswith("!")})


class Facts:
    """Answers questions about lower-case words from the data files that `read` supplies.

    If `read` raises, the exception passes through and the same question can be asked again later.

    >>> facts = Facts()
    >>> str(facts.level("ran")), facts.bases("ran")
    ('everyday', (Inflection(base='run', form=<Form.PAST: 'D'>),))
    """

    longest = LONGEST

    def __init__(self, read: Read = read_packaged) -> None:
        self._read = read
        # Answers are remembered, since each keystroke asks about most of the same words again.
        self._texts: dict[str, str] = {}
        self._sections: dict[tuple[Level, int], list[str]] = {}
        self._found: dict[str, tuple[Level, str]] = {}
        self._bases: dict[str, tuple[Inflection, ...]] = {}
        self._families: dict[str, tuple[str, ...]] = {}

    def words(self, length: int, level: Level) -> list[str]:
        """The words of that length at exactly that level, A to Z, offensive ones included."""
        return [line[:length] for line in self._section(level, length)]

    def level(self, word: str, up_to: Level = Level.FULL) -> Level | None:
        """The first level that holds the word, or None if none up to `up_to` does."""
        found = self._find(word, up_to)
        return found[0] if found else None

    def bases(self, word: str) -> tuple[Inflection, ...]:
        """Every way to read the word as an inflection of a different spelling, commonest base first."""
        if word not in self._bases:
            found = self._find(word, Level.FULL)
            if not found:
                return ()
            self._bases[word] = decode(word, found[1]) if found[1] != word else ()
        return self._bases[word]

    def forms_by_base(self, up_to: Level) -> dict[str, list[str]]:
        """Every base with its inflections, up to a level.

        >>> sorted(Facts().forms_by_base(Level.EVERYDAY)["go"])
        ['goes', 'going', 'gone', 'went']
        """
        forms: dict[str, list[str]] = {}
        for level, length in product(_LEVELS[: up_to + 1], range(1, self.longest + 1)):
            for line in self._section(level, length):
                if len(line) > length:
                    word = line[:length]
                    for base in decode_bases(word, line[length:]):
                        forms.setdefault(base, []).append(word)
        return forms

    def families(self, word: str) -> tuple[str, ...]:
        """The verbs that a spelling is a form of, after the spelling itself if it is a word in its own right.

        >>> Facts().families("posed"), Facts().families("found"), Facts().families("oxen")
        (('pose',), ('found', 'find'), ('oxen',))
        """
        if word not in self._families:
            self._families[word] = self._find_families(word)
        return self._families[word]

    def stands_alone(self, word: str) -> bool:
        """Whether this inflected spelling is also an unrelated word in its own right: saw, news."""
        return word in self._standing_alone

    def is_slang(self, word: str) -> bool:
        """Whether every usual sense of the word, or of its base, is slang."""
        return word in self._slang_words

    def is_offensive(self, word: str) -> bool:
        """Whether the classroom filter hides the word."""
        return word in self.offensive_words

    def is_mild(self, word: str) -> bool:
        """Whether a teacher would accept the word, but not want to ask children for it: moron, sexy."""
        return word in self.mild_words

    def is_proper_noun(self, word: str) -> bool:
        """Whether the spelling exists only as a proper noun: paris, but not earl."""
        return line_starting(word, self._proper_nouns) == word

    def proper_nouns(self) -> list[str]:
        """All the spellings that exist only as proper nouns, A to Z."""
        return list(self._proper_nouns)

    @cached_property
    def offensive_words(self) -> frozenset[str]:
        """Every spelling that the classroom filter hides, including many that no list holds."""
        return labelled_spellings(self._entries(OFFENSIVE))

    @cached_property
    def mild_words(self) -> frozenset[str]:
        """Every spelling with the mild label."""
        return labelled_spellings(self._entries(MILD))

    @cached_property
    def _slang_words(self) -> frozenset[str]:
        return labelled_spellings(self._entries(SLANG))

    @cached_property
    def _standing_alone(self) -> frozenset[str]:
        return frozenset(self._entries(STANDS_ALONE))

    @cached_property
    def _proper_nouns(self) -> list[str]:
        return versioned_text(self._read(PROPER_NOUNS), PROPER_NOUNS).splitlines()[1:]

    def _entries(self, name: str) -> list[str]:
        return entries_of(self._read(name), name)

    def _find_families(self, word: str) -> tuple[str, ...]:
        inflections = self.bases(word)
        if not inflections:
            return (MAIN_SPELLINGS.get(word, word),)
        verbs = {inflection.base for inflection in inflections if inflection.form.is_verb}
        # "edits" is the same word as a noun and as a verb, but "leaves" is also the plural of leaf.
        unrelated = any(inflection.base not in verbs for inflection in inflections)
        own = [word] if not verbs or unrelated or self.stands_alone(word) else []
        return tuple(dict.fromkeys(MAIN_SPELLINGS.get(base, base) for base in [*own, *sorted(verbs)]))

    def _find(self, word: str, up_to: Level) -> tuple[Level, str] | None:
        """The word's level and its line in the data."""
        if found := self._found.get(word):
            return found if found[0] <= up_to else None
        for level in _LEVELS[: up_to + 1]:
            if line := line_starting(word, self._section(level, len(word))):
                self._found[word] = level, line
                return level, line
        return None

    def _section(self, level: Level, length: int) -> list[str]:
        """The sorted lines of one level and length: a word, then the links to its bases."""
        if not 0 < length <= self.longest:
            return []
        if (level, length) not in self._sections:
            name = words_file(level)
            if name not in self._texts:
                self._texts[name] = versioned_text(self._read(name), name)
            text = self._texts[name]
            start = text.index(heading(level, length) + "\n")
            self._sections[level, length] = text[start : text.index("#", start + 1)].splitlines()[1:]
        return self._sections[level, length]


_BUILTIN = Facts()


def builtin_facts() -> Facts:
    """The facts that came with the package, shared so that each file is read once."""
    return _BUILTIN
