"""Print one self-contained HTML page of puzzle sheets, with the answer key on a page of its own.

Open it in a browser and print it, on A4 or Letter. The same options always give the same sheets:
change --set for other puzzles.

example:
  letterbench worksheet --puzzle scrambled --difficulty easy --pupils 30 --out sheets.html
"""

import argparse
from collections.abc import Callable
from importlib.resources import files

from solver.app.tools import TOOLS
from solver.app.worksheets.allocation import allocate, shortage
from solver.app.worksheets.sheets import (
    LAST_SET,
    MOST_PUPILS,
    MOST_PUZZLES,
    rule_sets_of,
    sheets,
    worksheets_of,
)
from solver.console import (
    add_class_options,
    add_out_option,
    add_word_options,
    class_from,
    lexicon_from,
    notice,
    output,
)
from solver.errors import InputError
from solver.play.difficulty import MEDIUM, Difficulty
from solver.play.views.paper import Order, Worksheet
from solver.web.markup import el, render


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
        type=_number_up_to(MOST_PUZZLES),
        metavar="N",
        help="puzzles on a sheet (default: as many as fit a page)",
    )
    parser.add_argument(
        "--pupils",
        type=_number_up_to(MOST_PUPILS),
        default=1,
        metavar="N",
        help="how many different sheets (default: 1)",
    )
    parser.add_argument(
        "--set",
        type=_number_up_to(LAST_SET),
        default=1,
        metavar="N",
        help="which set of puzzles (default: 1)",
    )
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=rule_sets,
        default=rule_sets[0],
        help="for a puzzle that has several rule sets (default: %(default)s)",
    )
    parser.add_argument("--names", metavar="FILE", help="your own class, for a puzzle that uses names")
    add_out_option(parser)
    add_class_options(parser)
    add_word_options(parser)


def run(args: argparse.Namespace) -> None:
    worksheet = worksheets_of(TOOLS)[args.puzzle]
    names = _class_in(args, worksheet) if args.names else ()
    order = Order(
        args.puzzle, Difficulty(args.difficulty), args.count, args.pupils, args.set, args.rules, names
    )
    by_sheet = allocate(order, worksheet, lexicon_from(args), _read_data)
    if warning := shortage(order, worksheet, by_sheet):
        notice(warning)
    head = el(
        "head",
        el("meta", charset="utf-8"),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("title", f"{worksheet.title} worksheets"),
        el(
            "style",
            "body { margin: 0; }\n",
            (files("solver.app.worksheets") / "sheets.css").read_text(encoding="utf-8"),
        ),
    )
    body = el("body", el("main", sheets(order, worksheet, by_sheet)))
    with output(args, inputs=[args.names, args.words]) as out:
        print("<!doctype html>", render(el("html", head, body, lang="en")), sep="\n", file=out)


def _class_in(args: argparse.Namespace, worksheet: Worksheet) -> tuple[str, ...]:
    if not worksheet.uses_names:
        raise InputError(f"{worksheet.title} sheets have no names on them, so --names has no use.")
    return class_from(args, args.names).names


def _read_data(name: str) -> bytes:
    paths = (files(tool.package) / "data" / name for tool in TOOLS.values())
    return next(path for path in paths if path.is_file()).read_bytes()


def _number_up_to(most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not (typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= most):
            raise argparse.ArgumentTypeError(f"“{typed[:20]}” is not a whole number from 1 to {most:,}")
        return int(typed)

    return read
