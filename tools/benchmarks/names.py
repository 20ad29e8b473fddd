"""Reading and scoring names: beside a plain script, and as a list grows from 100,000 to a million."""

import gc
import random
import time
import tracemalloc
from collections.abc import Callable

from solver.lists import read_names
from solver.puzzles.names.solve import score_names
from tools.build_names import census_names

SMALL, LARGE = 100_000, 1_000_000
REPEATS = 2
COMPARED = 300_000  # names, in the race with a plain script

FORMS: dict[str, Callable[[list[str]], str]] = {
    "One name a line": "\n".join,
    "CSV, three columns": lambda names: (
        "Id,Name,Age\n" + "\n".join(f"{n},{name},9" for n, name in enumerate(names))
    ),
}


def full_names(count: int) -> list[str]:
    """Pairs of census names, nearly all different, in no order."""
    pick = random.Random(22).choices
    census = [name.title() for name in census_names()]
    return list(map("{} {}".format, pick(census, k=count), pick(census, k=count)))


def solve(data: bytes) -> int:
    return score_names(read_names(data).names).total


def plain_script(data: bytes) -> int:
    """The least that gives the total, for a clean file of one name a line."""
    names = sorted(data.decode().upper().replace(" ", "").splitlines())
    return sum(place * sum(ord(letter) - 64 for letter in name) for place, name in enumerate(names, start=1))


def seconds(data: bytes, times: int, work: Callable[[bytes], int] = solve) -> float:
    """The mean processor time, which other programs disturb less than they do the clock."""
    gc.collect()
    start = time.process_time()
    for _ in range(times):
        work(data)
    return (time.process_time() - start) / times


def megabytes(data: bytes) -> float:
    """The most memory in use at once."""
    tracemalloc.start()
    try:
        solve(data)
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def run() -> str:
    """Two Markdown tables. Times are the best of a few, from a file's bytes to the total."""
    return f"{beside_a_plain_script()}\n\n{growth()}"


def beside_a_plain_script() -> str:
    lines = [
        f"| {COMPARED:,} names | Letterbench | Plain sort and sum | Ratio |",
        "|---|---|---|---|",
    ]
    names = full_names(COMPARED)
    for kind, entries in {"First names": [name.split()[0] for name in names], "Full names": names}.items():
        data = "\n".join(entries).encode()
        if solve(data) != plain_script(data):
            raise AssertionError("The two totals differ.")
        runs = [[seconds(data, 1), seconds(data, 1, plain_script)] for _ in range(2 * REPEATS)]
        ours, plain = map(min, zip(*runs, strict=True))
        lines.append(f"| {kind} | {ours:.2f} s | {plain:.2f} s | {ours / plain:.1f} |")
    return "\n".join(lines)


def growth() -> str:
    lines = [
        f"| Form | {SMALL:,} names | {LARGE:,} names | Time ratio | Memory ratio |",
        "|---|---|---|---|---|",
    ]
    names = full_names(LARGE)
    for form, write in FORMS.items():
        files = [write(names[:count]).encode() for count in (SMALL, LARGE)]
        # The small list runs ten times over, so that a quiet moment cannot flatter it alone.
        runs = [[seconds(files[0], LARGE // SMALL), seconds(files[1], 1)] for _ in range(REPEATS)]
        quick, slow = map(min, zip(*runs, strict=True))
        light, heavy = map(megabytes, files)
        lines.append(
            f"| {form} | {quick:.2f} s, {light:.0f} MB | {slow:.2f} s, {heavy:.0f} MB "
            f"| {slow / quick:.1f} | {heavy / light:.1f} |"
        )
    return "\n".join(lines)


if __name__ == "__main__":
    print(run())
