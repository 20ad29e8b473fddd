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
    """What takes input outside the address: each file input, and the text boxes of an action's form."""

    def __init__(self, html):
        super().__init__()
        self.files, self.texts, self._action = [], [], None  # each is an action and a name
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        if tag == "form":
            self._action = found.get("data-action")
        elif found.get("type") == "file":
            self.files.append((found.get("data-action", ""), found["name"]))
        elif self._action and tag in ("input", "textarea") and "name" in found:
            self.texts.append((self._action, found["name"]))

    def handle_endtag(self, tag):
        if tag == "form":
            self._action = None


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
    tried += [(field, opened().act(action, **{field: BAD_TEXT})) for action, field in controls.texts]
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
