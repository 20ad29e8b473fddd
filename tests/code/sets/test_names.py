"""Right and wrong answers to Name Scores, as pupils write them."""

import pytest

from solver.code.full_size import full_size_files
from solver.code.sets import built_in
from solver.lexicon.facts import builtin_facts
from solver.puzzles.names import simple
from solver.site.data import data_files
from tests.code.judging import changed, check_caught, verdict_on

EXERCISES = built_in("names")
PLAIN = """
names = open("names.txt").read().replace('"', "").split(",")
names.sort()
total = 0
for place, name in enumerate(names, 1):
    value = 0
    for letter in name:
        value += ord(letter) - 64
    total += value * place
print(total)
"""
RIGHT = {
    "plain": PLAIN,
    "labelled": changed(PLAIN, "print(total)", 'print(f"Total: {total:,}")', "names.txt", "p022_names.txt"),
    "csv and pathlib": """
        import csv, pathlib
        with (pathlib.Path(__file__).parent / "names.txt").open(newline="") as file:
            names = sorted(next(csv.reader(file)))
        print(sum((names.index(n) + 1) * sum(ord(c) - 64 for c in n) for n in names), end="  \\n\\n")
    """,
    "waits for Enter": PLAIN + "input('Press Enter')",
    "finds its folder, and prints at exit": changed(
        "import atexit, sys" + PLAIN,
        *(
            '"names.txt"',
            'sys.path[0] + "/names.txt"',
            "print(total)",
            "atexit.register(__builtins__.print, total)",
        ),
    ),
    "classes": """
        from __future__ import annotations
        import dataclasses, os.path, sys
        @dataclasses.dataclass(order=True)
        class Name:
            text: str
            def value(self): return sum(map(ord, self.text)) - 64 * len(self.text)
        def main():
            path = sys.argv[1] if len(sys.argv) > 1 else os.path.join(os.getcwd(), "names.txt")
            names = sorted(map(Name, eval(f"[{open(path).read()}]")))
            print("working", file=sys.stderr)
            print(sum(n * name.value() for n, name in enumerate(names, 1)))
            return 0
        if __name__ == "__main__":
            sys.exit(main())
    """,
}
VALUE = "ord(letter) - 64"
WRONG = [
    (("""replace('"', "").""", ""), "they count as letters"),
    (("names, 1", "names"), "Your answer is what you get if places start at 0."),
    (("names.sort()", "sorted(names)"), "not sorted"),
    (("names.sort()", "names.sort(key=lambda name: name[0])"), "only first letters are sorted"),
    ((""".replace('"', "").split(",")""", """[2:-1].split('","')"""),
     "first name loses its first letter"),
    (("""read().replace('"', "")""", """read()[:-2].replace('"', "")"""), "last name loses its last letter"),
    (('split(",")', 'split(",")[:-1]'), "last name is lost"),
    ((VALUE, "ord(letter) - 65"), "A is worth 0"),
    ((VALUE, "ord(letter) - 96"), "counted from small a"),
    ((VALUE, '"ABCDEFGHIJKLMNOPRSTUVWXYZ".find(letter) + 1'), "Q is missing from your alphabet"),
    ((VALUE, '"ABCDEFGHIJKLMNOPQRSTUVWYZ".index(letter) + 1'), "X is missing from your alphabet"),
    ((VALUE, '"ABCDEFGHIJKLMNOPQRSTUWVXYZ".index(letter) + 1'), "has WV, the wrong way round"),
    (("    value = 0\n", "", "total = 0", "total = value = 0"), "starts from the last one’s"),
    (("in name:", "in set(name):"), "a repeated letter counts only once"),
    (("names, 1", "names", VALUE, "ord(letter) - 65"), "2 mistakes"),
    (("print(total)", 'print("Total:", total)', "names, 1", "names"), "places start at 0"),
    (("print(total)", "print(871198282)"), "whatever the input is"),
    (("names.txt", "p022_names.txt", """replace('"', "").""", ""), "quotes"),
    (("value * place", "value * min(place, 3)"), "Here ADA scores 6 × 1"),
    (("""replace('"', "").""", "", "names, 1", "names", "names.sort()", ""), "3 mistakes"),
    (("""replace('"', "").""", "lower().", "- 64", "- 96"), "the quotes count as letters worth -62"),
    (('.split(",")', '.replace(",", "").split()'), "the whole text is taken as one"),
    (("    total +=", "        total +="), "a score is added after every letter"),
    ((VALUE, '"abcdefghijklmnopqrstuvwxyz".find(letter) + 1'), "capitals being looked for among small"),
    (("names, 1", "names", "print(total)", "print(total); print('in', 0.1, 's')"), "places start at 0"),
    (("names, 1", "names", "print(total)", "print(total); input()"), "places start at 0"),
]  # fmt: skip


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_program_passes(style):
    assert verdict_on(EXERCISES.main_task, RIGHT[style]).passed


@pytest.mark.parametrize(("changes", "hint"), WRONG, ids=[hint for _, hint in WRONG])
def test_a_wrong_program_is_caught_and_told_why(changes, hint):
    check_caught(EXERCISES.main_task, changed(PLAIN, *changes), hint)


def test_a_mistake_that_needs_a_long_list_is_caught_too():
    verdict = verdict_on(EXERCISES.main_task, changed(PLAIN, "read()", "read(1000)"))
    assert 1000 < len(verdict.case.text) < 1500
    assert "Does it assume a limit" in verdict.hint


def test_the_full_size_file_is_unsorted_and_has_the_published_total():
    files = full_size_files(EXERCISES.data, data_files().__getitem__, builtin_facts())
    names = simple.split_names(files["names.txt"])
    assert names != sorted(names)
    assert simple.total_score(names) == 871198282
