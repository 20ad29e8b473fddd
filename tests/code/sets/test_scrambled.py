"""Right and wrong answers to Scrambled Scrabble, as pupils write them."""

import pytest

from solver.code.judge.reference_requests import simpler_inputs
from solver.code.judge.subprocesses import lines_for
from solver.code.sets import built_in
from solver.job import complete
from solver.puzzles.scrambled.solve import solve_scrambled
from tests.code.judging import changed, check_caught, impatient, samples_of, verdict_on

EXERCISES = built_in("scrambled")
PLAIN = """
n = int(input("How long? "))
target = input("Target: ")
bank = input("Bank: ")
best = -1
for start in (0, 1):
    vowels = [c for c in bank if c in "aeiou"]
    others = [c for c in bank if c not in "aeiou"]
    total, ok = 0, True
    for i in range(n):
        letter, pile = target[i], vowels if i % 2 == start else others
        if letter == "-":
            if len(pile) == 0:
                ok = False
                break
            letter = pile.pop(0)
        elif (letter in "aeiou") != (i % 2 == start):
            ok = False
        total += ord(letter) - 96
    if ok:
        best = max(best, total)
print(best if best >= 0 else "Cannot be done!")
"""
RIGHT = {
    "prompts": PLAIN,
    "relies on a fixed letter": changed(
        PLAIN,
        *("best = -1", "best = -1; first = min(i for i in range(n) if target[i] != '-')"),
        *("in (0, 1)", "in [(first + (target[first] not in 'aeiou')) % 2]"),
    ),
    "printed prompts": changed(PLAIN, 'target = input("Target: ")', 'print("Target?"); target = input()'),
    "open(0) and exit": """
        import re
        _, target, bank = open(0).read().split()
        totals = []
        for kinds in ("[aeiou]", "[^aeiou]"), ("[^aeiou]", "[aeiou]"):
            fixed = [target[start::2].replace("-", "") for start in (0, 1)]
            piles = [re.findall(kinds[s], bank)[: target[s::2].count("-")] for s in (0, 1)]
            word = "".join(fixed + piles[0] + piles[1])
            if len(word) == len(target) and all(re.fullmatch(kinds[s] + "*", fixed[s]) for s in (0, 1)):
                totals.append(sum(map(ord, word)) - 96 * len(word))
        if not totals:
            print("Cannot be done!")
            exit()
        print(max(totals))
    """,
    "recursion in a thread": """
        import sys, threading
        sys.setrecursionlimit(5000)
        def best(target, vowel, piles):
            if not target: return 0
            letter = target[0] if target[0] != "-" else next(piles[vowel], None)
            if not letter or (letter in "aeiou") != vowel: return -10**9
            return ord(letter) - 96 + best(target[1:], not vowel, piles)
        def main():
            _, target, bank = sys.stdin.buffer.read().decode().split()
            piles = lambda: [(c for c in bank if c not in "aeiou"), (c for c in bank if c in "aeiou")]
            top = max(best(target, vowel, piles()) for vowel in (False, True))
            sys.stdout.write(str(top) if top > 0 else "Cannot be done!")
        threading.Thread(target=main).start()
    """,
}
FIRST_FIXED = '(i % 2 == start) and not target[:i].strip("-")'
WRONG = [
    (('"aeiou"', '"aeiouy"'), "y is a vowel"),
    (('"aeiou"', '"aeio"'), "u is a consonant"),
    (("- 96", "- 97"), "a is worth 0"),
    (("pile.pop(0)", "pile[0]"), "used again and again"),
    (("pile.pop(0)", "pile.pop()"), "least valuable letters are used first"),
    (("in (0, 1)", "in (0,)"), "must start with a vowel"),
    (("!= (i % 2 == start)", f"!= {FIRST_FIXED}"), "only the first fixed letter is checked"),
    (("total += ord(letter) - 96", 'total += (ord(letter) - 96) * (target[i] == "-")'),
     "only the letters from the bank"),
    (("best = -1", "best = -1; bank = sorted(set(bank))[::-1]"), "kept only once"),
    (("len(pile) == 0", "False"), "Has the list run out?"),
    (("ok = False\n                break", "continue"), "left empty"),
    (("Cannot be done!", "Impossible"), "print exactly `Cannot be done!`"),
    (("Cannot be done!", "Cannot be done"), "exactly the form shown"),
    (("int(input(\"How long? \"))", "input()"), "`input()` gives text"),
    (("ok = False\n                break", "total = 1; break"), "The bank does not"),
    (("range(n)", "range(min(n, 8))"), "The best word here is"),
    (('c not in "aeiou"]', 'c in "bcdfghjklmnpqrstvxyz"]'), "The best word here is `wa`, worth 23 + 1."),
    (('"Cannot be done!"', 'exit("Cannot be done!")'), "given to `exit`"),
    (("ok = False\n        total", "ok = ok and i == 2\n        total"), "These fixed letters clash"),
    (("    if ok:", "    print(start, total)\n    if ok:"), "labels, workings"),
]  # fmt: skip
BRUTE_FORCE = """
    from itertools import permutations
    _, target, bank = input(), input(), input()
    values = []
    for letters in permutations(bank, target.count("-")):
        word = target.replace("-", "%s") % letters
        if all((a in "aeiou") != (b in "aeiou") for a, b in zip(word, word[1:])):
            values.append(sum(ord(c) - 96 for c in word))
    print(max(values, default="Cannot be done!"))
"""


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_program_passes(style):
    assert verdict_on(EXERCISES.main_task, RIGHT[style]).passed


@pytest.mark.parametrize(("changes", "hint"), WRONG, ids=[hint for _, hint in WRONG])
def test_a_wrong_program_is_caught_and_told_why(changes, hint):
    check_caught(EXERCISES.main_task, changed(PLAIN, *changes), hint)


def test_trying_every_filling_is_right_but_too_slow():
    verdict = verdict_on(impatient(EXERCISES.main_task), BRUTE_FORCE)
    assert (verdict.kind, verdict.mistakes) == ("slow", ("too slow",))
    assert "Each extra letter makes it take" in verdict.hint


def test_sound_recursion_that_goes_too_deep_is_not_called_endless():
    source = changed(
        RIGHT["recursion in a thread"], "5000", "1000", "threading.Thread(target=main).start", "main"
    )
    assert "more deeply than Python allows" in verdict_on(EXERCISES.main_task, source).hint


def test_every_case_keeps_to_the_exercises_own_assumptions():
    task = EXERCISES.main_task
    samples = samples_of(task)
    samples += complete(simpler_inputs(task, max(samples, key=lambda it: len(it.choices))), lines_for).samples
    for sample in samples:
        size, target, bank = sample.case.stdin.split()
        assert (int(size), sample.expected) == (len(target), str(solve_scrambled(target, bank)))
        assert 1 <= len(target) == len(bank) <= 1024
        assert list(bank) == sorted(bank, reverse=True)
        assert bank.isalpha()
        assert target.strip("-")
