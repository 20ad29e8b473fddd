"""Starting a game: against the computer, round one device, or at a real board."""

from solver.errors import InputError
from solver.play.difficulty import EASY, HARD, MEDIUM, Difficulty
from solver.play.saved import game_name
from solver.play.views.overview import unfinished
from solver.play.views.screen import fields_named
from solver.play.views.setup import choices, group
from solver.puzzles.board.editions import EDITIONS
from solver.puzzles.board.game import GAMES, Game, Setup
from solver.puzzles.board.gcg import MOST_PLAYERS
from solver.puzzles.board.views.saved_game import screen_for
from solver.store.people import tidy_name
from solver.web.markup import Element, el
from solver.web.own_words import note
from solver.web.people import switch_button
from solver.web.protocol import Reply, Request, address
from solver.web.widgets import action_button, disclosure, set_button

_LONGEST_NAME = 20
_OPPONENTS = {
    EASY: "Everyday words, small scores",
    MEDIUM: "Common words, a fair fight",
    HARD: "Every word, its strongest play",
}


def setup_page(request: Request) -> Element:
    games = [
        el("li", el("a.button", el("b", game.title), " ", el("span.note", game.status), href=game.address))
        for game in unfinished(request, tool=request.tool)
    ]
    opponents = [
        action_button([el("b", level.capitalize()), " ", el("span", blurb)], "start", value=level)
        for level, blurb in _OPPONENTS.items()
    ]
    return el(
        "div.play.play-setup.scrabble-setup",
        el(
            "div.play-columns",
            el(
                "div",
                bool(games) and group("Carry on", el("ul.play-list", games)),
                group("Play the computer", el("div.scrabble-opponents", opponents)),
            ),
            el("div", group("Two to four people", _people_form()), _settings(request), note(request)),
        ),
    )


def started(request: Request) -> Reply:
    """The action "start", from a difficulty's button or from the form of names."""
    edition = request.choice("edition", *EDITIONS)
    if "tiles" in request.inputs:
        is_dealt = request.inputs["tiles"] == "dealt"
        setup = Setup(new_seed(request), _names(request), is_dealt=is_dealt, edition=edition)
    else:
        difficulty = Difficulty(request.inputs["value"])
        setup = Setup(new_seed(request), ("You", "Computer"), difficulty, edition=edition)
    return opened(request, setup)


def opened(request: Request, setup: Setup) -> Reply:
    screen = screen_for(request, Game.new(setup))
    return Reply(save=screen.stored(), go=address(request.tool, "play", screen.fields))


def new_seed(request: Request) -> str:
    """It is also the game's name in the store, so it must be one that no other game has."""
    number = int(request.now * 1000)
    while GAMES.key(game_name({"game": f"{number:x}"})) in request.store.entries:
        number += 1
    return f"{number:x}"


def _names(request: Request) -> tuple[str, ...]:
    """Whoever is named plays. With fewer than two names, the first empty boxes play too."""
    typed = [
        tidy_name(request.inputs.get(f"player{n}", "").replace("_", " ")) for n in range(1, MOST_PLAYERS + 1)
    ]
    names: list[str] = []
    unnamed = 2 - sum(map(bool, typed))
    for number, name in enumerate(typed, start=1):
        if not name and unnamed > 0:
            name, unnamed = f"Player {number}", unnamed - 1
        name = name[:_LONGEST_NAME].strip()
        if name.casefold() in map(str.casefold, names):
            raise InputError(f"Two players are called {name}. Add an initial to one.", f"player{number}")
        names += [name] if name else []
    return tuple(names)


def _people_form() -> Element:
    boxes = [
        el(
            "label",
            f"Player {number}" + (", if any" if number > 2 else ""),
            el("input", name=f"player{number}", maxlength=_LONGEST_NAME, autocapitalize="words"),
        )
        for number in range(1, MOST_PLAYERS + 1)
    ]
    buttons = [
        el("button", "Play on this device", name="tiles", value="dealt"),
        el("button", "Keep score of a real board", name="tiles", value="real"),
    ]
    return el(
        "form",
        el("div.fields", boxes),
        el("div.play-controls", buttons),
        data_action="start",
        autocomplete="off",
        id="scrabble-people",
    )


def _settings(request: Request) -> Element:
    editions = {name: set_button(edition.title, {"edition": name}) for name, edition in EDITIONS.items()}
    is_open = request.flag("unfiltered")
    words = set_button(
        "Allow offensive words", {"unfiltered": None if is_open else 1}, aria_pressed=str(is_open).lower()
    )
    return disclosure(
        "scrabble-settings",
        "Settings",
        group(
            "Board and tiles",
            choices("Board and tiles", editions, request.text("edition", "scrabble").lower()),
        ),
        group("Words", words),
        group("Sharing this device", switch_button(request)),
        el(
            "p.note",
            "Scrabble and Words With Friends are trade marks of owners who have no part in Letterbench.",
        ),
        opened=bool(fields_named(request, "edition", "unfiltered")),
    )
