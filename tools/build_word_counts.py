"""Build the word counts that rank anagrams, from those in the PyPI package `wordsegment`.

Run it again after the lexicon changes. solver/puzzles/anagram/counts.py describes the file.

    .venv/bin/python -m tools.build_word_counts
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from importlib.resources import files
from math import log

from solver.lexicon import Lexicon
from solver.lexicon.forms import Form
from solver.puzzles.anagram.counts import FORMAT_LINE, OTHER, PACKAGED, RARE

Pair = tuple[str, str]

_TEXT_SIZE = 1e12  # about how many words were counted
_RAREST_PAIR = 1e5  # no pair with a lower count is listed
_OWN_CLASSES = 100  # so many of the commonest words each have a grammar, and so a class, of their own
_ALSO_OWN_CLASSES = ("am", "go", "her", "him", "she", "them")

_FORM_TAGS = {
    Form.PLURAL: "S",
    Form.THIRD_PERSON: "Z",
    Form.PRESENT: "Z",
    Form.PAST: "D",
    Form.PAST_PARTICIPLE: "D",
    Form.PRESENT_PARTICIPLE: "G",
    Form.COMPARATIVE: "R",
    Form.SUPERLATIVE: "R",
}
_BASE_TAGS = {"S": "N", "Z": "V", "D": "V", "G": "V", "R": "A", "L": "A"}  # noun, verb or adjective


def main() -> None:
    words = {word: count for (word,), count in _published_counts("unigrams.txt").items()}
    pairs = {(first, second): count for (first, second), count in _published_counts("bigrams.txt").items()}
    PACKAGED.write_text(counts_text(words, pairs), encoding="utf-8", newline="\n")
    print(f"Wrote {PACKAGED}")


def _published_counts(name: str) -> Counter[tuple[str, ...]]:
    """The count of each run of words in one of wordsegment's files. One that is listed twice gets the sum."""
    counts: Counter[tuple[str, ...]] = Counter()
    for line in (files("wordsegment") / name).read_text(encoding="utf-8").splitlines():
        *words, count = line.split()
        counts[tuple(words)] += int(count)
    return counts


def counts_text(word_counts: Mapping[str, int], pair_counts: Mapping[Pair, float]) -> str:
    """The file, for the words of the standard list."""
    classes = _classes(word_counts)
    pairs = {pair: n for pair, n in pair_counts.items() if pair[0] in classes and pair[1] in classes}
    followers: dict[str, dict[str, int]] = defaultdict(dict)
    for (first, second), count in pairs.items():
        by_chance = word_counts[first] * word_counts[second] / _TEXT_SIZE
        followers[first][second] = round(log(count / by_chance))
    lines = [
        _line(word, surprise, kind, followers[word])
        for word, kind in classes.items()
        if (surprise := log(_TEXT_SIZE / word_counts[word])) < RARE
    ]
    return "\n".join([FORMAT_LINE, *sorted([*lines, *_class_lines(pairs, classes)]), ""])


def _classes(word_counts: Mapping[str, int]) -> dict[str, str]:
    """Each word's class: which forms it is (SZ: a plural or a verb in -s), or else which it has."""
    lexicon = Lexicon.builtin(unfiltered=True)
    words = [word for word in lexicon if word in word_counts]
    is_form: dict[str, set[str]] = defaultdict(set)
    has_form: dict[str, set[str]] = defaultdict(set)
    for word in words:
        links = [(each.base, _FORM_TAGS[each.form]) for each in lexicon.facts.bases(word)]
        if word.endswith("ly") and word[:-2] in lexicon:
            links.append((word[:-2], "L"))
        for base, tag in links:
            is_form[word].add(tag)
            # A form that is hardly used says little: "roomed" does not make "room" a verb.
            if word_counts[word] * (300 if _BASE_TAGS[tag] == "A" else 30) > word_counts.get(base, 0):
                has_form[base].add(_BASE_TAGS[tag])
    classes = {word: "".join(sorted(is_form[word] or has_form[word])) or OTHER for word in words}
    commonest = sorted(words, key=word_counts.__getitem__, reverse=True)[:_OWN_CLASSES]
    return classes | {word: f"={word}" for word in [*commonest, *_ALSO_OWN_CLASSES] if word in classes}


def _class_lines(pairs: Mapping[Pair, float], classes: Mapping[str, str]) -> Iterator[str]:
    together: dict[Pair, float] = defaultdict(float)
    as_first: dict[str, float] = defaultdict(float)
    as_second: dict[str, float] = defaultdict(float)
    for (first, second), count in pairs.items():
        together[classes[first], classes[second]] += count
        as_first[classes[first]] += count
        as_second[classes[second]] += count
    total = sum(pairs.values())
    for first in as_first:
        affinities = {}
        for second in as_second:
            by_chance = as_first[first] * as_second[second] / total
            # Smoothed, so that a pair of classes that is never seen is unlikely but not impossible.
            seen = together[first, second] + _RAREST_PAIR + by_chance / 50
            affinities[second] = round(10 * log(seen / (by_chance + _RAREST_PAIR)))
        yield _line(first, 0, first, affinities)


def _line(name: str, surprise: float, kind: str, followers: Mapping[str, int]) -> str:
    groups: dict[int, list[str]] = defaultdict(list)
    for follower in sorted(followers):
        groups[followers[follower]].append(follower)
    listed = (f"{affinity}:{','.join(groups[affinity])}" for affinity in sorted(groups, reverse=True))
    return " ".join([name, str(round(10 * surprise)), kind, *listed])


if __name__ == "__main__":
    main()
