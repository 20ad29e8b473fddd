"""Fill a target's hyphens from a bank of letters so that vowels and consonants alternate.

The input is three lines: the target's length N, the target, and the bank.
It prints the highest value that the word can have, or "Cannot be done!".

example:
  printf '6\\na-eci-\\nzyhdcb\\n' | letterbench scrambled      prints 69
"""

import argparse
from dataclasses import replace
from functools import partial
from itertools import islice

from solver.console import add_json_option, add_word_options, lexicon_from, notice, print_json, read_file
from solver.errors import InputError
from solver.letters import SCALES
from solver.lexicon.facts import builtin_facts
from solver.lexicon.obstacles import find_obstacle
from solver.lists.files import decode
from solver.puzzles.scrambled.real_words import best_real_words
from solver.puzzles.scrambled.solve import CANNOT, parse_exercise_input, solve_scrambled
from solver.puzzles.scrambled.ties import count_ties, shown_ties, shown_word

_TIES_LISTED = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="the puzzle; - or nothing reads stdin")
    parser.add_argument(
        "--scale",
        choices=SCALES,
        default="alphabet",
        help="what letters are worth (default: A = 1 to Z = 26)",
    )
    parser.add_argument("--y-vowel", action="store_true", help="count y as a vowel")
    parser.add_argument(
        "--real", action="store_true", help="list the real words that fit, best first, with their values"
    )
    parser.add_argument("--no-alternation", action="store_true", help="with --real: they need not alternate")
    add_json_option(parser)
    add_word_options(parser)


def run(args: argparse.Namespace) -> None:
    if not args.real and (args.no_alternation or args.words):
        raise InputError("--no-alternation and --words apply to real words only. Add --real.")
    # Outside ASCII a puzzle has only a word processor's dashes, which are too little to guess from.
    text, _ = decode(read_file(args.file), "cp1252")
    target, bank = parse_exercise_input(text)
    if args.real:
        _print_real_words(target, bank, args)
        return
    answer = solve_scrambled(target, bank, y_vowel=args.y_vowel, scale=args.scale)
    if not args.json:
        print(answer)
        return
    hidden = frozenset() if args.unfiltered else builtin_facts().offensive_words
    word = shown_word(answer, hidden)
    print_json(
        {
            "target": target,
            "bank": bank,
            "value": answer.value,
            "word": word,
            "unused": replace(answer, word=word or answer.word).unused,
            "ties": count_ties(answer),
            "first_ties": list(islice(shown_ties(answer, hidden), _TIES_LISTED)),
            "reason": answer.reason or None,
        }
    )


def _print_real_words(target: str, bank: str, args: argparse.Namespace) -> None:
    lexicon = lexicon_from(args)
    search = partial(
        best_real_words,
        target,
        bank,
        alternate=not args.no_alternation,
        y_vowel=args.y_vowel,
        scale=args.scale,
    )
    rows = search(lexicon)
    if not rows and (obstacle := find_obstacle(lexicon, search)):
        notice(f"No real word fits. {obstacle}")
    if args.json:
        print_json(
            {
                "target": target,
                "bank": bank,
                "words": [{"word": row.word, "value": row.value} for row in rows],
            }
        )
    else:
        print("\n".join(f"{row.word} {row.value}" for row in rows) or CANNOT)
