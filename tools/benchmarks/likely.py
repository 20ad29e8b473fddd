"""How near the top the anagram orders put a well-known anagram, such as "bad credit" for "debit card".

known-anagrams.txt has the phrases. The weights were fitted to every other one; the rest are the check.
An answer counts in any word order; the table also says how many of those found are in the right order.
The time is CPython's, from the request to the first ten phrases, with the word list and the counts loaded.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from statistics import mean, median

from solver.letters import letters_of
from solver.lexicon import Lexicon
from solver.puzzles.anagram.counts import packaged_counts
from solver.puzzles.anagram.likely import likely_batches
from solver.puzzles.anagram.solve import anagrams, read_query
from tools.benchmarks._shared import milliseconds, table, timed

Known = tuple[str, str]  # a phrase and its well-known anagram

SHORT = 10


def known_anagrams() -> list[Known]:
    lines = Path(__file__).with_name("known-anagrams.txt").read_text(encoding="utf-8").splitlines()
    return [
        (line.partition(" = ")[0], line.partition(" = ")[2]) for line in lines if not line.startswith("#")
    ]


def run() -> str:
    lexicon, counts = Lexicon.builtin(), packaged_counts()

    def likeliest(phrase: str) -> Iterator[str]:
        wanted = read_query(phrase, max_words=None, min_length=1, include="", exclude="")
        return chain.from_iterable(likely_batches(wanted, lexicon, counts))

    def row(title: str, known: Sequence[Known]) -> list[str]:
        fewest = [_holds(list(islice(anagrams(phrase, lexicon), 10)), answer) for phrase, answer in known]
        runs = [timed(lambda typed: list(islice(likeliest(typed), 10)), phrase) for phrase, _ in known]
        tens = [(ten, answer) for (_, ten), (_, answer) in zip(runs, known, strict=True)]
        hits = [answer in ten for ten, answer in tens if _holds(ten, answer)]
        times = [time for time, _ in runs]
        shares = (f"{share:.0%}" for share in (mean(fewest), len(hits) / len(known), mean(hits)))
        return [
            f"{len(known)} {title}",
            *shares,
            f"{milliseconds(median(times))}, {milliseconds(max(times))}",
        ]

    everything = known_anagrams()
    headings = [
        "Phrases",
        "In the first ten: `fewest`",
        "`likely`",
        "In its right order",
        "Median, worst time",
    ]
    held_out = everything[1::2]
    short = [known for known in held_out if len(letters_of(known[0])) <= SHORT]
    long = [known for known in held_out if known not in short]
    groups = {
        "fitted": everything[::2],
        "held out": held_out,
        f"of those, up to {SHORT} letters": short,
        "of those, longer": long,
    }
    return table(headings, [row(title, known) for title, known in groups.items()])


def _holds(phrases: Sequence[str], answer: str) -> bool:
    return any(sorted(phrase.split()) == sorted(answer.split()) for phrase in phrases)


if __name__ == "__main__":
    print(run())
