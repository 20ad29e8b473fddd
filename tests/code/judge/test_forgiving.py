"""Whole checks of programs as people write them: what passes, what gets a remark, and what is blamed."""

import re

import pytest

from solver.code.judge.set_file import read_set
from solver.code.sets import built_in
from tests.code.judging import verdict_on

TEXT = '''"""Words"""


def longest():
    """The longest

    The input is a count, and then that many words, a line each. Print the length of the longest.

    Input:
        2
        at
        cat
    Output:
        3
    """
    print(max(len(input()) for _ in range(int(input()))))


def longest_cases():
    lists = [["a"], ["tea", "to"], ["be", "seven", "it"], ["four", "a"], ["on", "up", "eleven"]]
    return [f"{len(words)}\\n" + "\\n".join(words) + "\\n" for words in lists]


def longest_wrong_in_the_loop():
    """The answer is printed for every word."""
    words = [input() for _ in range(int(input()))]
    for end in range(len(words)):
        print(max(map(len, words[: end + 1])))
'''
LOOSE = read_set(TEXT).main_task
EXACT = read_set(TEXT.replace("    Input:", "    Form: exact\n\n    Input:")).main_task
READ = "words = [input() for _ in range(int(input()))]\nbest = max(map(len, words))\n"
ASKING = (
    "print('How many?')\nn = int(input())\nwords = [print('Word:', end='') or input() for _ in range(n)]\n"
)


@pytest.mark.parametrize(
    ("task", "source", "kind", "words"),
    [
        (EXACT, f"{ASKING}print(max(map(len, words)))\nprint('Another go?')\ninput()", "passed", ""),
        (
            EXACT,
            f"{READ}print(best)\nwhile True:\n try: input('Again? ')\n except: print('Eh?')",
            "passed",
            "",
        ),
        (LOOSE, f"{READ}print(words)\nprint('Longest:', best)\ninput('Press Enter')", "remark", "labels"),
        (LOOSE, f"{READ}assert best == 3\nprint(best)", "remark", "`assert` on line 3"),
        (EXACT, f"{READ}print('Longest:', best)", "form", "exactly the form"),
        (EXACT, f"{READ}print('Longest:', best + 1)", "wrong", "1 too high"),
        (LOOSE, f"{READ}print(best + 1)\nprint('Bye')\ninput()", "wrong", "1 too high"),
        (LOOSE, f"{READ}print(*range(best, best + 9))", "wrong", "among others"),
        (
            LOOSE,
            f"{READ}for n in range(len(words)): print(max(map(len, words[: n + 1])))",
            "wrong",
            "every word",
        ),
        (LOOSE, f"{READ}input()\nprint(best)", "error", "no more input"),
        (LOOSE, "import sys\nprint(max(map(len, sys.stdin.readlines()[1:])))", "wrong", "line end"),
    ],
    ids=range(11),
)
def test_each_verdict(task, source, kind, words):
    verdict = verdict_on(task, source)
    assert (verdict.kind, words in verdict.hint) == (kind, True), verdict


def test_a_forgotten_first_line_is_blamed():
    task = built_in("scrambled").main_task
    source = re.sub(r"(?m)^.*input\(\).*\n", "", task.model, count=1)
    assert verdict_on(task, source).mistakes == ("forgets the first line of input",)
