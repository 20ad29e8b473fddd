"""Which names a quiz is on: some of the list in hand, or those of a saved quiz."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver.errors import InputError
from solver.letters import letters_of
from solver.lists import read_names
from solver.play.difficulty import MEDIUM, Difficulty
from solver.play.saved import Record
from solver.play.seeded_random import SeededRandom
from solver.play.views.screen import fields_named
from solver.puzzles.names.quiz import (
    GAMES,
    NAMES_ASKED,
    familiar_names,
    pick_names,
)
from solver.puzzles.names.views.request import is_example, names_for
from solver.store.store import checksum
from solver.web.protocol import Fields, Request

_LONGEST_LIST = 40  # nobody can count places in a longer one, so there the asked names are the whole list


@dataclass(frozen=True)
class QuizNames:
    names: Sequence[str]  # the list to sort
    positions: Sequence[int]  # which of them are asked about, from 0
    note: str = ""  # says so, if the names are only part of a list

    @property
    def checksum(self) -> str:
        """The field `list`, which tells one list from another and does not give its names away."""
        return checksum("\n".join(self.names))


def is_resumed(request: Request) -> bool:
    """A resumed quiz is addressed by its key, so its names neither show there nor replace the class."""
    return request.text("resume").startswith(GAMES.prefix)


def names_in(request: Request) -> tuple[Request, QuizNames] | None:
    """The quiz's names, and the request that has its other fields. None if a pupil's names are not here.

    The names of a pupil's link stay in the tab that opened it. In another tab, only a saved quiz has them.
    """
    if is_resumed(request):
        return _from_saved(request, request.store.read(request.text("resume")))
    wanted = request.text("list") if request.flag("pupil") else ""
    if not wanted:
        return request, _from_list(request)
    if not is_example(request) and (chosen := _from_list(request)).checksum == wanted:
        return request, chosen
    for record in request.store.all(GAMES).values():
        if record.fields.get("list") == wanted and request.text("ask") in ("", record.fields.get("ask")):
            return request, _from_saved(request, record)[1]
    return None


def new_quiz(request: Request, random: SeededRandom, difficulty: Difficulty) -> Fields:
    positions = _picked(_all_names(request), random, difficulty)
    return {"game": "quiz", "ask": ask_field(positions)} | fields_named(request, "scale", "topics")


def _from_saved(request: Request, record: object) -> tuple[Request, QuizNames]:
    saved = replace(request, fields=record.fields if isinstance(record, Record) else {})
    text = saved.text("names")
    names = read_names(text, column="line", header=False, rows="1-").names if text else ()
    positions = _positions_in(saved, names)
    if not positions:
        raise InputError("That game is not saved in this browser.", "resume")
    return saved, QuizNames(names, positions)


def _all_names(request: Request) -> Sequence[str]:
    names = names_for(request)
    return familiar_names(names, request.facts) if is_example(request) else names


def _picked(names: Sequence[str], random: SeededRandom, difficulty: Difficulty) -> list[int]:
    positions = pick_names(random, names, difficulty, NAMES_ASKED[difficulty])
    if not positions:
        raise InputError("The list has no name with a letter from A to Z.", "names")
    return positions


def ask_field(positions: Sequence[int]) -> str:
    return ",".join(str(position + 1) for position in positions)


def _positions_in(request: Request, names: Sequence[str]) -> list[int]:
    """The names that the address asks about; none if its numbers are left over from another list."""
    typed = request.text("ask")
    if not re.fullmatch(rf"(\d{{1,7}}(,\d{{1,7}}){{0,{_LONGEST_LIST - 1}}})?", typed):
        raise InputError("The names to ask about must be given by number, such as 3,1,2.", "ask")
    positions = list(dict.fromkeys(int(number) - 1 for number in typed.split(",") if number))
    return positions if all(0 <= each < len(names) and letters_of(names[each]) for each in positions) else []


def _from_list(request: Request) -> QuizNames:
    names = _all_names(request)
    positions = _positions_in(request, names) or _picked(names, SeededRandom(len(names)), MEDIUM)
    if len(names) <= _LONGEST_LIST:
        return QuizNames(names, positions)
    source = "the example" if is_example(request) else f"your {len(names):,}"
    note = f"These names are drawn from {source}. Places are counted among these alone."
    return QuizNames([names[position] for position in positions], range(len(positions)), note)
