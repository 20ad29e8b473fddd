"""The pieces that views share. static/js/page/controls.js gives the data-* attributes their behaviour."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from solver.letters import ALPHABET, Scale, is_vowel
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request

Item = TypeVar("Item")


def tile(
    letter: str,
    *styles: str,
    scale: Scale | None = None,
    y_vowel: bool | None = None,
    tag: str = "span",
    **attributes: object,
) -> Element:
    """A letter on a tile. Anything but a letter is an empty slot.

    With a `scale`, its value is in the corner. Where vowels matter, give `y_vowel`: they are then round.
    The styles are placed, blank, centre, clash and spent.
    """
    if len(letter) != 1 or letter not in ALPHABET:
        return el(".".join([tag, "tile.gap", *styles]), **attributes)
    shape = ["vowel"] if y_vowel is not None and is_vowel(letter, y_vowel) else []
    name = ".".join([tag, "tile", *shape, *styles])
    return el(name, letter.upper(), data_value=scale[letter] if scale else None, **attributes)


def tile_row(tiles: Sequence[Element], label: str, *, small: bool = False) -> Element:
    """Tiles side by side, wrapping, and smaller if there are many. A screen reader hears `label` instead."""
    size = ".tiny" if len(tiles) > 60 else ".small" if small or len(tiles) > 12 else ""
    return el(f"div.tiles{size}", tiles, role="img", aria_label=label)


def headline(figure: Child, caption: Child = None) -> Element:
    """The answer itself, which every result leads with."""
    return el("p.headline", el("strong", figure), " ", el("span", caption))


def word_button(word: str, *children: Child, style: str = "", **attributes: object) -> Element:
    """A word that opens its card. It shows `children`, if there are any, in place of the word."""
    name = f"button.word.{style}" if style else "button.word"
    return el(name, children or word, type="button", data_word=word, **attributes)


def set_button(label: Child, fields: Mapping[str, object], style: str = "", **attributes: object) -> Element:
    """A button that changes fields of the address; None removes one."""
    changes = {name: None if value is None else str(value) for name, value in fields.items()}
    name = f"button.{style}" if style else "button"
    return el(name, label, type="button", data_set=json.dumps(changes), **attributes)


def action_button(label: Child, action: str, style: str = "", **attributes: object) -> Element:
    """A button that calls the view with `request.action` set, and its `value` in `request.inputs`."""
    name = f"button.{style}" if style else "button"
    return el(name, label, type="button", data_action=action, **attributes)


def toolbar(*extras: Child, copy: bool = True, link_action: str = "link") -> Element:
    """Copy (the view's "copy" action), Link and Print, under a result."""
    return el(
        "div.toolbar",
        copy and action_button("Copy", "copy"),
        extras,
        action_button("Link", link_action),
        el("button", "Print", type="button", data_print=True),
    )


def disclosure(key: str, summary: Child, *children: Child, opened: bool = False) -> Element:
    """A section that is folded away. By its `key`, it stays as the user left it when the answer changes."""
    return el("details.fold", el("summary", summary), children, id=f"fold-{key}", open=opened)


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: Sequence[Item]
    start: int  # how many items come before this page
    controls: Element | None


def paged(request: Request, items: Sequence[Item], size: int) -> Page[Item]:
    """The part of a long result that the address's `page` field asks for."""
    last = max(1, ceil(len(items) / size))
    number = min(request.number("page", least=1) or 1, last)
    start = (number - 1) * size

    def turn(label: str, to: int, name: str) -> Element:
        stays = to == number or not 1 <= to <= last
        target = number if stays else to
        return set_button(label, {"page": target}, aria_label=f"{name} page", aria_disabled=stays and "true")

    controls = el(
        "nav.pager",
        turn("«", 1, "First"),
        turn("‹", number - 1, "Previous"),
        el("span", f"Page {number:,} of {last:,}"),
        turn("›", number + 1, "Next"),
        turn("»", last, "Last"),
        aria_label="Pages",
        data_repeats=True,
    )
    return Page(items[start : start + size], start, controls if last > 1 else None)
