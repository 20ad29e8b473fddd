"""Marking in the page: one answer after another, each pupil's in an interpreter of their own.

The work for one answer must not grow with the class. So only the last few rows are drawn meanwhile, each
result is saved by itself, for the tab, and nothing goes through all of the store. The results join the
assignment a fifth of the class at a time.
"""

from dataclasses import dataclass, replace

from solver.code.marking.answers import Answer, judged, outcome_of
from solver.code.marking.assignment import Result
from solver.code.marking.edits import with_results
from solver.code.marking.views.context import Context
from solver.job import Job
from solver.store import TAB, Kind, Writes
from solver.web.jobs import advance, subject_of, while_running
from solver.web.markup import Element, el

NEW_RESULTS = Kind(f"{TAB}marking-result:", Result)  # each named by its assignment and its answer's key
MARK_BUTTON = "marking-go"  # Mark and Stop share it, so the focus stays put

_INSTALMENTS = 5
_ROWS_SHOWN = 8


@dataclass(frozen=True)
class Turn:
    """Which answer is being judged."""

    key: str
    basis: str


def current_answer(context: Context) -> Answer | None:
    turn = subject_of(context.request, Turn)
    answer = turn and context.answer(turn.key)
    return answer if answer and turn and answer.basis == turn.basis else None


def step_of(context: Context, answer: Answer) -> Job | Result:
    return advance(context.request, Turn(answer.key, answer.basis), lambda _turn: judged(answer))


def result_saved(context: Context, answer: Answer, result: Result) -> Writes:
    return context.request.store.put(NEW_RESULTS, _result_name(context, answer), result)


def _result_name(context: Context, answer: Answer) -> str:
    return f"{context.name} {answer.key}"


def next_job(context: Context, last: Answer | None) -> tuple[Job | None, Writes]:
    """The first job of the next answer that is waiting, and the results of any that needed no job."""
    book = context.book
    writes: Writes = {}
    context = replace(context, request=while_running(context.request, None))
    for place in range(book.place_of[last.key] + 1 if last else 0, len(book.answers)):
        if (answer := book.answers[place]).is_waiting:
            step = step_of(context, answer)
            if isinstance(step, Job):
                return replace(step, fresh=last is None or answer.pupil != last.pupil), writes
            writes |= result_saved(context, answer, step)
    return None, writes


def is_instalment_due(context: Context, last: Answer | None, current: Answer) -> bool:
    """Whether marking has passed into another fifth of the class."""

    def instalment_of(answer: Answer) -> int:
        return context.book.place_of[answer.key] * _INSTALMENTS // len(context.book.answers)

    return last is not None and instalment_of(last) != instalment_of(current)


def new_results_kept(context: Context) -> Writes:
    """Move the results that were saved for the tab into the assignment."""
    keys, results = _new_keys(context), {}
    for name in map(NEW_RESULTS.name, keys):
        _, file_key, task = name.split(" ", 2)
        if result := context.request.store.get(NEW_RESULTS, name):
            results[file_key, task] = result
    return dict.fromkeys(keys) | context.saving(with_results(context.assignment, results)) if keys else {}


def _new_keys(context: Context) -> list[str]:
    start = NEW_RESULTS.key(f"{context.name} ")
    return [key for key in context.request.saved if key.startswith(start)]


def progress_page(context: Context, current: Answer, writes: Writes) -> Element:
    """`writes` has the latest results, which are not in the store yet."""
    book = context.book
    place, count = book.place_of[current.key], len(book.answers)
    return el(
        "div.marking",
        el("h2.marking-title", context.assignment.title),
        el(
            "div.row.marking-progress",
            el("button", "Stop", type="button", id=MARK_BUTTON, data_stop=True),
            el("progress", value=place, max=count, aria_label="Answers marked"),
            el("span", f"Marking {context.name_of(current)}: {place + 1:,} of {count:,}"),
        ),
        el(
            "ul.marking-latest",
            [_line(context, it, writes) for it in book.answers[max(0, place - _ROWS_SHOWN) : place][::-1]],
        ),
        el("p.note", "Stop keeps the marks so far."),
    )


def stopped_page(context: Context) -> Element:
    """It stands in for a large class's table, which takes a moment to work out."""
    button = el("button", "Stopped", type="button", id=MARK_BUTTON, aria_disabled="true")
    return el(
        "div.marking",
        el("h2.marking-title", context.assignment.title),
        el("div.row.marking-progress", button, el("span", "Keeping the marks so far…")),
    )


def _line(context: Context, answer: Answer, writes: Writes) -> Element:
    key = NEW_RESULTS.key(_result_name(context, answer))
    text = writes.get(key) or context.request.saved.get(key)
    result = NEW_RESULTS.decode(text) if text else answer.result
    return el(
        "li",
        el(f"span.mark.mark-{result.kind if result else 'waiting'}", outcome_of(result)),
        el("span", el("b", context.name_of(answer)), " ", answer.task.task.title),
    )
