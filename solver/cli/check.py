"""Judge programs on a task of an exercise set, and say what is wrong with each.

Each program is run on examples, edge cases and random cases. A failure is shrunk to the smallest
input that shows it, and a well-known mistake is named.

SET is a built-in set, or the path of an exercise file. A FILE is Python, a notebook, or C or C++,
which is compiled with cc or c++. For any other language, give --run.

Programs and exercise files run on this computer WITH YOUR RIGHTS, and can read, change or send your
files. Check only code that you trust. The page's marking runs code where it can reach nothing.

The three puzzles' whole programs:
  scrambled  reads N, the target and the bank from stdin; prints the value, or Cannot be done!
  wordgame   reads letters from stdin, and words.txt; prints the words of 4 or more letters, A to Z
  names      reads names.txt, in Project Euler's form; prints the total

The exit status is 0 if every program passes, 1 if any fails, and 2 for bad input.

examples:
  letterbench check names ada.py ben.ipynb
  letterbench check scrambled answer.c
  letterbench check wordgame --run "node answer.js"
  letterbench check lists.py --task without_repeats ada.py
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from solver.code.judge.local import judge_command, judge_file
from solver.code.judge.programs import source_in
from solver.code.judge.review import review
from solver.code.judge.set_file import read_set
from solver.code.judge.subprocesses import lines_for
from solver.code.judge.tasks import ExerciseSet, Task
from solver.code.judge.verdicts import Verdict
from solver.code.sets import NAMES, built_in
from solver.console import add_json_option, notice, print_json, read_file
from solver.errors import InputError
from solver.job import complete
from solver.prose import listed

_LINES_SHOWN = 8
_WIDTH = 100
_LABEL_WIDTH = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # Not nargs="?" and "*", with which Python 3.11 refuses a FILE that follows an option.
    parser.add_argument("set", metavar="SET", help="a built-in set, or an exercise file").required = False
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="the programs; - reads stdin"
    ).required = False
    parser.add_argument(
        "--task", metavar="NAME", help="which task (default: the last whole program, or else the first task)"
    )
    parser.add_argument("--run", dest="shell_command", metavar="COMMAND", help="judge this shell command")
    parser.add_argument("--list", action="store_true", help="print every task, or those of SET, as SET/TASK")
    add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    if args.list:
        sets = [set_named(args.set)] if args.set else map(built_in, NAMES)
        print(*(f"{exercises.name}/{task.name}" for exercises in sets for task in exercises.tasks), sep="\n")
        return 0
    if not args.set:
        raise InputError("Give a SET and a program, as in “check names ada.py”. --list shows the sets.")
    task = task_named(args.set, args.task)
    programs = _programs(args, task)
    if not (args.task or task.file.is_built_in) and len(set_named(args.set).tasks) > 1:
        notice(f"Checking the task {task.name}. For another, give --task.")
    results = []
    for name, judge in programs:
        try:
            verdict = judge()
        except InputError as error:
            if len(programs) == 1:
                raise InputError(f"{name}: {error}") from None
            verdict = Verdict("error", "Not checked", str(error))  # one bad file does not stop the rest
        if verdict.kind == "broken":
            raise InputError(f"{args.set}: {_trouble_with(set_named(args.set), task) or verdict.headline}")
        results.append(_as_json(name, verdict))
        if not args.json:
            print(*_report(name, verdict), sep="\n", flush=True)
    passes = sum(result["passed"] is True for result in results)
    if args.json:
        print_json({"version": 1, "results": results})
    elif len(results) > 1:
        print(f"{passes} of {len(results)} passed.")
    return 0 if passes == len(results) else 1


def set_named(name: str) -> ExerciseSet:
    """A built-in set, or the one in the file at that path."""
    if name.lower() in NAMES:
        return built_in(name.lower())
    if not Path(name).suffix and not Path(name).is_file():
        choices = listed(NAMES, "or")
        raise InputError(f"There is no set called “{name[:40]}”. Choose {choices}, or give an exercise file.")
    data = read_file(name)
    try:
        return read_set(source_in(data), Path(name).stem)
    except InputError as error:
        raise InputError(f"{name}, as an exercise file: {error}") from None


def task_named(set_name: str, task_name: str | None) -> Task:
    """A task by its set and its name, or by SET/TASK as --list prints it."""
    start, _, rest = set_name.partition("/")
    if start.lower() in NAMES and rest and not Path(set_name).exists():
        set_name, task_name = start, task_name or rest
    exercises = set_named(set_name)
    return exercises.task(task_name) if task_name else exercises.main_task


def _programs(args: argparse.Namespace, task: Task) -> list[tuple[str, Callable[[], Verdict]]]:
    """Each program's name, and how to judge it. The files are read now, to tell a misspelt name at once."""
    if (args.shell_command is None) == (not args.files):
        raise InputError("Give either the files of some programs, or --run and a command.")
    if args.shell_command is not None:
        return [(args.shell_command, partial(judge_command, task, args.shell_command))]
    return [(name, partial(judge_file, task, Path(name), read_file(name))) for name in args.files]


def _trouble_with(exercises: ExerciseSet, task: Task) -> str:
    reviews = [each for each in complete(review(exercises), lines_for) if each.task == task.name]
    problems = sorted((it for each in reviews for it in each.problems), key=lambda it: not it.is_fatal)
    return "".join(_printable(f"line {it.line or task.line}: {it.sentence}") for it in problems[:1])


def _as_json(name: str, verdict: Verdict) -> dict[str, object]:
    failure: dict[str, object] = {
        "input": verdict.case.text if verdict.case else "",
        "expected": verdict.expected,
        "got": verdict.got or verdict.error,
        "hint": f"{verdict.headline}. {verdict.hint}" if verdict.kind != "wrong" else verdict.hint,
    }
    details = dict.fromkeys(failure) | {"hint": verdict.hint or None} if verdict.passed else failure
    return {"file": name, "passed": verdict.passed, "verdict": verdict.kind} | details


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
