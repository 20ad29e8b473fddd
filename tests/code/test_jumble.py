"""Lines to order, made from any model answer."""

import ast
from random import Random

import pytest

from solver.code.jumble import Arrangement, jumbled
from tests.code.judging import EXERCISE_SETS, TEACHERS_SET

AWKWARD = '''import re
RHYME = """a
    b
"""


@cache
def f(x,
      y):
  # A comment.
  if x: return [
      1,  # one
  ]

  for _ in y:
  \tprint(x)
  \tprint(x)
f(1, \\
  2)
'''
MODELS = [task.own_model for each in [*EXERCISE_SETS.values(), TEACHERS_SET] for task in each.tasks]


def in_order(model):
    """Each line's text with its depth, found without the code under test."""
    lines, rest, columns, found = jumbled(model), model, [0], []
    while rest:
        row, _, after = rest.partition("\n")
        code = rest.lstrip(" \t")
        texts = [line.text for line in lines if code.startswith(f"{line.text}\n")]
        if texts:
            column = len(row) - len(row.lstrip())
            columns = [each for each in columns if each < column] + [column]
            found.append("    " * (len(columns) - 1) + texts[0])
        rest = code[len(texts[0]) + 1 :] if texts else after
    return found


def test_every_model_answer_can_be_rebuilt_from_its_lines_and_none_comes_in_order():
    for model in [AWKWARD, *MODELS]:
        lines = jumbled(model)
        arrangement = Arrangement.restore(lines, in_order(model))
        assert arrangement.spare == []
        assert ast.dump(ast.parse(arrangement.source)) == ast.dump(ast.parse(model))
        texts = [line.text for line in lines]
        assert not any(text[0].isspace() for text in texts)
        assert texts != [line.text for line in arrangement.placed] or len(set(texts)) == 1


def test_each_function_is_jumbled_by_itself():
    parts = {line.text: line.part for line in jumbled("def f():\n  return 1\ndef g():\n  return 2\ng()\n")}
    assert parts == {"def f():": 0, "return 1": 0, "def g():": 1, "return 2": 1, "g()": 2}


@pytest.mark.parametrize("seed", range(3))
def test_no_move_loses_or_doubles_a_line_and_each_is_saved_whole(seed):
    random, lines = Random(seed), jumbled(AWKWARD)
    arrangement = Arrangement(lines)
    for _ in range(200):
        number = random.randrange(len(lines))
        arrangement = random.choice(
            [
                arrangement.without(number),
                arrangement.put(number, random.randint(-2, 12), random.randint(-2, 12)),
            ]
        )
        numbers = [line.number for line in [*arrangement.placed, *arrangement.spare]]
        assert sorted(numbers) == list(range(len(lines)))
        assert Arrangement.restore(lines, arrangement.texts).source == arrangement.source


def test_a_line_that_the_model_has_lost_is_dropped():
    assert Arrangement.restore(jumbled("a = 1\nb = 2\n"), ["    b = 2", "gone()"]).source == "    b = 2\n"
