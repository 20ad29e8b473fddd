"""Keeping a word in every phrase, or dropping it: from the word's card, and back again from the results."""

from collections import Counter

from solver.letters import letters_of
from solver.puzzles.anagram.lengths import read_lengths
from solver.puzzles.anagram.solve import read_word_list
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request
from solver.web.widgets import set_button

_MOST_CHIPS = 20  # of each kind; a pasted list of words to leave out can be long


def card_buttons(request: Request, word: str) -> Child:
    kept, dropped = _chosen(request)
    spare = Counter(letters_of(request.text("phrase"))) - Counter("".join(kept))
    fits = Counter(word) <= spare
    has_room = len(kept) < (request.number("max-words") or len(kept) + 1)
    if lengths := read_lengths(request.text("lengths")):
        has_room = Counter(map(len, [*kept, word])) <= Counter(lengths)
    buttons = [
        fits and has_room and _button("Keep it in", [*kept, word], _without(word, dropped), "primary"),
        word in kept and _button("Stop keeping it", _without(word, kept), dropped),
        word in dropped and _button("Allow it again", kept, _without(word, dropped)),
        (fits or word in kept)
        and word not in dropped
        and _button("Leave it out", _without(word, kept), [*dropped, word]),
    ]
    return any(button is not False for button in buttons) and el("div.row.card-buttons", buttons)


def chips(request: Request) -> Child:
    """A button for each kept or dropped word, which undoes that."""
    kept, dropped = _chosen(request)
    undo = [(f"With {word}", _without(word, kept), dropped) for word in dict.fromkeys(kept[:_MOST_CHIPS])]
    undo += [
        (f"Without {word}", kept, _without(word, dropped)) for word in dict.fromkeys(dropped[-_MOST_CHIPS:])
    ]
    buttons = [_button([label, " ×"], keep, drop, aria_label=f"{label}: undo") for label, keep, drop in undo]
    return bool(buttons) and el("div.row.chips", buttons)


def _chosen(request: Request) -> tuple[list[str], list[str]]:
    return read_word_list(request.text("include"), "include"), read_word_list(
        request.text("exclude"), "exclude"
    )


def _without(word: str, words: list[str]) -> list[str]:
    return [other for other in words if other != word]


def _button(
    label: Child, kept: list[str], dropped: list[str], style: str = "", **attributes: object
) -> Element:
    return set_button(label, {"include": " ".join(kept), "exclude": " ".join(dropped)}, style, **attributes)
