"""The board's pages, without a browser."""

import json
import re
from html import unescape
from importlib.resources import files

from solver.puzzles.board.position import read_board
from solver.site.examples import example_fields
from solver.web.protocol import address
from tests.tab import Tab

EXAMPLE = example_fields(files("solver.puzzles.board").joinpath("form.html").read_text(encoding="utf-8"))


class Page(Tab):
    def __init__(self, mode="solve", saved=None, **fields):
        super().__init__(address("board", mode, {"level": "everyday", **fields}), saved)

    def act(self, action, value="", **inputs):
        super().act(action, value=str(value), **inputs)
        if self.reply["stale"]:
            return self.act("")
        reply = self.reply
        while reply.get("html"):
            self.html = reply["html"]
            reply = json.loads(self._session.more()) if reply.get("more") else {}
        self.text = " ".join(unescape(re.sub("<[^>]*>", "", self.html)).split())
        return self

    def set(self, **changes):
        self.fields = {name: text for name, text in (self.fields | changes).items() if text is not None}
        return self.act("")

    def press(self, label):
        """The first button or link, in a dialog or else on the page, with this in its text or name."""
        controls = re.findall(
            "<(?:button|a) (.*?)>(.*?)</(?:button|a)>", (self.reply["dialog"] or "") + self.html
        )
        for tag, contents in controls:
            attributes = {name: unescape(value) for name, value in re.findall(r'([\w-]+)="(.*?)"', tag)}
            if label in attributes.get("aria-label", "") or label in re.sub("<[^>]*>", "", contents):
                assert "aria-disabled" not in attributes
                if "href" in attributes:
                    return self.open(attributes["href"])
                if "data-set" in attributes:
                    return self.set(**json.loads(attributes["data-set"]))
                return self.act(attributes["data-action"], attributes.get("value", ""))
        raise AssertionError(f"no button {label}")

    @property
    def board(self):
        return read_board(self.fields.get("board", ""))

    @property
    def tiles(self):
        return self.board.tiles
