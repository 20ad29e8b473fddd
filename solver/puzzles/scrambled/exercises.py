"""Scrambled Scrabble as a set of tasks, from a word's value to the whole program."""

from itertools import chain, product

from solver.code.judge.model_answers import ModelAnswers
from solver.code.judge.shrinking import plainer, shorter
from solver.code.judge.tasks import Case, ExerciseSet, Growth, Task
from solver.letters import ALPHABET
from solver.puzzles.scrambled import exercise_cases as cases
from solver.puzzles.scrambled import mistakes, simple
from solver.puzzles.scrambled.solve import solve_scrambled

_MODELS = ModelAnswers(simple)


def _three_lines(target: str, bank: str) -> Case:
    return Case(f"{len(target)}\n{target}\n{bank}\n")


_WORD_VALUE = Task(
    name="value",
    title="A word’s value",
    statement=[
        "A letter is worth its place in the alphabet: a is 1, b is 2, and so on up to z, which is 26. A word "
        "is worth its letters, added up.",
        "Write `word_value(word)`. It is given a word in small letters, and returns the word’s value.",
    ],
    starter="def word_value(word):\n    value = 0\n    # Add each letter’s value.\n    return value\n",
    hints=[
        "You could keep the whole alphabet in one string. Where in it is each letter?",
        '`"abc".index("c")` is 2, because Python counts places from 0.',
    ],
    model=_MODELS.function("word_value"),
    function="word_value",
    solve=simple.word_value,
    example_inputs=[("cab",), ("azeciy",)],
    edge_inputs=[*mistakes.ALONE.values(), (ALPHABET,), ("banana",)],
    random_input=lambda random: (cases.random_puzzle(random)[1],),
    smaller=lambda word: ((other,) for other in chain(shorter(word), plainer(word, "ab"))),
    mistakes=mistakes.in_a_value,
)
_KIND_OF = Task(
    name="kind",
    title="Vowel or consonant?",
    statement=[
        "The vowels are a, e, i, o and u. Every other letter is a consonant, even y.",
        'Write `kind_of(letter)`. It is given one small letter. It returns `"V"` for a vowel and `"C"` for a '
        "consonant.",
    ],
    starter='def kind_of(letter):\n    # Return "V" if it is a vowel.\n    return "C"\n',
    hints=[
        "`in` asks whether a string has a letter in it.",
        '`letter == "a" or "e"` is always true, because `"e"` alone counts as true.',
    ],
    model=_MODELS.function("kind_of"),
    function="kind_of",
    solve=simple.kind_of,
    example_inputs=[("e",), ("t",), ("y",)],
    edge_inputs=list(mistakes.ALONE.values()),
    smaller=lambda letter: ((other,) for other in plainer(letter, ALPHABET)),
    mistakes=mistakes.in_a_kind,
    remark=mistakes.about_a_kind,
)
_FITS = Task(
    name="fits",
    title="Does the pattern fit?",
    statement=[
        "A target such as `a-eci-` has fixed letters, and a hyphen for each gap. A pattern such as `VCVCVC` "
        "is just as long, and says which kind of letter belongs in each place.",
        "Write `fits(target, pattern)`. It returns `True` if every fixed letter is of the kind that the "
        "pattern has in its place, and `False` if not. A gap fits either kind.",
    ],
    starter="def fits(target, pattern):\n    # Look for a letter of the wrong kind.\n    return True\n",
    hints=[
        "To go through two strings together, loop over the places: `range(len(target))`.",
        "One letter is enough to say no. How many must you look at before you can say yes?",
    ],
    model=_MODELS.function("fits"),
    uses=["kind"],
    function="fits",
    solve=simple.fits,
    example_inputs=[("a-eci-", "VCVCVC"), ("a-b", "VCV"), ("--", "CV")],
    edge_inputs=[*product("-aeiouby", "VC"), *product(["b-a", "a-b", "aaa", "---"], ["VCV", "CVC"])],
    random_input=cases.random_fitting,
    smaller=cases.simpler_fittings,
    mistakes=mistakes.in_fitting,
)
_PILE_OF = Task(
    name="pile",
    title="Split the bank",
    statement=[
        "The gaps are filled from a bank of letters. A vowel and a consonant never compete for a gap, so it "
        "helps to split the bank into two piles.",
        'Write `pile_of(letters, kind)`. The kind is `"V"` or `"C"`. It returns a list of the letters of '
        "that kind, in the same order, with any repeats.",
    ],
    starter="def pile_of(letters, kind):\n    pile = []\n    # Add the letters of that kind.\n"
    "    return pile\n",
    hints=[
        "`pile.append(letter)` adds to the end of a list.",
        "You have a function that gives a letter’s kind.",
    ],
    model=_MODELS.function("pile_of"),
    uses=["kind"],
    function="pile_of",
    solve=simple.pile_of,
    example_inputs=[("zuuhea", "V"), ("zuuhea", "C")],
    edge_inputs=[(ALPHABET[::-1], "V"), (ALPHABET[::-1], "C"), ("zz", "C"), ("b", "V")],
    random_input=lambda random: (cases.random_puzzle(random)[1], random.choice("VC")),
    smaller=lambda letters, kind: ((fewer, kind) for fewer in shorter(letters)),
    mistakes=mistakes.in_a_pile,
)
_FILL = Task(
    name="fill",
    title="Fill the gaps",
    statement=[
        "Write `fill(target, pattern, vowels, consonants)`. The last two are piles: lists of letters with "
        "the most valuable first. The pattern fits, and the piles have enough.",
        "Go from left to right, and give each gap the first unused letter of the pile that its place needs. "
        "Return the finished word as a string.",
    ],
    starter='def fill(target, pattern, vowels, consonants):\n    word = ""\n    # Build it up.\n'
    "    return word\n",
    hints=[
        "A string cannot be changed, but you can add to a new one with `+=`.",
        "`pile.pop(0)` takes the first item out of a list, and gives it to you.",
    ],
    model=_MODELS.function("fill"),
    function="fill",
    solve=lambda target, pattern, vowels, consonants: simple.fill(target, pattern, [*vowels], [*consonants]),
    example_inputs=[("a-eci-", "VCVCVC", (), ("z", "y", "h")), ("-t-", "VCV", ("u", "e", "a"), ("b",))],
    random_input=cases.random_filling,
    smaller=cases.simpler_fillings,
    mistakes=mistakes.in_filling,
)
_PROGRAM = Task(
    name="program",
    title="The whole program",
    statement=[
        "The input is three lines: a number N, from 1 to 1,024; a target of N small letters and hyphens; and "
        "a bank of N small letters, from z to a.",
        "Fill every hyphen from the bank, using each of its letters once at most, so that vowels and "
        "consonants alternate through the whole word. It may start with either, and need not be a real word. "
        "Print the highest value that the whole word can have, or `Cannot be done!` if there is no way.",
        "A letter is worth its place in the alphabet, and the vowels are a, e, i, o and u. There is always "
        "at least one fixed letter, and the fixed letters may clash with each other.",
    ],
    starter="n = int(input())\ntarget = input()\nbank = input()\n\n# Print the best value.\n",
    hints=[
        "Only two patterns alternate. Which of them, if either, do the fixed letters allow?",
        "A pattern can fail in two ways: it may not fit, or a pile may be too small. Check both before you "
        "fill.",
    ],
    model=_MODELS.program(),
    uses=["value", "fits", "pile", "fill"],
    program_case=_three_lines,
    solve=solve_scrambled,
    example_inputs=[("a-eci-", "zyhdcb"), ("--ap-", "ufdcb")],
    edge_inputs=cases.EDGES,
    random_input=cases.random_puzzle,
    smaller=cases.simpler_puzzles,
    mistakes=mistakes.in_the_program,
    remark=mistakes.about_the_program,
    growth=Growth(
        "letter",
        lambda target, _bank: len(target),
        cases.SIZES,
        cases.large_puzzle,
        seconds=3,
        advice="There may be 1,024. You need not try every filling: which letter is always best for a gap?",
    ),
)

EXERCISES = ExerciseSet(
    [_WORD_VALUE, _KIND_OF, _FITS, _PILE_OF, _FILL, _PROGRAM],
    _PROGRAM,
    lambda _read, _facts: _three_lines("a-eci-", "zyhdcb"),
    clue="Cannot be done",
)
