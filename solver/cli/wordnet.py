"""Turns WordNet's database into the small definition files that the page loads on demand."""

from collections.abc import Iterator
from pathlib import Path

_FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}


def headwords(wordnet_dict_dir: Path) -> dict[str, set[str]]:
    """The words that WordNet has in lower case, for each part of speech."""
    return {
        part: {
            word
            for line in _records(wordnet_dict_dir / f"data.{suffix}")
            for word in _members(line.split())
            if word.isalpha() and word.islower()
        }
        for part, suffix in _FILES.items()
    }


def _records(path: Path) -> Iterator[str]:
    """The lines of a database file, without the indented licence at its head."""
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def _members(fields: list[str]) -> list[str]:
    """The words that share a sense, without the marks that adjectives carry: galore(ip)."""
    return [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
