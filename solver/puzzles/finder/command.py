"""Find words from a rack of letters, a pattern, or both: a word a line.

In a rack, ? is a blank. In a pattern:
  ?  any letter     *  any run of letters     [abc]   one of these
  @  a vowel        #  a consonant            [^abc]  any but these
With both, the pattern's fixed letters are free, as on a board, and the rack
fills the rest. Put quotes round both, or the shell will take ? and * itself.

For Wordle, give each guess with its colours: g green, y yellow, - grey. The
familiar words come first, and the best guesses to make next go to stderr.

examples:
  letterbench find --letters "retin??" --sort scrabble --scores
  letterbench find --letters listen --exact
  letterbench find --letters aeinrst --pattern "*qu*"
  letterbench find --guess crane:-y--g --guess route:yy--g
  letterbench find --value 100 --level everyday
"""

import argparse
import sys

from solver.console import add_json_option, add_word_options, lexicon_from, notice, print_json
from solver.lexicon.obstacles import find_obstacle
from solver.lexicon.queries import MAX_BLANKS, MAX_PATTERN, MAX_RACK
from solver.prose import listed
from solver.puzzles.finder.solve import SORTS, FoundWord, read_query
from solver.puzzles.finder.wordle.advice import suggestions

_JSON_VERSION = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    rack_help = f"up to {MAX_RACK} letters, of which up to {MAX_BLANKS} may be blanks"
    parser.add_argument("--letters", default="", metavar="RACK", help=rack_help)
    parser.add_argument("--pattern", default="", metavar="P", help=f"up to {MAX_PATTERN} characters")
    parser.add_argument(
        "--guess", action="append", default=[], metavar="WORD:COLOURS", help="a Wordle guess; repeatable"
    )
    parser.add_argument("--hard", action="store_true", help="offer only guesses that hard mode allows")
    parser.add_argument("--include", default="", metavar="LETTERS", help="letters that a word must have")
    parser.add_argument("--exclude", default="", metavar="LETTERS", help="letters that it must not have")
    parser.add_argument("--length", type=int, metavar="N", help="exactly so many letters")
    parser.add_argument("--min-length", type=int, metavar="N", help="at least so many letters")
    parser.add_argument("--max-length", type=int, metavar="N", help="at most so many letters")
    parser.add_argument("--exact", action="store_true", help="use the whole rack: exact anagrams")
    parser.add_argument("--value", type=int, metavar="N", help="the word's value, with A = 1 to Z = 26")
    parser.add_argument(
        "--sort", type=str.lower, choices=SORTS, default="length", help="the order (default: longest first)"
    )
    parser.add_argument(
        "--scores",
        action="store_true",
        help="add each word's value and Scrabble score, and show blanks as capitals",
    )
    add_json_option(parser)
    add_word_options(parser)


def run(args: argparse.Namespace) -> None:
    query = read_query(
        letters=args.letters,
        pattern=args.pattern,
        include=args.include,
        exclude=args.exclude,
        length=args.length,
        min_length=args.min_length,
        max_length=args.max_length,
        exact=args.exact,
        value=args.value,
        sort=args.sort,
        guesses=args.guess,
    )
    lexicon = lexicon_from(args)
    words = query.words(lexicon)
    hints = query.guesses if args.hard else ()
    best = suggestions(words, lexicon, hints_to_use=hints) if query.guesses and len(words) > 2 else []
    if args.json:
        rows = [vars(query.described(word)) for word in words]
        advice = {"next_guesses": [vars(each) for each in best]} if query.guesses else {}
        print_json({"version": _JSON_VERSION, "count": len(words), "words": rows, **advice})
    else:
        lines = (_with_scores(query.described(word)) for word in words) if args.scores else words
        sys.stdout.writelines(f"{line}\n" for line in lines)
        if best:
            choices = listed((f"{each.word} ({each.average:.1f})" for each in best), "or")
            notice(f"Guess next, to leave so many words on average: {choices}.")
    if not words:
        reason = query.contradiction() or find_obstacle(lexicon, query.words) or ""
        notice(f"No word fits. {reason}".strip())


def _with_scores(found: FoundWord) -> str:
    marked = (letter.upper() if place in found.blanks else letter for place, letter in enumerate(found.word))
    return f"{''.join(marked)} {found.value} {found.score}"
