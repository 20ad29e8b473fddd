"""Name Scores as a set of tasks, from one letter's value to the whole program."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from random import Random

from solver.code.judge.model_answers import ModelAnswers
from solver.code.judge.shrinking import each_changed, plainer, shorter
from solver.code.judge.tasks import Case, ExerciseSet, Growth, Input, Task
from solver.lexicon.facts import Facts
from solver.puzzles.names import mistakes, simple
from solver.puzzles.names.mistakes import file_text
from solver.puzzles.names.solve import score_names

_NAMES = """
    ADA AL ALAN AMY ANN ANNA ANNE BEN BO CHLOE COLIN DAVID EMMA EVE FAY FELIX GRACE HANNAH IAN IVY JO JOE JOY
    KAI LEO LIZ MARY MAX MAY MIA NOAH OMAR OTTO PRIYA QUINN RAJ SAM TOM UMA VERA WILL XAVIER YUSUF ZOE
    CHRISTOPHER ALEXANDRA
""".split()  # noqa: SIM905
_MODELS = ModelAnswers(simple)

Names = tuple[str, ...]


def _some_names(random: Random) -> Names:
    return tuple(random.sample(_NAMES, random.randint(2, 9)))


def _many_names(random: Random, count: int) -> Input:
    """Made-up names, none twice: the start of one real name, and then a whole one."""
    names: dict[str, None] = {}
    while len(names) < count:
        start = "".join(name[: random.randint(0, 3)] for name in random.sample(_NAMES, 2))
        names[start + random.choice(_NAMES)] = None
    return (tuple(names),)


def _simpler_name(name: str) -> Iterator[str]:
    return chain(shorter(name), plainer(name, "AB"))


def _simpler_names(names: Names) -> Iterator[Input]:
    for fewer in chain(shorter(names), each_changed(names, _simpler_name)):
        if len(set(fewer)) == len(fewer):
            yield (fewer,)


def _simpler_text(text: str) -> Iterator[Input]:
    return ((file_text(names),) for (names,) in _simpler_names(tuple(simple.split_names(text))))


def _total(names: Names) -> int:
    return score_names(names).total


def _names_file(names: Names) -> Case:
    return Case(files={"names.txt": file_text(names)})


def _census(read: Callable[[str], bytes], _facts: Facts) -> Case:
    lines = read("census-names.txt").decode().splitlines()
    names = [line.upper() for line in lines if not line.startswith("#")]
    Random(22).shuffle(names)  # so that it needs sorting, as the original does
    return _names_file(tuple(names))


_EDGE_LISTS = [
    (("BO", "AL"),),
    (("ANNA", "ANN", "ANNE"),),  # one name starts another
    (("MAY", "AMY"),),  # equal values
    (("AMY", "ADA", "AL", "ALAN"),),  # one initial
    (("ZOE", "MAX", "BO", "AL"),),
    (("CHRISTOPHER", "CHRISTOPHE", "CHRISTINE", "CHRISTINA"),),
    ((simple.ALPHABET, "JO"),),
    *mistakes.IN_A_LIST.values(),
]
_GROWTH = Growth(
    "name",
    len,
    [20, 80, 320, 1300, 5200],
    _many_names,
    seconds=15,
    advice="Let `sorted` do the sorting, once, and count the places as you go through its list.",
)

_LETTER_VALUE = Task(
    name="letter",
    title="A letter’s value",
    statement=[
        "A letter is worth its place in the alphabet: A is 1, B is 2, and so on up to Z, which is 26.",
        "Write `letter_value(letter)`. It is given one capital letter, and returns the letter’s value.",
    ],
    starter="def letter_value(letter):\n    # Return the value in place of this 0.\n    return 0\n",
    hints=[
        "You could keep the whole alphabet in one string. Where in it is the letter?",
        '`"ABC".index("C")` is 2, because Python counts places from 0.',
    ],
    model=_MODELS.function("letter_value"),
    function="letter_value",
    solve=simple.letter_value,
    example_inputs=[("A",), ("C",), ("Z",)],
    edge_inputs=list(mistakes.ALONE.values()),
    smaller=lambda letter: ((other,) for other in plainer(letter, simple.ALPHABET)),
    mistakes=partial(mistakes.in_a_value, mistakes.LETTER_FLAWS),
)
_NAME_VALUE = Task(
    name="name",
    title="A name’s value",
    statement=[
        "A name is worth the values of its letters, added up. COLIN is 3 + 15 + 12 + 9 + 14, which is 53.",
        "Write `name_value(name)`. It is given a name in capitals, and returns the name’s value.",
    ],
    starter="def name_value(name):\n    value = 0\n    # Add each letter’s value.\n    return value\n",
    hints=[
        "`for letter in name:` gives you the letters one at a time.",
        "Keep a running total. Start it before the loop, and return it after the loop.",
    ],
    model=_MODELS.function("name_value"),
    uses=["letter"],
    function="name_value",
    solve=simple.name_value,
    example_inputs=[("COLIN",), ("ANNA",)],
    edge_inputs=[*mistakes.ALONE.values(), (simple.ALPHABET,), *((name,) for name in _NAMES)],
    smaller=lambda name: ((other,) for other in _simpler_name(name)),
    mistakes=partial(mistakes.in_a_value, [*mistakes.LETTER_FLAWS, *mistakes.NAME_FLAWS]),
)
_SPLIT_NAMES = Task(
    name="split",
    title="The names in the file",
    statement=[
        'The puzzle’s file is one long line, such as `"MARY","JO","AL"`. Each name is in double quotes, '
        "with commas between them and no spaces.",
        "Write `split_names(text)`. It is given that line, and returns a list of the names, without their "
        "quotes and in the same order. There is always at least one.",
    ],
    starter="def split_names(text):\n    names = []\n    # Put each name in the list.\n    return names\n",
    hints=[
        '`"a-b".split("-")` is `["a", "b"]`. What stands between the names?',
        "To write a double quote in Python, put it in single ones. Then look up `strip` or `replace`.",
    ],
    model=_MODELS.function("split_names"),
    function="split_names",
    solve=simple.split_names,
    example_inputs=[('"MARY","JO","AL"',), ('"ZOE"',)],
    random_input=lambda random: (file_text(_some_names(random)),),
    smaller=_simpler_text,
    mistakes=mistakes.in_splitting,
)
_TOTAL_SCORE = Task(
    name="total",
    title="The total score",
    statement=[
        "Sort some names from A to Z and number their places from 1. A name’s score is its value times its "
        "place. Of BO and AL, AL comes first and scores 13 × 1, and BO scores 17 × 2. The total is 47.",
        "Write `total_score(names)`. It is given a list of names in capitals, in any order and with none "
        "twice, and returns the total of their scores.",
    ],
    starter="def total_score(names):\n    total = 0\n    # Sort, then add each score.\n    return total\n",
    hints=[
        "`sorted(names)` gives a new list in A to Z order.",
        "You need two numbers that change as the loop goes round: the place and the total.",
    ],
    model=_MODELS.function("total_score"),
    uses=["name"],
    function="total_score",
    solve=_total,
    example_inputs=[(("BO", "AL"),), (("ZOE", "COLIN", "ADA"),)],
    edge_inputs=_EDGE_LISTS,
    random_input=lambda random: (_some_names(random),),
    smaller=_simpler_names,
    mistakes=mistakes.in_the_total,
    remark=mistakes.workings,
)
_PROGRAM = Task(
    name="program",
    title="The whole program",
    statement=[
        "This is Project Euler’s problem 22. The file `names.txt` is one line of names in capitals, each in "
        "double quotes, with commas between. No name is there twice, and there may be over 5,000.",
        "Write a program that reads the file and prints the total of the names’ scores, and nothing else. A "
        "name’s score is its value (A is 1 and Z is 26) times its place, from 1, in A to Z order.",
    ],
    starter='with open("names.txt") as file:\n    text = file.read()\n\n# Print the total.\n',
    hints=[
        "You have written every part already. Which function takes the text, and which comes after it?",
        "If the total is wrong, print the first and last names of your sorted list. Are they clean?",
    ],
    model=_MODELS.program(),
    uses=["split", "total"],
    program_case=_names_file,
    solve=_total,
    example_inputs=[(("BO", "AL"),), (("ZOE", "COLIN", "ADA"),)],
    edge_inputs=_EDGE_LISTS,
    random_input=lambda random: (_some_names(random),),
    smaller=_simpler_names,
    mistakes=mistakes.in_the_program,
    remark=mistakes.workings,
    growth=_GROWTH,
)

EXERCISES = ExerciseSet(
    [_LETTER_VALUE, _NAME_VALUE, _SPLIT_NAMES, _TOTAL_SCORE, _PROGRAM],
    _PROGRAM,
    _census,
    clue="names.txt",
    credit="names.txt holds the first names of the 1990 US census (US Census Bureau, public domain).",
)
