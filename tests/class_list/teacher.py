"""A tab that holds a chosen file and works the controls of its answer, as the page does."""

import json
import re
from html.parser import HTMLParser
from importlib.resources import files

from solver.app.tools import TOOLS
from solver.class_list.current_list import CURRENT
from tests.tab import Tab

_VOID = ("input", "br", "wbr", "hr")


class Markup(HTMLParser):
    """The controls in some HTML, and all that it holds outside the parts that projector mode hides."""

    def __init__(self, html):
        super().__init__()
        self.controls, self.projected, self._open = [], [], []
        self.feed(html or "")

    def handle_starttag(self, tag, attrs):
        element = dict(attrs) | {"tag": tag, "text": ""}
        self._open.append(element)
        self._note(str(attrs))
        if element.keys() & {"data-set", "data-action", "data-change", "name"}:
            self.controls.append(element)
        if tag in _VOID:
            self._open.pop()

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, data):
        self._note(data)
        for element in self._open:
            element["text"] += data

    def _note(self, text):
        if not any("not-projected" in element.get("class", "") for element in self._open):
            self.projected.append(text)


class Teacher(Tab):
    def __init__(self, address="#/names/solve", saved=None):
        self.file, self.html, self.fields = {}, "", {}
        super().__init__(address, saved)

    @property
    def form(self):
        tool = TOOLS[self.tool]
        form = files(tool.package).joinpath(tool.form)
        return form.read_text(encoding="utf-8") if form.is_file() else ""

    @property
    def transient(self):
        return " ".join(re.findall('data-transient="([^"]*)"', self.form)).split()

    @property
    def held(self):
        return CURRENT.decode(self.saved_in_tab[CURRENT.key()])

    @property
    def names(self):
        return list(self.held.names)

    def act(self, action, **inputs):
        super().act(action, self.file, **inputs)
        self.file = {} if "file" in self.reply["fields"] else self.file
        self.html = self.reply["html"] or self.html
        return self.act("") if self.reply["stale"] else self

    def set(self, **changes):
        self.fields = {name: text for name, text in (self.fields | changes).items() if text is not None}
        return self.act("")

    def _resets(self, name):
        control = next(each for each in Markup(self.form).controls if each.get("name") == name)
        return dict.fromkeys(control["data-resets"].split())

    def type(self, text):
        return self.set(**self._resets("names"), names=text)

    def retype(self, old, new):
        return self.type(self.fields["names"].replace(old, new))

    def choose(self, data, name="7B.csv"):
        self.file = {"file": (name, data.encode() if isinstance(data, str) else data)}
        return self.set(**self._resets("file"))

    def reload(self):
        self.file = {}
        return self.set(**dict.fromkeys(self.transient))

    def use(self, control, value=""):
        if "data-change" in control:
            return self.act(control["data-change"], subject=control["data-subject"], value=value)
        if "data-set" in control:
            return self.set(**json.loads(control["data-set"]))
        if "data-action" in control:
            return self.act(control["data-action"], value=control.get("value", value))
        return self.set(**{control["name"]: value})

    def press(self, label, value=""):
        """Use the first control whose label starts so."""
        controls = Markup(self.html).controls
        return self.use(next(c for c in controls if c.get("aria-label", c["text"]).startswith(label)), value)
