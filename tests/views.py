"""Calling a view directly, and reading the HTML tree that it returns."""

from solver.cache import Cache
from solver.lexicon.facts import builtin_facts, read_packaged
from solver.web.protocol import Request

_CACHE = Cache()  # one for all tests, as in a session, since it holds the lexicon


def request(fields=None, *, tool="find", mode="solve", facts=None, read=read_packaged, **more):
    return Request(tool, mode, fields or {}, facts or builtin_facts(), read, **{"cache": _CACHE, **more})


def text_of(element):
    return "".join(element.itertext())


def words_in(element):
    return [button.get("data-word") for button in element.iterfind(".//button[@data-word]")]
