"""One pupil's answer to one task: judging it, and its mark and comment."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from solver.code.judge.checking import check
from solver.code.judge.programs import Program
from solver.code.judge.verdicts import Verdict
from solver.code.marking.assignment import FULL_MARKS, Feedback, Result, digest
from solver.code.marking.works import SetTask, Work
from solver.errors import InputError
from solver.job import Routine

# What each kind of result is called, and what it earns. A fault in the exercise is not the pupil's zero.
_OUTCOMES = {
    "passed": ("Passed", FULL_MARKS),
    "remark": ("Passed", FULL_MARKS),
    "form": ("Wrong form", 8),
    "slow": ("Too slow", 7),
    "wrong": ("Wrong", 0),
    "error": ("Error", 0),
    "stuck": ("Stuck", 0),
    "broken": ("Not checked", None),
}
_LONGEST_KEPT = 600  # characters of an input or an output


@dataclass(frozen=True, eq=False)
class Answer:
    pupil: str  # their key
    task: SetTask
    work: Work  # what is marked
    others: Sequence[Work]  # the pupil's other work on the task, oldest first
    program: Program  # with the pupil's modules, and their functions from earlier tasks

    @cached_property
    def holder(self) -> Work:
        """Whose file keeps the result and the feedback: a hand-in that is sent again must not lose them."""
        alike = [each for each in [*self.others, self.work] if each.source == self.work.source]
        return min(alike, key=lambda it: (self.task.id not in it.file.feedback, it.file.drop))

    @property
    def key(self) -> str:
        return f"{self.holder.file_key} {self.task.id}"

    @cached_property
    def basis(self) -> str:
        program = self.program
        texts = [program.source, *program.modules.values(), *program.earlier.values()]
        return digest(self.task.exercises.source, *texts)

    @property
    def result(self) -> Result | None:
        return self.holder.file.results.get(self.task.id)

    @property
    def is_outdated(self) -> bool:
        """Whether the exercise, or code that it uses, has changed since it was marked."""
        return self.result is not None and self.result.basis != self.basis

    @property
    def is_waiting(self) -> bool:
        return self.work.file.kind != "c" and (self.result is None or self.is_outdated)

    @property
    def outcome(self) -> str:
        return outcome_of(self.result)

    @property
    def passed(self) -> bool:
        return self.result is not None and self.result.kind in ("passed", "remark")

    @property
    def feedback(self) -> Feedback:
        return self.holder.file.feedback.get(self.task.id, Feedback())

    @property
    def judges_mark(self) -> int | None:
        return _OUTCOMES[self.result.kind][1] if self.result else None

    @property
    def mark(self) -> int | None:
        return self.judges_mark if self.feedback.mark is None else self.feedback.mark

    @property
    def judges_comment(self) -> str:
        if not self.result:
            return ""
        return f"{self.result.headline.rstrip('.')}. {self.result.hint}".strip()

    @property
    def comment(self) -> str:
        return self.judges_comment if self.feedback.comment is None else self.feedback.comment


def outcome_of(result: Result | None) -> str:
    return _OUTCOMES[result.kind][0] if result else "Not marked"


def judged(answer: Answer) -> Routine[Result]:
    try:
        verdict = yield from check(answer.task.task, answer.program)
    except InputError as error:
        verdict = not_checked(error)
    return result_of(verdict, answer)


def not_checked(error: InputError) -> Verdict:
    return Verdict("broken", "Not checked", str(error))


def result_of(verdict: Verdict, answer: Answer) -> Result:
    given = _shortened(verdict.case.text) if verdict.case and not verdict.timings else None
    times = "".join(f" {size}: {time}." for size, time in verdict.timings)
    return Result(
        answer.basis,
        verdict.kind,
        verdict.headline,
        verdict.hint + times,
        verdict.mistakes,
        given,
        "" if given is None else _shortened(verdict.expected),
        "" if given is None else _shortened(verdict.got),
        verdict.line,
        _shortened(verdict.error),
    )


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_KEPT else f"{text[: _LONGEST_KEPT - 1]}…"
