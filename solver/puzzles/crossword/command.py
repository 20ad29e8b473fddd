"""Find the words, names and phrases that fit a crossword: an answer a line, best first.

In the pattern:
  ?    a letter that you lack         *    any run of letters
  3,5  the lengths of the words       a space or hyphen parts two words
A run of letters finds phrases too. Put quotes round the pattern, or the shell
will take ? and * itself. An anagram has all the answer's letters, including
those in the pattern. With --means, the answers that suit the clue come first.

examples:
  letterbench crossword "i?e ?r?a?"
  letterbench crossword 3,5 --means "frozen dessert" --limit 5
  letterbench crossword "o?c?????a" --anagram carthorse
  letterbench crossword "p?????" --means "Czech capital" --limit 3 --json
"""

import argparse
import sys

from solver.console import add_json_option, add_word_options, lexicon_from, notice, print_json
from solver.errors import InputError
from solver.lexicon.obstacles import find_obstacle
from solver.prose import counted
from solver.puzzles.crossword.solve import Answers, packaged_solver, read_query

_JSON_VERSION = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pattern", nargs="*", metavar="PATTERN", help="the letters that you have, or lengths")
    parser.add_argument("--means", default="", metavar="TEXT", help="the clue, or its definition")
    parser.add_argument("--anagram", default="", metavar="LETTERS", help="all the letters of the answer")
    parser.add_argument("--limit", type=int, default=0, metavar="N", help="only the best N (default: 0, all)")
    add_json_option(parser)
    add_word_options(parser)


def run(args: argparse.Namespace) -> None:
    if args.limit < 0:
        raise InputError(f"The limit must be 0 or more, not {args.limit}.", "limit")
    query = read_query(" ".join(args.pattern), means=args.means, anagram=args.anagram)
    solver, lexicon = packaged_solver(), lexicon_from(args)
    answers = solver.solve(query, lexicon)
    shown = answers.letters[: args.limit or None]
    if args.json:
        rows = [_row(answers, letters) for letters in shown]
        print_json({"version": _JSON_VERSION, "count": len(answers.letters), "answers": rows})
    else:
        sys.stdout.writelines(f"{answers.spelling(letters)}\n" for letters in shown)
    if not shown:
        reason = query.contradiction() or find_obstacle(lexicon, lambda other: solver.fits_any(query, other))
        notice(f"No answer fits. {reason or ''}".strip())
    elif query.clue and not answers.matches:
        notice(f"Nothing suits the clue, of the {counted(len(answers.letters), 'answer')} with that shape.")


def _row(answers: Answers, letters: str) -> dict[str, str | None]:
    meaning = answers.meaning(letters)
    sense = str(meaning) if meaning else None
    return {"answer": answers.spelling(letters), "letters": letters, "sense": sense}
