"""Rearrange all the letters of a name or sentence: a phrase a line.

Those with the fewest and commonest words come first. With --sort likely, those
that read best come first, each in its best word order. Unless --limit is 0,
the search also gives up after ten seconds without a find, and says so.

examples:
  letterbench anagram dormitory
  letterbench anagram "debit card" --sort likely --limit 10
  letterbench anagram "a tough read" --lengths 3,2,5 --sort likely --limit 10
  letterbench anagram "Clint Eastwood" --max-words 3 --include west
  letterbench anagram "William Shakespeare" --min-length 4 --limit 20
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial

from solver.console import add_json_option, add_word_options, lexicon_from, notice, print_json
from solver.errors import InputError
from solver.lexicon.obstacles import find_obstacle
from solver.prose import counted
from solver.puzzles.anagram.counts import packaged_counts
from solver.puzzles.anagram.likely import likely_batches
from solver.puzzles.anagram.pacing import Batch
from solver.puzzles.anagram.solve import (
    MAX_PHRASE,
    SORTS,
    TIMEOUT_SECONDS,
    USUAL_LIMIT,
    batches,
    read_query,
    soon_finds_any,
)

_JSON_VERSION = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("phrase", nargs="+", metavar="PHRASE", help=f"up to {MAX_PHRASE} letters")
    parser.add_argument(
        "--sort",
        type=str.lower,
        choices=SORTS,
        default="fewest",
        help="the order (default: fewest words first)",
    )
    parser.add_argument("--lengths", default="", metavar="3,5", help="the words' lengths, as in a Jumble")
    parser.add_argument("--max-words", type=int, metavar="N", help="the most words in a phrase")
    parser.add_argument("--min-length", type=int, default=1, metavar="N", help="the fewest letters in a word")
    for option, meaning in (("--include", "that every phrase has"), ("--exclude", "to leave out")):
        parser.add_argument(option, action="append", default=[], metavar="WORDS", help=f"words {meaning}")
    parser.add_argument(
        "--limit",
        type=int,
        default=USUAL_LIMIT,
        metavar="N",
        help=f"stop after so many phrases (default: {USUAL_LIMIT}); 0 for all, however long it takes",
    )
    add_json_option(parser)
    add_word_options(parser)


def run(args: argparse.Namespace) -> None:
    if args.limit < 0:
        raise InputError(f"The limit must be 0 or more, not {args.limit}.", "limit")
    query = read_query(
        " ".join(args.phrase),
        max_words=args.max_words,
        min_length=args.min_length,
        include=args.include,
        exclude=args.exclude,
        lengths=args.lengths,
    )
    lexicon = lexicon_from(args)
    if args.sort == "likely":
        found = likely_batches(query, lexicon, packaged_counts())
    else:
        found = batches(query, lexicon)
    kept: list[str] = []
    count, complete = _pass_on(found, args.limit, kept.extend if args.json else _print)
    if complete and not count:
        obstacle = find_obstacle(lexicon, partial(soon_finds_any, query))
        notice(f"No phrase uses exactly these letters. {obstacle or ''}".strip())
    if args.json:
        print_json({"version": _JSON_VERSION, "complete": complete, "count": len(kept), "phrases": kept})


def _print(batch: Batch) -> None:
    sys.stdout.writelines(f"{phrase}\n" for phrase in batch)
    sys.stdout.flush()


def _pass_on(found: Iterable[Batch], limit: int, take: Callable[[Batch], None]) -> tuple[int, bool]:
    """Hand over phrases as they come, and say how many, and whether that was all of them."""
    count, last_find = 0, time.monotonic()
    for batch in found:
        if limit and count + len(batch) > limit:
            take(batch[: limit - count])
            notice(f"Cut short after {counted(limit, 'phrase')}: there are more. Raise --limit, or give 0.")
            return limit, False
        if batch:
            take(batch)
            count, last_find = count + len(batch), time.monotonic()
        elif limit and time.monotonic() - last_find > TIMEOUT_SECONDS:
            notice(f"Cut short after {TIMEOUT_SECONDS} seconds without a find. Give --limit 0 to search on.")
            return count, False
    return count, True
