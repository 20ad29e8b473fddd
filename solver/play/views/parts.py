"""The pieces of a game's screen that every game uses."""

from collections.abc import Iterable
from math import ceil

from solver.letters import Scale
from solver.web.markup import Child, Element, el
from solver.web.widgets import tile

_ICONS = {
    "back": "M15 5l-7 7 7 7",
    "more": "M4 11.5v1h1v-1zM11.5 11.5v1h1v-1zM19 11.5v1h1v-1z",
    "pause": "M9 6v12M15 6v12",
    "delete": "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
}
_CONFETTI = 14


def icon(name: str) -> Element:
    return el(f"svg.play-icon.{name}", el("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden="true")


def progress(
    score: Child, note: str, value: int, goal: int, *extras: Child, milestones: Iterable[int] = ()
) -> Element:
    """How far the player has got, along a track with a dot at each of the `milestones`."""
    goal = max(goal, 1)
    dots = [
        el("circle.reached" if value >= each else "circle", cx=f"{each / goal:.1%}", cy="50%", r=5)
        for each in milestones
    ]
    bar = el(
        "div.play-track",
        el("progress", max=goal, value=min(value, goal), aria_label="Progress"),
        el("svg", dots, aria_hidden="true"),
    )
    return el(
        "div.play-status",
        el("div.play-score", el("span", score), " ", el("span.play-rank", note), bar),
        extras,
        id="play-status",
    )


def feedback(text: Child, good: bool | None = None, move: object = "", *extras: Child) -> Element:
    """The line that answers each move. Its id changes with the `move`, so that its animation plays again."""
    mood = {True: ".good", False: ".bad", None: ""}[good]
    line = el(f"p{mood}", el("span", text), " ", extras, id=f"play-move-{move}")
    return el("div.play-feedback", line, id="play-feedback")


def working(text: str) -> Child:
    """A sum that, if it must wrap, does so at its first equals sign."""
    letters, sign, numbers = text.partition(" =")
    return el("span.play-working", el("span", letters), " ", el("span", sign.strip() + numbers))


def cheer(text: str, move: object, *, grand: bool) -> Element:
    """A moment's celebration over the game. The feedback says the same, so a screen reader can skip it."""
    return el(
        "div.play-cheer", el("b", text), grand and confetti(), aria_hidden="true", id=f"play-cheer-{move}"
    )


def confetti() -> Element:
    return el("span.play-confetti", [el("i") for _ in range(_CONFETTI)], aria_hidden="true")


def rows_for(tiles: int, fit: int = 7) -> str:
    """The class that breaks tiles into even rows, if more than `fit` of them meet a narrow screen."""
    return f".rows-of-{min(ceil(tiles / 2), 6)}" if tiles > fit else ""


def ending(verdict: str, detail: str = "", *, is_won: bool = False) -> Element:
    name = "p.play-ending.won" if is_won else "p.play-ending"
    return el(name, el("strong", verdict), " ", detail, is_won and confetti(), id="play-ending", tabindex=-1)


def key(character: str, *styles: str, scale: Scale | None = None, **attributes: object) -> Element:
    """A tile that types its letter or digit into the guess."""
    attributes |= {"type": "button", "data_letter": character}
    if character.isdigit():
        return el("button.tile", character, **attributes)
    return tile(character, *styles, scale=scale, y_vowel=None, tag="button", **attributes)


def rack(keys: Iterable[Element], shape: str = "", *, reusable: bool) -> Element:
    return el(
        f"div.play-rack{shape}",
        keys,
        role="group",
        aria_label="Tiles",
        id="play-rack",
        data_reusable=reusable,
        data_repeats=reusable,
    )


def guess_form(label: str, keys: Child, *buttons: Child, **attributes: object) -> Element:
    """The guess, the tiles that type it, and the row of buttons under the thumb."""
    box = el(
        "input",
        name="guess",
        id="play-guess",
        aria_label=label,
        placeholder=label,
        spellcheck="false",
        autocorrect="off",
        autocapitalize="none",
        enterkeyhint="send",
        **attributes,
    )
    delete = el(
        "button", icon("delete"), type="button", id="play-delete", aria_label="Delete", data_repeats=True
    )
    controls = el("div.play-controls", delete, buttons, el("button.primary", "Enter", id="play-enter"))
    return el("form.play-guess", box, keys, controls, data_action="guess", autocomplete="off", id="play-form")
