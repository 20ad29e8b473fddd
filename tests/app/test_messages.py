"""A refusal speaks of a field as the page does, never by its name in the address."""

import re
from importlib.resources import files

import pytest

from solver.app.tools import TOOLS, VIEWS
from solver.site.examples import example_fields
from solver.web.protocol import Request, address
from tests.tab import Tab


@pytest.fixture
def fields_read(monkeypatch):
    names, text = set(), Request.text
    monkeypatch.setattr(Request, "text", lambda self, name, *rest: names.add(name) or text(self, name, *rest))
    return names


@pytest.mark.parametrize(("name", "mode"), VIEWS)
def test_no_refusal_uses_an_internal_name(name, mode, fields_read):
    form = files(TOOLS[name].package).joinpath(TOOLS[name].form).read_text(encoding="utf-8")
    example = example_fields(form)
    on_screen = (re.sub("<.*?>", " ", form) + Tab(address(name, mode, example)).text).lower()
    for field in fields_read - {"centre"} - set(re.findall("[a-z]+", on_screen)):  # a centre is plain English
        message = Tab(address(name, mode, example | {field: "x7!"})).error or ""
        assert not re.search(rf"\b(the|for) {field}\b|999,999,999", message, re.IGNORECASE)


@pytest.mark.parametrize(
    ("address", "message"),
    [
        (
            "#/wordgame/solve?letters=manlier&why=ma3",
            "“3” (character 3 of the word) is not a letter from A to Z.",
        ),
        ("#/anagram/solve?phrase=tea&max-words=0", "“0” is not a whole number of 1 or more."),
        ("#/anagram/solve?phrase=tea&max-words=12345678901", "“12345678901” is too large."),
        ("#/worksheet/solve?pupils=41", "“41” is not a whole number from 1 to 40."),
    ],
)
def test_a_refusal_is_plain(address, message):
    assert Tab(address).error == message
