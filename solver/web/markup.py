"""HTML as a tree. Text can only ever become a text node or an attribute value, so it cannot become markup."""

from collections.abc import Callable, Iterable
from typing import TypeAlias
from xml.etree.ElementTree import Element

__all__ = ["Child", "Element", "el", "render"]

# None and False vanish, so `shown and el(...)` works; lists and generators are flattened.
Child: TypeAlias = "Element | str | int | Iterable[Child] | None"

_VOID = frozenset({"br", "col", "hr", "img", "input", "link", "meta", "wbr"})


def el(name: str, /, *children: Child, **attributes: object) -> Element:
    """An element. Classes follow the name after dots; `aria_label=` sets `aria-label`, `for_=` sets `for`.

    An attribute that is None or False is left out, and one that is True stands alone.

    >>> render(el("p.note", "<b>Ann</b> is worth ", el("b", 29), aria_label="Ann", hidden=False))
    '<p class="note" aria-label="Ann">&lt;b&gt;Ann&lt;/b&gt; is worth <b>29</b></p>'
    """
    tag, _, classes = name.partition(".")
    element = Element(tag, {"class": classes.replace(".", " ")} if classes else {})
    for key, value in attributes.items():
        if value is not None and value is not False:
            element.set(key.rstrip("_").replace("_", "-"), "" if value is True else str(value))
    _append(element, children)
    return element


def render(element: Element) -> str:
    """The element as HTML. ElementTree's own writer is too slow to run on every keystroke."""
    pieces: list[str] = []
    _write(element, pieces.append)
    return "".join(pieces)


def _write(element: Element, write: Callable[[str], None]) -> None:
    tag, text = element.tag, element.text
    write(f"<{tag}")
    for name, value in element.items():
        write(f' {name}="{_escaped(value)}"')
    write(">")
    if tag in _VOID:
        return
    if text:
        # A browser reads these two literally, so "</" is all that could break out of them.
        write(text.replace("</", "<\\/") if tag in ("script", "style") else _escaped(text))
    for child in element:
        _write(child, write)
        if child.tail:
            write(_escaped(child.tail))
    write(f"</{tag}>")


def _escaped(text: str) -> str:
    if text.isalnum():
        return text
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def _append(parent: Element, children: Iterable[Child]) -> None:
    for child in children:
        if child is None or child is False:
            continue
        if isinstance(child, Element):
            parent.append(child)
        elif not isinstance(child, (str, int)):
            _append(parent, child)
        elif len(parent):
            parent[-1].tail = (parent[-1].tail or "") + str(child)
        else:
            parent.text = (parent.text or "") + str(child)
