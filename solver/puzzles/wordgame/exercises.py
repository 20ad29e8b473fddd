"""The Word Game as a set of tasks: up to the whole program, then a newspaper rule, and then speed."""

from collections.abc import Callable
from dataclasses import replace

from solver.code.judge.model_answers import ModelAnswers
from solver.code.judge.shrinking import shorter
from solver.code.judge.tasks import Case, ExerciseSet, Growth, Task
from solver.lexicon import Level, Lexicon
from solver.lexicon.facts import Facts
from solver.puzzles.wordgame import exercise_cases as cases
from solver.puzzles.wordgame import mistakes, simple
from solver.puzzles.wordgame.exercise_cases import Words

_MODELS = ModelAnswers(simple)
_STAR = ("star", ("tart", "rats", "art", "arts"))
_BANANA = ("banana", ("nana", "abound", "banana", "ban"))
_READING = 'letters = input()\nwith open("words.txt") as file:\n    words = file.read().split()\n\n'


def _puzzle_case(letters: str, words: Words) -> Case:
    return Case(f"{letters}\n", {"words.txt": "".join(f"{word}\n" for word in words)})


def _manlier(_read: Callable[[str], bytes], facts: Facts) -> Case:
    lexicon = Lexicon.assemble(facts, Level.named("common"))
    return _puzzle_case("manlier", tuple(filter(lexicon.may_ask, lexicon)))


_GROWTH = Growth(
    "letter",
    lambda letters, _words: len(letters),
    [7, 8],
    cases.large_puzzle,
    seconds=8,
    advice="Read the file once and keep its words in a set, or go through the words and not the orders.",
    spare_sizes=[9, 10, 12],
)

_LONG_WORDS = Task(
    name="long",
    title="Words that are long enough",
    statement=[
        "In the Word Game a short word does not count.",
        "Write `long_words(words, min_length)`. It is given a list of words and a number. It returns a list "
        "of the words that have at least that many letters, in the same order.",
    ],
    starter="def long_words(words, min_length):\n    kept = []\n    # Add the long words.\n    return kept\n",
    hints=[
        "`len(word)` is the number of letters in a word.",
        "Go through the words, and `append` some of them to the new list. Leave the old list as it is.",
    ],
    model=_MODELS.function("long_words"),
    function="long_words",
    solve=simple.long_words,
    example_inputs=[(("tart", "art", "stare"), 4), (("a", "at"), 3)],
    edge_inputs=[((), 4)],
    random_input=lambda random: (cases.random_puzzle(random)[1], random.randint(2, 6)),
    smaller=lambda words, least: ((fewer, least) for fewer in shorter(words)),
    mistakes=mistakes.in_lengths,
)
_CAN_MAKE = Task(
    name="make",
    title="Can the letters make it?",
    statement=[
        "Each letter may be used as often as it is there, and no more. The letters of `star` make `rat`, but "
        "not `tart`, which needs a second t.",
        "Write `can_make(word, letters)`. It returns `True` if the letters make the word, and `False` if "
        "not.",
    ],
    starter="def can_make(word, letters):\n    # Look for a letter that there is too little of.\n"
    "    return True\n",
    hints=[
        '`"banana".count("a")` is 3.',
        "One letter is enough to say no. How many must you look at before you can say yes?",
    ],
    model=_MODELS.function("can_make"),
    function="can_make",
    solve=simple.can_make,
    example_inputs=[("rat", "star"), ("tart", "star"), ("nab", "banana")],
    edge_inputs=[(word, letters) for letters, words in cases.EDGES for word in words],
    random_input=cases.random_pair,
    smaller=cases.simpler_pairs,
    mistakes=mistakes.in_making,
)
_BY_COUNTING = Task(
    name="search",
    title="Search a list",
    statement=[
        "Write `by_counting(letters, words, min_length)`. The words are a list in no set order, with none "
        "twice. Return a list, from A to Z, of those that are long enough and that the letters make.",
    ],
    starter="def by_counting(letters, words, min_length):\n    found = []\n    # Search.\n    return found\n",
    hints=["Your last two functions do nearly all of the work.", "`sorted(found)` gives a new list, A to Z."],
    model=_MODELS.function("by_counting"),
    uses=["long", "make"],
    function="by_counting",
    solve=simple.by_counting,
    example_inputs=[(*_STAR, 4), (*_BANANA, 3)],
    edge_inputs=[(*edge, 4) for edge in cases.EDGES],
    random_input=lambda random: (*cases.random_puzzle(random), random.randint(3, 5)),
    smaller=cases.simpler_puzzles,
    mistakes=mistakes.in_the_search,
    remark=mistakes.about_a_search,
)
_PROGRAM = Task(
    name="program",
    title="The whole program",
    statement=[
        "The input is one line of small letters, such as `manlier`. The file `words.txt` has a word on each "
        "line, in small letters and in no set order.",
        "Print every word of four letters or more that the letters make: each once, on a line of its own, "
        "from A to Z. If there are none, print nothing. It need be quick only on up to eight letters.",
    ],
    starter=f"{_READING}# Print the words that the letters make.\n",
    hints=[
        "The starter reads everything for you. Which of your functions takes letters and words?",
        "Printing a list shows its brackets. Use a loop to print one word at a time.",
    ],
    model=_MODELS.program(),
    uses=["search"],
    program_case=_puzzle_case,
    solve=lambda letters, words: simple.by_counting(letters, words, 4),
    example_inputs=[_STAR, _BANANA],
    edge_inputs=cases.EDGES,
    random_input=cases.random_puzzle,
    smaller=cases.simpler_puzzles,
    mistakes=mistakes.in_the_program,
    remark=mistakes.about_a_search,
    growth=_GROWTH,
)
_NEWSPAPER = Task(
    name="rule",
    title="A newspaper rule",
    statement=[
        "The newspaper does not allow a word that reaches four letters only by an added s. For this task, "
        "that is a word of exactly four letters, ending in s, whose first three letters are also in the "
        "list. So `bats` is out if `bat` is there, but `this` and `rates` stay.",
        "Write `newspaper_words(letters, words)`. It returns a list, from A to Z, of the words of four "
        "letters or more that the letters make and that this rule allows.",
    ],
    starter="def newspaper_words(letters, words):\n    found = []\n    # Search.\n    return found\n",
    hints=[
        "`word[:3]` is a word’s first three letters, and `word[-1]` its last.",
        "Three things must all be true for a word to be out. Which list has the three-letter words in it?",
    ],
    model=_MODELS.function("newspaper_words"),
    uses=["search"],
    function="newspaper_words",
    solve=simple.newspaper_words,
    example_inputs=[("stab", ("bats", "bat", "stab")), ("this", ("this", "hits", "hit"))],
    edge_inputs=cases.EDGES,
    random_input=cases.random_puzzle,
    smaller=cases.simpler_puzzles,
    mistakes=mistakes.in_the_rule,
)
_FAST = replace(
    _PROGRAM,
    name="fast",
    title="Fast enough for 12 letters",
    statement=[
        "The starter is a well-known answer to the whole program. It tries every order of the letters, and "
        "it is right. Check it, and see what each extra letter does to its time.",
        "Make it print the same words within three seconds for 12 letters.",
    ],
    starter=f"{_MODELS.function('by_permutations')}\n\n{_READING}"
    "for word in by_permutations(letters, set(words), 4):\n    print(word)\n",
    hints=[
        "Twelve letters have over a billion orders. How many words does the file have?",
        "Turn the question round: go through the words, and ask of each whether the letters make it.",
    ],
    uses=[],
    growth=replace(
        _GROWTH,
        sizes=range(7, 13),
        make=cases.long_puzzle,
        seconds=3,
        advice="No tuning will close that gap. Find a way whose work does not depend on the number of "
        "orders.",
        spare_sizes=(),
    ),
)

EXERCISES = ExerciseSet(
    [_LONG_WORDS, _CAN_MAKE, _BY_COUNTING, _PROGRAM, _NEWSPAPER, _FAST],
    _PROGRAM,
    _manlier,
    clue="words.txt",
    credit="words.txt is drawn from SCOWL, copyright 2000-2018 by Kevin Atkinson. It may be used, copied and "
    "changed for any purpose if this notice goes with it, and has no warranty. "
    "Letterbench’s About page leads to the full notices.",
)
