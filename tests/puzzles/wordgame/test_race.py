"""The race between the three ways to find words."""

from itertools import count

import pytest

from solver.puzzles.wordgame.race import SIZES, Race, Way, orders
from tests.explain.lesson_pages import EVERYDAY, pages, replies
from tests.views import searchable, text_of


def ticking(seconds):
    """A clock that moves on by so much each time that it is read."""
    return count(0, seconds).__next__


def test_the_race_finds_the_same_words_three_ways_and_counts_the_work():
    *earlier, timings = Race("deposit", EVERYDAY, 4, ticking(0.02)).on_these_letters()
    assert len(earlier) > 3  # it streams
    assert {timing.words for timing in timings} == {tuple(EVERYDAY.search(rack="deposit", min_length=4))}
    work = {timing.way: timing.work for timing in timings}
    assert (work[Way.PERMUTATIONS], work[Way.COUNTING]) == (13_440, len(EVERYDAY))
    assert 4 * 5 <= work[Way.INDEX] <= 4 * (5 + 7)
    assert all(timing.measured for timing in timings)


def test_what_is_too_slow_is_extrapolated_from_what_was_measured():
    *_, timings = Race("deposit", EVERYDAY, 4, ticking(0.5)).growth()
    permutations = [timing for timing in timings if timing.way is Way.PERMUTATIONS]
    assert [(timing.size, timing.measured) for timing in permutations] == [
        (size, size <= 7) for size in SIZES
    ]
    assert permutations[-1].seconds == pytest.approx(0.5 * orders(15, 4) / orders(7, 1))
    assert all(timing.measured == (timing.way is Way.INDEX) for timing in timings if timing.size == 15)


def test_the_race_streams_once_and_labels_what_is_extrapolated():
    letters = "uncopyrightable"
    step = len(pages("wordgame", letters=letters)) - 2
    *running, finished = replies("wordgame", letters=letters, step=step)
    assert "Running…" in text_of(running[-1].html)
    assert text_of(finished.html).count("(extrapolated)") == 1
    assert "orders: too many to run" in text_of(finished.html)
    assert "looked up" not in text_of(searchable(finished.html).find(".//div[@class='lesson-lanes']"))
    assert "Both that ran found the same words." in text_of(finished.html)
    assert len(list(replies("wordgame", letters=letters, step=step))) == 1
    assert len(list(replies("wordgame", "race", letters=letters, step=step))) > 1
