"""HTML as a tree. Text can only ever become a text node or an attribute value, so it cannot become markup.

An element never changes once it is made, so one can be cached, or used in several places.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple, TypeAlias

# None and False vanish, so `shown and el(...)` works; lists and generators are flattened.
Child: TypeAlias = "Element | str | int | Iterable[Child] | None"
Node: TypeAlias = "Element | str"
Attribute = tuple[str, str]  # a name and its value

_VOID_TAGS = frozenset({"br", "col", "hr", "img", "input", "link", "meta", "wbr"})
_RAW_TEXT_TAGS = frozenset({"script", "style"})


class Element(NamedTuple):
    """Make one with `el`. A named tuple is quicker to make than a frozen dataclass."""

    tag: str
    attributes: tuple[Attribute, ...]
    children: tuple[Node, ...]

    def with_attributes(self, **attributes: object) -> "Element":
        """A copy with these attributes too, which are written as for `el`.

        >>> render(el("p", "Hi", id="old").with_attributes(id="new", aria_live="polite"))
        '<p id="new" aria-live="polite">Hi</p>'
        """
        merged = dict(self.attributes + _html_attributes(attributes))
        return self._replace(attributes=tuple(merged.items()))

    def with_first_child(self, child: Child) -> "Element":
        """A copy with `child` before its other children."""
        return self._replace(children=(*_flattened([child]), *self.children))


def el(name: str, /, *children: Child, **attributes: object) -> Element:
    """An element. Classes follow the name after dots; `aria_label=` sets `aria-label`, `for_=` sets `for`.

    An attribute that is None or False is left out, and one that is True stands alone.

    >>> render(el("p.note", "<b>Ann</b> is worth ", el("b", 29), aria_label="Ann", hidden=False))
    '<p class="note" aria-label="Ann">&lt;b&gt;Ann&lt;/b&gt; is worth <b>29</b></p>'
    """
    tag, pairs = _tag_and_class(name)
    if attributes:
        pairs += _html_attributes(attributes)
    return Element(tag, pairs, tuple(_flattened(children)))


def render(element: Element) -> str:
    """The element as HTML."""
    pieces: list[str] = []
    _write(element, pieces.append)
    return "".join(pieces)


@cache
def _tag_and_class(name: str) -> tuple[str, tuple[Attribute, ...]]:
    tag, _, classes = name.partition(".")
    return tag, (("class", classes.replace(".", " ")),) if classes else ()


def _html_attributes(keywords: Mapping[str, object]) -> tuple[Attribute, ...]:
    pairs = []
    for keyword, value in keywords.items():
        if value is not None and value is not False:
            pairs.append((_attribute_name(keyword), "" if value is True else str(value)))
    return tuple(pairs)


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def _flattened(children: Iterable[Child]) -> list[Node]:
    nodes: list[Node] = []
    for child in children:
        if isinstance(child, (str, Element)):
            nodes.append(child)
        elif child is None or child is False:
            continue
        elif isinstance(child, int):
            nodes.append(str(child))
        else:
            nodes += _flattened(child)
    return nodes


def _write(element: Element, write: Callable[[str], None]) -> None:
    tag = element.tag
    start = f"<{tag}"
    for name, value in element.attributes:
        start += f' {name}="{_escaped(value)}"'
    write(start + ">")
    if tag in _VOID_TAGS:
        return
    if tag in _RAW_TEXT_TAGS:
        # A browser reads these literally, so "</" is all that could break out of them.
        text = "".join(child for child in element.children if isinstance(child, str))
        write(text.replace("</", "<\\/"))
    else:
        for child in element.children:
            if isinstance(child, str):
                write(_escaped(child))
            else:
                _write(child, write)
    write(f"</{tag}>")


def _escaped(text: str) -> str:
    if text.isalnum():
        return text
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
