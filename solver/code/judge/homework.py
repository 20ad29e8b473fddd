"""An exercise set as a zip, for pupils who work in an editor of their own. It holds no model answer."""

import re
from collections.abc import Iterator
from io import BytesIO
from textwrap import fill, indent
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from solver.code.judge.tasks import Case, ExerciseSet, Task

_WIDTH = 88
_TAG = re.compile(r"^# Letterbench task ([a-z]+)/([a-z-]+)", re.MULTILINE)
_NAME = re.compile(r"^# *(?:name|author|student|pupil) *:(.*)", re.MULTILINE | re.IGNORECASE)
_HEADING_LINES = 4
_FILE_MODE = 0o100644 << 16


def homework_pack(puzzle: str, title: str, exercises: ExerciseSet, original: Case) -> bytes:
    """The zip for the tool called `puzzle`. `original` is what `exercises.original` gives."""
    files = {"README.txt": "\n\n".join(_instructions(title, exercises, original)) + "\n", **original.files}
    for number, task in enumerate(exercises.tasks, start=1):
        files[_starter_name(number, task)] = _starter(puzzle, task)
    for number, (case, expected) in enumerate(exercises.program.samples(), start=1):
        sample = {"input.txt": case.stdin} if case.stdin else {}
        sample |= {**case.files, "expected.txt": expected and f"{expected}\n"}
        files |= {f"samples/{number:02}/{name}": text for name, text in sample.items()}
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, text in files.items():
            entry = ZipInfo(f"{puzzle}-homework/{name}")
            entry.external_attr = _FILE_MODE
            archive.writestr(entry, text, ZIP_DEFLATED)
    return packed.getvalue()


def task_tag(source: str) -> tuple[str, str] | None:
    """The puzzle and task of a file that began as one of the pack's starters."""
    found = _TAG.search(source)
    return (found[1], found[2]) if found else None


def name_in(source: str) -> str:
    """The name that a pupil wrote in a comment at the top of a file, or ""."""
    found = _NAME.search("\n".join(source.split("\n")[:_HEADING_LINES]))
    return found[1].strip() if found else ""


def is_untouched(source: str, puzzle: str, task: Task) -> bool:
    """Whether a file is the task's starter, but for a name and white space."""
    return _NAME.sub("", source).split() == _NAME.sub("", _starter(puzzle, task)).split()


def _starter_name(number: int, task: Task) -> str:
    return f"task{number}_{task.name}.py"


def _starter(puzzle: str, task: Task) -> str:
    text = f"# Letterbench task {puzzle}/{task.name} (keep this line)\n# Name: \n\n{task.starter}"
    if not task.function:
        return text
    tries = [f'    print(repr({case.call}), "should be", {answer!r})\n' for case, answer in task.examples]
    return f'{text}\n\nif __name__ == "__main__":\n{"".join(tries)}'


def _instructions(title: str, exercises: ExerciseSet, original: Case) -> Iterator[str]:
    yield _heading(f"{title}: homework", "=")
    yield _wrapped(
        "Each task has a file to start from. Open this folder in any Python editor, write your name at the "
        "top of each file, and hand in the files that you have worked on. Each file must work alone, so copy "
        "in any function that you need from an earlier task."
    )
    for number, task in enumerate(exercises.tasks, start=1):
        yield _heading(f"{number}. {task.title} ({_starter_name(number, task)})", "-")
        yield from map(_wrapped, task.statement)
        for case, answer in task.examples:
            if task.function:
                yield f"    {case.call} returns {answer}"
            else:
                yield f"Given\n{indent(case.text, '    ')}\nit prints\n{indent(answer, '    ')}"
    yield _heading("Trying the whole program", "-")
    for name in original.files:
        yield _wrapped(f"The {name} in this folder is full size. Run your program from this folder.")
    yield _wrapped(
        "Each folder in samples is one small case, and its expected.txt is what your program should print. "
        "To try one, open a terminal in that folder and type:"
    )
    program = _starter_name(exercises.tasks.index(exercises.program) + 1, exercises.program)
    yield f"    python ../../{program}"
    if original.stdin:
        yield "Then type or paste the lines of its input.txt."
    if exercises.credit:
        yield _wrapped(exercises.credit)


def _heading(text: str, rule: str) -> str:
    return f"{text}\n{rule * len(text)}"


def _wrapped(paragraph: str) -> str:
    return fill(paragraph, _WIDTH, break_on_hyphens=False)
