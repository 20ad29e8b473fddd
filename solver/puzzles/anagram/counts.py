"""How often English uses each word, and each pair of words.

tools/build_word_counts.py writes the file. After its first line it is sorted, with a line for each word:

    bad 90 A 5:credit 3:debt,luck

That is the word; its surprise, -ln(its share of all words), in tenths; its class; and the words that are seen
to follow it, grouped by affinity: ln(how many times more often than by chance). A class is a rough part of
speech, and has a line too, which gives its affinity for the other classes in tenths.
"""

from pathlib import Path

from solver.lexicon.facts import line_starting

COUNTS_FILE = "word-counts.txt"
PACKAGED = Path(__file__).parent / "data" / COUNTS_FILE
FORMAT_LINE = "# Letterbench word counts, format 1"

RARE = 17.0  # the surprise of a word that has no line
OTHER = "X"  # the class of a word about which nothing is known


class WordCounts:
    r"""Looks words up in that file, splitting only the lines that it needs.

    >>> counts = WordCounts(f"{FORMAT_LINE}\nbad 90 A 5:credit 3:debt,luck\n".encode())
    >>> counts.entry("bad"), counts.followers("bad")
    ((9.0, 'A'), {'credit': 5, 'debt': 3, 'luck': 3})
    """

    def __init__(self, data: bytes) -> None:
        first, *self._lines = data.decode().splitlines()
        if first != FORMAT_LINE:
            raise ValueError(f"{COUNTS_FILE} does not start with “{FORMAT_LINE}”.")
        self._followers: dict[str, dict[str, int]] = {}

    def entry(self, word: str) -> tuple[float, str]:
        """A word's surprise and its class."""
        line = line_starting(word + " ", self._lines)
        if line is None:
            return RARE, OTHER
        fields = line.split(" ", 3)
        return int(fields[1]) / 10, fields[2]

    def followers(self, name: str) -> dict[str, int]:
        """What is seen to follow a word or a class, each with its affinity."""
        if name not in self._followers:
            self._followers[name] = found = {}
            for group in (line_starting(name + " ", self._lines) or "").split()[3:]:
                affinity, _, names = group.partition(":")
                found.update(dict.fromkeys(names.split(","), int(affinity)))
        return self._followers[name]


def packaged_counts() -> WordCounts:
    return WordCounts(PACKAGED.read_bytes())
