"""Right and wrong answers to the Word Game, as pupils write them."""

import pytest

from solver.code.sets import built_in
from solver.code.sets.wordgame import AWKWARD, WORDS
from solver.lexicon import Lexicon
from solver.puzzles.wordgame.solve import solve_wordgame
from tests.code.judging import changed, check_caught, impatient, samples_of, verdict_on

EXERCISES = built_in("wordgame")
COUNTING = """
letters = input("Letters: ")
found = []
for line in open("words.txt"):
    word = line.strip()
    if len(word) >= 4 and all(word.count(c) <= letters.count(c) for c in word):
        found.append(word)
for word in sorted(found):
    print(word)
"""
PERMUTING = """
import sys
from itertools import permutations
letters = sys.stdin.read().strip()
words = open("words.txt").read().split("\\n")
found = set()
for size in range(4, len(letters) + 1):
    found.update(w for w in map("".join, permutations(letters, size)) if w in words)
print("\\n".join(sorted(found)))
"""
RIGHT = {
    "with a count": f"{COUNTING}print(len(found) or 'None', 'found')",
    "counting": COUNTING,
    "permutations in a list": PERMUTING,
    "a prompt and raw bytes": changed(
        PERMUTING,
        "letters = sys.stdin.read()",
        "print('Letters?'); letters = sys.stdin.buffer.read().decode()",
    ),
    "fileinput and Counter": """
        import fileinput
        from collections import Counter
        from pathlib import Path
        have = Counter(next(fileinput.input()).strip())
        words = Path("words.txt").read_text().splitlines()
        print(*sorted(w for w in words if len(w) > 3 and Counter(w) <= have), sep="\\n")
    """,
    "asks until the input ends": """
        words = sorted(open("words.txt").read().split())
        while True:
            try:
                letters = input("Next? ")
            except EOFError:
                break
            for word in words:
                if len(word) > 3 and all(word.count(c) <= letters.count(c) for c in word):
                    print(word, " ")
    """,
}
ENOUGH = "word.count(c) <= letters.count(c)"
WRONG = [
    (COUNTING, (ENOUGH, "c in letters"), "any number of times"),
    (COUNTING, (ENOUGH, "word.count(c) == letters.count(c)"), "every copy"),
    (COUNTING, (ENOUGH, "word.count(c) == 1 and c in letters"), "no letter can be used twice"),
    (COUNTING, (">= 4", "> 4"), "exactly the least length are left out"),
    (COUNTING, ("len(word)", "len(line)"), "one letter too short"),
    (COUNTING, ("sorted(found)", "found"), "stay in the list’s order"),
    (COUNTING, ("sorted(found)", "sorted(sorted(found), key=len)"), "short words come before long ones"),
    (COUNTING, (">= 4", ">= 4 and word != letters"), "as given do not count"),
    (COUNTING, ("line.strip()", "line"), "still has its line end"),
    (COUNTING, ('open("words.txt")', 'open("words.txt").readlines()[1:]'), "first word is skipped"),
    (COUNTING, ("for word in sorted(found):\n    print(word)", "print(sorted(found))"), "whole list"),
    (COUNTING, ("print(word)", "print(word.upper())"), "capitals"),
    (COUNTING, ("len(word) >= 4", "4 <= len(word) <= 9"), "`terminalpo` is missing"),
    (COUNTING, (ENOUGH, "c in letters", ">= 4", "in range(4, len(letters) + 1)"), "`less` needs 2 of `s`"),
    (COUNTING, ("sorted(found)", "sorted(found, key=lambda word: word[::-1])"), "not in the right order"),
    (
        COUNTING,
        ("found.append(word)", "found.append(word); letters = letters[1:]"),
        "one may be affecting another",
    ),
    (PERMUTING, (" + 1", ""), "use all the letters are left out"),
    (PERMUTING, ("permutations", "combinations"), "must stay in their order"),
    (PERMUTING, ("set()", "[]", "update", "extend"), "once for each way"),
    (PERMUTING, ('.split("\\n")', ""), "the file’s whole text"),
]


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_program_passes(style):
    assert verdict_on(EXERCISES.main_task, RIGHT[style]).passed


@pytest.mark.parametrize(("source", "changes", "hint"), WRONG, ids=[hint for *_, hint in WRONG])
def test_a_wrong_program_is_caught_and_told_why(source, changes, hint):
    check_caught(EXERCISES.main_task, changed(source, *changes), hint)


def test_permutations_are_too_slow_for_twelve_letters_and_are_told_how_they_grow():
    task = EXERCISES.task("fast")
    with_a_set = changed(PERMUTING, "found = set()", "words, found = set(words), set()")
    verdict = verdict_on(impatient(task), with_a_set)
    assert (verdict.kind, verdict.timings[-1][1]) == ("slow", "stopped after 0.3 s")
    assert "Each extra letter makes it take" in verdict.hint


def test_the_rule_is_told_apart_from_its_near_misses():
    task = EXERCISES.task("rule")
    check_caught(task, changed(task.model, " and word[:3] in words", ""), "every four-letter word")
    check_caught(task, changed(task.model, "len(word) == 4 and ", ""), "`tease` is missing")


def test_the_expected_words_are_the_solvers():
    for sample in samples_of(EXERCISES.main_task):
        letters, words = sample.case.stdin.strip(), sample.case.files["words.txt"].split()
        assert len(set(words)) == len(words)
        answer = solve_wordgame(letters, Lexicon.from_words(words), rules="plain")
        assert sample.expected == "\n".join(answer.words)


def test_no_word_of_the_cases_is_one_that_a_lesson_would_hide():
    words = {*WORDS, *(word for _, words in AWKWARD for word in words)}
    assert [word for word in words if not Lexicon.builtin().may_ask(word)] == []
