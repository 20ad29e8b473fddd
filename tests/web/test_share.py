"""The Link dialog."""

import pytest

from solver.lexicon.facts import builtin_facts
from solver.web.markup import render
from solver.web.protocol import Request
from solver.web.share import link


@pytest.mark.parametrize(
    ("site", "warns", "has_qr"),
    [
        ("http://127.0.0.1:8000/", True, True),
        ("http://localhost/", True, True),
        ("http://[::1]:8000/", True, True),
        ("file:///E:/letterbench.html", True, False),
        ("https://127.example.org/", False, True),
    ],
)
def test_a_link_that_works_nowhere_else_says_so(site, warns, has_qr):
    dialog = render(link(Request("wordgame", "solve", {}, builtin_facts(), bytes, site=site)).dialog)
    assert ("work nowhere else" in dialog, "data-qr" in dialog) == (warns, has_qr)
