"""Turns WordNet's database into the small definition files that the page loads on demand."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solver.lexicon.definitions import SENSES_PER_PART, SHARDS, Entry, shard_name, shard_of
from solver.lexicon.facts import FORMAT_LINE, Facts

_OWN_DEFINITIONS = Path(__file__).with_name("own-definitions.txt")
_FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
_PARTS_IN_KEYS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
_PARTS = {
    "n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb", "art": "article", "conj": "conjunction",
    "det": "determiner", "interj": "interjection", "prep": "preposition", "pron": "pronoun",
    "contr": "contraction",
}  # fmt: skip

# WordNet files a sense under a usage by pointing at the noun that names that usage.
_OFFENSIVE_USAGES = frozenset({"ethnic_slur", "obscenity", "disparagement", "name_calling"})
# Most sexual and insulting senses have no such pointer, so their wording has to give them away.
# Each alternative matches from the start of a word.
_SEXUAL = r"""
    sexual(?!\ (reproduction|maturity|spore|generation|phase|stage))
    | sexy | sex[ -](act|appeal|partner|organ|toy|change)
    | (ha(ve|s|d|ving)|for|oral|of|in|suggest|exchange|\w+marital|involving)\ sex\b(?!\ (cell|chromo|hormone))
    | (?<!social\ )intercourse | copulat | prostitut | promiscu | genital | lust(ful|s)?\b | lecher | lewd
    | lascivious | seduc(e|tion) | virginity | adulter(y|ous|er|ess)\b | unchaste | homosexual | effemina
    | woman's\ (breast|body) | hymen\b | in\ the\ buttocks | breasts | cohabits
    | pimp | aphrodisiac | harlot | fetishis
"""
_INSULTING = r"""
    (offensive|derogatory|disparaging|pejorative|insulting|contemptuous|vulgar|obscene|abusive|coarse)
        (ly)?\ (terms?|names?|slang|words?|reference|epithet|expression|used)
    | \((\w+\ )*(offensive|derogatory|disparaging|pejorative|vulgar|slur)[^)]*\)
    | terms?\ of\ (abuse|contempt|disparagement|derision) | (considered|sometimes|now|usually)\ offensive
    | used\ (disparagingly|pejoratively|contemptuously|derogatorily) | subnormal\ (intelligence|mentality)
    | mentally\ (deficient|defective|subnormal)
    | (ugly|unattractive|unpleasant|dirty|fat)\ (\w+\ ){0,3}(woman|girl)
    | (woman|girl)\ (who\ is\ )?(regarded|considered) | (attractive|seductive)\ (\w+\ ){0,2}(woman|women|girl)
    | terms?\ for\ an?\ (\S+\ )?(woman|girl) | someone\ \(especially\ a\ woman | pretty\ girl
    | mental\ (retardation|age) | mentally\ (retarded|irregular) | crippled | street\ names?\ for
    | an?\ (savage\ who|lunatic|heathen) | primitive\ (tribe|and\ uncivilized) | eskimo | (fe)?male\ gypsy
"""


class Synset(NamedTuple):
    """A meaning, and the words that have it."""

    words: list[str]  # with their capitals, and _ for a space
    pointers: str  # to other synsets, each a symbol, an offset, a part of speech and the words that it joins
    gloss: str


Synsets = dict[str, dict[str, Synset]]  # for each part of speech, its synsets by their offsets


class WordSense(NamedTuple):
    """A word's place in a synset."""

    word: str  # in lower case
    part_of_speech: str
    offset: str
    rank: int  # among the word's senses of that part of speech, from 1
    uses: int  # in WordNet's sample of text


def write_definitions(wordnet_dict_dir: Path, out_dir: Path, facts: Facts) -> None:
    """Write every shard that `Definitions` may ask for."""
    entries = defined_words(wordnet_dict_dir)
    shards = [[FORMAT_LINE] for _ in range(SHARDS)]
    for word in sorted(entries):
        shards[shard_of(word)] += (entry.line() for entry in _worth_keeping(entries[word], facts))
    out_dir.mkdir(parents=True, exist_ok=True)
    for number, lines in enumerate(shards):
        (out_dir / shard_name(number)).write_bytes("\n".join([*lines, ""]).encode())


def defined_words(wordnet_dict_dir: Path) -> dict[str, list[Entry]]:
    """Each lower-case word's senses. Where we define a word, WordNet's give way."""
    entries = _wordnet_entries(wordnet_dict_dir)
    return entries | own_entries(_OWN_DEFINITIONS.read_text("utf-8"), entries)


def headwords(wordnet_dict_dir: Path) -> dict[str, set[str]]:
    """The words that WordNet has in lower case, for each part of speech."""
    return {
        part: {word for synset in synsets.values() for word in synset.words if _is_plain(word)}
        for part, synsets in read_synsets(wordnet_dict_dir).items()
    }


def _worth_keeping(entries: list[Entry], facts: Facts) -> Iterator[Entry]:
    """The chosen senses, or those of each part of speech until there are enough clean ones."""
    clean: dict[str, int] = defaultdict(int)
    for entry in entries:
        if entry.is_chosen or clean[entry.part_of_speech] < SENSES_PER_PART:
            clean[entry.part_of_speech] += entry.is_clean(facts)
            yield entry


def own_entries(text: str, wordnet: Mapping[str, list[Entry]]) -> dict[str, list[Entry]]:
    """The senses that the lines of own-definitions.txt give each word, in their order.

    >>> wordnet = {"kiwi": [Entry("kiwi", "noun", 0, False, gloss) for gloss in ("a vine", "a bird")]}
    >>> [entry.gloss for entry in own_entries("kiwi: n a green fruit | n2", wordnet)["kiwi"]]
    ['a green fruit', 'a bird']
    """
    entries: dict[str, list[Entry]] = {}
    for line in text.splitlines():
        if line and not line.startswith("#"):
            words, _, listed = line.partition(": ")
            senses = [] if listed == "-" else listed.split(" | ")
            for word in words.split():
                if word in entries:
                    raise ValueError(f"{_OWN_DEFINITIONS.name} has two lines for {word}.")
                entries[word] = [_chosen(word, sense, wordnet.get(word, [])) for sense in senses]
    return entries


def _chosen(word: str, sense: str, offered: list[Entry]) -> Entry:
    """The entry for one sense of a line: a part of speech, then our gloss or a number in WordNet."""
    if match := re.fullmatch(r"([a-z]+)(?:([1-9]\d*)| (\S.*))", sense):
        short, number, gloss = match.groups()
        part = _PARTS.get(short)
        rivals = [entry for entry in offered if entry.part_of_speech == part]
        if part and gloss:
            return Entry(word, part, 0, False, gloss, is_chosen=True)
        if number and int(number) <= len(rivals):
            return rivals[int(number) - 1]._replace(is_chosen=True)
    raise ValueError(f"{_OWN_DEFINITIONS.name} gives {word} the sense “{sense}”, which cannot be read.")


def _wordnet_entries(folder: Path) -> dict[str, list[Entry]]:
    """Each lower-case word's senses: its most used part of speech first, then in WordNet's order."""
    synsets = read_synsets(folder)
    is_marked = offence_test(synsets)
    ranked: dict[str, list[tuple[int, Entry]]] = defaultdict(list)
    for word, part, offset, rank, uses in read_word_senses(folder):
        synset = synsets[part][offset]
        if _is_plain(word) and word in synset.words and synset.gloss:
            ranked[word].append((rank, Entry(word, part, uses, is_marked(synset), synset.gloss)))
    return {word: _in_order(senses) for word, senses in ranked.items()}


def offence_test(synsets: Synsets) -> Callable[[Synset], bool]:
    """A function that says whether a synset is filed or worded as sexual or insulting."""
    offensive = {key for key, noun in synsets["noun"].items() if _OFFENSIVE_USAGES.intersection(noun.words)}
    telltale = re.compile(rf"(?<![a-z])(?: {_SEXUAL} | {_INSULTING} )", re.VERBOSE)
    gives_offence = cache(lambda gloss: bool(telltale.search(gloss.lower())))

    def is_marked(synset: Synset) -> bool:
        usages = re.findall(r";u (\d+)", synset.pointers) if ";u" in synset.pointers else []
        return not offensive.isdisjoint(usages) or gives_offence(synset.gloss)

    return is_marked


def read_word_senses(folder: Path) -> Iterator[WordSense]:
    for key, offset, rank, uses in map(str.split, _records(folder / "index.sense")):
        word, _, code = key.partition("%")
        yield WordSense(word, _PARTS_IN_KEYS[code[0]], offset, int(rank), int(uses))


def _in_order(ranked: list[tuple[int, Entry]]) -> list[Entry]:
    entries = [entry for _, entry in sorted(ranked)]
    uses = dict.fromkeys(_FILES, 0)
    for entry in entries:
        uses[entry.part_of_speech] += entry.uses
    parts = sorted(uses, key=lambda part: -uses[part])
    return sorted(entries, key=lambda entry: parts.index(entry.part_of_speech))


def read_synsets(folder: Path) -> Synsets:
    return {
        part: {line.partition(" ")[0]: _synset(line) for line in _records(folder / f"data.{suffix}")}
        for part, suffix in _FILES.items()
    }


def _synset(line: str) -> Synset:
    head, _, text = line.partition(" | ")
    *_, count, rest = head.split(" ", 4)
    *spellings, _pointer_count, pointers = f"{rest} ".split(" ", 2 * int(count, 16) + 1)
    # Adjectives may carry a mark of their position: galore(ip).
    words = [word.partition("(")[0] for word in spellings[::2]]
    return Synset(words, pointers, _without_examples(text))


def _without_examples(text: str) -> str:
    """The gloss alone. Its examples are quoted, and follow it; no filter has read them."""
    gloss = re.split(r'(?:[;:,]|e\.g\.,?) *"(?![^(]*\))|^"', text, maxsplit=1)[0].strip(" ;:,")
    # WordNet says this of beaks and scales, and the filter would hide them all.
    return gloss.replace("`", "'").replace(" horny ", " horn-like ")


def _records(path: Path) -> Iterator[str]:
    """The lines of a database file, without the indented licence at its head."""
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def _is_plain(word: str) -> bool:
    return word.isalpha() and word.islower()
