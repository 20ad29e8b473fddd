"""A refusal speaks of a field as the page does, never by its name in the address."""

import re
from html.parser import HTMLParser
from importlib.resources import files

import pytest

from solver.app.tools import TOOLS, VIEWS
from solver.site.examples import example_fields
from solver.web.protocol import Request, address
from tests.tab import Tab

BAD_TEXT = "x7!"
BAD_FILE = ("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
PLAIN_ENGLISH = {"centre", "file", "guess", "list"}


class Controls(HTMLParser):
    """What takes input outside the address: each file input, and each action's form, badly filled in."""

    def __init__(self, html):
        super().__init__()
        self.files = []  # each is an action and a name
        self.forms = []  # each is an action and its inputs' values, by name
        self._inputs = {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        if tag == "form" and "data-action" in found:
            self._inputs = {}
            self.forms.append((found["data-action"], self._inputs))
        elif found.get("type") == "file":
            self.files.append((found.get("data-action", ""), found["name"]))
        elif tag in ("input", "textarea", "select", "button") and "name" in found:
            is_typed = tag == "textarea" or (tag == "input" and found.get("type", "text") == "text")
            self._inputs.setdefault(found["name"], BAD_TEXT if is_typed else found.get("value", ""))

    def handle_endtag(self, tag):
        if tag == "form":
            self._inputs = {}


@pytest.fixture
def fields_read(monkeypatch):
    names, text = set(), Request.text
    monkeypatch.setattr(Request, "text", lambda self, name, *rest: names.add(name) or text(self, name, *rest))
    return names


@pytest.mark.parametrize(("name", "mode"), VIEWS)
def test_no_refusal_uses_an_internal_name(name, mode, fields_read):
    form = files(TOOLS[name].package).joinpath(TOOLS[name].form).read_text(encoding="utf-8")
    example = example_fields(form)

    def opened(**fields):
        return Tab(address(name, mode, example | fields))

    first = opened()
    controls = Controls((form if mode == "solve" else "") + (first.reply["html"] or ""))
    on_screen = set(re.findall("[a-z]+", (re.sub("<.*?>", " ", form) + first.text).lower()))
    # A field whose name is on the screen is tried too, as the refusal could still show an internal limit.
    tried = [(field, opened(**{field: BAD_TEXT})) for field in sorted(fields_read)]
    for action, inputs in controls.forms:
        tab = opened().act(action, **inputs)
        tried += [(field, tab) for field in inputs]
    tried += [(field, opened().act(action, {field: BAD_FILE})) for action, field in controls.files]
    if not tried:
        pytest.skip("this view takes no input")
    for field, tab in tried:
        message = tab.error or ""
        assert "999,999,999" not in message
        if field not in on_screen | PLAIN_ENGLISH:
            assert not re.search(rf"\b(the|for) {field}\b", message, re.IGNORECASE)
    for _, tab in tried[len(tried) - len(controls.files) :]:
        assert tab.error or BAD_FILE[0] in tab.text  # a file that cannot be read is never passed over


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
