"""Name scores' Play view: the choice of game, and the hunt for words of one value."""

from dataclasses import replace
from datetime import date
from functools import partial

from solver.errors import InputError
from solver.letters import SCALES
from solver.play.clock import limit_field
from solver.play.dice import Dice
from solver.play.difficulty import Difficulty
from solver.play.rounds import Round
from solver.play.saved import game_key
from solver.prose import counted
from solver.puzzles.names.game import ValueHunt, daily_hunt, new_hunt
from solver.puzzles.names.solve import DOLLAR
from solver.puzzles.names.views.quiz import new_quiz, play_quiz, value_key
from solver.puzzles.names.views.request import is_example
from solver.web.markup import Element, el
from solver.web.play.screen import Screen, carried, with_other_puzzles
from solver.web.play.words import (
    WORD_FIELDS,
    Setting,
    chosen_words,
    lexicon_for,
    limit_in,
    play_round,
    standard_words,
)
from solver.web.protocol import Fields, Reply, Request
from solver.web.widgets import disclosure, set_button

_LARGEST_VALUE = 999


def play(request: Request) -> Reply:
    reply = with_other_puzzles(request, _play, _new, _daily)
    if reply.html is not None and not request.flag("pupil"):
        reply.html.insert(0, _game_switch(request.text("daily") != "today" and _is_quiz(request)))
    return reply


def _is_quiz(request: Request) -> bool:
    """Unless the address says, someone with a list of their own gets the quiz on it."""
    if request.text("game"):
        return request.choice("game", "hunt", "quiz") == "quiz"
    return not (is_example(request) or request.text("value"))


def _game_switch(is_quiz: bool) -> Element:
    buttons = [
        set_button(label, {"game": game, "daily": None}, id=f"play-{game}", aria_pressed=str(chosen).lower())
        for label, game, chosen in (("Word hunt", "hunt", not is_quiz), ("Name quiz", "quiz", is_quiz))
    ]
    return el("div.play-games", buttons, role="group", aria_label="Game", id="play-games")


def _play(request: Request) -> Reply:
    return play_quiz(request) if _is_quiz(request) else _play_hunt(request)


def _play_hunt(request: Request) -> Reply:
    scale = request.choice("scale", *SCALES)
    limit, error = limit_in(request, None)
    try:
        value = request.number("value", least=1, most=_LARGEST_VALUE) or DOLLAR
    except InputError as slip:  # its box is in the answer, which must therefore stay
        if request.action:
            raise
        value, error = DOLLAR, slip
    fields = _fields_of(value, scale) | ({"time": limit_field(limit)} if limit else {})
    screen = Screen(request, game_key("hunt", fields), f"Words worth {value}", fields, Round()).as_daily(
        partial(_daily, request)
    )
    hunt = request.cache.call(ValueHunt, value, lexicon_for(screen), scale, keep=2)
    if hunt.goal:
        question = f"Can you find {counted(hunt.goal, 'word')} worth exactly {value}?"
    else:
        question = f"No {'common ' if hunt.top else ''}word is worth exactly {value}."
    box = el(
        "input",
        name="value",
        id="play-value",
        value=request.fields.get("value", ""),
        placeholder=DOLLAR,
        inputmode="numeric",
        size=6,
        autocomplete="off",
    )
    setting = Setting(
        "word hunt",
        hunt,
        limit,
        question,
        el(
            "p.note",
            "A word is worth the sum of its letters. Each guess is valued, so a near miss is a clue.",
        ),
        aid=value_key(scale),
        options=disclosure(
            "value", f"Value: {value}", el("div.fields", el("label", "Hunt for words worth", box))
        ),
    )
    return replace(play_round(screen, setting), error=error)


def _fields_of(value: int, scale: str) -> dict[str, str]:
    return {"game": "hunt", "value": str(value)} | ({"scale": scale} if scale != "alphabet" else {})


def _new(request: Request, dice: Dice, difficulty: Difficulty) -> Fields:
    if _is_quiz(request):
        return new_quiz(request, dice, difficulty)
    scale = request.choice("scale", *SCALES)
    hunt = new_hunt(dice, chosen_words(request), difficulty, scale=scale)
    return _fields_of(hunt.value, scale) | carried(request, "time", *WORD_FIELDS)


def _daily(request: Request, day: date) -> Fields:
    return _fields_of(request.cache.call(daily_hunt, day, standard_words(request), keep=2).value, "alphabet")
