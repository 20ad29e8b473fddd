"""Run an exercise file's own code: make inputs, give the model's answers, and try the known mistakes.

For a teacher's set this package is copied into a sandbox of its own, so it imports only the standard library
and itself. A reply depends on nothing but its request, so it can be kept and shared.
"""

import json
import random
from collections.abc import Callable
from typing import Any

from .inputs import Inputs
from .mistakes import KnownMistakes
from .solutions import ExerciseError, Solutions


def run_job(text: str, emit: Callable[[str], object]) -> None:
    """`emit` a line of JSON in reply to a job's one request. reference_requests.py is the other end."""
    [request] = json.loads(text)["cases"]
    state = random.getstate()  # each run seeds it
    try:
        reply = _reply(request, emit)
    except ExerciseError as error:
        reply = {"problems": [error.as_problem(is_fatal=True)]}
    random.setstate(state)
    emit(json.dumps(reply))


def _reply(request: dict[str, Any], emit: Callable[[str], object]) -> dict[str, Any]:
    solutions = Solutions(request["source"], request["task"])
    inputs, mistakes = Inputs(solutions), KnownMistakes(solutions, request.get("mistakes", []))
    match request["wanted"]:
        case "small":
            return {"samples": inputs.small(), "problems": inputs.problems}
        case "large":
            samples = inputs.large(request["sizes"], keep_alive=lambda: emit(""))
            return {"samples": samples, "problems": inputs.problems}
        case "simpler":
            return {"samples": inputs.simpler(request["choices"], request["size"])}
        case "unseen":
            return {"mistakes": mistakes.unseen(inputs.small())}
    cases = request["cases"]
    found = mistakes.matching(cases, request["readings"], singly=request["singly"])
    return found | {"workings": solutions.workings(cases[0])}
