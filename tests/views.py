"""Calling a view directly, and reading the HTML tree that it returns."""

from functools import cache

from solver.cache import Cache
from solver.lexicon.facts import builtin_facts, read_packaged
from solver.puzzles.anagram.counts import COUNTS_FILE
from solver.puzzles.anagram.fetch_counts import counts_files
from solver.web.protocol import Reply, Request

_CACHE = Cache()  # one for all tests, as in a session, since it holds the lexicon


@cache
def _read(name):
    return counts_files()[name] if name == COUNTS_FILE else read_packaged(name)


def request(fields=None, *, tool="find", mode="solve", facts=None, read=_read, **more):
    return Request(tool, mode, fields or {}, facts or builtin_facts(), read, **{"cache": _CACHE, **more})


def last_reply(outcome):
    """A view's reply or, if it streams, its last."""
    return outcome if isinstance(outcome, Reply) else [*outcome][-1]


def text_of(element):
    return "".join(element.itertext())


def words_in(element):
    return [button.get("data-word") for button in element.iterfind(".//button[@data-word]")]
