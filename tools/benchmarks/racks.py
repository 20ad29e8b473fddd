"""Racks in CPython, beside the PyPI package kjxqz, which walks a word graph.

Both have indexed the same 170,000 words beforehand. For each kind of rack, 200 different ones are drawn from
a Scrabble bag. The contestants take turns at runs of fifty, each rack is asked once through the public call,
and the answers must agree. The figures are the medians of the CPU time for one rack.
"""

import json
from statistics import median

from solver.lexicon import Lexicon
from tools.benchmarks._shared import (
    KJXQZ_VERSION,
    SCRATCH_FOLDER,
    Race,
    check_agreement,
    kjxqz,
    race_table,
    racks,
    timed,
    word_list,
)

KINDS = {"7 letters": (7, 0), "9 letters": (9, 0), "15 letters": (15, 0), "5 letters and 2 blanks": (5, 2)}
RACKS = 200
TURN = 50


def run() -> str:
    peer = kjxqz()
    graph = SCRATCH_FOLDER / "dawg.json"
    graph.write_text(json.dumps(peer.build_dawg(word_list())))
    peer.load(graph)
    lexicon = Lexicon.from_words(word_list())
    lexicon.matching("*q")  # index every length

    races = []
    for kind, (size, blanks) in KINDS.items():
        queries = racks(RACKS, size, blanks)
        ours, theirs = [], []
        for start in range(0, RACKS, TURN):
            ours += [timed(lexicon.makeable, rack) for rack in queries[start : start + TURN]]
            theirs += [timed(peer.search, rack) for rack in queries[start : start + TURN]]
        for rack, (_, our_words), (_, their_words) in zip(queries, ours, theirs, strict=True):
            check_agreement(rack, our_words, their_words)
        results = median(len(words) for _, words in ours)
        our_time, their_time = (median(time for time, _ in runs) for runs in (ours, theirs))
        races.append(Race(f"rack of {kind}", results, our_time, their_time))
    return race_table(f"kjxqz {KJXQZ_VERSION}", races)
