"""What an author is told about their exercise file."""

import re
from pathlib import Path

import pytest

from solver.code.judge.review import review
from solver.code.judge.set_file import read_set
from solver.code.judge.subprocesses import lines_for
from solver.job import complete
from tests.code.judging import changed, verdict_on

SOUND = '''
def double(n):
    """Double

    >>> double(2)
    4
    """
    return n + n

def double_input(random):
    return (random.randint(0, 9),)

def double_wrong_squared(n):
    """That is the square."""
    return n * n
'''


def review_of(source):
    [only] = complete(review(read_set(source)), lines_for)
    return only


def test_a_sound_file_has_samples_and_no_problems():
    sound = review_of(SOUND)
    assert (sound.problems, sound.cases) == ((), 10)
    assert all(int(answer) == 2 * int(case.call[7]) for case, answer in sound.samples)


def test_the_manuals_files_are_sound():
    manual = (Path(__file__).parents[3] / "docs/exercises.md").read_text(encoding="utf-8")
    assert [review_of(code).problems for code in re.findall("(?s)```py\n(.*?)```", manual)] == [(), ()]


@pytest.mark.parametrize(
    ("changes", "sentence", "line"),
    [
        (("    4", "    5"), "gives `5`, but the model answer gives `4`", 2),
        (("n + n", "n + m"), "NameError", 8),
        (("return n + n", "while True: pass"), "never finishes", 8),
        (("n + n", "n * n * 2 // n"), "on the input `double(0)`", 8),
        (("randint(0, 9)", "randint(9, 0)"), "`double_input` stops with", 11),
        (("randint(0, 9)", "randint(2, 3)"), "Too few cases", 2),
        (("n * n", "2 * n"), "No input shows the mistake `double_wrong_squared`", 13),
        (("double_wrong", "doubel_wrong"), "belongs to no task", 13),
        (("def double_input", 'class Stack:\n    ">>> Stack()"\ndef double_input'), "only a function", 10),
        (("n + n", "open('no-such.txt')"), "Only a whole program can be given a file", 8),
        (("    >>>", "    Starter: double = lambda n: 2 * n\n    >>>"), "starter passes", 2),
        (("\ndef double(", "import nowhere\ndef double("), "The file stops with", 1),
    ],
)
def test_each_problem_is_named_with_its_line(changes, sentence, line):
    first = review_of(changed(SOUND, *changes)).problems[0]
    assert sentence in first.sentence
    assert first.line == line


@pytest.mark.parametrize("changes", [("n + n", "n + secret"), ("randint(0, 9)", "randint(0, secret)")])
def test_a_pupil_is_not_blamed_for_a_broken_exercise_nor_shown_its_code(changes):
    verdict = verdict_on(read_set(changed(SOUND, *changes)).tasks[0], "double = lambda n: 2 * n")
    assert verdict.kind == "broken"
    assert "secret" not in repr(verdict)
