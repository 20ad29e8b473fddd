"""Reading an exercise file, which runs none of it."""

from textwrap import dedent

import pytest

from solver.code.judge.set_file import MAX_SET, MAX_TASKS, read_set
from solver.code.judge.tasks import Case
from solver.errors import InputError
from tests.code.judging import TEACHERS_SET

DOUBLE = 'def double(n):\n    """Double\n\n    >>> double(2)\n    4\n    """\n    return 2 * n\n'


def test_the_parts_of_a_task_come_from_its_docstring():
    task = TEACHERS_SET.tasks[0]
    assert (TEACHERS_SET.title, TEACHERS_SET.introduction) == ("Lists", ("Short tasks on loops and lists.",))
    assert (task.name, task.title) == ("without_repeats", "Drop the repeats")
    assert task.statement[0].startswith("Return a list")
    assert task.hints == ("Keep a list of what you have seen.",)
    assert task.examples == ((Case(call="without_repeats([5, 2, 5])"), "[5, 2]"),)
    assert task.starter.startswith("def without_repeats(items):\n")
    assert [mistake.label for mistake in task.mistakes] == ["sorted", "endless"]
    assert [each.is_interactive for each in TEACHERS_SET.tasks if not each.function] == [False, True]


def test_a_model_answer_has_what_it_needs_and_no_clutter():
    model = TEACHERS_SET.task("mean").model
    assert model.startswith("import math\n\n\ndef _total(numbers):\n    return math.fsum(numbers)\n\n\n")
    assert "def mean(numbers, weight = 1):\n    if not" in model
    assert TEACHERS_SET.task("digits").model.startswith("total = 0\nfor digit")


def test_a_later_task_knows_the_earlier_ones_that_it_calls():
    later = DOUBLE.replace("double", "times_4").replace("2 * n", "double(double(n))")
    task = read_set(DOUBLE + later).tasks[1]
    assert (task.uses, task.own_model) == (("double",), "def times_4(n):\n    return double(double(n))\n")
    assert task.model.startswith("def double(n):")


def test_a_docstring_as_teachers_write_them_keeps_its_words():
    source = '''
        def count_cases(text):
            """Return how many capitals the text has.

            Input: a string
            Output: a number

            - Digits do not count.
            - Nor do spaces.

            Hint 1: Loop.
            Hint 2: Try
            isupper.

            Example:
                >>> count_cases("Ab")
                1
            """
            return sum(map(str.isupper, text))
    '''
    exercises = read_set((DOUBLE.replace("double", "count") + dedent(source)).replace("\n", "\r\n"))
    task = exercises.task("count_cases")
    assert task.statement == (
        "Input: a string Output: a number",
        "- Digits do not count.",
        "- Nor do spaces.",
    )
    assert (task.hints, task.examples[0][1]) == (("Loop.", "Try isupper."), "1")
    assert exercises.task("count").companions == ()


def test_each_example_is_shown_with_what_sets_it_up():
    session = ">>> double(0)\n    >>> s = [1]\n    >>> double(s)\n    1\n    >>> s"
    shown = read_set(DOUBLE.replace(">>> double(2)", session)).tasks[0].examples
    assert [(case.call, answer) for case, answer in shown] == [
        ("double(0)", "None"),
        ("s = [1]\ndouble(s)", "1"),
        ("s = [1]\ndouble(s)\ns", "4"),
    ]


def test_nothing_is_run(tmp_path):
    read_set(f"open({str(tmp_path / 'ran')!r}, 'w')\n{DOUBLE}")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no task"),
        ("def double(n):\n    return 2 * n", "no task"),
        (f"{DOUBLE}def (", "Line 8"),
        (DOUBLE * 2, "Line 8: there is already"),
        ("\0", "cannot read"),
        ("(" * 5000, "cannot read"),
        ("#" * (MAX_SET + 1), "limit"),
        ("".join(DOUBLE.replace("double", f"f{n}") for n in range(MAX_TASKS + 1)), "limit"),
        (DOUBLE.replace(">>>", "Task name: a/b\n    >>>"), "only letters"),
        (f'{DOUBLE}def double_large(random, size):\n    """Seconds: 99"""', "from 1 to 20"),
    ],
    ids=lambda value: value[:20].replace("\0", ""),
)
def test_a_file_that_cannot_be_used_is_refused_with_the_reason(text, message):
    with pytest.raises(InputError, match=message):
        read_set(text)
