"""Calling a view directly, and reading the HTML tree that it returns."""

from xml.etree.ElementTree import TreeBuilder

from solver.cache import Cache
from solver.lexicon.facts import builtin_facts
from solver.site.data import package_data
from solver.web.markup import Element
from solver.web.protocol import Reply, Request

_CACHE = Cache()  # one for all tests, as in a session, since it holds the lexicon
_read = package_data().__getitem__


def request(fields=None, *, tool="find", mode="solve", facts=None, read=_read, **more):
    return Request(tool, mode, fields or {}, facts or builtin_facts(), read, **{"cache": _CACHE, **more})


def last_reply(outcome):
    """A view's reply or, if it streams, its last."""
    return outcome if isinstance(outcome, Reply) else [*outcome][-1]


def searchable(element):
    """Our markup as an ElementTree, which a test can search by XPath."""
    if not isinstance(element, Element):
        return element
    builder = TreeBuilder()

    def build(node):
        if isinstance(node, str):
            builder.data(node)
            return
        builder.start(node.tag, dict(node.attributes))
        for child in node.children:
            build(child)
        builder.end(node.tag)

    build(element)
    return builder.close()


def text_of(element):
    return "".join(searchable(element).itertext())


def words_in(element):
    return [button.get("data-word") for button in searchable(element).iterfind(".//button[@data-word]")]
