"""Name scores' Play view: the choice between the word hunt and the quiz."""

from solver.class_list.views.box import with_list, with_panel
from solver.play.difficulty import Difficulty
from solver.play.seeded_random import SeededRandom
from solver.play.views import routes
from solver.puzzles.names.views.hunt import (
    HUNT_FIELDS,
    daily_hunt_fields,
    hunt_options,
    new_hunt_fields,
    own_hunt,
    play_hunt,
)
from solver.puzzles.names.views.quiz import play_quiz, quiz_options
from solver.puzzles.names.views.quiz_names import is_resumed, new_quiz
from solver.puzzles.names.views.request import is_example
from solver.web.markup import Child, Element
from solver.web.protocol import Fields, Reply, Request


def play(request: Request) -> Reply:
    """A question about the list takes the place of any game that the list could decide."""
    is_hunt = any(map(request.text, ("daily", "value"))) or request.text("game").lower() == "hunt"
    return with_list(request, _route, is_needed=not (is_hunt or request.text("resume")))


def _route(request: Request, panel: Element | None) -> Reply:
    reply = routes.play(request, _PUZZLES)
    is_quiz_setup = request.text("panel") == "setup" and _is_quiz(request) and not is_resumed(request)
    return with_panel(reply, panel) if is_quiz_setup else reply


def _is_quiz(request: Request) -> bool:
    """Unless the address says, someone with a list of their own gets the quiz on it."""
    if request.text("resume"):
        return is_resumed(request)
    if request.text("daily"):
        return False
    if request.text("game"):
        return request.text("game").lower() == "quiz"
    return not (is_example(request) or request.text("value"))


def _holds_puzzle(request: Request) -> bool:
    is_dollar_hunt = request.text("game") and not request.text("daily")
    return bool(_is_quiz(request) or request.text("value") or is_dollar_hunt)


def _play(request: Request) -> Reply:
    request.choice("game", "hunt", "quiz")  # refuses any other
    return play_quiz(request) if _is_quiz(request) else play_hunt(request)


def _new(request: Request, random: SeededRandom, difficulty: Difficulty) -> Fields:
    return (new_quiz if _is_quiz(request) else new_hunt_fields)(request, random, difficulty)


def _options(request: Request) -> Child:
    return (quiz_options if _is_quiz(request) else hunt_options)(request)


_PUZZLES = routes.PuzzleSource(_play, _holds_puzzle, HUNT_FIELDS, _new, daily_hunt_fields, own_hunt, _options)
