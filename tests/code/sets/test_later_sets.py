"""The second half of the term: other right answers pass, and each set's last program works at full size."""

import subprocess
import sys
from itertools import pairwise, permutations
from textwrap import dedent

import pytest

from solver.code.full_size import full_size_files
from solver.lexicon.facts import builtin_facts
from tests.code.judging import EXERCISE_SETS, changed, impatient, verdict_on

# Each breaks ties, or orders its answer, in another way than the model does.
OTHER_WAYS = {
    "dictionaries/letter_counts": """
        from collections import Counter
        def letter_counts(text):
            return Counter(sorted(text.replace(" ", "")))
    """,
    "recursion/shrink_chain": """
        def shrink_chain(word, words):
            if word in words and len(word) == 1:
                return [word]
            for place in reversed(range(len(word) if word in words else 0)):
                if chain := shrink_chain(word[:place] + word[place + 1 :], words):
                    return [word] + chain
            return []
    """,
    "ladders/shortest_ladder": """
        def shortest_ladder(start, goal, words):
            ladders, seen = [[start]], {start}
            for ladder in ladders:
                if ladder[-1] == goal:
                    return ladder
                for word in sorted(words - seen):
                    if len(word) == len(start) and sum(a != b for a, b in zip(word, ladder[-1])) == 1:
                        seen.add(word)
                        ladders.append(ladder + [word])
            return []
    """,
    "boggle/squares_with": """
        def squares_with(grid, letter):
            return [(r, c) for c in range(len(grid[0])) for r in range(len(grid)) if grid[r][c] == letter]
    """,
}


def task_at(address):
    name, task = address.split("/")
    return EXERCISE_SETS[name].task(task)


@pytest.mark.parametrize("address", OTHER_WAYS)
def test_another_right_answer_passes(address):
    assert verdict_on(task_at(address), dedent(OTHER_WAYS[address])).kind == "passed"


def test_shrinking_with_a_list_is_too_slow_to_pass_as_it_is_for_the_full_word_list():
    task = task_at("recursion/shrinking_words")
    assert verdict_on(impatient(task), changed(task.model, "set(words)", "words")).kind == "slow"


@pytest.mark.parametrize(
    ("address", "right", "wrong"),
    [
        ("functions/is_palindrome", "if reverse_word(word)", "if reverse_word"),
        ("ladders/shortest_ladder", "steps_from(goal", "steps_from(start"),
    ],
)
def test_a_right_earlier_function_is_not_blamed_by_chance(address, right, wrong):
    task = task_at(address)
    verdict = verdict_on(task, changed(task.model, right, wrong))
    assert not verdict.passed
    assert not any(each.hint in verdict.hint for each in task.mistakes if each.replaces != task.function)


@pytest.fixture(scope="module")
def word_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("full-size") / "words.txt"
    path.write_text(full_size_files(["words.txt"], {}.__getitem__, builtin_facts())["words.txt"])
    return path


def lines_printed(address, typed, word_file):
    """By the model answer, without its prompts."""
    source = f"input = lambda prompt, read=input: read()\n{task_at(address).model}"
    run = subprocess.run(
        [sys.executable, "-c", source], input=typed, cwd=word_file.parent, capture_output=True, text=True
    )
    assert not run.stderr
    return run.stdout.splitlines()


def test_the_suggested_inputs_give_something_to_show(word_file):
    assert "east eats sate seat tase teas" in lines_printed("dictionaries/big_families", "6", word_file)
    assert "python" in lines_printed("files/crossword_helper", "?y?h??", word_file)
    chains = lines_printed("recursion/shrinking_words", "9", word_file)
    assert any(chain.startswith("startling ") for chain in chains)


def test_the_ladder_from_cold_to_warm_wastes_no_step(word_file):
    ladder = lines_printed("ladders/ladder_solver", "cold\nwarm", word_file)
    assert (ladder[0], ladder[-1], len(ladder)) == ("cold", "warm", 5)
    assert all(sum(map(str.__ne__, one, other)) == 1 for one, other in pairwise(ladder))


def test_boggle_finds_what_trying_every_order_of_the_squares_does(word_file):
    rows = ["sea", "ten"]
    squares = [(row, column) for row in range(2) for column in range(3)]
    spelt = {
        "".join(rows[row][column] for row, column in trail)
        for length in range(3, 7)
        for trail in permutations(squares, length)
        if all(abs(one[1] - other[1]) <= 1 for one, other in pairwise(trail))
    }
    expected = sorted(spelt.intersection(word_file.read_text().split()))
    assert "teen" in expected
    assert lines_printed("boggle/boggle_solver", " ".join(rows), word_file) == expected
