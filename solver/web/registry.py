"""Which function answers which address. Views are imported on first use, to keep start-up short."""

from importlib import import_module
from typing import Any

# (tool, mode) -> "module:function" in solver.web. A function is a protocol.View.
VIEWS = {
    ("wordgame", "solve"): "wordgame:solve",
    ("wordgame", "play"): "play.wordgame:play",
    ("wordgame", "explain"): "explain.wordgame:explain",
    ("scrambled", "solve"): "scrambled:solve",
    ("scrambled", "play"): "play.scrambled:play",
    ("scrambled", "explain"): "explain.scrambled:explain",
    ("names", "solve"): "names:solve",
    ("names", "play"): "play.names:play",
    ("names", "explain"): "explain.names:explain",
    ("find", "solve"): "finder:solve",
    ("anagram", "solve"): "anagram:solve",
    ("worksheet", "solve"): "worksheet:solve",
    ("words", "solve"): "own_words_page:solve",
    ("saved", "solve"): "saved_data:solve",
}

# Actions that mean the same in every tool.
ACTIONS = {
    "card": "word_card:card",
    "link": "share:link",
}


def load(name: str) -> Any:  # noqa: ANN401
    module, _, function = name.partition(":")
    return getattr(import_module(f"solver.web.{module}"), function)
