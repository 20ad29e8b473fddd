"""Wordle guesses, as tiles to colour.

The guesses are the address's `guess` field, written as on the command line.
"""

from collections.abc import Sequence

from solver.errors import InputError
from solver.puzzles.finder.wordle.colours import (
    GREEN,
    GREY,
    YELLOW,
    Guess,
    expected_colours,
    read_guess_word,
    read_guesses,
)
from solver.web.markup import Element, el
from solver.web.protocol import Request
from solver.web.widgets import action_button, set_button

ACTIONS = ("add-guess", "recolour", "all-green", "remove-guess", "new-game")

_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}
_MEANINGS = {
    GREY: "Grey: not in the word",
    YELLOW: "One tap, yellow: in another place",
    GREEN: "Two taps, green: in this place",
}
_NEXT_COLOUR = {GREY: YELLOW, YELLOW: GREEN, GREEN: GREY}


def after_action(request: Request) -> list[Guess]:
    """The guesses, changed by whichever of the `ACTIONS` the user took."""
    if request.action == "new-game":
        return []
    guesses = list(read_guesses(request.text("guess")))
    value = request.inputs.get("value", "")
    if request.action == "add-guess":
        return _added(request.inputs.get("next", value), guesses)
    if request.action == "all-green" and guesses:
        last = guesses.pop().word
        return [*guesses, Guess(last, GREEN * len(last))]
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
    """The guesses so far, and a box for the next unless the game is won."""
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
    form = el(
        "form",
        el("div.fields", box, el("button.primary", "Add")),
        data_action="add-guess",
        autocomplete="off",
        id="wordle-form",
    )
    return el(
        "div.wordle-board",
        [_row(row, guess) for row, guess in enumerate(guesses)],
        not (guesses and guesses[-1].is_right) and form,
        bool(guesses) and action_button("New game", "new-game", id="wordle-new"),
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


def first_screen() -> Element:
    example = set_button("Show an example", {"guess": "crane:-y--g"})
    key = [
        el("li", el(f"span.tile.{_NAMES[colour]}", "A", aria_hidden="true"), meaning)
        for colour, meaning in _MEANINGS.items()
    ]
    return el("div.finder.wordle", board([]), el("div", el("ul.wordle-key", key), example))
