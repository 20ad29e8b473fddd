"""Sort a list of names and add up each one's value times its place (Project Euler 22).

FILE is plain text, CSV, JSON or .xlsx. What was understood goes to stderr, with each row that is in doubt.

examples:
  letterbench names p022_names.txt
  letterbench names p022_names.txt --name colin
  letterbench names class.xlsx --column "First name+Last name" --table
  letterbench names marks.csv --rows 2-29 --encoding cp1250
  echo "Zoe, Adam, Colin" | letterbench names --csv --out scores.csv
"""

import argparse
import json
from collections.abc import Iterable

from solver.console import add_class_options, add_encoding_option, add_out_option, class_from, output
from solver.errors import InputError
from solver.letters import SCALES
from solver.lists import NameList
from solver.lists.tables import shortened
from solver.prose import listed
from solver.puzzles.names.export import as_csv
from solver.puzzles.names.solve import DOLLAR, NameScores, ScoredName, is_triangle, score_names

_JSON_VERSION = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="the list; - or none reads stdin")
    add_encoding_option(add_class_options(parser))
    parser.add_argument("--name", help="print only this name's score, once for each time that it is listed")
    parser.add_argument(
        "--scale", choices=SCALES, default="alphabet", help="letter values (default: alphabet)"
    )
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument(
        "--table", action="store_true", help="print each place, name and score, then the sum"
    )
    formats.add_argument("--csv", action="store_true", help="print the table as CSV for a spreadsheet")
    formats.add_argument("--json", action="store_true", help="print everything as JSON")
    add_out_option(parser)


def run(args: argparse.Namespace) -> None:
    found = class_from(args, args.file)
    scores = score_names(found.names, scale=args.scale)
    rows = scores.rows() if args.name is None else _look_up(scores, args.name)
    with output(args, inputs=[args.file]) as out:
        if args.json:
            print(json.dumps(_as_json(found, scores, rows), ensure_ascii=False, indent=2), file=out)
        elif args.csv:
            out.write(as_csv(rows))
        elif args.table:
            out.writelines(f"{row.place} {row.name} {row.score}\n" for row in rows)
            print(f"score sum = {scores.total}", file=out)
        elif args.name is not None:
            out.writelines(f"{row.score}\n" for row in rows)
        else:
            print(scores.total, file=out)


def _look_up(scores: NameScores, name: str) -> tuple[ScoredName, ...]:
    if rows := scores.look_up(name):
        return rows
    nearest = listed(shortened(row.name) for row in scores.neighbours(name))
    raise InputError(f"“{shortened(name)}” is not in the list. Nearest in order: {nearest}.", "name")


def _as_json(found: NameList, scores: NameScores, rows: Iterable[ScoredName]) -> dict[str, object]:
    return {
        "version": _JSON_VERSION,
        "total": scores.total,
        "count": len(scores.names),
        "scale": scores.scale,
        "summary": found.summary,
        "left_out": found.left_out,
        "dollar_words": scores.values.count(DOLLAR),
        "triangle_words": sum(map(is_triangle, scores.values)),
        "names": [vars(row) | {"score": row.score} for row in rows],
    }
