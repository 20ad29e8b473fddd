"""Time limits."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError
from solver.play.clock import limit_field, read_limit


@given(st.none() | st.integers(1, 24 * 3600))
def test_a_limit_survives_its_address(limit):
    assert read_limit(limit_field(limit)) == limit


@pytest.mark.parametrize("typed", ["soon", "-5", "25 hours", "1:75", "0.001s"])
def test_a_bad_limit_is_refused(typed):
    with pytest.raises(InputError, match="time"):
        read_limit(typed)
