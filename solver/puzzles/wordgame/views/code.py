"""Code: the pupil writes the Word Game, task by task."""

from solver.code.views.view import present
from solver.puzzles.wordgame.exercises import EXERCISES
from solver.web.protocol import Reply, Request


def code(request: Request) -> Reply:
    return present(request, EXERCISES)
