"""Crossword: how well it ranks newspaper clues, and how soon a keystroke paints once its data is in.

Each clue is tried with three seeded choices of a third of its answer's letters, as a run with no breaks. An
answer that we lack counts as a miss. The clues are not ours to publish, so that table is printed by
`python3 -m tools.benchmarks.crossword FILE...`, for files whose lines are ANSWER, a tab and the clue.

The keystrokes are timed as in keystroke.py. A clue's last word is new each time, so it has to be looked up.
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import median, quantiles

from solver import Lexicon
from solver.puzzles.crossword.solve import packaged_solver, read_query
from tools.benchmarks._browser import browser_page, site, time_key
from tools.benchmarks._shared import milliseconds, table
from tools.harness.driver import App

TRIALS = 3
_LEXICON = Lexicon.builtin()

_CLUES = {
    "ostrich": "Large flightless bird", "sloop": "Small sailing boat", "oslo": "Capital of Norway",
    "erode": "Wear away gradually", "tenor": "Male singing voice", "ice cream": "Frozen dessert",
    "atlas": "Book of maps", "fled": "Ran from danger", "otter": "Playful river animal",
    "sonnet": "Poem of fourteen lines", "anvil": "Block used by a blacksmith", "mars": "The red planet",
    "thirsty": "In need of a drink", "new york": "Largest American city", "violin": "Stringed instrument",
    "oasis": "Fertile spot in a desert", "generous": "Willing to give money", "acorn": "Fruit of an oak tree",
    "hot dog": "Sausage in a roll", "novelist": "Person who writes fiction",
}  # fmt: skip


def run() -> str:
    return keystrokes()


def ranking(files: Sequence[Path]) -> str:
    rows = []
    for path in files:
        clues = [line.split("\t") for line in path.read_text("utf-8").splitlines()]
        alone = [place for answer, _ in clues for place in _places(answer.lower(), "")]
        places = [place for answer, clue in clues for place in _places(answer.lower(), clue)]
        shares = [_share(places, sys.maxsize), _share(alone, 10), _share(places, 10), _share(places, 1)]
        rows.append([f"{len(clues)} in {path.name}", *shares])
    return table(["Clues", "Answer known", "First ten, by pattern alone", "First ten", "First"], rows)


def _places(answer: str, clue: str) -> Iterator[int | None]:
    """Where the answer comes, from 0, in each trial."""
    for pattern in _patterns(answer):
        found = packaged_solver().solve(read_query(pattern, means=clue, anagram=""), _LEXICON).letters
        yield found.index(answer) if answer in found else None


def _patterns(answer: str) -> Iterator[str]:
    random = Random(answer)
    for _ in range(TRIALS):
        known = random.sample(range(len(answer)), round(len(answer) / 3))
        yield "".join(
            letter if place in known or letter == " " else "?" for place, letter in enumerate(answer)
        )


def _share(places: Sequence[int | None], first: int) -> str:
    return f"{sum(place is not None and place < first for place in places) / len(places):.0%}"


def keystrokes() -> str:
    patterns = {answer: next(_patterns(answer)) for answer in _CLUES}
    # For each row, what is in the boxes. The last character of the last box is the keystroke.
    cases = {
        "A pattern": [{"pattern": pattern} for pattern in patterns.values()],
        "Lengths alone": [{"pattern": f"{2 + n % 5},{3 + n % 4}"} for n in range(len(_CLUES))],
        "An anagram": [{"anagram": answer[::-1]} for answer in _CLUES],
        "A clue, with a pattern": [
            {"pattern": patterns[each], "means": clue} for each, clue in _CLUES.items()
        ],
        "A pattern, with a clue": [
            {"means": clue, "pattern": patterns[each]} for each, clue in _CLUES.items()
        ],
        "A clue alone": [{"means": clue} for clue in _CLUES.values()],
    }
    with browser_page(site(), "#/crossword/solve?means=puzzle") as page:
        app = App(page, page.url.partition("#")[0]).settled()
        rows = [_row(title, [_last_key(app, boxes) for boxes in each]) for title, each in cases.items()]
    return table(["Keystroke to painted result", "Median", "90th percentile"], rows)


def _last_key(app: App, boxes: dict[str, str]) -> float:
    *_, (name, text) = boxes.items()
    app.fill({"pattern": "", "anagram": "", "means": "", **boxes, name: text[:-1]})
    app.field(name).press("End")
    return time_key(app.page, text[-1])


def _row(title: str, times: Sequence[float]) -> list[str]:
    return [title, milliseconds(median(times)), milliseconds(quantiles(times, n=10)[-1])]


if __name__ == "__main__":
    print(ranking([Path(name) for name in sys.argv[1:]]))
