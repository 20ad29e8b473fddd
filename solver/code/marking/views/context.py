"""The assignment that is open, with all that the page works out from it."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from solver.class_list.classes import CLASSES
from solver.code import sets
from solver.code.authoring.library import known_sets, teachers_set
from solver.code.authoring.saved import SAVED_SETS
from solver.code.judge.tasks import ExerciseSet
from solver.code.marking.answers import Answer
from solver.code.marking.assignment import ASSIGNMENTS, Assignment
from solver.code.marking.markbook import Markbook
from solver.store import Store, Writes
from solver.web.protocol import Request

FIELD = "assignment"  # in the address


@dataclass
class Context:
    request: Request
    name: str  # the assignment's, in the store
    assignment: Assignment

    @classmethod
    def of(cls, request: Request) -> "Context | None":
        assignment = request.store.get(ASSIGNMENTS, request.text(FIELD))
        return cls(request, request.text(FIELD), assignment) if assignment else None

    @cached_property
    def book(self) -> Markbook:
        """It is worked out again only when something that it depends on has been saved."""
        store, prefixes = self.request.store, (ASSIGNMENTS.key(self.name), SAVED_SETS.prefix, CLASSES.prefix)
        inputs = tuple((key, text) for key, text in store.entries.items() if key.startswith(prefixes))
        kept = store.get(CLASSES, self.assignment.class_name)
        make = partial(
            Markbook, self.assignment, partial(_set_named, store.after({})), kept.names if kept else ()
        )
        return self.request.cache.get(Markbook, (self.name, inputs), make)

    @cached_property
    def sets(self) -> list[ExerciseSet]:
        """Every set, teachers' first. Reading them all takes a moment, so ask only to offer a choice."""
        return sorted(known_sets(self.request.store).values(), key=lambda it: it.name in sets.NAMES)

    def answer(self, key: str) -> Answer | None:
        place = self.book.place_of.get(key)
        return None if place is None else self.book.answers[place]

    def name_of(self, answer: Answer) -> str:
        return self.book.label_of(self.book.row_of[answer.pupil])

    def saving(self, assignment: Assignment) -> Writes:
        return self.request.store.put(ASSIGNMENTS, self.name, replace(assignment, updated=self.request.now))


def _set_named(store: Store, name: str) -> ExerciseSet | None:
    return sets.built_in(name) if name in sets.NAMES else teachers_set(store, name)
