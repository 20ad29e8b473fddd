"""Rounds to test with."""

from functools import cache

from solver import Lexicon
from solver.play.rounds import Round
from solver.puzzles.wordgame.game import WordGame
from solver.puzzles.wordgame.rules import read_puzzle

LEXICON = Lexicon.builtin()


@cache
def game_of(letters, rules="classic"):
    return WordGame(read_puzzle(letters, rules=rules), LEXICON)


def played(challenge, guesses, game=None):
    game = game or Round()
    for guess in guesses:
        game, _ = game.guessed(guess, challenge, 0)
    return game
