"""Whole checks of programs as people write them: what passes, what gets a remark, and what is blamed."""

import re

import pytest

from solver.code.judge.forms import difference, wrong_form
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


NAMES = "names = sorted(open('names.txt').read()[1:-1].split('\",\"'))\n"
TOTAL = "print(sum(n * (ord(c) - 64) for n, name in enumerate(names, 1) for c in name))\n"


@pytest.mark.parametrize(
    ("source", "kind", "words"),
    [
        (f"{NAMES}print(names[937])\n{TOTAL}print(\n  names.index('COLIN'))", "remark", "passed over"),
        (f"{NAMES}{TOTAL.replace('c in name', 'c in names[n]')}", "error", "past the end"),
        (NAMES.replace("open('names.txt').read()", "input()") + TOTAL, "error", "is in the file `names.txt`"),
    ],
    ids=["spot checks", "the answer's own line", "stdin"],
)
def test_a_program_written_for_its_authors_own_data(source, kind, words):
    verdict = verdict_on(built_in("names").main_task, source)
    assert (verdict.kind, words in verdict.hint) == (kind, True), verdict


@pytest.mark.parametrize(
    ("answer", "expected", "words"),
    [
        ("0.3333", "0.33", "not rounded"),
        ("0.33", "0.3333", "too few decimal places"),
        ("1\n0\nGo!", "1\nGo!", "Line 2 of your output should be `Go!`"),
        ("1", "1\nGo!", "too soon"),
        ("1\nGo!\nGo!", "1\nGo!", "too long"),
    ],
)
def test_a_difference_is_put_in_words(answer, expected, words):
    assert wrong_form([(answer, expected)]) is None
    assert words in difference(answer, expected)


def test_a_forgotten_first_line_is_blamed():
    task = built_in("scrambled").main_task
    source = re.sub(r"(?m)^.*input\(\).*\n", "", task.model, count=1)
    assert verdict_on(task, source).mistakes == ("forgets the first line of input",)
