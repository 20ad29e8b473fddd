"""The race between the three ways to find words."""

from itertools import count

import pytest
from hypothesis import example, given

from solver.lessons.tracer import trace
from solver.lists import read_names
from solver.puzzles.names import lesson as names
from solver.puzzles.names.solve import score_names
from solver.puzzles.wordgame import lesson as wordgame
from solver.puzzles.wordgame.race import SIZES, Race, Way, orders
from solver.puzzles.wordgame.rules import read_puzzle
from solver.puzzles.wordgame.simple import by_permutations
from solver.puzzles.wordgame.solve import solve_puzzle
from solver.puzzles.wordgame.three_ways import Bits, Orders, Tally
from tests.lesson_pages import EVERYDAY, names_lesson, pages, replies, text_of


def test_the_lines_that_a_slide_may_show_untraced_do_run():
    assert trace(lambda: read_names("Ann, Bob"), [read_names]).counts == {"parse": 1}
    traced = trace(lambda: by_permutations("star", {"arts"}, 3), [by_permutations])
    assert traced.counts == {"start": 1, "try": orders(4, 3), "keep": 1, "done": 1}


@pytest.mark.parametrize(
    ("letters", "rules"),
    [
        ("deposit", "classic"),
        ("bakeds", "syndicated"),
        ("jailhouse", "target"),
        ("aplnety", "bee"),
        ("gyhdnoeur", "countdown"),
        ("banana", "plain"),
        ("tea", "classic"),
        ("q", "classic"),
        ("zzzzzz", "classic"),
        ("uncopyrightable", "classic"),
        ("abcdefghijklmnopqrstuvwxy" * 2, "plain"),
    ],
)
def test_wordgame_traced_and_untraced_agree(letters, rules):
    puzzle = read_puzzle(letters, rules=rules)
    answer = solve_puzzle(puzzle, EVERYDAY)
    assert wordgame.trace_wordgame(puzzle, EVERYDAY).result == answer
    slides = wordgame.wordgame_lesson(puzzle, EVERYDAY)
    last = {type(slide.scene): slide.scene for slide in slides}
    assert last[Orders].found == EVERYDAY.search(rack=letters, min_length=puzzle.rules.min_length)
    makeable = set(EVERYDAY.search(rack=letters))
    bits = last[Bits]
    survivors = {word for number, word in enumerate(bits.words) if bits.survivors >> number & 1}
    assert survivors == set(last[Tally].found) == makeable & set(bits.words)
    struck = sum(number for _, number in slides[-4].scene.rules)
    assert (slides[-1].scene.count, struck) == (len(answer.words), len(answer.left_out))
    assert (
        f"is {len(answer.words):,} word" in pages("wordgame", letters=letters, rules=rules, pauses=1)[-1].say
    )


def ticking(seconds):
    """A clock that moves on by so much each time that it is read."""
    return count(0, seconds).__next__


def test_the_race_finds_the_same_words_three_ways_and_counts_the_work():
    *earlier, laps = Race("deposit", EVERYDAY, 4, ticking(0.02)).sprint()
    assert len(earlier) > 3  # it streams
    assert {lap.words for lap in laps} == {tuple(EVERYDAY.search(rack="deposit", min_length=4))}
    work = {lap.way: lap.work for lap in laps}
    assert (work[Way.PERMUTATIONS], work[Way.COUNTING]) == (13_440, len(EVERYDAY))
    assert 4 * 5 <= work[Way.INDEX] <= 4 * (5 + 7)
    assert all(lap.measured for lap in laps)


def test_what_is_too_slow_is_extrapolated_from_what_was_measured():
    *_, laps = Race("deposit", EVERYDAY, 4, ticking(0.5)).growth()
    permutations = [lap for lap in laps if lap.way is Way.PERMUTATIONS]
    assert [(lap.size, lap.measured) for lap in permutations] == [(size, size <= 7) for size in SIZES]
    assert permutations[-1].seconds == pytest.approx(0.5 * orders(15, 4) / orders(7, 1))
    assert all(lap.measured == (lap.way is Way.INDEX) for lap in laps if lap.size == 15)


def test_the_race_streams_once_and_labels_what_is_extrapolated():
    letters = "uncopyrightable"
    step = len(pages("wordgame", letters=letters)) - 2
    *running, finished = replies("wordgame", letters=letters, step=step)
    assert "Running…" in text_of(running[-1].html)
    assert text_of(finished.html).count("(extrapolated)") == 1
    assert "Both that ran found the same words." in text_of(finished.html)
    assert len(list(replies("wordgame", letters=letters, step=step))) == 1
    assert len(list(replies("wordgame", "race", letters=letters, step=step))) > 1


@given(NAMES)
@example(["Zoe"] * 5 + ["ANN", "Ann", "ANN"])  # a tie keeps the list's order
def test_names_traced_and_untraced_agree(given_names):
    scores = score_names(given_names)
    assert names.trace_names(given_names, "alphabet").result == scores
    slides = names_lesson("\n".join(given_names))
    rows = slides[-1].scene.rows
    assert [(row.name, row.score) for row in rows] == [(row.name, row.score) for row in scores.rows()][:7]
    assert slides[-1].caption.endswith(f" {scores.total:,}.")
    assert len({row.key for row in rows}) == len(rows)
