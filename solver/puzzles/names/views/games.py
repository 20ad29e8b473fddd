"""What the set-ups of Name Scores' games share."""

from solver.puzzles.names.solve import DOLLAR
from solver.web.markup import Element, el
from solver.web.protocol import address

_GAMES = {
    "Dollar words": {"game": "hunt", "value": str(DOLLAR)},
    "Daily Hunt": {"daily": "today"},
    "Name quiz": {"game": "quiz"},
}


def game_links(current: str) -> Element:
    links = [
        el("a.button", name, href=address("names", "play", fields), aria_current=name == current and "true")
        for name, fields in _GAMES.items()
    ]
    return el("nav.play-choices.play-games", links, aria_label="Games")
