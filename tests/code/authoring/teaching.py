"""A teacher and a pupil, each at a browser of their own."""

import re
from html import unescape

from tests.tab import Tab

SHOUT = '''\
"""Noise

Two loud tasks.
"""


def shout(word):
    """Shout it

    Return `word` in capitals, with a ! after it.

    Hint: Strings have an `upper` method.

    >>> shout("hi")
    'HI!'
    """
    secret_model = word.upper()
    return secret_model + "!"


def shout_input(random):
    return ("".join(random.choices("abcXYZ", k=random.randint(1, 6))),)


def shout_wrong_swapped(word):
    """Capitals should stay capitals."""
    secret_mistake = word.swapcase()
    return secret_mistake + "!"
'''
RIGHT = 'def shout(word):\n    return f"{word}!".upper()\n'
SWAPPED = 'def shout(word):\n    return word.swapcase() + "!"\n'


class Teacher(Tab):
    def __init__(self, text=SHOUT, saved=None):
        super().__init__("#/exercises/solve", saved)
        self.start(text)

    def start(self, text):
        self.open("#/exercises/solve").act("start", value="empty")
        self.name, self.written = self.fields["set"], ""
        return self.write(text)

    def write(self, text):
        self.now += 60
        self.act("edit", task=self.name, before=self.written, code=text)
        self.written = text
        return self

    def link(self):
        dialog = self.act("set-link").reply["dialog"]
        return unescape(re.search(r'data-copy="https://host/(.*?)"', dialog)[1])

    def file(self):
        download = self.act("download").reply["download"]
        return download["name"], download["text"].encode()


class Pupil(Tab):
    def __init__(self, address="#/set/code", saved=None):
        super().__init__("#/set/code", saved)
        self.now += 86_400
        self.open(address)

    def write(self, code):
        return self.act("edit", task=self.fields["task"], code=code)

    def hand_in(self, name):
        download = self.act("save-hand-in", name=name).reply["download"]
        return download["name"], download["text"].encode()


def open_file(tab, name, data):
    return tab.act("open-set", {"exercise-file": (name, data)})
