"""An exercise set as a zip, for pupils who work in an editor of their own. It holds no model answer."""

import re
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from textwrap import dedent, fill, indent
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from solver.code.judge.earlier import (
    borrowed_names,
    defined_names,
    earlier_tasks,
    pack_import,
    without_pack_imports,
)
from solver.code.judge.reference_requests import small_inputs
from solver.code.judge.tasks import NAME_PATTERN, Case, ExerciseSet, Task
from solver.job import Job, resume

_WIDTH = 88
_SAMPLES = 10
_TAG = re.compile(rf"^# Letterbench task ({NAME_PATTERN})/({NAME_PATTERN})", re.MULTILINE)
_NAME = re.compile(r"^# *(?:name|author|student|pupil) *:(.*)", re.MULTILINE | re.IGNORECASE)
_HEADING_LINES = 4
_FILE_MODE = 0o100644 << 16


def homework_pack(
    exercises: ExerciseSet,
    data: Mapping[str, str],
    credits: Sequence[str] = (),
    own_code: Mapping[str, str] | None = None,
) -> bytes:
    """The zip. `data` holds the full-size files, and `credits` say where they come from.

    A pupil's `own_code`, by task name, takes the place of those starters.
    """
    program, samples = exercises.main_task, _samples(exercises.main_task)
    paragraphs = [*_instructions(exercises), *_how_to_try(exercises, data), *map(_wrapped, credits)]
    example_files = {
        name: text for task in exercises.tasks for name, text in task.examples[0][0].files.items()
    }
    files = {**example_files, **data, "README.txt": "\n\n".join(paragraphs) + "\n"}
    for task in exercises.tasks:
        files[f"{_module(exercises, task)}.py"] = _task_file(exercises, task, own_code or {})
    for number, (case, expected) in enumerate([] if program.function else samples, start=1):
        sample = {"input.txt": case.stdin} if case.stdin else {}
        sample |= {**case.files, "expected.txt": expected and f"{expected}\n"}
        files |= {f"samples/{number:02}/{name}": text for name, text in sample.items()}
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, text in files.items():
            entry = ZipInfo(f"{exercises.name}-homework/{name}")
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


def code_in(source: str, task: Task) -> str:
    """A file of the pack, less what the pack put round the code."""
    lines = source.split("\n")
    heading = [line for line in lines[:_HEADING_LINES] if not (_TAG.match(line) or _NAME.match(line))]
    code = without_pack_imports("\n".join([*heading, *lines[_HEADING_LINES:]])).rstrip()
    tries = _tries(task).split()
    before, *rest = code.rsplit(maxsplit=len(tries)) or [""]
    return (before if rest == tries else code).lstrip("\n") + "\n"


def _module(exercises: ExerciseSet, task: Task) -> str:
    """The name of a task's file, by which a later one imports it."""
    return f"task{exercises.tasks.index(task) + 1}_{re.sub(r'[.-]', '_', task.name)}"


def _task_file(exercises: ExerciseSet, task: Task, own_code: Mapping[str, str]) -> str:
    code, imports = own_code.get(task.name, task.starter), []
    for each in earlier_tasks(exercises, task):
        defined = defined_names(own_code.get(each.name, each.starter))
        useful = borrowed_names(code) | ({each.function} if each.name in task.uses else set())
        imports += [pack_import(_module(exercises, each), name) for name in sorted(defined & useful)]
    parts = [
        f"# Letterbench task {exercises.name}/{task.name} (keep this line)\n# Name: \n",
        "".join(f"{line}\n" for line in imports),
        f"{code.rstrip()}\n",
        _tries(task) and f"\n{_tries(task)}",
    ]
    return "\n".join(filter(None, parts))


def _tries(task: Task) -> str:
    """Lines that try a function on its examples."""
    if not task.function:
        return ""
    tries = ""
    for case, answer in task.examples:
        if task.prints or "\n" in case.call or answer.startswith("raises "):
            tries += indent(f"{case.call}\nshould give:\n{answer}\n", "    # ", lambda _line: True)
        else:
            tries += f'    print(repr({case.call}), "should be", {answer!r})\n'
    is_all_comment = all(line.startswith("    #") for line in tries.splitlines())
    return dedent(tries) if is_all_comment else f'if __name__ == "__main__":\n{tries}'


def _samples(task: Task) -> Sequence[tuple[Case, str]]:
    """A few cases with their answers. A download runs no teacher's code, so theirs are the examples."""
    reply = resume(small_inputs(task))
    if isinstance(reply, Job):
        return task.examples
    shown = [*reply.samples[: len(task.examples)], *(sample for sample in reply.samples if sample.choices)]
    return [(sample.case, sample.expected) for sample in shown[:_SAMPLES]]


def _instructions(exercises: ExerciseSet) -> Iterator[str]:
    yield _heading(f"{exercises.title}: homework", "=")
    yield _wrapped(
        "Each task has a file to start from. Open this folder in any Python editor, write your name at the "
        "top of each file, and hand in the files that you have worked on. Keep them in one folder, since a "
        "later task imports your functions from earlier ones. To bring your work back into Letterbench, "
        "press Open there and choose a file, or a zip of this folder."
    )
    for number, task in enumerate(exercises.tasks, start=1):
        yield _heading(f"{number}. {task.title} ({_module(exercises, task)}.py)", "-")
        yield from map(_wrapped, task.statement)
        for case, answer in task.examples:
            if not task.prints:
                yield indent(f"{case.call} returns {answer}", "    ")
            else:
                yield f"Given\n{indent(case.text, '    ')}\nit prints\n{indent(answer, '    ')}"


def _how_to_try(exercises: ExerciseSet, data: Mapping[str, str]) -> Iterator[str]:
    task = exercises.main_task
    if task.function:
        return
    yield _heading(f"Trying “{task.title}”", "-")
    for name in data:
        yield _wrapped(f"The {name} in this folder is full size. Run your program from this folder.")
    yield _wrapped(
        "Each folder in samples is one small case, and its expected.txt is what your program should print. "
        "To try one, open a terminal in that folder and type:"
    )
    yield f"    python ../../{_module(exercises, task)}.py"
    if task.examples[0][0].stdin:
        yield "Then type or paste the lines of its input.txt."


def _heading(text: str, rule: str) -> str:
    return f"{text}\n{rule * len(text)}"


def _wrapped(paragraph: str) -> str:
    return paragraph if paragraph.startswith(" ") else fill(paragraph, _WIDTH, break_on_hyphens=False)
