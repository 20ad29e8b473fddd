"""Rounds to test with."""

import re
from functools import cache
from html import unescape

from solver import Lexicon
from solver.play.rounds import Round
from solver.puzzles.wordgame.game import WordGame
from solver.puzzles.wordgame.rules import read_puzzle
from tests.tab import Tab

LEXICON = Lexicon.builtin()
DEPOSIT = "#/wordgame/play?letters=deposit"


@cache
def game_of(letters, rules="classic", lexicon=LEXICON):
    return WordGame(read_puzzle(letters, rules=rules), lexicon)


def played(challenge, guesses, game=None):
    game = game or Round()
    for guess in guesses:
        game, _ = game.guessed(guess, challenge, 0)
    return game


def started(address=DEPOSIT, saved=None):
    return Tab(address, saved).act("start")


def dialog_of(tab):
    return " ".join(unescape(re.sub("<[^>]*>", " ", tab.reply["dialog"])).split())


def links_of(tab, value=""):
    dialog = tab.act("game-link", value=value).reply["dialog"]
    return [unescape(link) for link in re.findall(r'data-copy="https://host/([^"]*)"', dialog)]
