"""Asking for the steps of a lesson, as the page would."""

from pathlib import Path

from solver.app.tools import TOOLS
from solver.cache import Cache
from solver.class_list.current_list import list_from
from solver.lexicon import Lexicon
from solver.lexicon.facts import builtin_facts, read_packaged
from solver.lists import read_names
from solver.puzzles.names import lesson as names
from solver.puzzles.names.solve import score_names
from solver.web.protocol import Reply, Request
from tests.views import searchable

ROOT = Path(__file__).resolve().parents[2]
EVERYDAY = Lexicon.builtin("everyday")
CACHE = Cache()  # one for all requests, as in a session


def read(name):
    census = ROOT / "solver" / "puzzles" / "names" / "data" / name
    return census.read_bytes() if census.exists() else read_packaged(name)


def replies(tool, action="", **fields):
    fields = {name: str(value) for name, value in {"level": "everyday", **fields}.items()}
    request = Request(tool, "explain", fields, builtin_facts(), read, action=action, cache=CACHE)
    outcome = TOOLS[tool].load(TOOLS[tool].views["explain"])(request)
    return iter([outcome]) if isinstance(outcome, Reply) else outcome


def pages(tool, **fields):
    """The first reply for every step."""
    steps = int(searchable(next(replies(tool, **fields)).html).get("data-steps"))
    return [next(replies(tool, **fields, step=step)) for step in range(1, steps + 1)]


def names_lesson(text, product=False):
    listed = list_from(read_names(text))
    return names.names_lesson(listed, score_names(listed.names), product=product)
