"""Print one self-contained HTML page of puzzle sheets, with the answer key on a page of its own.

Open it in a browser and print it, on A4 or Letter. The same options always give the same sheets:
change --set for other puzzles.

example:
  letterbench worksheet --puzzle scrambled --difficulty easy --pupils 30 > sheets.html
"""

import argparse
from collections.abc import Callable
from importlib.resources import files

from solver.app.tools import TOOLS
from solver.app.worksheets.sheets import (
    LAST_SET,
    MOST_PUPILS,
    MOST_PUZZLES,
    rule_sets_of,
    sheets,
    worksheets_of,
)
from solver.console import add_word_options, lexicon_from
from solver.play.difficulty import MEDIUM, Difficulty
from solver.web.markup import el, render
from solver.web.worksheet import Order


def add_arguments(parser: argparse.ArgumentParser) -> None:
    worksheets = worksheets_of(TOOLS)
    puzzles, rule_sets = list(worksheets), rule_sets_of(worksheets)
    parser.add_argument(
        "--puzzle", type=str.lower, choices=puzzles, default=puzzles[0], help="(default: %(default)s)"
    )
    parser.add_argument(
        "--difficulty",
        type=str.lower,
        choices=list(map(str, Difficulty)),
        default=MEDIUM,
        help="(default: medium)",
    )
    parser.add_argument(
        "--count",
        type=_up_to(MOST_PUZZLES),
        metavar="N",
        help="puzzles on a sheet (default: as many as fit a page)",
    )
    parser.add_argument(
        "--pupils",
        type=_up_to(MOST_PUPILS),
        default=1,
        metavar="N",
        help="how many different sheets (default: 1)",
    )
    parser.add_argument(
        "--set", type=_up_to(LAST_SET), default=1, metavar="N", help="which set of puzzles (default: 1)"
    )
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=rule_sets,
        default=rule_sets[0],
        help="for a puzzle that has several rule sets (default: %(default)s)",
    )
    add_word_options(parser)


def run(args: argparse.Namespace) -> None:
    order = Order(args.puzzle, Difficulty(args.difficulty), args.count, args.pupils, args.set, args.rules)
    tool = TOOLS[order.puzzle]
    data = files(tool.package) / "data"
    head = el(
        "head",
        el("meta", charset="utf-8"),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("title", f"{tool.title} worksheets"),
        el(
            "style",
            "body { margin: 0; }\n",
            (files("solver.app.worksheets") / "sheets.css").read_text(encoding="utf-8"),
        ),
    )
    body = el(
        "body", el("main", sheets(order, tool, lexicon_from(args), lambda name: (data / name).read_bytes()))
    )
    print("<!doctype html>", render(el("html", head, body, lang="en")), sep="\n")


def _up_to(most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not (typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= most):
            raise argparse.ArgumentTypeError(f"“{typed[:20]}” is not a whole number from 1 to {most:,}")
        return int(typed)

    return read
