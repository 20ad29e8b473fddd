"""The Word Game's Play view."""

from dataclasses import replace
from datetime import date
from functools import partial

from solver.play.clock import limit_field
from solver.play.dice import Dice
from solver.play.difficulty import Difficulty
from solver.play.rounds import Round
from solver.play.saved import game_key
from solver.puzzles.wordgame.deal import daily_wordgame, new_wordgames
from solver.puzzles.wordgame.game import WordGame
from solver.puzzles.wordgame.rules import MAX_LETTERS, RULE_SETS, Puzzle, Rule, Scoring
from solver.puzzles.wordgame.views.controls import centre_picker, rule_switches
from solver.puzzles.wordgame.views.request import puzzle_from
from solver.puzzles.wordgame.wording import question_for, rules_for
from solver.web.markup import el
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
from solver.web.widgets import disclosure

_HOUR, _COUNTDOWN = 3600, 30


def play(request: Request) -> Reply:
    return with_other_puzzles(request, _play, _new, _daily)


def _play(request: Request) -> Reply:
    puzzle = puzzle_from(request)
    limit, error = limit_in(request, _COUNTDOWN if puzzle.rules.scoring is Scoring.LONGEST else _HOUR)
    fields = _fields_of(puzzle) | {"time": limit_field(limit)}
    screen = Screen(
        request,
        game_key("wordgame", fields),
        f"{puzzle.letters.upper()}, {puzzle.rules.name} rules",
        fields,
        Round(),
        fits=lambda game: sorted(game.order or puzzle.letters) == sorted(puzzle.letters),
    ).as_daily(partial(_daily, request))
    lexicon = lexicon_for(screen)
    challenge = request.cache.call(WordGame, puzzle, lexicon, keep=2)
    setting = Setting(
        "Word Game",
        challenge,
        limit,
        question_for(challenge),
        [
            el("p.note", "Only common words are asked for. Rarer ones count too, as a bonus."),
            el("p.note", rules_for(puzzle))
            if screen.is_for_pupil
            else rule_switches(request, puzzle, lexicon),
        ],
        letters=puzzle.letters,
        centre=puzzle.centre_place - 1 if puzzle.centre else None,
        reusable=Rule.REPEATS not in puzzle.rules.forbids,
        options=bool(puzzle.centre)
        and disclosure("centre", f"Centre letter: {puzzle.centre.upper()}", centre_picker(request, puzzle)),
    )
    return replace(play_round(screen, setting), error=error)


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


def _new(request: Request, dice: Dice, difficulty: Difficulty) -> Fields:
    games = new_wordgames(
        dice,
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
    return _fields_of(game.puzzle) | carried(request, "time", *WORD_FIELDS)


def _daily(request: Request, day: date) -> Fields:
    return _fields_of(request.cache.call(daily_wordgame, day, standard_words(request), keep=2).puzzle)
