"""Judge whole Python programs that solve a puzzle, and say what is wrong with each.

Each program is run on examples, edge cases and random cases. A failure is shrunk to the smallest
input that shows it, and a well-known mistake is named.

The programs run on this computer WITH YOUR RIGHTS, and can read, change or send your files.
Check only code that you trust. The page's marking runs pupils' code where it can reach nothing.

  scrambled  reads N, the target and the bank from stdin; prints the value, or Cannot be done!
  wordgame   reads letters from stdin, and words.txt; prints the words of 4 or more letters, A to Z
  names      reads names.txt, in Project Euler's form; prints the total

The exit status is 0 if every program passes, 1 if any fails, and 2 for bad input.

example:
  letterbench check names ada.py ben.py
"""

import argparse
from collections.abc import Iterator

from solver.code.judge.hand_in import source_in
from solver.code.judge.subprocesses import judge
from solver.code.judge.verdicts import Verdict
from solver.code.sets import NAMES, built_in
from solver.console import add_json_option, print_json, read_file
from solver.errors import InputError

_LINES_SHOWN = 8
_WIDTH = 100
_LABEL_WIDTH = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    puzzles = sorted(NAMES)
    parser.add_argument("puzzle", type=str.lower, choices=puzzles, metavar="PUZZLE", help=", ".join(puzzles))
    parser.add_argument("files", nargs="+", metavar="FILE.py", help="the programs; - reads stdin")
    parser.add_argument(
        "--task", help="another task of the puzzle's exercise set, as the page's address names it"
    )
    add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    exercises = built_in(args.puzzle)
    task = exercises.task(args.task) if args.task else exercises.main_task
    files = [(name, read_file(name)) for name in args.files]  # so that a misspelt name is told at once
    results = []
    for name, data in files:
        try:
            verdict = judge(task, source_in(data))
        except InputError as error:
            if len(files) == 1:
                raise InputError(f"{name}: {error}") from None
            verdict = Verdict("error", "Not checked", str(error))  # one bad file does not stop the rest
        results.append(_as_json(name, verdict))
        if not args.json:
            print(*_report(name, verdict), sep="\n", flush=True)
    passes = sum(result["passed"] is True for result in results)
    if args.json:
        print_json({"version": 1, "results": results})
    elif len(results) > 1:
        print(f"{passes} of {len(results)} passed.")
    return 0 if passes == len(results) else 1


def _as_json(name: str, verdict: Verdict) -> dict[str, object]:
    failure: dict[str, object] = {
        "input": verdict.case.text if verdict.case else "",
        "expected": verdict.expected,
        "got": verdict.got or verdict.error,
        "hint": f"{verdict.headline}. {verdict.hint}" if verdict.kind != "wrong" else verdict.hint,
    }
    return {"file": name, "passed": verdict.passed} | (dict.fromkeys(failure) if verdict.passed else failure)


def _report(name: str, verdict: Verdict) -> Iterator[str]:
    yield f"{name}: {verdict.headline}"
    if verdict.timings:
        yield _row("times", "\n".join(f"{size}: {time}" for size, time in verdict.timings))
    elif verdict.case:
        yield _row("input", verdict.case.text)
        yield _row("expected", verdict.expected or "(nothing)")
        yield _row("got", verdict.got or "(nothing)")
    if verdict.error:
        yield _row("error", verdict.error)
    if verdict.hint:
        yield _printable(f"  {verdict.hint}")


def _row(label: str, text: str) -> str:
    lines = [line if len(line) <= _WIDTH else f"{line[:_WIDTH]}…" for line in text.split("\n")]
    if len(lines) > _LINES_SHOWN:
        lines[_LINES_SHOWN:] = [f"… and {len(lines) - _LINES_SHOWN:,} more lines"]
    return f"  {label}:".ljust(_LABEL_WIDTH) + f"\n{' ' * _LABEL_WIDTH}".join(map(_printable, lines))


def _printable(line: str) -> str:
    """Control characters written out, since a program's output must not steer the terminal."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in line)
