"""A quiz on a list of names: what is this name's value, its place and its score?"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from solver.errors import InputError
from solver.letters import fold, letters_of
from solver.lexicon.facts import Facts
from solver.play.classroom import spells_offence
from solver.play.difficulty import EASY, HARD, MEDIUM, Difficulty
from solver.play.progress import Progress
from solver.play.saved import Record, game_kind
from solver.play.seeded_random import SeededRandom
from solver.play.stage import Stage
from solver.puzzles.names.solve import Name, ScoredName, score_names

NAMES_ASKED = {EASY: 3, MEDIUM: 5, HARD: 8}
_NAME_LENGTHS = {EASY: range(1, 5), MEDIUM: range(5, 7), HARD: range(7, 1000)}
_NAMES_SAMPLED = 400
_FAMILIAR_NAMES = 600
_LOADED_NAMES = ("jesus", "johnny", "randy", "willie")


class Topic(StrEnum):
    VALUE = "value"
    PLACE = "place"
    SCORE = "score"


@dataclass(frozen=True)
class Question:
    row: ScoredName
    topic: Topic
    places: range  # a name that is in the list twice has two, and either is right

    @property
    def answer(self) -> int:
        return {Topic.VALUE: self.row.value, Topic.PLACE: self.row.place, Topic.SCORE: self.row.score}[
            self.topic
        ]

    def accepts(self, answer: int | None) -> bool:
        if self.topic is Topic.VALUE:
            return answer == self.row.value
        factor = self.row.value if self.topic is Topic.SCORE else 1
        return any(answer == place * factor for place in self.places)


def questions_on(
    names: Sequence[Name],
    asked: Sequence[Name],
    scale: str = "alphabet",
    topics: Sequence[Topic] = tuple(Topic),
) -> list[Question]:
    """A question on each topic about each asked name.

    >>> [question.answer for question in questions_on(["Zoe", "Adam", "Colin"], ["Colin"])]
    [53, 2, 106]
    """
    scores = score_names(names, scale=scale)
    rows = [next(row for row in scores.look_up(name) if row.name == name) for name in asked]
    return [Question(row, topic, scores.places_of(row.name)) for row in rows for topic in topics]


@dataclass(frozen=True)
class Quiz:
    """The answers given so far, out of `length`. None is a pass."""

    length: int
    answers: tuple[int | None, ...] = ()

    @property
    def stage(self) -> Stage:
        if len(self.answers) >= self.length:
            return Stage.OVER
        return Stage.PLAYING if self.answers else Stage.NEW

    def answered(self, answer: int | None) -> "Quiz":
        return self if self.stage is Stage.OVER else Quiz(self.length, (*self.answers, answer))

    def marks(self, questions: Sequence[Question]) -> list[bool]:
        return list(map(Question.accepts, questions, self.answers))

    def merged(self, other: "Quiz") -> "Quiz | None":
        """Of two copies, the one that carries on from the other; None if they went different ways."""
        behind, ahead = sorted([self, other], key=lambda copy: len(copy.answers))
        return ahead if ahead.answers[: len(behind.answers)] == behind.answers else None


def read_number(typed: str) -> int:
    """A whole number as people type it.

    >>> read_number(" 1,060 "), read_number("3rd")
    (1060, 3)
    """
    match = re.fullmatch(
        r"([0-9]{1,9}|[0-9]{1,3}(?:[, ][0-9]{3}){1,2})(?:st|nd|rd|th)?\.?", fold(typed).strip()
    )
    if not match:
        raise InputError("Type a whole number, in digits.", "guess")
    return int(re.sub("[, ]", "", match[1]))


def pick_names(
    random: SeededRandom, names: Sequence[Name], difficulty: Difficulty, how_many: int
) -> list[int]:
    """The positions, from 0, of different names: short ones if easy, long ones if hard."""
    positions: Iterable[int] = range(len(names))
    if len(names) > _NAMES_SAMPLED:
        positions = [random.below(len(names)) for _ in range(_NAMES_SAMPLED)]
    distinct = {letters_of(names[position]): position for position in positions}
    distinct.pop("", None)
    suited_first = sorted(
        random.shuffled(distinct), key=lambda name: len(name) not in _NAME_LENGTHS[difficulty]
    )
    return [distinct[name] for name in suited_first[:how_many]]


def familiar_names(census: Sequence[Name], facts: Facts) -> list[Name]:
    """The commonest of the census's names, less any that a class would snigger at."""
    return [name.title() for name in census[:_FAMILIAR_NAMES] if _is_plain_name(name.lower(), facts)]


def _is_plain_name(name: str, facts: Facts) -> bool:
    return name not in _LOADED_NAMES and not spells_offence(name, facts)


def _saved_progress(quiz: Quiz, _record: Record, _facts: Facts) -> Progress:
    """Marking the answers would mean reading the list of names, so a list of games only counts them."""
    return Progress(f"{len(quiz.answers)} of {quiz.length} answered", 0)


GAMES = game_kind("quiz", Quiz, _saved_progress)
