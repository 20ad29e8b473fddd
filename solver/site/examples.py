"""Each tool's worked example, answered at build time by its real view, so it shows before Python starts."""

import json
from functools import cache
from html.parser import HTMLParser

from solver.app.session import Session
from solver.site.data import package_data
from solver.tool import Tool


class _Example(HTMLParser):
    """Collects the values of a form's data-puzzle controls, as static/js/page/forms.js does."""

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, str] = {}
        self._textarea = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = dict(attrs)
        name = (found.get("name") or "") if "data-puzzle" in found else ""
        self._textarea = name if tag == "textarea" else ""
        if name and (value := found.get("value")) and found.get("type") != "checkbox":
            self.fields[name] = value

    def handle_data(self, data: str) -> None:
        if self._textarea:
            self.fields[self._textarea] = data.removeprefix("\n")

    def handle_endtag(self, tag: str) -> None:
        self._textarea = ""


def example_fields(form: str) -> dict[str, str]:
    """The fields of the worked example.

    >>> example_fields('<input name="a" value="x" data-puzzle><input name="b" value="y">')
    {'a': 'x'}
    """
    parser = _Example()
    parser.feed(form)
    return parser.fields


def example_answer(tool: Tool, form: str) -> str:
    """The HTML that Solve ends on, for a visitor who has saved nothing."""
    session = _session()
    message = json.dumps({"tool": tool.name, "mode": "solve", "fields": example_fields(form)})
    html, reply = "", json.loads(session.ask(message))
    while "needs" in reply or "more" in reply:
        html = reply.get("html") or html
        if name := reply.get("needs"):
            session.provide(name, package_data()[name])
        reply = json.loads(session.ask(message) if name else session.more())
    if reply.get("fault") or reply.get("error"):
        raise RuntimeError(f"The worked example of {tool.title} has no answer: {reply.get('error')}")
    return reply.get("html") or html


@cache
def _session() -> Session:
    """One for all the tools, so that the word list is read once."""
    return Session(progress=lambda _fraction: None)
