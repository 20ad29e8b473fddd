"""Scrambled Scrabble's Play view."""

from datetime import date

from solver.errors import InputError
from solver.letters import SCALES, letters_of
from solver.play.difficulty import Difficulty
from solver.play.saved import long_date
from solver.play.seeded_random import SeededRandom
from solver.play.views import routes
from solver.play.views.screen import Screen
from solver.play.views.setup import group, own_form, scale_choices
from solver.puzzles.scrambled.deal import daily_scrambled, new_scrambled
from solver.puzzles.scrambled.game import GAMES, Attempt, progress_in, slots
from solver.puzzles.scrambled.solve import GAP, Scrambled, solve_scrambled
from solver.puzzles.scrambled.views import play_page
from solver.tool import Daily
from solver.web.markup import Child, Element, el
from solver.web.protocol import Fields, Reply, Request
from solver.web.undo import confirmation
from solver.web.widgets import set_button

_MOST_TILES = 100  # in the target, and in the bank
_FIELDS = ("target", "bank", "y-vowel", "scale")


def play(request: Request) -> Reply:
    return routes.play(request, _PUZZLES)


def _puzzle_from(request: Request) -> Scrambled:
    y_vowel, scale = request.flag("y-vowel"), request.choice("scale", *SCALES)
    puzzle = solve_scrambled(request.text("target"), request.text("bank"), y_vowel=y_vowel, scale=scale)
    for field, letters in (("target", puzzle.target), ("bank", puzzle.bank)):
        if len(letters) > _MOST_TILES:
            raise InputError(
                f"To be played, the {field} can have {_MOST_TILES} tiles at most. Solve takes more.", field
            )
    return puzzle


def _play(request: Request) -> Reply:
    puzzle = _puzzle_from(request)
    screen = Screen(
        request,
        GAMES,
        "Scrambled Scrabble",
        f"{puzzle.target.upper()} from {puzzle.bank.upper()}",
        _fields_of(puzzle),
        Attempt.of(puzzle),
        fits=lambda attempt: attempt.fits(puzzle),
    ).as_daily(_daily)
    before = screen.game
    match request.action:
        case "game-link":
            return screen.link()
        case "copy-result":
            return screen.result(progress_in(before, puzzle))
        case "again":
            return screen.again(_play)
        case "ask-claim" if not before.over:
            text = "This ends the game, whether you are right or not."
            return Reply(
                dialog=confirmation("Is it impossible?", text, "It cannot be done", "claim", "Keep trying")
            )
        case "yesterday" if screen.day and not screen.is_for_pupil:
            return Reply(
                dialog=el(
                    "div",
                    el("h2", f"The answer for {long_date(screen.day)}"),
                    play_page.answer_key(puzzle, request.facts),
                )
            )
    attempt, refusal = _move(before, request, puzzle)
    writes = screen.writes(attempt, progress_in(attempt, puzzle), scored=attempt.over)
    screen = screen.after(writes)
    if attempt.over:
        body = play_page.ending(screen, puzzle)
        say = " ".join(play_page.outcome(screen, puzzle))
    else:
        body = play_page.in_play(attempt, puzzle, refusal)
        say = refusal or play_page.reading(attempt, puzzle)
    return Reply(
        screen.page("play-board", body, _options(request)),
        say=say if request.action else "",
        save=writes,
        focus="#play-ending" if attempt.over and not before.over else "",
        dialog=_can_be_beaten(screen, puzzle) if attempt.checks > before.checks else None,
    )


def _can_be_beaten(screen: Screen[Attempt], puzzle: Scrambled) -> Element:
    text = f"Your word keeps the rules and is worth {screen.game.value(puzzle)}, but another is worth more."
    yes = "Show the best" if screen.shows_answers else "Finish now"
    return confirmation("Not the best yet", text, yes, "finish", "Keep trying")


def _move(attempt: Attempt, request: Request, puzzle: Scrambled) -> tuple[Attempt, str]:
    """The attempt after the request's action and, if it was refused, why."""
    match [request.action, *request.inputs.get("value", "").split()]:
        case ["place", typed, *slot]:
            aimed = attempt.selected(int(slot[0]), puzzle) if slot else attempt
            letter = letters_of(typed)
            after = aimed.placed(letter, puzzle)
            if after.word[aimed.cursor] == letter and slots(puzzle):
                return after, ""
            if not slots(puzzle):
                return attempt, "The target has no slot."
            return (
                attempt,
                f"The bank has no {'other ' if letter and letter in puzzle.bank else ''}{typed.upper()}.",
            )
        case ["lift", slot]:
            return attempt.lifted(int(slot), puzzle), ""
        case ["swap", one, other]:
            return attempt.swapped(int(one), int(other), puzzle), ""
        case ["step", step]:
            return attempt.stepped(int(step), puzzle), ""
        case ["erase"]:
            return attempt.erased(puzzle), ""
        case ["undo"]:
            return attempt.undone(), ""
        case ["check"]:
            return attempt.checked(puzzle), "Fill every slot first." if GAP in attempt.word else ""
        case ["finish"]:
            return attempt.handed_in(puzzle), ""
        case ["claim"]:
            return attempt.called_impossible(), ""
    return attempt, ""


def _options(request: Request) -> Child:
    own = own_form("Your own puzzle", target="Target, such as a-eci-", bank="Bank")
    if request.text("daily"):  # its rules are the same for everyone
        return own
    y_vowel = request.flag("y-vowel")
    switch = set_button(
        "Y is a vowel", {"y-vowel": None if y_vowel else 1}, aria_pressed=str(y_vowel).lower()
    )
    return [own, scale_choices(request), group("Vowels", switch)]


def _fields_of(puzzle: Scrambled) -> dict[str, str]:
    """The one address of a puzzle, however it was typed."""
    fields = {"target": puzzle.target, "bank": "".join(sorted(puzzle.bank, reverse=True))}
    fields |= {"y-vowel": "1"} if puzzle.y_vowel else {}
    return fields | ({"scale": puzzle.scale} if puzzle.scale != "alphabet" else {})


def _new(request: Request, random: SeededRandom, difficulty: Difficulty) -> Fields:
    y_vowel, scale = request.flag("y-vowel"), request.choice("scale", *SCALES)
    return _fields_of(new_scrambled(random, request.facts, difficulty, y_vowel=y_vowel, scale=scale))


def _daily(request: Request, _daily: Daily, day: date) -> Fields:
    return _fields_of(daily_scrambled(day, request.facts))


_PUZZLES = routes.PuzzleSource(
    _play,
    lambda request: "target" in request.fields or "bank" in request.fields,
    _FIELDS,
    _new,
    _daily,
    lambda request: _fields_of(_puzzle_from(request)),
    _options,
)
