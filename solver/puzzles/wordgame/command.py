"""List the words that some letters make, under a newspaper's rules: a word a line, A to Z.

examples:
  letterbench wordgame manlier
  letterbench wordgame deposit --why posed
  letterbench wordgame deposit --allow verb-forms --min-length 5
  letterbench wordgame eaclnow --rules bee --centre e --level common
  letterbench wordgame manlier --rules plain --words enable1.txt --numbered
"""

import argparse
import textwrap
from functools import partial

from solver.console import add_json_option, add_word_options, lexicon_from, notice, print_json
from solver.lexicon import Lexicon
from solver.lexicon.obstacles import find_obstacle
from solver.prose import counted, listed
from solver.puzzles.wordgame.rules import MAX_LETTERS, RULE_SETS, SWITCHES, Scoring, read_puzzle
from solver.puzzles.wordgame.solve import WordGameAnswer, has_words, solve_puzzle
from solver.puzzles.wordgame.verdicts import Verdict

_JSON_VERSION = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _rules_help()
    parser.add_argument(
        "letters", nargs="+", metavar="LETTERS", help=f"the source word, or up to {MAX_LETTERS} letters"
    )
    parser.add_argument("--why", metavar="WORD", help="say only whether this word counts, and why")
    parser.add_argument("--numbered", action="store_true", help="number the words, then count them")
    add_json_option(parser)
    rules = parser.add_argument_group("rules")
    rules.add_argument("--rules", default="classic", metavar="SET", help="a rule set (default: classic)")
    rules.add_argument(
        "--centre",
        "--center",
        metavar="X",
        help="a letter that every word must use (default: the fifth for target, the first for bee)",
    )
    rules.add_argument("--min-length", type=int, metavar="N", help="the fewest letters in a word")
    for option, meaning in (("--allow", "off"), ("--forbid", "on")):
        rules.add_argument(
            option, action="append", default=[], metavar="RULE", help=f"switch a rule {meaning}"
        )
    add_word_options(parser)


def run(args: argparse.Namespace) -> None:
    puzzle = read_puzzle(
        " ".join(args.letters),
        rules=args.rules,
        centre=args.centre,
        min_length=args.min_length,
        allow=args.allow,
        forbid=args.forbid,
    )
    lexicon = lexicon_from(args)
    answer = solve_puzzle(puzzle, lexicon)
    verdict = None if args.why is None else answer.why(args.why)
    if puzzle.notice:
        notice(f"{puzzle.notice} Choose another with --centre.")
    if args.json:
        print_json(_as_json(answer, verdict))
    elif verdict:
        print(verdict.reason)
    else:
        _print_words(answer, lexicon, numbered=args.numbered)


def _print_words(answer: WordGameAnswer, lexicon: Lexicon, *, numbered: bool) -> None:
    for number, word in enumerate(answer.words, start=1):
        print(f"{number:03} {word}" if numbered else word)
    if numbered:
        print(f"{len(answer.words)} solutions found.")
    scoring = answer.puzzle.rules.scoring
    if not answer.words:
        obstacle = find_obstacle(lexicon, partial(has_words, answer.puzzle))
        notice(f"These letters make no word that the rules allow. {obstacle or ''}".strip())
    elif scoring is Scoring.POINTS:
        notice(f"{counted(answer.points, 'point')}. Pangrams: {listed(answer.pangrams) or 'none'}.")
    elif scoring is Scoring.LONGEST:
        length, points = len(answer.longest[0]), answer.top_score()
        bonus = f" That scores {points}." if points > length else ""
        notice(f"Longest, with {counted(length, 'letter')}: {listed(answer.longest)}.{bonus}")


def _as_json(answer: WordGameAnswer, verdict: Verdict | None) -> dict[str, object]:
    puzzle, rules = answer.puzzle, answer.puzzle.rules
    return {
        "version": _JSON_VERSION,
        "letters": puzzle.letters,
        "rules": rules.name,
        "forbids": [rule for rule in SWITCHES if rule in rules.forbids],
        "min_length": rules.min_length,
        "centre": puzzle.centre or None,
        "count": len(answer.words),
        "points": answer.points if rules.scoring is Scoring.POINTS else None,
        "top_score": answer.top_score(),
        "words": answer.words,
        "other_forms": answer.other_forms,
        "longest": answer.longest,
        "pangrams": answer.pangrams,
        "left_out": [_verdict_as_json(each) for each in answer.left_out],
        "why": verdict and _verdict_as_json(verdict),
    }


def _verdict_as_json(verdict: Verdict) -> dict[str, object]:
    return {
        "word": verdict.word,
        "accepted": verdict.accepted,
        "reason": verdict.reason,
        "rule": verdict.rule,
        "rival": verdict.rival,
    }


def _rules_help() -> str:
    def entry(name: str, text: str) -> str:
        return textwrap.fill(text, 78, initial_indent=f"  {name:15}", subsequent_indent=" " * 17)

    sets = [entry(name, rules.summary) for name, rules in RULE_SETS.items()]
    switches = [entry(rule, RULE_SETS["classic"].heading(rule)) for rule in SWITCHES]
    return "\n".join(
        [
            "rule sets:",
            *sets,
            "",
            "rules, named for what they forbid (repeat the option, or use commas):",
            *switches,
        ]
    )
