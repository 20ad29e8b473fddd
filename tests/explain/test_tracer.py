"""The tracer, on functions of its own."""

import sys

import pytest

from solver.explain.slides import short_repr
from solver.explain.tracer import listing_of, trace


def squares(count):
    """A docstring
    of two lines."""
    made = []  # step: start
    for number in range(count):
        made.append(sum([number for _ in range(number)]))  # step: square
    return made  # step: done


def failing():
    number = 1 // 0  # step: divide
    return number + 1


def test_a_step_has_the_variables_as_its_line_left_them():
    traced = trace(lambda: squares(3), [squares], watch=["made", "number"])
    assert [(step.mark, step["made"]) for step in traced.steps] == [
        ("start", []),
        ("square", [0]),
        ("square", [0, 1]),
        ("square", [0, 1, 4]),
        ("done", [0, 1, 4]),
    ]
    assert traced.result == squares(3)
    assert "count" not in traced.steps[-1].variables


def test_a_cap_holds_for_each_call_and_the_run_still_ends():
    traced = trace(lambda: squares(50) + squares(50), [squares], caps={"square": 2})
    assert [step.mark for step in traced.steps] == ["start", "square", "square", "done"] * 2
    assert traced.steps[3].counts["square"] == 50
    assert traced.counts["square"] == 100
    assert traced.result == squares(50) * 2


def test_a_limit_ends_a_run_that_would_never_end():
    traced = trace(lambda: squares(10**12), [squares], limit=20)
    assert (traced.result, len(traced.steps)) == (None, 21)


def test_an_earlier_tracer_is_put_back_even_after_an_error():
    def earlier(*_):
        return None

    outer = sys.gettrace()
    sys.settrace(earlier)
    try:
        with pytest.raises(ZeroDivisionError):
            trace(failing, [failing])
        assert sys.gettrace() is earlier
    finally:
        sys.settrace(outer)


def test_a_line_that_fails_is_not_a_step():
    def attempt():
        with pytest.raises(ZeroDivisionError):
            failing()

    assert trace(attempt, [failing]).steps == []


def test_a_listing_leaves_out_the_docstring_and_the_marks():
    listing, first = listing_of(squares), squares.__code__.co_firstlineno
    assert list(listing.lines.items())[:2] == [(first, "def squares(count):"), (first + 3, "    made = []")]
    assert listing.marks == {"start": first + 3, "square": first + 5, "done": first + 6}


def annotated(
    words: list[str],
    least: int = 1,
) -> dict[str, int]:
    found: dict[str, int] = {"a: b = c": least}
    return found


def test_a_listing_has_no_annotations():
    assert list(listing_of(annotated).lines.values()) == [
        "def annotated(words, least=1):",
        '    found = {"a: b = c": least}',
        "    return found",
    ]


@pytest.mark.parametrize("value", ["x" * 999, ["x" * 999], list("abc" * 99), dict.fromkeys(range(99)), 10**6])
def test_a_value_is_kept_short(value):
    assert len(short_repr(value)) <= 44
    assert short_repr(value)[:2] == repr(value)[:2]
