"""Mark a class's programs, and print CSV with a row for each pupil.

SET is a built-in set, or the path of an exercise file. A PATH is a file, a folder or a zip, such as a
download from Google Classroom, Moodle, Canvas, Teams or Blackboard. Hand-ins, Python, notebooks, C and
C++ are marked. Progress, and every file that is not marked, go to stderr.

A hand-in or a homework starter says which task it answers. Other programs are marked on --task. Without
that, they are marked on the set's whole program or, if it has none, on each function that they define.
In a set with several whole programs, a file needs --task unless it is named after one of them.

The programs run on this computer WITH YOUR RIGHTS, and can read, change or send your files. Mark only
code that you trust. Marking in the page runs code where it can reach nothing.

examples:
  letterbench mark names submissions.zip
  letterbench mark scrambled year9/ late/abe.c --out marks.csv
  letterbench mark lists.py --task without_repeats work/ --class 9A.csv
"""

import argparse
import os
import posixpath
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from solver.cli.check import set_named, task_named
from solver.code.authoring.library import set_among_programs
from solver.code.authoring.naming import NAME
from solver.code.judge.local import judge_file
from solver.code.judge.subprocesses import lines_for, temporary_folder
from solver.code.judge.tasks import ExerciseSet
from solver.code.judge.verdicts import Verdict
from solver.code.marking import edits
from solver.code.marking.answers import Answer, judged, not_checked, outcome_of, result_of
from solver.code.marking.assignment import Assignment, File, Result
from solver.code.marking.files import MAX_FILES, empty_folder, files_in
from solver.code.marking.imports import helpers_among
from solver.code.marking.intake import with_drop
from solver.code.marking.markbook import Markbook
from solver.code.marking.marks_csv import marks_csv
from solver.code.marking.works import EACH_FUNCTION, NOT_MARKED, Work, works_in
from solver.code.sets import NAMES
from solver.console import (
    add_class_options,
    add_encoding_option,
    add_out_option,
    class_from,
    notice,
    output,
    read_file,
)
from solver.errors import InputError
from solver.job import complete
from solver.prose import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("set", metavar="SET", help="a built-in set, or an exercise file")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files, folders and zips")
    parser.add_argument("--task", metavar="NAME", help="mark this task only")
    parser.add_argument("--class", dest="class_file", metavar="FILE", help="the class's list of names")
    add_out_option(parser)
    add_encoding_option(add_class_options(parser))


def run(args: argparse.Namespace) -> int:
    set_name, task_name = _set_and_task(args)
    exercises = set_named(set_name)
    task_name = task_name and task_named(set_name, task_name).name
    class_names = list(class_from(args, args.class_file).names) if args.class_file else []
    found = dict(_found_in(args.paths))
    inputs: list[Path | str | None] = [*found, set_name, args.class_file]
    assignment = with_drop(Assignment(""), _files(found))
    if not assignment.pupils:
        raise InputError("No hand-in or program is among those files.")
    assignment = edits.with_choices(assignment, _choices(assignment, exercises, task_name))

    def markbook(assignment: Assignment) -> Markbook:
        return Markbook(assignment, {exercises.name: exercises}.get, class_names)

    with output(args, inputs=inputs) as out:
        book = markbook(edits.with_results(assignment, dict(_results(markbook(assignment)))))
        _report(book)
        out.write(marks_csv(book) if args.out else marks_csv(book).removeprefix("\ufeff"))
    return 0


def _set_and_task(args: argparse.Namespace) -> tuple[str, str | None]:
    """SET may be SET/TASK, as `check --list` prints it."""
    start, _, rest = args.set.partition("/")
    is_both = start.lower() in NAMES and rest and not Path(args.set).exists()
    return (start, args.task or rest) if is_both else (args.set, args.task)


def _found_in(typed: Sequence[str]) -> Iterator[tuple[Path, str]]:
    """Each file or empty folder, with its path from the folder that holds all that was named."""
    paths = [Path(os.path.abspath(each)) for each in typed]  # noqa: PTH100
    for name, path in zip(typed, paths, strict=True):
        if not path.exists():
            raise InputError(f"Cannot read {name}: there is no such file or folder.")
    top = os.path.commonpath([path.parent for path in paths])
    for path in paths:
        for count, file in enumerate(path.rglob("*") if path.is_dir() else [path]):
            if count == MAX_FILES:
                raise InputError(f"{path} has more than the limit of {MAX_FILES:,} files.")
            if file.is_file() or (file.is_dir() and not any(file.iterdir())):
                yield file, os.fsencode(file.relative_to(top).as_posix()).decode(errors="replace")


def _files(found: Mapping[Path, str]) -> Iterator[File]:
    for path, name in found.items():
        if path.is_dir():
            yield empty_folder(name)
            continue
        for file in files_in(name, path.stat().st_size, partial(read_file, str(path))):
            is_set = file.kind == "python" and set_among_programs(file.path, file.text)
            yield File(file.path, "data", reason="It is an exercise set.") if is_set else file


def _choices(assignment: Assignment, exercises: ExerciseSet, task: str | None) -> dict[tuple[str, str], str]:
    """What stands for the teacher's confirmation in the page."""
    works = [it for key, file in assignment.files.items() if file.is_code for it in works_in(key, file)]
    return {(work.file_key, work.part): _choice(work, exercises, task) for work in works}


def _choice(work: Work, exercises: ExerciseSet, task: str | None) -> str:
    if len(work.claims) == 1:
        set_name, _, claimed = work.claims[0].partition("/")
        # The page knows a teacher's set by a name that its file may have lost.
        is_this_set = set_name == exercises.name or (NAME.fullmatch(set_name) and exercises.name not in NAMES)
        is_wanted = is_this_set and task in (None, claimed)
        return f"{exercises.name}/{claimed}" if is_wanted else NOT_MARKED
    if task or work.claims:
        return f"{exercises.name}/{task}" if task else ""
    programs = [each for each in exercises.tasks if not each.function and not each.is_extension]
    if len(programs) == 1 or len(exercises.tasks) == 1:
        return f"{exercises.name}/{exercises.main_task.name}"
    if named := [each for each in exercises.tasks if not each.function and work.is_named_after(each)]:
        return f"{exercises.name}/{named[0].name}"
    return "" if programs else f"{exercises.name}/{EACH_FUNCTION}"


def _results(book: Markbook) -> Iterator[tuple[tuple[str, str], Result]]:
    for number, answer in enumerate(book.answers, start=1):
        if answer.work.file.kind == "c":
            result = result_of(_verdict_on_c(answer, book), answer)
        else:
            result = complete(judged(answer), lines_for)
        name = book.row_of[answer.pupil].name
        _say(f"[{number}/{len(book.answers)}] {name}, {answer.task.id}: {outcome_of(result)}")
        yield (answer.holder.file_key, answer.task.id), result


def _verdict_on_c(answer: Answer, book: Markbook) -> Verdict:
    """The program is built with the pupil's headers, and with their other C files that have no `main`."""
    main, own = answer.work.file, book.row_of[answer.pupil].files.values()
    shared = (book.assignment.files[key] for key in book.left_out)
    beside = [it for it in shared if posixpath.dirname(it.place) == posixpath.dirname(main.place)]
    helpers = helpers_among([*beside, *own])
    parts = {
        Path(file.place).name: file.text
        for file in sorted([*beside, *own], key=lambda it: (it.version == main.version, it.version))
        if file.kind == "c" and file.place in helpers
    }
    units = [name for name in parts if Path(name).suffix not in (".h", ".hpp") and name not in main.text]
    source = "\n".join([main.text, *(f'#include "{name}"' for name in units)])
    try:
        with temporary_folder() as folder:
            for name, text in parts.items():
                (folder / name).write_text(text, encoding="utf-8")
            return judge_file(answer.task.task, folder / Path(main.filename).name, source.encode())
    except InputError as error:
        return not_checked(error)


def _report(book: Markbook) -> None:
    for key, reason in book.left_out.items():
        _say(f"Left out {book.assignment.files[key].path}: {reason}")
    for row in book.rows:
        for key, reason in row.unmarked.items():
            _say(f"{row.name}: not marked, {row.files[key].path}: {reason}")
        for note in book.notes_on(row) if not row.why_empty or not row.files else ():
            _say(f"{row.name}: {note}")
    if book.unplaced:
        _say(f"{counted(len(book.unplaced), 'program')} had no task. Give --task.")
    if book.left_out_of_total:
        _say(book.left_out_of_total)
    passes, answers = sum(answer.passed for answer in book.answers), counted(len(book.answers), "answer")
    _say(f"{counted(len(book.rows), 'pupil')}: {passes:,} of {answers} passed.")


def _say(line: str) -> None:
    """Without control characters, since a file's name must not steer the terminal."""
    notice("".join(each if each.isprintable() else "?" for each in line))
