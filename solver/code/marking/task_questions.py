"""Sorting the work that has no task into as few questions as is safe.

One answer settles a whole question, so a pupil's different programs are never put together without a clue.
"""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from solver.code.judge.tasks import ExerciseSet
from solver.code.marking.assignment import digest
from solver.code.marking.guessing import TaskGuesser
from solver.code.marking.markbook import Markbook
from solver.code.marking.rows import Row
from solver.code.marking.works import SetTask, Work, why_unplaced


@dataclass(frozen=True)
class TaskQuestion:
    """Some work that probably answers one task."""

    works: Sequence[Work]
    reason: str
    guess: str
    grounds: str  # for the guess
    likely: Sequence[SetTask]  # the whole programs that fit

    @property
    def key(self) -> str:
        return digest(*(work.key for work in self.works))


def task_questions(book: Markbook, sets: Iterable[ExerciseSet]) -> list[TaskQuestion]:
    """The most work first."""
    guesser = TaskGuesser(sets)
    own_guesses = {work: guesser.guess(work) for work in book.unplaced}
    rest = _RestOfClass(book, own_guesses)
    groups: dict[tuple[str, str, tuple[str, ...], str], list[Work]] = defaultdict(list)
    for work, own_guess in own_guesses.items():
        guess = own_guess or rest.guess(work)
        title = "" if guess else rest.title_to_ask_by(work)
        groups[why_unplaced(work, book.find_set), guess, work.claims, title].append(work)
    found = [
        TaskQuestion(
            works,
            reason,
            guess,
            _grounds(guess, [own_guesses[work] for work in works]),
            [*dict.fromkeys(task for work in works for task in guesser.likely_programs(work))],
        )
        for (reason, guess, *_), works in groups.items()
    ]
    return sorted(found, key=lambda question: -len(question.works))


class _RestOfClass:
    """What the others' files suggest about a program that names no task and gives no clue."""

    def __init__(self, book: Markbook, guesses: dict[Work, str]) -> None:
        self._titles: dict[Work, str] = {}
        self._one_of_several: set[str] = set()  # the titles that some pupil has beside another
        for titles in map(_titles_in, book.rows):
            self._titles |= titles
            if len(set(titles.values())) > 1:
                self._one_of_several.update(titles.values())
        confirmed = {work: work.choice for work in self._titles if work not in guesses}
        guessed = {work: guesses[work] for work in self._titles if guesses.get(work)}
        self._usual = _commonest((confirmed or guessed).values())
        by_title: dict[str, list[str]] = defaultdict(list)
        for work, choice in (confirmed | guessed).items():
            by_title[self._titles[work]].append(choice)
        self._usual_for = {title: _commonest(choices) for title, choices in by_title.items()}

    def guess(self, work: Work) -> str:
        """The task of the files that are called the same or else, for a pupil's only one, the class's."""
        if work.claims:
            return ""
        title = self._titles[work]
        guess = self._usual_for.get(title, "" if title in self._one_of_several else self._usual)
        return "" if guess == work.choice else guess

    def title_to_ask_by(self, work: Work) -> str:
        title = self._titles.get(work, "")
        return title if title in self._one_of_several else ""


def _titles_in(row: Row) -> dict[Work, str]:
    """What a pupil called each program that names no task: with its folder, if two are called the same."""
    placed = (work for answer in row.answers.values() for work in [answer.work, *answer.others])
    paths = {it: it.file.place.casefold().split("/")[-2:] for it in [*row.unplaced, *placed] if not it.claims}
    uses = Counter(path[-1] for path in set(map(tuple, paths.values())))
    return {work: posixpath.join(*path) if uses[path[-1]] > 1 else path[-1] for work, path in paths.items()}


def _commonest(choices: Iterable[str]) -> str:
    return next((choice for choice, _ in Counter(choices).most_common(1)), "")


def _grounds(guess: str, own_guesses: Sequence[str]) -> str:
    count = own_guesses.count(guess)
    if not guess:
        return "The code gives no sure sign."
    if count == len(own_guesses):
        return "This is a guess from the code."
    return (
        f"This is a guess from the code of {count:,} of them."
        if count
        else "This is a guess from the others."
    )
