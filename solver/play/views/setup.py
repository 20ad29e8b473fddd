"""The set-up: everything about Play that is not the game in hand."""

from collections.abc import Mapping

from solver.play.difficulty import Difficulty
from solver.play.views import parts
from solver.play.views.overview import Today, todays, unfinished
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.people import switch_button
from solver.web.protocol import Request
from solver.web.widgets import action_button, disclosure, set_button

# Starts the name of each input for the player's own puzzle, as the tool's form has the plain ones.
OWN = "own-"


def setup_page(request: Request, options: Child, current: str = "") -> Element:
    """`current` is the key of the game to go back to, if there is one."""
    new = [
        action_button(
            level.capitalize(), "new", value=level, id=f"play-new-{level}", aria_label=f"New {level} puzzle"
        )
        for level in Difficulty
    ]
    games = [
        el("li", el("a.button", el("span", game.title), " ", el("span.note", game.status), href=game.address))
        for game in unfinished(request, tool=request.tool, but=current)
    ]
    return el(
        "div.play.play-setup",
        bool(current) and panel_bar(action_button("Link", "game-link", id="play-link")),
        el(
            "div.play-columns",
            el(
                "div",
                group("New puzzle", el("div.play-controls", new)),
                group(
                    "Daily",
                    [_daily(today) for today in todays(request, tool=request.tool)],
                    bool(current) and set_button("Calendar and statistics", {"panel": "calendar"}),
                ),
                bool(games)
                and disclosure("unfinished", f"Unfinished games ({len(games)})", el("ul.play-list", games)),
                group("Sharing this device", switch_button(request)),
                id="play-others",
            ),
            el("div", options, id="play-options"),
        ),
    )


def panel_bar(*extras: Child) -> Element:
    back: Child = [parts.icon("back"), "Back to the game"]
    return el("div.play-panel-bar", set_button(back, {"panel": None, "month": None}, id="play-back"), extras)


def group(title: str, *children: Child) -> Element:
    return el("section.play-group", el("h2", title), children)


def choices(label: str, buttons: Mapping[str, Element], chosen: str) -> Element:
    """A row of buttons, of which the one whose key is `chosen` looks pressed."""
    row = [button.with_attributes(aria_pressed=str(key == chosen).lower()) for key, button in buttons.items()]
    return el("div.play-choices", row, role="group", aria_label=label)


def scale_choices(request: Request) -> Element:
    labels = {"alphabet": "A = 1 to Z = 26", "scrabble": "Scrabble tiles"}
    buttons = {scale: set_button(label, {"scale": scale}) for scale, label in labels.items()}
    return group(
        "Letter values", choices("Letter values", buttons, request.text("scale", "alphabet").lower())
    )


def own_form(title: str, **labels: str) -> Element:
    """Where a player types a puzzle: an input for each field, with its label."""
    boxes = [
        el(
            "label",
            label,
            el(
                "input.letters", name=OWN + name, spellcheck="false", autocorrect="off", autocapitalize="none"
            ),
        )
        for name, label in labels.items()
    ]
    fields = el("div.fields", boxes, el("button", "Play"))
    return group(
        title, el("form.play-own", fields, data_action="own", autocomplete="off", id="play-own-form")
    )


def _daily(today: Today) -> Element:
    standing = [today.status, today.streak and f"Streak: {counted(today.streak, 'day')}"]
    note = " · ".join(each for each in standing if each) or today.blurb
    return el(
        "div.play-daily",
        el("a.button", el("b", f"Today’s {today.title}"), " ", el("span.note", note), href=today.address),
        action_button(
            "Yesterday’s answers",
            "yesterday",
            value=today.name,
            aria_label=f"Yesterday’s answers: {today.title}",
        ),
    )
