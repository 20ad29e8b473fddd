"""Try out an exercise file for its author, and say what is wrong with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.code.judge.checking import check
from solver.code.judge.reference_requests import Problem, large_inputs, small_inputs, unseen_mistakes
from solver.code.judge.tasks import Case, ExerciseSet, Mistake, Task
from solver.job import Routine
from solver.prose import counted

FEWEST_CASES = 5
_SAMPLES = 8


@dataclass(frozen=True)
class TaskReview:
    task: str  # its name
    samples: tuple[tuple[Case, str], ...]  # a few of its cases, with the model's answers
    cases: int
    problems: tuple[Problem, ...]


def review(exercises: ExerciseSet) -> Routine[list[TaskReview]]:
    """A review of each task. What is wrong with the file as a whole goes with the first."""
    reviews = []
    problems = [Problem(sentence, line) for sentence, line in exercises.strays]
    reviewed: set[Mistake] = set()  # each is tried on the first task that can make it
    for task in exercises.tasks:
        small = yield from small_inputs(task)
        problems += small.problems
        if not small.is_fatal:
            mistakes = [mistake for mistake in task.mistakes if mistake not in reviewed]
            problems += _about_the_cases(task, [sample.expected for sample in small.samples])
            problems += yield from _about_the_mistakes(task, mistakes)
            problems += yield from _about_the_answers(task)
        reviewed.update(task.mistakes)
        samples = tuple((sample.case, sample.expected) for sample in small.samples[:_SAMPLES])
        reviews.append(TaskReview(task.name, samples, len(small.samples), tuple(problems)))
        problems = []
    return reviews


def _about_the_cases(task: Task, answers: Sequence[str]) -> Iterator[Problem]:
    case = task.examples[0][0]
    if not (case.stdin or case.files or case.call.removesuffix(f"{task.function}()")):
        return  # it takes no input, so one case is all there is
    if len(answers) < FEWEST_CASES:
        maker = f"`{task.definition}_input(random)`"
        advice = f"Give {maker} more to choose from" if "_input" in task.companions else f"Write {maker}"
        sentence = f"Too few cases: with only {counted(len(answers), 'case')}, wrong code could pass."
        yield Problem(f"{sentence} {advice}, or add examples.", task.line)
    elif len(set(answers)) == 1:
        yield Problem("Every case has the same answer, so code that always gives it would pass.", task.line)


def _about_the_mistakes(task: Task, mistakes: Sequence[Mistake]) -> Routine[list[Problem]]:
    unseen = (yield from unseen_mistakes(task)) if mistakes else None
    problems = list(unseen.problems) if unseen else []
    for mistake in mistakes:
        if unseen and mistake in unseen.mistakes:
            sentence = f"No input shows the mistake `{mistake.function}`, so a pupil who makes it would pass."
            problems.append(Problem(f"{sentence} Add an example on which it is wrong.", mistake.line))
        if not mistake.hint:
            problems.append(Problem(f"`{mistake.function}` needs a docstring, as its hint.", mistake.line))
    return list(dict.fromkeys(problems))


def _about_the_answers(task: Task) -> Routine[list[Problem]]:
    """Check the model answer and the starter as if a pupil had written them."""
    problems = list((yield from large_inputs(task, task.growth.sizes)).problems) if task.growth else []
    if problems:
        return problems
    verdict = yield from check(task, task.model)
    if not verdict.passed:
        sentence = f"The model answer does not pass its own check. {verdict.headline}. {verdict.hint}"
        problems.append(Problem(sentence, task.line))
    if (yield from check(task, task.starter)).passed:
        problems.append(Problem("The starter passes as it stands, so there is nothing to do.", task.line))
    return problems
