"""The assignment that is open, with all that the page works out from it."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from solver.class_list.classes import CLASSES
from solver.code import sets
from solver.code.authoring.library import known_sets, teachers_set
from solver.code.judge.tasks import ExerciseSet
from solver.code.marking.answers import Answer
from solver.code.marking.assignment import ASSIGNMENTS, Assignment
from solver.code.marking.markbook import Markbook
from solver.code.marking.rows import Row
from solver.code.marking.works import works_in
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
        """It is worked out again only when the assignment, its class or one of its sets has changed."""
        store, cache = self.request.store, self.request.cache
        saved = store.entries.get(ASSIGNMENTS.key(self.name))
        names = cache.get(_set_names, saved, partial(_set_names, self.assignment))
        found = {name: _set_named(store, name) for name in names}
        kept = store.get(CLASSES, self.assignment.class_name)
        inputs = (saved, kept, *(exercises and exercises.source for exercises in found.values()))
        make = partial(Markbook, self.assignment, found.get, kept.names if kept else ())
        return cache.get(Markbook, inputs, make)

    @cached_property
    def sets(self) -> list[ExerciseSet]:
        """Every set, teachers' first. Reading them all takes a moment, so ask only to offer a choice."""
        return sorted(known_sets(self.request.store).values(), key=lambda it: it.name in sets.NAMES)

    def answer(self, key: str) -> Answer | None:
        place = self.book.place_of.get(key)
        return None if place is None else self.book.answers[place]

    def row_owned_by(self, owner: str) -> Row | None:
        return next((row for row in self.book.rows if row.owner == owner), None)

    def name_of(self, answer: Answer) -> str:
        return self.book.label_of(self.book.row_of[answer.pupil])

    def saving(self, assignment: Assignment) -> Writes:
        assignment = replace(assignment, updated=self.request.now)
        return self.request.store.put_large(ASSIGNMENTS, self.name, assignment)


def _set_names(assignment: Assignment) -> set[str]:
    works = (it for key, file in assignment.files.items() if file.is_code for it in works_in(key, file))
    return {work.choice.partition("/")[0] for work in works}


def _set_named(store: Store, name: str) -> ExerciseSet | None:
    return sets.built_in(name) if name in sets.NAMES else teachers_set(store, name)
