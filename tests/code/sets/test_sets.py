"""What every built-in exercise set must be."""

import ast
import builtins
import re
from collections import Counter
from dataclasses import replace

import pytest

from solver.app.tools import TOOLS
from solver.code.judge.checking import check
from solver.code.judge.model_answers import ModelAnswers
from solver.code.judge.reference_requests import small_inputs
from solver.code.judge.review import review
from solver.lexicon.facts import builtin_facts
from tests.code.judging import EXERCISE_SETS, impatient, verdict_on
from tests.code.lasting_runner import finish
from tests.tab import Tab

RELEASED = {
    "names": "letter name split total program",
    "scrambled": "value kind fits pile fill program",
    "wordgame": "long make search program rule fast",
}
TASKS = {f"{name}-{task.name}": task for name, exercises in EXERCISE_SETS.items() for task in exercises.tasks}
FIRST_TAUGHT = {
    ast.Subscript: "strings",
    ast.If: "choices",
    ast.For: "loops",
    ast.While: "hangman",
    ast.List: "hangman",
    ast.FunctionDef: "functions",
}
OPERATORS = {ast.GtE: ">=", ast.LtE: "<=", ast.NotEq: "!=", ast.Mod: "%", ast.NotIn: "not in", ast.Not: "not"}


@pytest.mark.parametrize("name", EXERCISE_SETS)
def test_review_finds_nothing_so_every_model_passes_and_every_mistake_shows(name):
    assert [problem for each in finish(review(EXERCISE_SETS[name])) for problem in each.problems] == []


@pytest.mark.parametrize("name", EXERCISE_SETS)
def test_every_starter_runs_but_fails(name):
    for task in EXERCISE_SETS[name].tasks:
        assert finish(check(impatient(task), task.starter)).kind in {"wrong", "slow"}, task.name


def program_making(mistake, task, answers):
    """The model answer, with the wrong solution in place of the function that it is for."""
    wrong = answers.answer(mistake.function, is_program=False)
    each = "" if mistake.each is None else f", each={mistake.each!r}"
    return "\n".join(
        [
            answers.answer(task.definition, is_program=False),
            re.sub(rf"\b{mistake.replaces}\(", "_right(", wrong),
            f"def {mistake.replaces}(*given): return {mistake.function}(*given{each})",
            "" if task.function else f"{task.definition}()",
        ]
    )


def is_named(mistake, task, program):
    """Most mistakes show on the examples alone, which are far quicker to check than all of the inputs."""
    for companions in [(), task.companions]:
        verdict = finish(check(replace(task, companions=companions, growth=None), program, small_seconds=0.2))
        if not verdict.passed and mistake.hint in verdict.hint:
            return True
    return False


@pytest.mark.parametrize("name", EXERCISE_SETS)
def test_a_pupil_who_makes_a_known_mistake_is_given_its_hint(name):
    exercises, tried, unnamed = EXERCISE_SETS[name], set(), []
    answers = ModelAnswers(exercises.source, ast.parse(exercises.source))
    for task in exercises.tasks:
        for mistake in task.mistakes:
            if mistake.function not in tried:  # so one of each family, in the first task that can make it
                tried.add(mistake.function)
                program = program_making(mistake, task, answers)
                if not is_named(mistake, task, program):
                    unnamed.append(mistake.function)
    assert unnamed == []


@pytest.mark.parametrize("name", TASKS)
def test_a_task_has_help_and_a_plain_model_answer(name):
    task = TASKS[name]
    assert task.hints
    assert task.mistakes
    assert not any(clutter in task.model for clutter in ("# step", ">>>", "->", "import", "lambda"))


@pytest.mark.parametrize("name", EXERCISE_SETS)
def test_a_set_shows_nothing_that_a_later_set_teaches(name):
    exercises, order = EXERCISE_SETS[name], list(EXERCISE_SETS)
    untaught = {kind for kind, first in FIRST_TAUGHT.items() if order.index(first) > order.index(name)}
    for source in [exercises.worked_example, *(task.starter + task.model for task in exercises.tasks)]:
        assert untaught.isdisjoint(map(type, ast.walk(ast.parse(source)))), source


def tools_in(source):
    """The built-in functions, methods and less obvious operators that some code uses."""
    nodes = list(ast.walk(ast.parse(source)))
    names = {node.id for node in nodes if isinstance(node, ast.Name) and hasattr(builtins, node.id)}
    methods = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return names | methods | {OPERATORS[type(node)] for node in nodes if type(node) in OPERATORS}


def test_a_task_needs_only_what_a_statement_has_taught_since_hints_and_extensions_may_be_skipped():
    taught, untaught = set(), {}
    for name, task in TASKS.items():
        if not task.is_extension:
            laid_out = [paragraph for paragraph in task.statement if paragraph.startswith(" ")]
            code = " ".join([*re.findall("`(.*?)`", " ".join(task.statement)), *laid_out, task.starter])
            taught |= set(re.findall(r"not in|\w+|[<>!]=|%", code))
            if missing := tools_in(task.model) - taught:
                untaught[name] = missing
    assert untaught == {}


def test_no_sentence_of_a_statement_is_cut_in_two_by_what_looks_like_a_list():
    prose = [each for task in TASKS.values() for each in task.statement if not each.startswith(" ")]
    assert [paragraph for paragraph in prose if paragraph[-1] not in ".?!:"] == []


@pytest.mark.parametrize("name", EXERCISE_SETS)
def test_a_set_imports_nothing_of_ours_and_has_an_example_and_an_address(name):
    exercises = EXERCISE_SETS[name]
    assert not re.search(r"(import|from) solver", exercises.source)
    assert exercises.worked_example
    assert TOOLS[name].title == exercises.title
    assert exercises.tasks[0].title in Tab(f"#/{name}/code").text


@pytest.mark.parametrize("name", EXERCISE_SETS)
def test_no_input_or_answer_has_an_offensive_word_even_in_cipher(name):
    samples = [sample for task in EXERCISE_SETS[name].tasks for sample in finish(small_inputs(task)).samples]
    text = " ".join(f"{sample.case.text} {sample.expected}" for sample in samples)
    assert set(filter(builtin_facts().is_offensive, set(re.findall("[a-z]+", text.lower())))) == set()


def test_no_two_tasks_ask_for_the_same_function_since_marking_knows_them_by_it():
    counts = Counter(task.function for task in TASKS.values() if task.function)
    assert [function for function, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("name", RELEASED)
def test_the_released_tasks_keep_their_names_and_places(name):
    released = RELEASED[name].split()
    assert [task.name for task in EXERCISE_SETS[name].tasks[: len(released)]] == released


@pytest.mark.parametrize(
    ("name", "task", "source", "is_known"),
    [
        ("functions", "is_palindrome", "def is_palindrome(word): return False", False),
        ("functions", "is_palindrome", "def is_palindrome(word): return word == reversed(word)", True),
        ("ladders", "shortest_ladder", "def shortest_ladder(start, end, words): return []", False),
        ("choices", "spot_palindrome", "text = input()\nprint('yes')", False),
        ("printing", "echo_word", "word = input()\nprint('word')\nprint('word')", True),
    ],
)
def test_a_constant_answer_is_a_known_mistake_only_if_the_code_could_make_it(name, task, source, is_known):
    verdict = verdict_on(EXERCISE_SETS[name].task(task), source)
    assert (verdict.mistakes != ("the same answer every time",)) == is_known


def test_a_missing_box_is_not_taken_for_a_slip_in_punctuation():
    verdict = verdict_on(EXERCISE_SETS["printing"].task("word_banner"), "print(input())")
    assert verdict.expected.split()[0] in verdict.hint
