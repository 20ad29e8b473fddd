"""What a word tool says when it finds nothing."""

from dataclasses import dataclass

from solver.lexicon import Lexicon
from solver.lexicon.obstacles import Search, find_obstacle
from solver.web.markup import Element, el
from solver.web.protocol import NotHereYetError
from solver.web.widgets import set_button


@dataclass(frozen=True)
class NoWords:
    html: Element
    awaits: str = ""  # for the reply: the full list is a large download, and the answer does not wait for it


def why_no_words(lexicon: Lexicon, search: Search, otherwise: str) -> NoWords:
    """The filter or the word list, if that is why; else the sentence given."""
    try:
        obstacle = find_obstacle(lexicon, search)
    except NotHereYetError as missing:
        return NoWords(el("p", otherwise), awaits=str(missing))
    if obstacle is None:
        return NoWords(el("p", otherwise))
    level = obstacle.level
    button = level is not None and set_button(f"Use the {level} list", {"level": level})
    return NoWords(el("div", el("p", obstacle.cause), button))
