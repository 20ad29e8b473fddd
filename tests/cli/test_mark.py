"""The `mark` command."""

import csv
import shutil
from io import StringIO
from pathlib import Path

import pytest

from solver.cli.main import main
from solver.code.sets import built_in
from tests.code.authoring.teaching import SHOUT
from tests.code.marking.classwork import FROM_0, LETTER, PROGRAM, hand_in, zipped

IN_C = """#include <stdio.h>
#include "sizes.h"
int main(void) { char word[SIZE]; scanf("%s", word); printf("%d\\n", length(word)); }
"""
LENGTH = '''"""Lengths"""
def length():
    """Length

    Input: cat
    Output: 3
    """
    print(len(input()))
'''


@pytest.fixture
def mark(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)

    def run(arguments, files):
        for name, data in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
        status = main(["mark", *arguments.split()])
        out, err = capfd.readouterr()
        return status, list(csv.DictReader(StringIO(out))), err

    return run


def test_files_folders_and_zips_give_a_row_for_each_pupil(mark):
    files = {
        "9A/amy.py": PROGRAM,
        "9A/Late work/abe.py": "",
        "9A/notes.csv": "x",
        "moodle.zip": zipped({"Bo Li_77_assignsubmission_file_/a.py": FROM_0}),
        "cy.txt": hand_in("Cy", letter=LETTER),
        "class.csv": "Name\nBo Li\nDi Fox\n",
    }
    status, rows, said = mark("names 9A moodle.zip cy.txt --class class.csv", files)
    assert status == 0
    assert [(row["Pupil"], row["ID"], row["Mark"]) for row in rows] == [
        ("abe", "", ""),
        ("amy", "", "10"),
        ("Bo Li", "77", "0"),
        ("Cy", "", "10"),
        ("Di Fox", "", ""),
    ]
    assert all(part in said for part in ("[3/3]", "notes.csv", "abe.py"))


def test_a_task_is_never_forced_on_work_that_names_another(mark):
    files = {"w/al.py": LETTER, "w/bo.txt": hand_in("Bo", program=LETTER)}
    _, rows, _ = mark("names --task letter w", files)
    assert [(row["Pupil"], row["A letter’s value"]) for row in rows] == [("al", "Passed"), ("Bo", "")]


def test_a_file_that_is_named_after_a_task_is_marked_on_it(mark):
    cheer, vowels = (task.model for task in built_in("loops").tasks[:2])
    files = {"s/ng_101_501_cheer.py": cheer, "s/ng_101_502_Count the vowels.py": vowels}
    assert [row["Mark"] for row in mark("loops s", files)[1]] == ["20"]
    assert [row["Mark"] for row in mark("loops s --task cheer", files)[1]] == ["10"]


def test_a_teachers_set_marks_its_hand_ins_and_is_no_pupil(mark):
    answer = SHOUT.partition("def shout_input")[0]
    files = {
        "w/set.py": SHOUT,
        "w/al.py": answer,
        "w/b.txt": hand_in("Bo", puzzle="set-0123abcd", shout=answer),
    }
    _, rows, _ = mark("w/set.py w", files)
    assert [(row["Pupil"], row["Tasks passed"]) for row in rows] == [("al", "1"), ("Bo", "1")]


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_c_is_built_with_the_pupils_other_files(mark):
    work = {
        "Al/main.c": IN_C,
        "Al/sizes.h": "#define SIZE 99\nint length(char *);\n",
        "Al/length.c": "#include <string.h>\nint length(char *word) { return strlen(word); }\n",
        "Bo/main.c": IN_C,
    }
    _, rows, _ = mark("set.py w.zip", {"set.py": LENGTH, "w.zip": zipped(work)})
    assert [row["Length"] for row in rows] == ["Passed", "Error"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("names gone", "no such file"),
        ("names a.csv", "No hand-in"),
        ("names al.py --out al.py", "is an input"),
    ],
)
def test_bad_input_is_refused(mark, arguments, message):
    status, _, said = mark(arguments, {"a.csv": "x", "al.py": "pass"})
    assert status == 2
    assert message in said
    assert Path("al.py").read_text() == "pass"


@pytest.mark.parametrize(
    ("name", "passes"),
    [
        ("copied", {"Ada": 1, "Ada (ben.py)": 1}),
        ("mixed", {"Ada": 1, "Ben": 1, "Cara": 1, "Dan": 1}),
        ("blackboard", {"aking": 1, "blee": 0}),
        ("homework-folder", {"Priya Shah": 1}),
        ("whole-programs", {"amy": 1, "bob": 0, "cat": 0, "dev": 0}),
    ],
)
def test_outside_downloads_give_their_rows(mark, cases, name, passes):
    files = {"work.zip": (cases / "faults" / "marking" / f"{name}.zip").read_bytes()}
    _, rows, _ = mark(f"{'scrambled' if name == 'whole-programs' else 'names'} work.zip", files)
    assert {row["Pupil"]: int(row["Tasks passed"]) for row in rows} == passes
    assert name != "copied" or "same code" in rows[0]["Notes"]
