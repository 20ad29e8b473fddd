"""Code: the pupil writes Scrambled Scrabble, task by task."""

from solver.code.views.view import present
from solver.puzzles.scrambled.exercises import EXERCISES
from solver.web.protocol import Reply, Request


def code(request: Request) -> Reply:
    return present(request, EXERCISES)
