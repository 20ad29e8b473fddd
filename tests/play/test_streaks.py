"""Streaks of daily puzzles."""

from datetime import date

import pytest

from solver.play.streaks import streak


@pytest.mark.parametrize(("today", "length"), [(1, 2), (2, 2), (3, 0)])
def test_a_streak_crosses_a_new_year_and_ends_with_a_missed_day(today, length):
    assert streak({"2026-12-29", "2026-12-31", "2027-01-01"}, date(2027, 1, today)) == length
