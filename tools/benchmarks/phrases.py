"""Phrase anagrams in CPython, beside Debian's wordplay, which is written in C.

Both list every phrase of up to three words, repeats allowed, from the same 170,000 words, for seven different
names of 13 letters, and the lists must agree. Letterbench has indexed the words beforehand, and makes each
phrase but keeps none. To match, wordplay's time is that of a full run, printing to nowhere, less that of a
run that only loads the words (its -x option). They take turns, five times a name. Each name's figure is its
least CPU time, and the table has the mean over the names.
"""

import os
import resource
import shutil
import subprocess
from collections import deque
from collections.abc import Iterable
from statistics import mean

from solver.lexicon import Lexicon
from solver.puzzles.anagram.solve import anagrams
from tools.benchmarks._shared import (
    BenchmarkError,
    Race,
    check_agreement,
    race_table,
    timed,
    word_file,
    word_list,
)

NAMES = [
    "clinteastwood", "charlesdarwin", "alexanderpope", "marilynmonroe", "nelsonmandela", "ameliaearhart",
    "virginiawoolf",
]  # fmt: skip
ROUNDS = 5


def run() -> str:
    program = shutil.which("wordplay", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"]))
    if not program:
        raise BenchmarkError("wordplay is not installed. On Debian or Ubuntu: sudo apt install wordplay")
    lexicon = Lexicon.from_words(word_list())
    words = str(word_file())

    def pass_over(name: str) -> None:
        deque(anagrams(name, lexicon, max_words=3), maxlen=0)

    pass_over("letterbenches")  # index the lengths, on a name that is not timed
    counts, ours, theirs = [], [], []
    for name in NAMES:
        # Silent, keep the name itself, allow repeats and words with no vowel, three words at most.
        command = [program, name, "-siavd3", "-f", words]
        rounds = [
            (timed(pass_over, name)[0], _child_time(command), _child_time([*command, "-x"]))
            for _ in range(ROUNDS)
        ]
        our_time, whole, loading = map(min, zip(*rounds, strict=True))
        phrases = list(anagrams(name, lexicon, max_words=3))
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        check_agreement(name, _as_sets(phrases), _as_sets(printed.lower().splitlines()))
        counts.append(len(phrases))
        ours.append(our_time)
        theirs.append(whole - loading)
    race = Race("phrases of up to 3 words from 13 letters", mean(counts), mean(ours), mean(theirs))
    return race_table("wordplay, less its loading", [race])


def _as_sets(phrases: Iterable[str]) -> list[str]:
    return [" ".join(sorted(phrase.split())) for phrase in phrases]


def _child_time(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000
