"""Code: the pupil writes Name Scores, task by task."""

from solver.code.views.view import present
from solver.puzzles.names.exercises import EXERCISES
from solver.web.protocol import Reply, Request


def code(request: Request) -> Reply:
    return present(request, EXERCISES)
