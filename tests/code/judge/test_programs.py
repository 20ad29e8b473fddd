"""A program as a main file with its own modules, or as a notebook."""

import json

import pytest

from solver.code.judge.jobs import job_for, read_outcome
from solver.code.judge.programs import read_program
from solver.code.judge.subprocesses import lines_for
from solver.code.judge.tasks import Case
from solver.errors import InputError


def printed_by(program):
    outcome = read_outcome(lines_for(job_for(program, [Case("cat\n")], 2)))
    return outcome.fault or outcome.printed


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Mine"}, *code]}).encode()


def test_only_the_files_that_are_imported_come_with_it():
    folder = {
        "ask.py": b"def word(): return input('Word? ')",
        "tools/text.py": b"from .case import up",
        "tools/case.py": b"up = str.upper",
        "other.py": b"\xff",
    }
    program = read_program(
        "a.py", b"import os, ask as a\nfrom tools import text\nprint(text.up(a.word()))", folder.get
    )
    assert sorted(program.modules) == ["ask.py", "tools/case.py", "tools/text.py"]
    assert printed_by(program) == "CAT\n"


@pytest.mark.parametrize(
    "last", ["n", "int(n)", "print(n)", "%time print(n)", "%%time\nn  # it", "display(n)"]
)
def test_a_notebook_shows_its_last_value(last):
    data = notebook("!pip install nothing\n%matplotlib inline", "n = (17\n% 10)\nn", last, "")
    assert printed_by(read_program("a.ipynb", data)) == "7\n"


@pytest.mark.parametrize("data", [b"", b"[]", b'{"cells": [1]}', b"\xff", notebook()])
def test_a_damaged_or_empty_notebook_is_refused(data):
    with pytest.raises(InputError, match="This notebook"):
        read_program("a.ipynb", data)
