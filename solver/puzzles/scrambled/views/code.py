"""Code: the pupil writes Scrambled Scrabble, task by task."""

from solver.code.views.view import present
from solver.puzzles.scrambled.exercises import LADDER
from solver.web.protocol import Reply, Request


def code(request: Request) -> Reply:
    return present(request, LADDER)
