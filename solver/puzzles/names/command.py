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

from solver.console import add_encoding_option, add_out_option, notice, output, read_file
from solver.errors import InputError
from solver.letters import SCALES
from solver.lists import AmbiguousListError, NameList, read_names
from solver.lists.doubts import NO_LETTERS
from solver.lists.name_list import UNCHOSEN, row_text
from solver.lists.tables import shortened
from solver.prose import listed
from solver.puzzles.names.export import as_csv
from solver.puzzles.names.solve import DOLLAR, NameScores, ScoredName, is_triangle, score_names

_JSON_VERSION = 1
_MOST_DOUBTS = 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="the list; - or none reads stdin")
    parser.add_argument(
        "--column",
        metavar="HEADER_OR_NUMBER",
        help="where the names are; join several with +; “all” for every cell, “line” for whole lines",
    )
    parser.add_argument(
        "--header",
        type=_header,
        metavar="yes|no|ROW",
        help="whether the first row is a heading, or which row is",
    )
    parser.add_argument("--rows", metavar="2-29,31", help="just these rows, counted from the first line")
    add_encoding_option(parser)
    parser.add_argument("--sheet", metavar="NAME_OR_NUMBER", help="which sheet of a workbook")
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


def _header(typed: str) -> bool | int:
    if typed not in ("yes", "no") and not (typed.isdecimal() and int(typed)):
        raise argparse.ArgumentTypeError("give yes, no or a row's number")
    return int(typed) if typed.isdecimal() else typed == "yes"


def run(args: argparse.Namespace) -> None:
    found = _read(args)
    scores = score_names(found.names, scale=args.scale)
    rows = scores.rows() if args.name is None else _look_up(scores, args.name)
    _report(found)
    with output(args) as out:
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


def _report(found: NameList) -> None:
    notice(found.summary)
    doubts = [(index, doubt) for index, doubt in found.doubts.items() if doubt not in (NO_LETTERS, UNCHOSEN)]
    for index, doubt in doubts[:_MOST_DOUBTS]:
        notice(f"  row {found.table.numbers[index]}, “{row_text(found.table.rows[index])}”. {doubt}")
    if doubts:
        more = f"{len(doubts) - _MOST_DOUBTS:,} more rows are in doubt. " * (len(doubts) > _MOST_DOUBTS)
        notice(f"{more}To choose the rows yourself, give --rows.")


def _read(args: argparse.Namespace) -> NameList:
    data = read_file(args.file)
    try:
        return read_names(
            data,
            column=args.column,
            header=args.header,
            sheet=args.sheet,
            rows=args.rows,
            encoding=args.encoding,
        )
    except AmbiguousListError as error:
        raise InputError(
            f"{error.question} Give --{error.field} {error.choices_in_words}.", error.field
        ) from None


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
