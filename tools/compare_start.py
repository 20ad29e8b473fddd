"""Compare this checkout's start-up with another's, side by side, and print a Markdown table.

Usage: .venv/bin/python tools/compare_start.py BASELINE [--rounds N]

BASELINE is another checkout, such as a worktree of the last release, or the folder of a built site. The
visits are those of tools/benchmarks/page.py, and the two sites take turns. Times need a quiet machine.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from playwright.sync_api import sync_playwright

from solver.fetched import read_files
from solver.site.assemble import assemble
from tools.benchmarks._shared import table
from tools.benchmarks.page import ROUNDS, Screen, linked_answer, measure
from tools.harness.host import compressed

_FIGURES: dict[str, tuple[str, Callable[[Screen], float]]] = {
    "answer to a link, cold": ("ms", lambda screen: median(screen.times["cold"])),
    "answer to a link, warm": ("ms", lambda screen: median(screen.times["warm"])),
    "sent before the first screen": ("bytes", lambda screen: screen.bytes_before_the_form),
    "sent before that answer": ("bytes", lambda screen: screen.bytes_sent),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("baseline", type=Path, metavar="BASELINE")
    parser.add_argument("--rounds", type=int, default=ROUNDS, metavar="N")
    args = parser.parse_args()
    if not (args.baseline / "index.html").is_file():
        parser.error(f"{args.baseline} is neither a checkout nor a built site")

    ours, theirs = linked_answer(), linked_answer()
    turns = [(assemble(offline=True), ours), (site_in(args.baseline), theirs)]
    for site, _ in turns:
        for body in site.values():
            compressed(body)  # a real host has done this beforehand
    with sync_playwright() as playwright:
        for _ in range(args.rounds):
            for site, screen in turns:
                measure(playwright, site, screen)
            turns.reverse()

    rows = []
    for title, (unit, figure) in _FIGURES.items():
        mine, other = figure(ours), figure(theirs)
        rows.append([title, f"{mine:,.0f} {unit}", f"{other:,.0f} {unit}", f"{mine / other:.3f}"])
    print(table(["Start-up", "This checkout", "Baseline", "Ratio"], rows))


def site_in(folder: Path) -> dict[str, bytes]:
    """The files of a built site. A checkout is first built, by its own code."""
    if not (folder / "solver").is_dir():
        return dict(read_files(folder, "**/*"))
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "site")
        command = [sys.executable, "-m", "solver", "build", "--out", str(out)]
        subprocess.run(command, cwd=folder, check=True, stdout=sys.stderr)
        return site_in(out)


if __name__ == "__main__":
    main()
