"""What commands share: reading a file or stdin, the options for lists, and printing."""

import argparse
import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TextIO

from solver.errors import InputError
from solver.lexicon import Level, Lexicon
from solver.lexicon.facts import builtin_facts
from solver.lists import MAX_BYTES, AmbiguousListError, NameList, read_names, read_words
from solver.lists.doubts import NO_LETTERS
from solver.lists.files import check_size
from solver.lists.name_list import UNCHOSEN
from solver.writing import replace_file

_YES_OR_NO = {"yes": True, "no": False}
_MOST_DOUBTS = 50
_piped: list[bytes] = []  # what stdin has given: a pipe hides which file that was


def read_file(name: str | None) -> bytes:
    """The bytes of a file, or of stdin for "-" or None. It stops reading at the size limit."""
    try:
        if name in (None, "-") and sys.stdin.isatty():
            notice("Reading what you type. End with Ctrl+D (on Windows, Ctrl+Z and Enter).")
        with (
            nullcontext(sys.stdin.buffer) if name is None or name == "-" else Path(name).open("rb") as source
        ):
            data = source.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}.") from None
    check_size(len(data))
    if name in (None, "-"):
        _piped.append(data)
    return data


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the whole answer as JSON")


def add_encoding_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--encoding", help="the code page of a list that is not Unicode, such as cp1250")


def add_out_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", metavar="FILE", help="write to this file, as UTF-8, which > in Windows PowerShell garbles"
    )


@contextmanager
def output(args: argparse.Namespace, *, inputs: Iterable[str | Path | None]) -> Iterator[TextIO]:
    """Where to print: the --out file, or else stdout. If the block fails, nothing is written.

    `inputs` are the files that the command has read, if they were given. None of them can be the --out file.
    """
    text = io.StringIO(newline="")
    yield text
    data = text.getvalue().encode(errors="replace")  # as bytes, so that Windows leaves the line ends alone
    if args.out in (None, "-"):
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        return
    replace_file(Path(args.out), data, inputs=filter(None, inputs), piped=_piped)
    notice(f"Wrote {args.out}")


def add_class_options(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    group = parser.add_argument_group("reading a list of names")
    group.add_argument(
        "--column",
        metavar="HEADER_OR_NUMBER",
        help="where the names are; join several with +; “all” for every cell, “line” for whole lines, "
        "“start” for each line up to its first number",
    )
    group.add_argument(
        "--header",
        type=_header,
        metavar="yes|no|ROW",
        help="whether the first row is a heading, or which row is",
    )
    group.add_argument("--rows", metavar="2-29,31", help="just these rows, counted from the first line")
    group.add_argument("--sheet", metavar="NAME_OR_NUMBER", help="which sheet of a workbook")
    return group


def _header(typed: str) -> bool | int:
    if typed not in ("yes", "no") and not (typed.isdecimal() and int(typed)):
        raise argparse.ArgumentTypeError("give yes, no or a row's number")
    return int(typed) if typed.isdecimal() else typed == "yes"


def class_from(args: argparse.Namespace, file: str | None) -> NameList:
    """The names in a file, read as the options of `add_class_options` say. It reports each row in doubt."""
    options = {name: getattr(args, name) for name in ("column", "header", "sheet", "rows", "encoding")}
    try:
        found = read_names(read_file(file), **options)
    except AmbiguousListError as error:
        advice = f"Give --{error.field} {error.choices_in_words}."
        raise InputError(f"{error.question} {advice}", error.field) from None
    notice(found.summary)
    doubts = [(index, doubt) for index, doubt in found.doubts.items() if doubt not in (NO_LETTERS, UNCHOSEN)]
    for index, doubt in doubts[:_MOST_DOUBTS]:
        row, quoted = f"row {found.table.numbers[index]:,}", found.quoted(index)
        notice(f"  {row}. {doubt}" if quoted == row else f"  {row}, {quoted}. {doubt}")
    if doubts:
        unlisted = len(doubts) - _MOST_DOUBTS
        more = f"{unlisted:,} more rows are in doubt. " if unlisted > 0 else ""
        notice(f"{more}To choose the rows yourself, give --rows.")
    return found


def add_word_options(parser: argparse.ArgumentParser, level: str = "standard") -> None:
    group = parser.add_argument_group("words")
    group.add_argument(
        "--level",
        type=str.lower,
        choices=list(map(str, Level)),
        default=level,
        help="how rare a word may be (default: %(default)s)",
    )
    group.add_argument("--words", metavar="FILE", help="a word list to use in place of the built-in one")
    add_encoding_option(group)
    group.add_argument(
        "--first-word-only",
        choices=("yes", "no"),
        help="pass over the rest of each line of --words",
    )
    group.add_argument(
        "--capitals-are-names",
        choices=("yes", "no"),
        help="skip the capitalised words of --words",
    )
    group.add_argument("--unfiltered", action="store_true", help="show offensive words too")


def lexicon_from(args: argparse.Namespace) -> Lexicon:
    """The lexicon that the options of `add_word_options` ask for."""
    own = None
    if args.words is not None:
        word_list = read_words(
            read_file(args.words),
            first_word_only=_YES_OR_NO.get(args.first_word_only),
            capitals_are_names=_YES_OR_NO.get(args.capitals_are_names),
            encoding=args.encoding,
        )
        notice(word_list.summary)
        own = word_list.words
    return Lexicon.assemble(builtin_facts(), Level.named(args.level), unfiltered=args.unfiltered, own=own)


def notice(text: str) -> None:
    """Tell the user something that is not part of the result."""
    print(text, file=sys.stderr)


def print_json(answer: object) -> None:
    print(json.dumps(answer, ensure_ascii=False, indent=2))
