"""Indexing a word list in CPython, beside the PyPI package kjxqz.

Each starts from the same 170,000 words in a Python list. Letterbench indexes a length only when it is asked
about it, so its time includes a search that touches every length. They take turns, three times, and the
figures are the medians of the CPU time.
"""

from statistics import median

from solver.lexicon import Lexicon
from tools.benchmarks._shared import KJXQZ_VERSION, Race, kjxqz, race_table, timed, word_list

ROUNDS = 3


def index_every_length(words: list[str]) -> None:
    Lexicon.from_words(words).matching("*q")


def run() -> str:
    words, peer = word_list(), kjxqz()
    rounds = [(timed(index_every_length, words)[0], timed(peer.build_dawg, words)[0]) for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    return race_table(f"kjxqz {KJXQZ_VERSION}", [Race("index a word list", len(words), ours, theirs)])
