"""Rebuilds the files of solver/puzzles/crossword/data, byte for byte, from WordNet and SCOWL.

    python3 -m tools.build_crossword [--check]

It needs Debian's scowl package and `npm ci`. docs/crossword.md describes the files.
"""

import lzma
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import log2
from typing import NamedTuple

from solver.letters import fold, letters_of
from solver.lexicon.facts import FORMAT_LINE, Facts
from solver.lexicon.forms import Form
from solver.lexicon.levels import Level
from solver.puzzles.crossword.entries import DATA, FAMILIARITY, NAMES, OFFENSIVE_MARK
from solver.puzzles.crossword.senses import SENSES
from solver.site.wordnet import (
    Synset,
    Synsets,
    defined_words,
    offence_test,
    read_synsets,
    read_word_senses,
)
from tools.build_lexicon import WORDNET, own_list, require_sources, scowl_files, write_or_check

_PARTS = {"n": "noun", "v": "verb", "a": "adjective", "s": "adjective", "r": "adverb"}
_PART_LETTERS = {"noun": "n", "verb": "v", "adjective": "a", "adverb": "r"}
# Kind of, instance of, similar to, see also, verb group, derived from, pertains to, opposite of, part of,
# member of, and topic.
_RELATIONS = frozenset({"@", "@i", "&", "^", "$", "+", "\\", "!", "#p", "#m", ";c"})
_NAMES_PER_RELATION = 2
_ARCHAIC_FORMS = frozenset({"art", "dost", "doth", "hast", "hath"})  # or "be born" would give "art born"
# Biologists' Latin is a tenth of WordNet, and no crossword's answer.
_TAXON = re.compile(r"(sub|super)?(genus|family|order|class|phylum|division|tribe)_[A-Z]")
_SPECIES = re.compile(r"[A-Z][a-z]+(_[a-z]+){1,2}")
_PREPOSITIONS = frozenset({"and", "at", "by", "for", "from", "in", "of", "on", "to", "with"})
_LONGEST_PHRASE = 25  # letters: a jumbo grid is no wider
# How familiar a name or abbreviation is, by the first of SCOWL's sizes that has it.
_BY_SCOWL_SIZE = {10: 7, 20: 7, 35: 6, 40: 6, 50: 4, 55: 3, 60: 3, 70: 1, 80: 0}
_MOST_FAMILIAR = 7
_EVERYDAY_PHRASE = 3  # the least familiarity of a phrase of everyday words
_LONGEST_INFLECTED = 15  # letters: the width of a daily grid


class Line(NamedTuple):
    """A sense, ready to be written."""

    part: str
    is_marked: bool
    ranks: dict[str, int]  # for each of its names, this sense's place among that name's senses
    related: list[str]
    gloss: str

    def __str__(self) -> str:
        names = (f"{name}{min(rank, 9)}" if rank > 1 else name for name, rank in self.ranks.items())
        flags = self.part + OFFENSIVE_MARK * self.is_marked
        return "\t".join([flags, ",".join(names), ",".join(self.related), self.gloss])


def wordnet_lines(synsets: Synsets, facts: Facts) -> Iterator[Line]:
    ranks = {(each.word, each.part_of_speech, each.offset): each.rank for each in read_word_senses(WORDNET)}
    is_marked = offence_test(synsets)
    for part, by_offset in synsets.items():
        for offset, synset in by_offset.items():
            if names := _names(synset, facts):
                yield Line(
                    _PART_LETTERS[part],
                    is_marked(synset) or _has_offensive_word(synset.gloss, facts),
                    {name: ranks.get((name.lower().replace(" ", "_"), part, offset), 1) for name in names},
                    [name for name in dict.fromkeys(_related(synset, synsets, facts)) if name not in names],
                    synset.gloss,
                )


def own_lines(wordnet_glosses: set[str], facts: Facts) -> Iterator[Line]:
    """The senses that we wrote ourselves, which are plainer than WordNet's and include newer words."""
    words_by_sense = defaultdict(list)
    for word, entries in sorted(defined_words(WORDNET).items()):
        for entry in entries:
            if entry.gloss not in wordnet_glosses:
                words_by_sense[entry.part_of_speech, entry.gloss].append(word)
    for (part, gloss), words in words_by_sense.items():
        is_marked = _has_offensive_word(gloss, facts)
        yield Line(_PART_LETTERS.get(part, "x"), is_marked, dict.fromkeys(words, 1), [], gloss)


def _names(synset: Synset, facts: Facts) -> list[str]:
    """The words of a synset that could go in a grid. Of “X ray” and “X-ray”, it keeps the second."""
    if any(map(_TAXON.match, synset.words)):
        return []
    is_living = "#m" in synset.pointers or synset.words[0].islower()
    names = [
        word.replace("_", " ")
        for word in synset.words
        if re.fullmatch(r"[A-Za-z][A-Za-z_.'-]+", word)
        and len(letters_of(word)) <= _LONGEST_PHRASE
        and not (is_living and _SPECIES.fullmatch(word) and _is_latin(word, facts))
    ]
    return [name for name in names if " " not in name or name.replace(" ", "-") not in names]


def _is_latin(name: str, facts: Facts) -> bool:
    genus, *rest = name.lower().split("_")
    is_plain_english = all(facts.level(word, up_to=Level.COMMON) is not None for word in rest)
    return not is_plain_english and not (facts.is_proper_noun(genus) and facts.level(rest[-1]) is not None)


def _related(synset: Synset, synsets: Synsets, facts: Facts) -> Iterator[str]:
    for symbol, offset, part, target in re.findall(r"(\S+) (\d{8}) (\w) \w\w(\w\w)", synset.pointers):
        if symbol in _RELATIONS:
            other = synsets[_PARTS[part]][offset]
            if place := int(target, 16):  # a link between two words, and not their whole synsets
                other = other._replace(words=[other.words[place - 1]])
            yield from _names(other, facts)[:_NAMES_PER_RELATION]


def _has_offensive_word(text: str, facts: Facts) -> bool:
    return not facts.offensive_words.isdisjoint(re.findall("[a-z]+", text.lower()))


def scowl_names() -> dict[str, int]:
    """SCOWL's proper nouns, abbreviations and contractions, each with its familiarity."""
    found: dict[str, int] = {}
    for kind in ("upper", "proper-names", "abbreviations", "contractions"):
        for path, _ in scowl_files(kind):
            for name in path.read_text("utf-8").split():
                is_possessive = name.endswith("'s") and kind != "contractions"
                if re.fullmatch("[a-z][a-z']+", fold(name)) and not is_possessive:
                    found[name] = max(found.get(name, 0), _BY_SCOWL_SIZE[int(path.suffix[1:])])
    return {name.capitalize(): 0 for name in sorted(own_list("leaked-names.txt"))} | found


def mentions(lines: list[Line], synsets: Synsets) -> Counter[str]:
    """How often WordNet meets each name or phrase: in its sample of text, and in its own glosses."""
    names = {name for line in lines for name in line.ranks}
    counts: Counter[str] = Counter()
    for line in lines:
        words = re.findall(r"[\w'-]+", line.gloss)
        runs = (" ".join(words[start : start + size]) for size in (1, 2, 3) for start in range(len(words)))
        counts.update(names.intersection(runs))
    for sense in read_word_senses(WORDNET):
        if sense.uses:
            for word in synsets[sense.part_of_speech][sense.offset].words:
                counts[word.replace("_", " ")] += sense.uses if word.lower() == sense.word else 0
    return counts


def name_lines(lines: list[Line], counts: Counter[str], facts: Facts) -> list[str]:
    """The names and phrases under headings of familiarity: one spelling for each run of letters."""
    familiarity = scowl_names()
    in_wordnet = {name for line in lines for name in line.ranks}
    clean = {name for line in lines if not line.is_marked for name in line.ranks}
    # Jerry is a name, whatever WordNet says of it; the slurs that SCOWL has are on the offensive list.
    hidden = in_wordnet - clean - {name for name in familiarity if name.istitle()}
    for name in sorted(clean):  # Eero Saarinen makes Eero an answer
        if re.fullmatch("[A-Z][a-z]{2,}( [A-Z][a-z]{2,})+", name):
            familiarity.update({word: 1 for word in name.split() if word not in familiarity})
    for name in sorted(in_wordnet):
        start = familiarity.get(name, _by_its_words(name, facts))
        familiarity[name] = min(start + round(log2(1 + counts[name])), _MOST_FAMILIAR)
    best: dict[str, str] = {}
    for name in sorted(familiarity, key=lambda name: (familiarity[name], not name.isalpha(), name)):
        if _adds_something(name, familiarity[name], facts):
            best[letters_of(name)] = name
    for form, name in inflected_phrases(lines, facts):
        if familiarity[name] >= _EVERYDAY_PHRASE and letters_of(form) not in best:
            best[letters_of(form)], familiarity[form] = form, familiarity[name] - 1
    sections: dict[int, list[str]] = {number: [] for number in reversed(range(_MOST_FAMILIAR + 1))}
    for _, name in sorted(best.items()):
        sections[familiarity[name]].append(name + OFFENSIVE_MARK * (name in hidden))
    return [line for number, names in sections.items() for line in [f"# {number}", *names]]


def inflected_phrases(lines: list[Line], facts: Facts) -> Iterator[tuple[str, str]]:
    """The forms of the inoffensive phrases, each with its phrase: hot dogs, ran away, double-checked."""
    forms = facts.forms_by_base(Level.COMMON)
    for line in lines:
        if line.part not in "nv" or line.is_marked:
            continue
        for name in filter(re.compile("[a-z]+([ -][a-z]+)+").fullmatch, line.ranks):
            pieces = re.split("([ -])", name)
            if line.part == "n" and not _PREPOSITIONS.isdisjoint(pieces[1:-1]):
                continue  # its plural is not at its end: beds of roses
            place = 0 if line.part == "v" and " " in name else len(pieces) - 1
            for word in forms.get(pieces[place], ()):
                kinds = {each.form for each in facts.bases(word) if each.base == pieces[place]}
                is_wanted = Form.PLURAL in kinds if line.part == "n" else any(kind.is_verb for kind in kinds)
                form = "".join([*pieces[:place], word, *pieces[place + 1 :]])
                if is_wanted and word not in _ARCHAIC_FORMS and len(letters_of(form)) <= _LONGEST_INFLECTED:
                    yield form, name


def _by_its_words(name: str, facts: Facts) -> int:
    """A phrase of everyday words is likelier to be known than one of rare words."""
    words = re.findall("[a-z']+", name.lower())
    if len(words) == 1:
        return 0
    is_everyday = all(facts.level(word, up_to=Level.EVERYDAY) is not None for word in words)
    return _EVERYDAY_PHRASE if is_everyday else 1


def _adds_something(name: str, familiarity: int, facts: Facts) -> bool:
    """Whether a spelling is more than a word that the lexicon has already."""
    level = facts.level(letters_of(name))
    if level is None or re.search("[ -]", name):
        return True
    return not name.islower() and (level is Level.FULL or familiarity > FAMILIARITY[level])


def build() -> dict[str, bytes]:
    """The contents of each file, by name."""
    require_sources()
    facts, synsets = Facts(), read_synsets(WORDNET)
    lines = list(wordnet_lines(synsets, facts))
    lines += own_lines({synset.gloss for part in synsets.values() for synset in part.values()}, facts)
    names = "\n".join([FORMAT_LINE, *name_lines(lines, mentions(lines, synsets), facts), ""])
    senses = "\n".join([FORMAT_LINE, *map(str, lines), ""])
    # The senses are searched by position, so each character must be one byte.
    ascii_senses = unicodedata.normalize("NFKD", senses).encode("ascii", "ignore")
    return {NAMES: names.encode(), SENSES: lzma.compress(ascii_senses)}


if __name__ == "__main__":
    write_or_check(build, DATA)
