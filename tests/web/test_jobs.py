"""A routine that is replayed over the page's results."""

from dataclasses import dataclass, replace

import pytest

from solver.errors import InputError
from solver.job import Job
from solver.web.jobs import advance, subject_of
from solver.web.protocol import Request, Running


@dataclass(frozen=True)
class Echoes:
    count: int


class Page:
    def __init__(self):
        self.request, self.starts = Request("tool", "mode", {}, None, None), 0

    def routine(self, subject):
        self.starts += 1
        heard = ""
        for _ in range(subject.count):
            (line,) = yield Job(heard, 1)
            if line == "!":
                raise InputError("Refused.")
            heard += line
        return heard

    def advance(self, lines, count=3, left_out=0):
        running = Running('{"count":3}', "", [[line] for line in lines], left_out)
        request = replace(self.request, running=running)
        assert subject_of(request, Echoes) == Echoes(3)
        return advance(request, Echoes(count), self.routine)


def test_with_the_cache_a_routine_is_run_only_once():
    page = Page()
    assert [page.advance(lines).text for lines in ("", "a", "a", "ab")] == ["", "a", "a", "ab"]
    assert [page.advance("abc"), page.advance("abc"), page.starts] == ["abc", "abc", 1]


def test_the_cache_never_stands_in_for_other_results_or_another_subject():
    page = Page()
    assert [page.advance(lines).text for lines in ("ab", "xy", "x", "")] == ["ab", "xy", "x", ""]
    assert page.advance("ab", count=2).text == ""


def test_only_the_latest_lines_need_be_sent_until_the_cache_is_lost():
    page = Page()
    assert [page.advance(line, left_out=place).text for place, line in enumerate("ab")] == ["a", "ab"]
    assert [page.advance("c", left_out=2), page.advance("c", left_out=2)] == ["abc", "abc"]
    restarted = Page()
    assert (restarted.advance("c", left_out=2).text, restarted.starts) == ("", 0)
    assert restarted.advance("abc") == "abc"


def test_an_error_is_raised_again_when_the_request_is_repeated():
    page = Page()
    for _ in range(2):
        with pytest.raises(InputError):
            page.advance("a!")
