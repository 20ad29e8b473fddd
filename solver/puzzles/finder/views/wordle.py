"""The Wordle helper: the guesses as tiles to colour, and the best guesses to make next.

The guesses are the address's `guess` field, written as on the command line.
"""

from collections.abc import Sequence

from solver.errors import InputError
from solver.prose import counted
from solver.puzzles.finder.wordle import (
    GREEN,
    GREY,
    YELLOW,
    Guess,
    Suggestion,
    expected_colours,
    read_guess_word,
    read_guesses,
)
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request
from solver.web.widgets import action_button, set_button

ACTIONS = ("add-guess", "recolour", "remove-guess")

_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}
_MEANINGS = {
    GREY: "Grey: not in the word",
    YELLOW: "One tap, yellow: in another place",
    GREEN: "Two taps, green: in this place",
}
_NEXT_COLOUR = {GREY: YELLOW, YELLOW: GREEN, GREEN: GREY}


def is_wanted(request: Request) -> bool:
    return request.flag("wordle") or bool(request.text("guess"))


def after_action(request: Request) -> list[Guess]:
    """The guesses, changed by whichever of the `ACTIONS` the user took."""
    guesses = list(read_guesses(request.text("guess")))
    value = request.inputs.get("value", "")
    if request.action == "add-guess":
        return _added(request.inputs.get("next", value), guesses)
    for row, guess in enumerate(guesses):
        if request.action == "remove-guess" and value == str(row):
            return guesses[:row] + guesses[row + 1 :]
        for place, colour in enumerate(guess.colours):
            if request.action == "recolour" and value == f"{row} {place}":
                colours = guess.colours[:place] + _NEXT_COLOUR[colour] + guess.colours[place + 1 :]
                guesses[row] = Guess(guess.word, colours)
    return guesses


def _added(typed: str, guesses: Sequence[Guess]) -> list[Guess]:
    try:
        if ":" not in typed:  # it may come with its colours, as on the command line
            word = read_guess_word(typed, guesses)
            typed = str(Guess(word, expected_colours(word, guesses)))
        return list(read_guesses([*map(str, guesses), typed]))
    except InputError as error:
        raise InputError(str(error), "next") from None


def board(guesses: Sequence[Guess]) -> Element:
    """The guesses so far, and a box for the next."""
    box = el(
        "input.letters",
        name="next",
        id="wordle-guess",
        aria_label="Your guess",
        placeholder="Next guess" if guesses else "First guess",
        spellcheck="false",
        autocorrect="off",
        autocapitalize="characters",
        enterkeyhint="done",
    )
    return el(
        "div.wordle-board",
        [_row(row, guess) for row, guess in enumerate(guesses)],
        el(
            "form",
            el("div.fields", box, el("button.primary", "Add")),
            data_action="add-guess",
            autocomplete="off",
            id="wordle-form",
        ),
        id="wordle-board",
    )


def _row(row: int, guess: Guess) -> Element:
    tiles = [
        action_button(
            letter.upper(),
            "recolour",
            f"tile.{_NAMES[colour]}",
            value=f"{row} {place}",
            id=f"wordle-{row}-{place}",
            aria_label=f"{letter.upper()}, letter {place + 1}: {_NAMES[colour]}",
        )
        for place, (letter, colour) in enumerate(zip(guess.word, guess.colours, strict=True))
    ]
    remove = action_button("×", "remove-guess", "remove", value=row, aria_label=f"Remove {guess.word}")
    letters = el("div.tiles", tiles, role="group", aria_label=guess.word, data_repeats=True)
    return el("div.wordle-row", letters, remove)


def next_guesses(best: Sequence[Suggestion] | None) -> Child:
    """Buttons that play the best guesses. None holds their place while they are worked out."""
    buttons: Child = el("span.note", "Working them out…") if best is None else map(_suggestion, best)
    key = el("p.note", "Best guesses, and the words left on average:")
    return el("div.next-guesses", key, el("div", buttons))


def _suggestion(each: Suggestion) -> Element:
    average = f"{each.average:.1f}" if each.average < 10 else f"{each.average:,.0f}"
    return action_button(
        [el("b", each.word), " ", el("span.note", average, each.could_win and " · may win")],
        "add-guess",
        value=each.word,
        title=f"Leaves {counted(each.worst, 'word')} at most",
    )


def first_screen() -> Element:
    example = set_button("Show an example", {"guess": "crane:-y--g", "wordle": None})
    key = [
        el("li", el(f"span.tile.{_NAMES[colour]}", "A", aria_hidden="true"), meaning)
        for colour, meaning in _MEANINGS.items()
    ]
    return el("div.finder.wordle", board([]), el("div", el("ul.wordle-key", key), example))


def start_again() -> Element:
    return set_button("New game", {"guess": None, "wordle": "1"}, data_action="new-game")
