"""The Word Game's Play view."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from solver.errors import InputError
from solver.lexicon.facts import FULL_WORDS, PROPER_NOUNS
from solver.play.clock import Limit, limit_field
from solver.play.difficulty import Difficulty
from solver.play.rounds import Round
from solver.play.seeded_random import SeededRandom
from solver.play.views import routes
from solver.play.views.hints import SpecialWords
from solver.play.views.overview import daily_address
from solver.play.views.screen import Screen, fields_named
from solver.play.views.setup import choices, group, own_form
from solver.play.views.words import WORD_FIELDS, chosen_words, limit_in, play_round, standard_words, words_for
from solver.play.views.words_page import RoundConfig
from solver.puzzles.wordgame.deal import daily_bee, daily_wordgame, new_wordgames
from solver.puzzles.wordgame.game import GAMES, WordGame
from solver.puzzles.wordgame.rules import MAX_LETTERS, RULE_SETS, Puzzle, Rule, Scoring
from solver.puzzles.wordgame.views.controls import rule_switches
from solver.puzzles.wordgame.views.request import PUZZLE_FIELDS, centre_tile, puzzle_from
from solver.puzzles.wordgame.wording import question_for, rules_for
from solver.tool import Daily
from solver.web.markup import Child, el
from solver.web.protocol import Fields, Reply, Request
from solver.web.widgets import action_button, set_button

_HOUR, _COUNTDOWN = 3600, 30
_DAILIES = {"classic": daily_wordgame, "bee": daily_bee}
_LEAST_LENGTHS = (3, 4, 5, 6)


def play(request: Request) -> Reply:
    if request.action == "rules" and not request.flag("pupil"):
        return routes.go_to(request, _under_other_rules(request, request.inputs["value"]))
    return routes.play(request, _PUZZLES)


def _play(request: Request) -> Reply:
    puzzle = puzzle_from(request)
    rules, fields = puzzle.rules, _fields_of(puzzle)
    screen = Screen(
        request,
        GAMES,
        rules.name.capitalize() if rules.tiles else "Word Game",
        f"{puzzle.letters.upper()}, {rules.name} rules",
        fields | {"time": limit_field(limit_in(request, _usual_limit(puzzle)))},
        Round(),
        fits=lambda game: game.is_sound and sorted(game.order or puzzle.letters) == sorted(puzzle.letters),
    ).as_daily(_daily)
    lexicon, level = words_for(screen)
    game = request.cache.call(WordGame, puzzle, lexicon, level, keep=2)
    lengths = {str(length): set_button(length, {"min-length": length}) for length in _LEAST_LENGTHS}
    tool = request.tools[request.tool]
    others = [each for each in tool.dailies if each != screen.daily]
    config = RoundConfig(
        _play,
        game,
        question_for(game),
        rules_for(puzzle),
        letters=puzzle.letters,
        centre=centre_tile(request, puzzle) - 1 if puzzle.centre else None,
        reusable=Rule.REPEATS not in rules.forbids,
        special=SpecialWords("pangram", game.is_pangram) if rules.scoring is Scoring.POINTS else None,
        elsewhere=screen.daily is not None
        and el(
            "p.play-elsewhere",
            [el("a.button", f"Or today’s {each.title}", href=daily_address(tool, each)) for each in others],
        ),
        options=_options(request),
        rule_options=[
            rule_switches(request, puzzle, lexicon),
            group("Least length", choices("Least length", lengths, str(rules.min_length))),
        ],
        prefetch=f"{PROPER_NOUNS} {FULL_WORDS}",
    )
    return play_round(screen, config)


def _usual_limit(puzzle: Puzzle) -> Limit:
    if puzzle.rules.scoring is Scoring.POINTS:
        return None
    return _COUNTDOWN if puzzle.rules.scoring is Scoring.LONGEST else _HOUR


def _options(request: Request) -> Child:
    name = request.text("rules", "classic").lower()
    buttons = {each: action_button(each.capitalize(), "rules", value=each) for each in RULE_SETS}
    has_centre = name in RULE_SETS and Rule.NO_CENTRE in RULE_SETS[name].forbids
    labels = {"letters": "Letters"} | ({"centre": "Centre letter"} if has_centre else {})
    return [group("Rules", choices("Rules", buttons, name)), own_form("Your own puzzle", **labels)]


def _under_other_rules(request: Request, rules: str) -> Fields:
    """The player's letters, if they make a game under these rules; or else a puzzle that does."""
    if request.text("daily") and rules in _DAILIES:
        return {"rules": rules, "daily": request.text("daily")}
    kept = fields_named(request, *WORD_FIELDS)
    request = replace(request, fields={**kept, **fields_named(request, "letters"), "rules": rules})
    with suppress(InputError):
        puzzle = puzzle_from(request)
        if WordGame(puzzle, chosen_words(request)).goal:
            return _fields_of(puzzle) | kept
    return routes.deal(request, _PUZZLES)


def _fields_of(puzzle: Puzzle) -> dict[str, str]:
    """The one address of a puzzle, however it was typed."""
    rules, usual = puzzle.rules, RULE_SETS[puzzle.rules.name]
    allowed = usual.forbids - rules.forbids | ({Rule.PROPER_NOUNS} if puzzle.with_names else set())
    fields = {
        "letters": puzzle.letters,
        "rules": rules.name,
        "centre": puzzle.centre,
        "min-length": str(rules.min_length) if rules.min_length != usual.min_length else "",
        "allow": ",".join(sorted(allowed)),
        "forbid": ",".join(sorted(rules.forbids - usual.forbids)),
    }
    return {name: value for name, value in fields.items() if value}


def _new(request: Request, random: SeededRandom, difficulty: Difficulty) -> Fields:
    games = new_wordgames(
        random,
        chosen_words(request),
        difficulty,
        rules=request.text("rules", "classic"),
        min_length=request.number("min-length", least=1, most=MAX_LETTERS),
        allow=[request.text("allow")],
        forbid=[request.text("forbid")],
    )
    game = next(games)
    if game.puzzle.letters == request.text("letters"):
        game = next(games)
    return _fields_of(game.puzzle) | fields_named(request, "time", *WORD_FIELDS)


def _own(request: Request) -> Fields:
    if "own-centre" not in request.inputs:  # the last puzzle's centre is not this one's
        request = replace(request, fields={**request.fields, "centre": ""})
    return _fields_of(puzzle_from(request)) | fields_named(request, "time", *WORD_FIELDS)


def _daily(request: Request, daily: Daily, day: date) -> Fields:
    game = request.cache.call(_DAILIES[daily.fields["rules"]], day, standard_words(request), keep=2)
    return _fields_of(game.puzzle)


_PUZZLES = routes.PuzzleSource(
    _play, lambda request: "letters" in request.fields, PUZZLE_FIELDS, _new, _daily, _own, _options
)
